import { isRecord } from "../../is-record.js";
import { listOf } from "../../list-of.js";
import { isNever, itemsOf, type JsonSchema, patternFor, propertiesOf, resolveRef } from "../json-schema.js";
import { Form } from "./form.js";

/** The forms of a place that the schema says nothing about. */
export const ANYTHING: readonly Form[] = [new Form([])];

/** Intersections of unions multiply. Past this many forms a value counts as free, and is left alone. */
const MAX_FORMS = 1024;

/** The forms of what a value holds. Keys that clients make up are never stored. */
export interface Children {
  field(key: string): readonly Form[];
  item(index: number): readonly Form[];
}

/** The forms of each place in one JSON Schema document, worked out as values reach it. */
export class Forms {
  readonly #root: JsonSchema;
  readonly #ofNode = new Map<JsonSchema, readonly Form[]>();
  readonly #children = new Map<Form, Children>();
  /** One form for each set of nodes, so that a recursive intersection has an end. */
  readonly #joined = new Map<string, Form>();
  readonly #ids = new Map<JsonSchema, number>();

  constructor(root: JsonSchema) {
    this.#root = root;
  }

  ofRoot(): readonly Form[] {
    return this.#of(this.#root);
  }

  /** What a value holds if it has any of these forms. */
  below(parents: readonly Form[]): Children {
    if (parents.length === 1) return this.#childrenOf(parents[0]!);
    const each = parents.map((parent) => this.#childrenOf(parent));
    return {
      field: (key) => either(each.map((children) => children.field(key))),
      item: (index) => either(each.map((children) => children.item(index))),
    };
  }

  #childrenOf(parent: Form): Children {
    let children = this.#children.get(parent);
    if (children === undefined) this.#children.set(parent, (children = this.#findChildren(parent)));
    return children;
  }

  #findChildren({ nodes, declared }: Form): Children {
    const inAll = (schemas: readonly unknown[]): readonly Form[] =>
      schemas.reduce<readonly Form[]>((forms, schema) => this.#both(forms, this.#of(schema)), ANYTHING);
    const objects = nodes.map(fieldSchemas);
    const field = (key: string): readonly Form[] => inAll(objects.map((schemaOf) => schemaOf(key)));
    const fields = new Map(Array.from(declared, (key) => [key, field(key)]));
    const others = nodes.some((node) => "patternProperties" in node)
      ? undefined
      : inAll(nodes.map((node) => node.additionalProperties));

    const arrays = nodes.map(itemsOf);
    const fixed = Math.max(0, ...arrays.map(({ leading }) => leading.length));
    const items = Array.from({ length: fixed + 1 }, (_, index) =>
      inAll(arrays.map(({ leading, rest }) => leading[index] ?? rest)),
    );
    return {
      field: (key) => fields.get(key) ?? others ?? field(key),
      item: (index) => items[Math.min(index, fixed)]!,
    };
  }

  #of(node: unknown): readonly Form[] {
    if (!isRecord(node)) return node === false ? [] : ANYTHING;
    const known = this.#ofNode.get(node);
    if (known) return known;
    // Ends a cycle of references that passes through no field or item.
    this.#ofNode.set(node, ANYTHING);
    this.#ids.set(node, this.#ids.size);
    let forms: readonly Form[] = isNever(node) ? [] : [new Form([node])];
    for (const part of [resolveRef(this.#root, node.$ref), ...listOf(node.allOf)]) {
      forms = this.#both(forms, this.#of(part));
    }
    for (const branches of [node.anyOf, node.oneOf]) {
      if (Array.isArray(branches))
        forms = this.#both(forms, either(branches.map((branch) => this.#of(branch))));
    }
    this.#ofNode.set(node, forms);
    return forms;
  }

  #both(left: readonly Form[], right: readonly Form[]): readonly Form[] {
    if (left === ANYTHING) return right;
    if (right === ANYTHING) return left;
    if (left.length * right.length > MAX_FORMS) return ANYTHING;
    return left.flatMap((a) => right.map((b) => this.#join([...new Set([...a.nodes, ...b.nodes])])));
  }

  #join(nodes: readonly JsonSchema[]): Form {
    const key = nodes
      .map((node) => String(this.#ids.get(node)))
      .sort()
      .join();
    let form = this.#joined.get(key);
    if (form === undefined) this.#joined.set(key, (form = new Form(nodes)));
    return form;
  }
}

function either(branches: readonly (readonly Form[])[]): readonly Form[] {
  if (branches.includes(ANYTHING)) return ANYTHING;
  const forms = new Set(branches.flat());
  return forms.size > MAX_FORMS ? ANYTHING : [...forms];
}

function fieldSchemas(node: JsonSchema): (key: string) => unknown {
  const properties = propertiesOf(node);
  const patterns = Object.entries(isRecord(node.patternProperties) ? node.patternProperties : {}).map(
    ([pattern, schema]) => ({ pattern: patternFor(pattern), schema }),
  );
  return (key) =>
    Object.hasOwn(properties, key)
      ? properties[key]
      : (patterns.find(({ pattern }) => pattern.test(key))?.schema ?? node.additionalProperties);
}

/** Those of the forms that allow the value. The usual case, one form that does, allocates nothing. */
export function allowing(forms: readonly Form[], value: unknown): readonly Form[] {
  return forms.length === 1 && forms[0]!.allows(value) ? forms : forms.filter((form) => form.allows(value));
}
