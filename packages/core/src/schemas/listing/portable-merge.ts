// These work on schemas that are portable already. Where they cannot be exact, they allow more, never less.
import { isRecord } from "../../is-record.js";
import { listOf } from "../../list-of.js";
import { type JsonSchema, propertiesOf } from "../json-schema.js";

/** Intersections of unions multiply. Past this many branches, only the first union is listed. */
const MAX_BRANCHES = 64;

function branchesOf(node: JsonSchema): JsonSchema[] {
  return Array.isArray(node.anyOf) ? node.anyOf.filter(isRecord) : [node];
}

export function union(members: readonly JsonSchema[]): JsonSchema {
  const flat = members.flatMap((member) =>
    Object.keys(member).length === 1 ? branchesOf(member) : [member],
  );
  if (flat.length === 1) return flat[0]!;
  if (flat.length === 0 || flat.some((member) => Object.keys(member).length === 0)) return {};
  if (flat.every(isBareEnum))
    return { type: "string", enum: [...new Set(flat.flatMap((member) => member.enum))] };
  const distinct = [...new Map(flat.map((member) => [JSON.stringify(member), member])).values()];
  return distinct.length === 1 ? distinct[0]! : { anyOf: distinct };
}

function isBareEnum(node: JsonSchema): boolean {
  return node.type === "string" && Array.isArray(node.enum) && Object.keys(node).length === 2;
}

export function intersect(left: JsonSchema, right: JsonSchema): JsonSchema {
  if (!("type" in left || "anyOf" in left)) return { ...right, ...left };
  if (!("type" in right || "anyOf" in right)) return { ...right, ...left };
  if ("anyOf" in left || "anyOf" in right) {
    if (branchesOf(left).length * branchesOf(right).length > MAX_BRANCHES) return left;
    const pairs = branchesOf(left).flatMap((a) =>
      branchesOf(right).flatMap((b) => (overlap(a.type, b.type) ? [intersect(a, b)] : [])),
    );
    return pairs.length > 0 ? union(pairs) : left;
  }
  if (!overlap(left.type, right.type)) return left;
  const merged = { ...right, ...left };
  if (right.type === "integer") merged.type = "integer";
  if (isRecord(left.items) && isRecord(right.items)) merged.items = intersect(left.items, right.items);
  if (merged.type !== "object") return merged;
  const { additionalProperties: _others, ...object } = merged;
  const required = [...new Set([...listOf(left.required), ...listOf(right.required)])];
  return {
    ...object,
    properties: mergeFields([left, right], (fields) => fields.reduce(intersect)),
    ...(required.length > 0 && { required }),
  };
}

function overlap(a: unknown, b: unknown): boolean {
  const widen = (type: unknown): unknown => (type === "integer" ? "number" : type);
  return a === undefined || b === undefined || widen(a) === widen(b);
}

/** Lists a union of objects as one object with the fields of all, and says in words which go together. */
export function asOneObject(node: JsonSchema): JsonSchema {
  const { anyOf, ...annotations } = node;
  const branches = leavesOf(node);
  if (anyOf === undefined || !branches.every((branch) => branch.type === "object")) return node;
  const required = listOf(branches[0]?.required).filter((key) =>
    branches.every((branch) => listOf(branch.required).includes(key)),
  );
  const shapes = `Give the fields of one of these: ${branches.map(summary).join("; ")}.`;
  return {
    ...annotations,
    type: "object",
    description: [node.description, shapes].filter(Boolean).join(" "),
    properties: mergeFields(branches, (fields, name) =>
      union([...fields, ...branches.flatMap(otherKeys(name))]),
    ),
    ...(required.length > 0 && { required }),
  };
}

function leavesOf(node: JsonSchema): JsonSchema[] {
  return "anyOf" in node ? branchesOf(node).flatMap(leavesOf) : [node];
}

/** What a branch that does not declare the field says of it, if it gives other keys a meaning. */
function otherKeys(name: string): (branch: JsonSchema) => JsonSchema[] {
  return (branch) => {
    if (Object.hasOwn(propertiesOf(branch), name)) return [];
    const others = branch.additionalProperties;
    return isRecord(others) ? [others] : others === true ? [{}] : [];
  };
}

function summary(branch: JsonSchema): string {
  const fields = Object.entries(propertiesOf(branch)).map(([name, field]) => {
    const words = isRecord(field) ? listOf(field.enum) : [];
    if (words.length === 1) return `${name}: ${JSON.stringify(words[0])}`;
    return listOf(branch.required).includes(name) ? name : `${name}?`;
  });
  return `{ ${fields.join(", ")} }`;
}

function mergeFields(
  objects: readonly JsonSchema[],
  merge: (fields: JsonSchema[], name: string) => JsonSchema,
): JsonSchema {
  const byName = new Map<string, JsonSchema[]>();
  for (const [name, field] of objects.flatMap((object) => Object.entries(propertiesOf(object)))) {
    if (isRecord(field)) byName.set(name, [...(byName.get(name) ?? []), field]);
  }
  return Object.fromEntries([...byName].map(([name, fields]) => [name, merge(fields, name)]));
}
