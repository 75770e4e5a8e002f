import { isRecord } from "../is-record.js";
import { listOf } from "../list-of.js";

/** One object of a JSON Schema document. A subschema may also be `true` or `false`. */
export type JsonSchema = Record<string, unknown>;

/** Keywords that hold subschemas by name. */
const NAMED = new Set([
  "properties",
  "patternProperties",
  "dependentSchemas",
  "dependencies",
  "$defs",
  "definitions",
]);

/** Keywords that hold a subschema or a list of them. */
const NESTED = new Set([
  "additionalItems",
  "additionalProperties",
  "allOf",
  "anyOf",
  "contains",
  "contentSchema",
  "else",
  "if",
  "items",
  "not",
  "oneOf",
  "prefixItems",
  "propertyNames",
  "then",
  "unevaluatedItems",
  "unevaluatedProperties",
]);

export function propertiesOf(node: JsonSchema): Record<string, unknown> {
  return isRecord(node.properties) ? node.properties : {};
}

/** The values that `const` or `enum` allow, if the node has either. */
export function valuesOf(node: JsonSchema): readonly unknown[] | undefined {
  return "const" in node ? [node.const] : Array.isArray(node.enum) ? node.enum : undefined;
}

/** An array's leading schemas and the one for the rest, in the spelling of 2020-12 or of draft 7. */
export function itemsOf(node: JsonSchema): { leading: readonly unknown[]; rest: unknown } {
  return Array.isArray(node.items)
    ? { leading: node.items, rest: node.additionalItems }
    : { leading: listOf(node.prefixItems), rest: node.items };
}

export function jsonTypeOf(value: unknown): string {
  return value === null ? "null" : Array.isArray(value) ? "array" : typeof value;
}

/** Copies a node with its direct subschemas replaced. Data, such as a `default`, is left alone. */
export function mapSubschemas(
  node: JsonSchema,
  replace: (subschema: JsonSchema, keyword: string, name?: string) => unknown,
): JsonSchema {
  const copy = { ...node };
  for (const [keyword, value] of Object.entries(node)) {
    const visit = (child: unknown, name?: string): unknown =>
      isRecord(child) ? replace(child, keyword, name) : child;
    if (NESTED.has(keyword)) {
      copy[keyword] = Array.isArray(value) ? value.map((child) => visit(child)) : visit(value);
    } else if (NAMED.has(keyword) && isRecord(value)) {
      copy[keyword] = Object.fromEntries(
        Object.entries(value).map(([name, child]) => [name, visit(child, name)]),
      );
    }
  }
  return copy;
}

/** Follows a `$ref` that is a JSON Pointer into this document. Any other gives `undefined`. */
export function resolveRef(root: JsonSchema, ref: unknown): unknown {
  if (typeof ref !== "string" || (ref !== "#" && !ref.startsWith("#/"))) return undefined;
  let node: unknown = root;
  for (const token of ref.split("/").slice(1)) {
    if (typeof node !== "object" || node === null) return undefined;
    // Zod does not percent-encode the names in its pointers, so a lone "%" has to survive.
    const name = pointerKey(token.replace(/(?:%[\da-f]{2})+/gi, decodeURIComponent));
    node = Object.getOwnPropertyDescriptor(node, name)?.value;
  }
  return node;
}

/** The key that one step of a JSON Pointer names. */
export function pointerKey(token: string): string {
  return token.replaceAll("~1", "/").replaceAll("~0", "~");
}

/** JSON Schema's patterns are Unicode-aware, but libraries also list ones that were written without the flag. */
export function patternFor(pattern: string): RegExp {
  try {
    return new RegExp(pattern, "u");
  } catch {
    return new RegExp(pattern);
  }
}

/** Whether the subschema accepts no value at all. */
export function isNever(node: unknown): boolean {
  return node === false || (isRecord(node) && isRecord(node.not) && Object.keys(node.not).length === 0);
}
