import { isRecord } from "../../is-record.js";
import { decodeJson, everyNumber } from "./decode.js";

/** The message and its `params` stand above the arguments. */
export const ENVELOPE_DEPTH = 2;

/**
 * Mends `arguments` that the SDK would refuse before any schema saw them: `null`, one JSON string, or a prompt's
 * values that are not strings. Valid params come back as the same reference.
 *
 * @param depth `limits.depth`.
 * @param source The message as it was sent.
 */
export function repairParams<Params extends Record<string, unknown> | undefined>(
  method: string,
  params: Params,
  depth: number,
  source: string,
): Params {
  if (params?.arguments === undefined || (method !== "tools/call" && method !== "prompts/get")) return params;
  let args: unknown = params.arguments;
  if (typeof args === "string") {
    const decoded = args.trim() === "" ? { value: null } : decodeJson(args, depth - ENVELOPE_DEPTH);
    if (decoded && "value" in decoded) args = decoded.value;
  }
  // PHP encodes an empty map as [].
  if (args === null || (Array.isArray(args) && args.length === 0)) args = {};
  if (!isRecord(args)) return params;
  if (method === "prompts/get")
    args = asStrings(args, typeof params.arguments === "string" ? params.arguments : source);
  return args === params.arguments ? params : { ...params, arguments: args };
}

/** A prompt's arguments travel as strings, which its schema's repair then reads. */
function asStrings(args: Record<string, unknown>, source: string): Record<string, unknown> {
  if (Object.values(args).every((value) => typeof value === "string")) return args;
  // Version 1.10 must not become "1.1", so a number that would print differently is left for the SDK to refuse.
  const printsBack = everyNumber(source, (written) => String(Number(written)) === written);
  const hasText = (value: unknown): boolean =>
    typeof value === "boolean" || (typeof value === "number" && printsBack);
  return Object.fromEntries(
    Object.entries(args)
      .filter(([, value]) => value !== null)
      .map(([name, value]) => [name, hasText(value) ? String(value) : value]),
  );
}
