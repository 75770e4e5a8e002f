import type { StandardSchemaWithJSON } from "@modelcontextprotocol/server";
import * as z from "zod/v4";
import { isRecord } from "../is-record.js";
import { type JsonSchema, mapSubschemas } from "./json-schema.js";
import { type Conversion, DATE, isZod, type Side, UNLISTABLE } from "./listing/convert.js";

/** The SDK's shorthand for `z.object(shape)`. */
export type ZodRawShape = Record<string, z.ZodType>;

/** Accepts what the SDK's `registerTool` does, and says which tool has something else. */
export function toStandardSchema(given: unknown, side: Side, owner: string): StandardSchemaWithJSON {
  const fail = (problem: string): TypeError => setupError(side, owner, problem);
  // Zod builds `~standard` when it is first read, so it is not read here. The casts follow the checks.
  if (isZod(given)) return given as unknown as StandardSchemaWithJSON;
  if ((isRecord(given) || typeof given === "function") && "~standard" in given) {
    const schema = given as unknown as StandardSchemaWithJSON;
    const { vendor, jsonSchema } = schema["~standard"];
    if (jsonSchema !== undefined) return schema;
    throw fail(`has no JSON Schema form. ${REMEDIES.get(vendor) ?? "Use fromJsonSchema() in its place."}`);
  }
  if (!isRecord(given)) throw fail("is not a schema. Pass one such as z.object({ ... }).");
  for (const field in given) {
    if (isZod(given[field])) continue;
    throw fail(
      `is not a schema, and its field "${field}" is not a zod 4 schema. ` +
        "Pass one such as z.object({ ... }), or wrap JSON Schema in fromJsonSchema().",
    );
  }
  return z.object(given as ZodRawShape);
}

const REMEDIES = new Map([
  ["zod", "It comes from zod 3: upgrade to zod 4."],
  ["valibot", "Wrap it in toStandardJsonSchema() from @valibot/to-json-schema."],
]);

/**
 * The converted schema without our marks.
 *
 * @throws A `TypeError` that names the owner and each field that cannot be listed.
 */
export function listable({ json, marked }: Conversion, side: Side, owner: string): JsonSchema {
  const problems = new Set<string>();
  const listed = marked ? removeMarks(json, "", problems) : json;
  if (problems.size > 0) {
    const remedy =
      side === "input"
        ? "Use a type that JSON can carry, such as a string, and convert it in a transform."
        : "Use a type that JSON can carry, and convert the value before returning it.";
    throw setupError(side, owner, `has no JSON Schema form at ${[...problems].join(", ")}. ${remedy}`);
  }
  if (side === "input" && listed.type !== undefined && listed.type !== "object") {
    throw setupError(
      side,
      owner,
      `must describe an object, not ${JSON.stringify(listed.type)}. Wrap it, as in z.object({ value: ... }).`,
    );
  }
  return listed;
}

function removeMarks(node: JsonSchema, field: string, problems: Set<string>): JsonSchema {
  const { [DATE]: _date, [UNLISTABLE]: kind, ...rest } = node;
  // An author who gave the node a type of their own, as with zod's `.meta()`, has said how to list it.
  if (typeof kind === "string" && rest.type === undefined) {
    problems.add(`${field === "" ? "its root" : `field "${field}"`} (${kind})`);
  }
  return mapSubschemas(rest, (child, keyword, name) =>
    removeMarks(child, childField(field, keyword, name), problems),
  );
}

function childField(field: string, keyword: string, name: string | undefined): string {
  if (keyword === "items" || keyword === "prefixItems") return `${field}[]`;
  const step = keyword === "additionalProperties" ? "*" : name;
  return step === undefined ? field : field === "" ? step : `${field}.${step}`;
}

export function setupError(side: Side, owner: string, problem: string, cause?: unknown): TypeError {
  return new TypeError(`The ${side} schema of ${owner} ${problem}`, cause === undefined ? {} : { cause });
}
