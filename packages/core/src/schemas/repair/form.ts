import { listOf } from "../../list-of.js";
import { type JsonSchema, jsonTypeOf, patternFor, propertiesOf, valuesOf } from "../json-schema.js";
import { DATE } from "../listing/convert.js";

/** Longer strings are not matched: zod's listed pattern for base64 overflows the stack on them. */
const LONG = 1000;

/**
 * One way for a value to fit a schema: the nodes that all apply to it, once references are followed and a branch
 * of each union is chosen. Keywords such as `not` and `if` are passed over, so a form never allows less than the
 * schema does. The nodes are read once, because a form is asked about every item of a long list.
 */
export class Form {
  readonly nodes: readonly JsonSchema[];
  readonly wantsDate: boolean;
  readonly takesText: boolean;
  readonly declared: ReadonlySet<string>;
  readonly required: readonly string[];
  readonly #types: Record<"number" | "string" | "boolean" | "null" | "array" | "object", boolean>;
  readonly #values: ReadonlySet<unknown> | undefined;
  readonly #shortest: number;
  readonly #longest: number;
  readonly #patterns: readonly RegExp[];

  constructor(nodes: readonly JsonSchema[]) {
    const all = (keyword: string): unknown[] => nodes.flatMap((node) => listOf(node[keyword]));
    const has = (type: string): boolean => nodes.every((node) => hasType(node, type));
    const [values, ...others] = nodes.map(valuesOf).filter((list) => list !== undefined);
    const common = values?.filter((value) => others.every((list) => list.includes(value)));

    this.nodes = nodes;
    this.wantsDate = all(DATE).length > 0;
    this.#types = {
      number: has("number"),
      string: has("string"),
      boolean: has("boolean"),
      null: has("null"),
      array: has("array"),
      object: has("object"),
    };
    this.#values = common && new Set(common);
    this.takesText = this.#types.string && (common?.some((value) => typeof value === "string") ?? true);
    this.declared = new Set(nodes.flatMap((node) => Object.keys(propertiesOf(node))));
    this.required = all("required").map(String);
    this.#shortest = Math.max(...all("minLength").map(Number));
    this.#longest = Math.min(...all("maxLength").map(Number));
    this.#patterns = all("pattern").map((pattern) => patternFor(String(pattern)));
  }

  /** Whether there is room for a value of this type, and for this very value where the values are listed. */
  allows(value: unknown): boolean {
    const types = this.#types;
    if (typeof value === "object" && value !== null) {
      return Array.isArray(value) ? types.array : value instanceof Date ? this.wantsDate : types.object;
    }
    const typed =
      typeof value === "string"
        ? types.string
        : typeof value === "number"
          ? types.number
          : typeof value === "boolean"
            ? types.boolean
            : types.null;
    return typed && (this.#values === undefined || this.#values.has(value));
  }

  /** Whether a string keeps the rules on length and pattern. */
  fitsText(text: string): boolean {
    if (text.length < this.#shortest || text.length > this.#longest) return false;
    return text.length > LONG || this.#patterns.every((pattern) => pattern.test(text));
  }
}

function hasType(node: JsonSchema, type: string): boolean {
  if (type === "null" && node.nullable === true) return true;
  if (node[DATE]) return false;
  const listed = node.type === undefined ? valuesOf(node)?.map(jsonTypeOf) : listOf(node.type);
  return listed?.some((name) => name === type || (name === "integer" && type === "number")) ?? true;
}
