import * as z from "zod/v4";
// By name: reading them from `z.core` would put all of zod, with every locale, in an app's bundle.
import { $ZodLazy, $ZodType, clone } from "zod/v4/core";
import { isZod } from "../listing/convert.js";
import { MORE } from "./issues.js";

type Schema = z.core.$ZodType;
type Payload = z.core.ParsePayload;

/** How many items must fail before the rest of their collection is passed over. */
const ENOUGH = 100;

/** The parts of a definition that run once for each item, and those that run once. */
const REPEATED = ["element", "rest", "keyType", "valueType", "catchall"];
const SINGLE = ["innerType", "in", "out", "left", "right", "options", "items", "shape"];

/** A collection that is being parsed. */
interface Collection {
  readonly payload: Payload;
  readonly failuresBefore: number;
  stopped: boolean;
}

/**
 * Zod collects every issue, at some 600 bytes each, so 4 MiB of wrong items would take over a gigabyte. This gives a
 * copy of the schema whose arrays and records give up once they have failed and many items have. Its verdict is always
 * the original's. Zod's own early stop would not do: it passes over failed checks, such as `.min()` or a format.
 */
export function boundIssues(root: Schema): Schema {
  const copies = new Map<Schema, Schema | undefined>();
  // Zod goes through a collection without waiting, so one parse cannot meet another's state.
  let current: Collection | undefined;
  let failures = 0;
  let intersects = false;

  function copy(node: Schema): Schema {
    if (copies.has(node)) return copies.get(node) ?? z.lazy(() => copies.get(node)!);
    copies.set(node, undefined);
    const made = rebuild(node);
    copies.set(node, made);
    return made;
  }

  function rebuild(node: Schema): Schema {
    const { def } = node._zod;
    intersects ||= def.type === "intersection";
    if (node instanceof $ZodLazy) {
      const getter = (): Schema => copy(node._zod.innerType);
      return withParts(node, { getter, _cachedInner: undefined });
    }
    const parts: Record<string, unknown> = {};
    for (const name of SINGLE) {
      const part: unknown = Reflect.get(def, name);
      const copied = copyPart(part);
      if (copied !== part) parts[name] = copied;
    }
    const repeated = REPEATED.filter((name) => canFail(Reflect.get(def, name)));
    for (const name of repeated) parts[name] = asItem(copy(Reflect.get(def, name)));
    if (repeated.length > 0) return asCollection(withParts(node, parts));
    return Object.keys(parts).length > 0 ? withParts(node, parts) : node;
  }

  /** A part is a schema, a list of them or a shape. */
  function copyPart(part: unknown): unknown {
    if (typeof part !== "object" || part === null) return part;
    if (part instanceof $ZodType) return copy(part);
    const entries = Object.entries(part).map(([key, child]) => [key, copy(child)] as const);
    if (entries.every(([key, child]) => child === Reflect.get(part, key))) return part;
    return Array.isArray(part) ? entries.map(([, child]) => child) : Object.fromEntries(entries);
  }

  function asCollection(node: Schema): Schema {
    return withRun(node, (payload, context) => {
      const outer = current;
      current = { payload, failuresBefore: failures, stopped: false };
      try {
        return node._zod.run(payload, context);
      } finally {
        current = outer;
      }
    });
  }

  function asItem(node: Schema): Schema {
    return withRun(node, (payload, context) => {
      if (current && failures - current.failuresBefore >= ENOUGH && stop(current)) return payload;
      const result = node._zod.run(payload, context);
      if (!(result instanceof Promise) && result.issues.length > 0) failures++;
      return result;
    });
  }

  /** The failures may all have been forgiven by a union or a `.catch()`, so the collection's own issues decide. */
  function stop(collection: Collection): boolean {
    if (collection.stopped) return true;
    const { issues } = collection.payload;
    const last = issues.at(-1);
    // An intersection forgives one side a key that the other side takes.
    if (!last || (intersects && (last.code === "invalid_key" || !last.path?.length))) return false;
    // No refinement may run on the items that were passed over.
    issues.push({ code: "custom", message: MORE.message, input: undefined, continue: false });
    return (collection.stopped = true);
  }

  return copy(root);
}

/** A strict object's `never` makes one issue for all its other keys. */
function canFail(part: unknown): boolean {
  return isZod(part) && !["never", "any", "unknown"].includes(part._zod.def.type);
}

/** Copies descriptors, not values: a default is a getter that has to run for each parse. */
function withParts(node: Schema, parts: Record<string, unknown>): Schema {
  const def: Schema["_zod"]["def"] = Object.create(Object.prototype, {
    ...Object.getOwnPropertyDescriptors(node._zod.def),
    ...Object.getOwnPropertyDescriptors(parts),
  });
  return clone(node, def);
}

function withRun(node: Schema, run: Schema["_zod"]["run"]): Schema {
  return Object.create(node, { _zod: { value: Object.create(node._zod, { run: { value: run } }) } });
}
