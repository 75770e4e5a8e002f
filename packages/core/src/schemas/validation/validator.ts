import type { StandardSchemaWithJSON } from "@modelcontextprotocol/server";
import * as z from "zod/v4";
import type { Conversion, Side } from "../listing/convert.js";
import type { Survey } from "../zod-survey.js";
import { hasMoreElements } from "./elements.js";
import { probing } from "./probe.js";
import { unsharing } from "./shared-defaults.js";
import { after, type Validator } from "./verdict.js";
import { boundIssues } from "./zod-bounded.js";

/** A value with no more elements than this needs no bound on its issues. */
const SMALL = 100;

/** A zod schema's own validation, made safe for a server that lives long and serves many. */
export function zodValidator(schema: z.core.$ZodType, side: Side, survey: Survey): Validator {
  let validate: Validator | undefined;
  let used = false;
  // Copying and compiling a schema cost far more than one small parse, and many a schema is used only once.
  const lazily: Validator = (value) => {
    if (!used) {
      used = true;
      const interpret = !survey.callsBack && !hasMoreElements(value, SMALL);
      const parsed = interpret && z.safeParse(schema, value, { jitless: true });
      if (parsed && parsed.success) return { value: parsed.data };
    }
    return (validate ??= lastingValidator(schema, side, survey))(value);
  };
  return side === "input" ? withOwnDefaults(lazily, [...survey.defaults.values()]) : lazily;
}

function lastingValidator(schema: z.core.$ZodType, side: Side, survey: Survey): Validator {
  const parser = side === "input" && survey.collections ? boundIssues(schema) : schema;
  // Zod's standard entry makes a synchronous attempt first, and drops the promise of an async refinement. That would
  // run twice, and if it rejected, the unhandled rejection would end the process.
  return survey.callsBack
    ? (value) =>
        z
          .safeParseAsync(parser, value)
          .then((parsed) => (parsed.success ? { value: parsed.data } : { issues: parsed.error.issues }))
    : parser["~standard"].validate;
}

/** The same for any other library. */
export function standardValidator(
  { "~standard": standard }: StandardSchemaWithJSON,
  side: Side,
  { defaults }: Conversion,
): Validator {
  const validate: Validator = (value) => standard.validate(value);
  return side === "input" ? withOwnDefaults(probing(validate, standard.vendor), defaults) : validate;
}

function withOwnDefaults(validate: Validator, defaults: readonly (() => unknown)[]): Validator {
  const unshare = unsharing(defaults);
  if (!unshare) return validate;
  return (value) =>
    after(validate(value), (verdict) => (verdict.issues ? verdict : { value: unshare(verdict.value) }));
}
