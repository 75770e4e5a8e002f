import { isRecord } from "../../is-record.js";
import { listOf } from "../../list-of.js";
import {
  isNever,
  itemsOf,
  type JsonSchema,
  jsonTypeOf,
  propertiesOf,
  resolveRef,
  valuesOf,
} from "../json-schema.js";
import { asOneObject, intersect, union } from "./portable-merge.js";

/** Keywords that every client loads, by the type that they speak of. */
const KEPT = new Map([
  ["string", ["minLength", "maxLength", "pattern", "format"]],
  ["number", ["minimum", "maximum", "multipleOf", "format"]],
  ["integer", ["minimum", "maximum", "multipleOf", "format"]],
  ["array", ["minItems", "maxItems", "uniqueItems"]],
  ["object", ["required", "minProperties", "maxProperties"]],
]);

const ANNOTATIONS = ["title", "description", "default"];

/** Inlining can double a schema at each level. Past this many nodes, references are listed by their type alone. */
const MAX_NODES = 5000;

/**
 * Rewrites a schema in the subset that strict clients load. The result accepts all that the original parses to, since
 * clients check results against it. What it cannot state is left to validation, which uses the original.
 */
export function toPortable(root: JsonSchema): JsonSchema {
  const open = new Set<unknown>();
  let nodes = 0;

  function rewrite(node: unknown): JsonSchema {
    if (!isRecord(node)) return {};
    nodes++;
    open.add(node);
    const parts = listOf(node.allOf).map(rewrite);
    if ("$ref" in node) parts.push(inline(resolveRef(root, node.$ref)));
    for (const branches of [node.anyOf, node.oneOf]) {
      if (Array.isArray(branches))
        parts.push(union(branches.filter((branch) => !isNever(branch)).map(rewrite)));
    }
    const own = union(typesOf(node).map((type) => ofType(node, type, rewrite)));
    open.delete(node);
    const merged = parts.reduce(intersect, own);
    const description = [node.description ?? merged.description, ...hints(node)].filter(Boolean).join(" ");
    return { ...merged, ...annotationsOf(node), ...(description && { description }) };
  }

  function inline(target: unknown): JsonSchema {
    if (!isRecord(target) || (!open.has(target) && nodes < MAX_NODES)) return rewrite(target);
    return rewrite({ type: target.type, description: target.description });
  }

  // Model APIs refuse a union at the root of a tool's arguments.
  return asOneObject(rewrite(root));
}

function typesOf(node: JsonSchema): string[] {
  const types =
    node.type === undefined ? (valuesOf(node) ?? []).map(jsonTypeOf) : listOf(node.type).map(String);
  if (types.length > 0 && node.nullable === true) types.push("null");
  return types.length === 0 && "properties" in node ? ["object"] : [...new Set(types)];
}

function ofType(node: JsonSchema, type: string, rewrite: (node: unknown) => JsonSchema): JsonSchema {
  const result: JsonSchema = { type };
  for (const keyword of KEPT.get(type) ?? []) if (keyword in node) result[keyword] = node[keyword];

  if (type === "string") {
    const words = valuesOf(node)?.filter((value) => typeof value === "string");
    if (words?.length) result.enum = words;
  } else if (type === "number" || type === "integer") {
    const { exclusiveMinimum: above, exclusiveMaximum: below } = node;
    if (typeof above === "number") {
      const least = type === "integer" ? Math.floor(above) + 1 : above;
      result.minimum = Math.max(least, Number(node.minimum ?? least));
    }
    if (typeof below === "number") {
      const most = type === "integer" ? Math.ceil(below) - 1 : below;
      result.maximum = Math.min(most, Number(node.maximum ?? most));
    }
  } else if (type === "array") {
    const { leading, rest } = itemsOf(node);
    const closed = rest === false || Number(node.maxItems) <= leading.length;
    result.items = union([...leading, ...(closed ? [] : [rest])].map(rewrite));
    if (rest === false) result.maxItems ??= leading.length;
  } else if (type === "object") {
    const fields = Object.entries(propertiesOf(node));
    result.properties = Object.fromEntries(fields.map(([name, field]) => [name, rewrite(field)]));
    const others = node.additionalProperties;
    // Without its patterns, the rule for other keys would fall on the keys that match them.
    if (others !== undefined && !("patternProperties" in node)) {
      result.additionalProperties = isRecord(others) ? rewrite(others) : others;
    }
  }
  return result;
}

function annotationsOf(node: JsonSchema): JsonSchema {
  return Object.fromEntries(
    Object.entries(node).filter(
      ([keyword, value]) =>
        value !== undefined && (ANNOTATIONS.includes(keyword) || keyword.startsWith("x-")),
    ),
  );
}

/** Tells the model in words what the subset cannot state. */
function hints(node: JsonSchema): string[] {
  const said: string[] = [];
  const values = valuesOf(node);
  // Gemini takes `enum` for strings only.
  if (values?.some((value) => typeof value !== "string" && value !== null)) {
    said.push(`Allowed: ${values.map((value) => JSON.stringify(value)).join(", ")}.`);
  }
  if (node.type !== "integer") {
    if (typeof node.exclusiveMinimum === "number") said.push(`Greater than ${node.exclusiveMinimum}.`);
    if (typeof node.exclusiveMaximum === "number") said.push(`Less than ${node.exclusiveMaximum}.`);
  }
  const keys = isRecord(node.propertyNames) ? valuesOf(node.propertyNames) : undefined;
  if (keys) said.push(`Keys: ${keys.join(", ")}.`);
  return said;
}
