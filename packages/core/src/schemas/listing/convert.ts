import type { StandardSchemaWithJSON } from "@modelcontextprotocol/server";
import * as z from "zod/v4";
import type { JsonSchema } from "../json-schema.js";
import type { ListedDefaults } from "./listed-defaults.js";

export type Side = "input" | "output";

/** Marks a node whose validator wants a `Date`. */
export const DATE = "x-quayside-date";
/** Marks a node that JSON cannot carry, with the name of its kind. */
export const UNLISTABLE = "x-quayside-unlistable";

export interface Conversion {
  /** The library's JSON Schema, with the two marks above. */
  json: JsonSchema;
  marked: boolean;
  /** Whether the author's code sees a value before the listed schema does. */
  preprocesses: boolean;
  /** Readers of the defaults and fallbacks, for a library whose schemas are seen only while they convert. */
  defaults: (() => unknown)[];
}

const TARGET = "draft-2020-12";

const ZOD_UNLISTABLE = new Set([
  "bigint",
  "custom",
  "function",
  "map",
  "nan",
  "set",
  "symbol",
  "transform",
  "undefined",
  "void",
]);

const ZOD_DEFAULTED = new Set(["default", "prefault", "catch"]);

/**
 * Converts with the schema's own library. Left alone, these throw without naming the field, or list `{}` for a
 * value that no client can send. Their hooks are used to mark such nodes instead.
 *
 * @param defaults What to list for a zod schema's defaults.
 */
export function convert(schema: StandardSchemaWithJSON, side: Side, defaults: ListedDefaults): Conversion {
  const conversion: Conversion = { json: {}, marked: false, preprocesses: false, defaults: [] };
  const standard = schema["~standard"];
  const libraryOptions = HOOKS.get(standard.vendor)?.(conversion, side, defaults);
  conversion.json =
    // zod/mini, and zod before 4.2, have no converter of their own.
    standard.jsonSchema === undefined && isZod(schema)
      ? z.toJSONSchema(schema, { ...libraryOptions, target: TARGET, io: side })
      : standard.jsonSchema[side]({ target: TARGET, libraryOptions });
  if (standard.vendor === "valibot" && side === "input") findLaterDefaults(schema, conversion);
  return conversion;
}

/** Valibot's input side ends at a pipe's first transform. What comes after shows on the output side. */
function findLaterDefaults(schema: StandardSchemaWithJSON, { defaults }: Conversion): void {
  const overrideSchema = ({ valibotSchema }: { valibotSchema: ValibotNode }): undefined =>
    void defaults.push(defaultsOf(valibotSchema));
  schema["~standard"].jsonSchema.output({
    target: TARGET,
    libraryOptions: { errorMode: "ignore", overrideSchema },
  });
}

export function isZod(value: unknown): value is z.core.$ZodTypes {
  return typeof value === "object" && value !== null && "_zod" in value;
}

function date(conversion: Conversion, base?: JsonSchema): JsonSchema {
  conversion.marked = true;
  return { type: "string", format: "date-time", ...base, [DATE]: true };
}

function unlistable(conversion: Conversion, kind: string): JsonSchema {
  conversion.marked = true;
  return { [UNLISTABLE]: kind };
}

type Hooks = (conversion: Conversion, side: Side, defaults: ListedDefaults) => Record<string, unknown>;

const zodHooks: Hooks = (conversion, _side, defaults) => ({
  unrepresentable: "any",
  override({ zodSchema, jsonSchema }: { zodSchema: z.core.$ZodTypes; jsonSchema: JsonSchema }) {
    const { def, bag } = zodSchema._zod;
    if (def.type === "date" || (def.type === "custom" && "Class" in bag && bag.Class === Date)) {
      Object.assign(jsonSchema, date(conversion, jsonSchema));
    } else if (ZOD_UNLISTABLE.has(def.type)) {
      Object.assign(jsonSchema, unlistable(conversion, def.type));
    } else if (def.type === "literal" && def.values.some((value) => typeof value === "bigint")) {
      delete jsonSchema.type;
      Object.assign(jsonSchema, unlistable(conversion, "bigint"));
    } else if (def.type === "pipe" && def.in._zod.def.type === "transform") {
      conversion.preprocesses = true;
    } else if (ZOD_DEFAULTED.has(def.type) && "default" in jsonSchema) {
      jsonSchema.default = z.globalRegistry.get(zodSchema)?.default ?? defaults.of(def);
    }
  },
});

interface ValibotNode {
  kind: string;
  type: string;
  default?: unknown;
  fallback?: unknown;
}

function defaultsOf(node: ValibotNode): () => unknown {
  return () => [node.default, node.fallback];
}

const valibotHooks: Hooks = (conversion, side) => ({
  overrideSchema({ valibotSchema, errors }: { valibotSchema: ValibotNode; errors?: string[] }) {
    conversion.defaults.push(defaultsOf(valibotSchema));
    if (valibotSchema.type === "date") return date(conversion);
    return errors && unlistable(conversion, valibotSchema.type);
  },
  overrideAction(context: { valibotAction: ValibotNode; jsonSchema: JsonSchema; errors?: string[] }) {
    const { kind, type } = context.valibotAction;
    if (!context.errors) return undefined;
    // A check that JSON Schema cannot state still runs, as a zod refinement does.
    if (kind !== "transformation" || side === "input") return context.jsonSchema;
    return type === "to_date" ? date(conversion) : unlistable(conversion, type);
  },
});

const arktypeHooks: Hooks = (conversion) => ({
  fallback: {
    date: ({ base }: { base: JsonSchema }) => date(conversion, base),
    domain: ({ domain }: { domain: string }) => unlistable(conversion, domain),
    proto: ({ proto }: { proto: { name: string } }) => unlistable(conversion, proto.name),
  },
});

const HOOKS = new Map([
  ["zod", zodHooks],
  ["valibot", valibotHooks],
  ["arktype", arktypeHooks],
]);
