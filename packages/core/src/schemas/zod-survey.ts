import * as z from "zod/v4";
import { isZod, type Side } from "./listing/convert.js";

/** What a zod schema's definition shows, at a small part of the cost of converting it. */
export interface Survey {
  /** Only a conversion can tell whether it can be listed. */
  doubtful: boolean;
  /** A getter or a lazy schema names a constant that `setup` has yet to define, so nothing can be told yet. */
  unfinished: boolean;
  dates: boolean;
  /** It runs refinements or transforms, which may be async. */
  callsBack: boolean;
  /** It has arrays or records, and so no bound on its issues. */
  collections: boolean;
  /** A reader of each default and fallback, by its definition. */
  defaults: Map<object, () => unknown>;
}

export function surveyZod(schema: z.core.$ZodType, side: Side): Survey {
  const survey: Survey = {
    doubtful: schema._zod.def.type !== "object",
    unfinished: false,
    dates: false,
    callsBack: false,
    collections: false,
    defaults: new Map(),
  };
  /** For each object and lazy schema so far, whether it was met as a listed one. */
  const seen = new Map<unknown, boolean>();
  // Most programs give no schema an id, and looking each one up is much of the work.
  const byId = z.globalRegistry._idmap.size > 0 ? new Map<string, unknown>() : undefined;

  /** @param listed False on the side of a pipe that clients are not shown. It runs all the same. */
  function visit(node: unknown, listed: boolean): void {
    if (!isZod(node)) {
      survey.unfinished = true;
      return;
    }
    const { def } = node._zod;
    if (listed && byId) noteIds(node, byId);
    survey.callsBack ||= def.checks?.some(mayCallBack) ?? false;
    switch (def.type) {
      case "string":
      case "number":
      case "boolean":
      case "null":
      case "enum":
      case "never":
      case "template_literal":
      case "any":
      case "unknown":
        return;
      case "date":
        survey.dates ||= listed;
        return;
      case "literal":
        survey.doubtful ||= listed && def.values.some((value) => typeof value === "bigint");
        return;
      case "optional":
      case "nullable":
      case "nonoptional":
      case "readonly":
        return visit(def.innerType, listed);
      case "default":
      case "prefault":
        survey.defaults.set(def, () => def.defaultValue);
        return visit(def.innerType, listed);
      case "catch":
        survey.doubtful ||= listed;
        // Zod's own converter also calls it without a context.
        survey.defaults.set(def, () => def.catchValue(undefined as never));
        return visit(def.innerType, listed);
      case "array":
        survey.collections = true;
        return visit(def.element, listed);
      case "record":
        survey.collections = true;
        return visitAll([def.keyType, def.valueType], listed);
      case "tuple":
        survey.collections = true;
        return visitAll(def.rest ? [...def.items, def.rest] : def.items, listed);
      case "union":
        return visitAll(def.options, listed);
      case "intersection":
        return visitAll([def.left, def.right], listed);
      case "pipe": {
        survey.callsBack = true;
        const listsIn = side === "input" && def.in._zod.def.type !== "transform";
        visit(def.in, listed && listsIn);
        return visit(def.out, listed && !listsIn);
      }
      case "lazy":
        if (!isFirstVisit(node, listed)) return;
        // Zod's own accessor keeps `undefined` for good if its first reading fails, so the getter is tried first.
        return visit(def.getter() && Reflect.get(node._zod, "innerType"), listed);
      case "object":
        if (!isFirstVisit(node, listed)) return;
        if (def.catchall) {
          survey.collections = true;
          visit(def.catchall, listed);
        }
        return visitAll(Object.values(def.shape), listed);
      default:
        survey.doubtful ||= listed;
        survey.callsBack = true;
        // Such as a map or a set, which only a transform can feed.
        return visitAll(Object.values(def).filter(isZod), false);
    }
  }

  function visitAll(nodes: readonly unknown[], listed: boolean): void {
    for (const node of nodes) visit(node, listed);
  }

  /** Two schemas with one id fail to convert, and a schema is converted along with those that it was made from. */
  function noteIds(node: z.core.$ZodType | undefined, ids: Map<string, unknown>): void {
    if (node === undefined) return;
    const id = z.globalRegistry.has(node) ? z.globalRegistry.get(node)?.id : undefined;
    if (id !== undefined) {
      survey.doubtful ||= ids.has(id) && ids.get(id) !== node;
      ids.set(id, node);
    }
    noteIds(node._zod.parent, ids);
  }

  function isFirstVisit(node: unknown, listed: boolean): boolean {
    if (seen.get(node) === true || seen.get(node) === listed) return false;
    seen.set(node, listed);
    return true;
  }

  try {
    visit(schema, true);
  } catch (error) {
    survey[error instanceof ReferenceError ? "unfinished" : "doubtful"] = true;
  }
  return survey;
}

/** A check on a property runs a schema of its own, which the survey does not enter. */
function mayCallBack({ _zod: { def } }: z.core.$ZodCheck<never>): boolean {
  return def.check === "custom" || def.check === "property" || def.check === "properties";
}
