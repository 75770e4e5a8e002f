import type { CallToolResult, StandardSchemaWithJSON } from "@modelcontextprotocol/server";
import { Repair } from "./repair/repair.js";
import { toStandardSchema, type ZodRawShape } from "./setup-checks.js";
import { type SchemaUse, sourceOf } from "./source.js";
import { type Issue, keysOf, placesOf, report } from "./validation/issues.js";
import { after, type Verdict } from "./validation/verdict.js";

export interface PreparedOutput {
  /** For the SDK to list. It accepts any value, because `finish` has done the validating. */
  schema: StandardSchemaWithJSON;
  /** Gives the result with its output as the schema parsed it, or an error result that names the fields. */
  finish(result: CallToolResult): CallToolResult | Promise<CallToolResult>;
}

/** How far into a tool's output dates are looked for. It also ends the search in a cycle. */
const MAX_DEPTH = 64;

/**
 * The SDK validates a tool's output and then sends the unparsed value, which clients reject when it has a key that
 * the listed schema lacks.
 *
 * @throws A `TypeError` that names the owner and the field, if the schema cannot be listed.
 */
export function prepareOutput(given: StandardSchemaWithJSON | ZodRawShape, use: SchemaUse): PreparedOutput {
  const schema =
    given instanceof ListedOutput ? given.original : toStandardSchema(given, "output", use.owner);
  const source = sourceOf(schema, "output", use.owner);

  /** A `Date` and its ISO string are the same on the wire, so either stands for the other. */
  function retry(value: unknown, issues: readonly Issue[]): Verdict | Promise<Verdict> {
    const repaired = new Repair(source.forms, "dates", MAX_DEPTH).run(value, placesOf(issues));
    return repaired === value ? { issues } : source.validate(repaired, use);
  }

  return {
    schema: new ListedOutput(
      schema,
      source.standIn(use, (value) => ({ value })),
    ),
    finish(result) {
      if (!hasOutput(result)) return result;
      const value = result.structuredContent;
      const verdict = after(source.validate(value, use), (first) =>
        first.issues ? retry(value, first.issues) : first,
      );
      return after(verdict, (last) =>
        last.issues ? invalid(last.issues, use) : withOutput(result, last.value),
      );
    },
  };
}

/** Keeps its original, for an author who passes one tool's `outputSchema` on to another. */
class ListedOutput implements StandardSchemaWithJSON {
  readonly "~standard": StandardSchemaWithJSON["~standard"];
  readonly original: StandardSchemaWithJSON;

  constructor(original: StandardSchemaWithJSON, standard: StandardSchemaWithJSON["~standard"]) {
    this.original = original;
    this["~standard"] = standard;
  }
}

/** Errors, questions and task handles are not the tool's output. The SDK reports output that is missing. */
function hasOutput(result: CallToolResult | undefined): boolean {
  if (result?.structuredContent === undefined || result.isError) return false;
  return result.resultType === undefined || result.resultType === "complete";
}

/** In the SDK's words. */
function invalid(issues: readonly Issue[], { owner }: SchemaUse): CallToolResult {
  const details = report(issues).issues.map((issue) =>
    issue.path?.length ? `${keysOf(issue).join(".")}: ${issue.message}` : issue.message,
  );
  const text = `Output validation error: Invalid structured content for ${owner.replaceAll('"', "")}: ${details.join(", ")}`;
  return { content: [{ type: "text", text }], isError: true };
}

/** The spec asks tools to repeat their output as JSON text. Such a copy must not keep what was trimmed. */
function withOutput(result: CallToolResult, parsed: unknown): CallToolResult {
  const returned = result.structuredContent;
  if (parsed === returned) return result;
  const finished = { ...result, structuredContent: parsed };
  if (Array.isArray(result.content) && result.content.some(looksLikeJson) && lostKeys(returned, parsed)) {
    finished.content = result.content.map((block) =>
      looksLikeJson(block) && isCopy(block.text, returned)
        ? { ...block, text: JSON.stringify(parsed) }
        : block,
    );
  }
  return finished;
}

function looksLikeJson(block: CallToolResult["content"][number]): block is { type: "text"; text: string } {
  return block?.type === "text" && /^[[{]/.test(block.text);
}

function lostKeys(returned: unknown, parsed: unknown): boolean {
  if (returned === parsed || typeof returned !== "object" || returned === null) return false;
  if (typeof parsed !== "object" || parsed === null) return true;
  // A class instance, such as a database row, may print more than its own keys.
  if ("toJSON" in returned && !(returned instanceof Date)) return true;
  for (const key of Object.keys(returned)) {
    if (!(key in parsed) || lostKeys(Reflect.get(returned, key), Reflect.get(parsed, key))) return true;
  }
  return false;
}

function isCopy(text: string, value: unknown): boolean {
  try {
    return JSON.stringify(JSON.parse(text)) === JSON.stringify(value);
  } catch {
    return false;
  }
}
