import type { StandardSchemaWithJSON } from "@modelcontextprotocol/server";
import * as z from "zod/v4";
import type { Conversion, Side } from "../listing/convert.js";
import type { Survey } from "../zod-survey.js";
import { probing } from "./probe.js";
import { unsharing } from "./shared-defaults.js";
import { after, type Validator } from "./verdict.js";
import { boundIssues } from "./zod-bounded.js";

/** A zod schema's own validation, made safe for a server that lives long and serves many. */
export function zodValidator(schema: z.core.$ZodType, side: Side, survey: Survey): Validator {
  const parser = side === "input" && survey.collections ? boundIssues(schema) : schema;
  // Zod's standard entry makes a synchronous attempt first, and drops the promise of an async refinement. That would
  // run twice, and if it rejected, the unhandled rejection would end the process.
  const validate: Validator = survey.callsBack
    ? (value) =>
        z
          .safeParseAsync(parser, value)
          .then((parsed) => (parsed.success ? { value: parsed.data } : { issues: parsed.error.issues }))
    : parser["~standard"].validate;
  return side === "input" ? withOwnDefaults(validate, [...survey.defaults.values()]) : validate;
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
