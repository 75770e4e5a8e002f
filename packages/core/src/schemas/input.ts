import type { StandardSchemaWithJSON } from "@modelcontextprotocol/server";
import { ENVELOPE_DEPTH } from "./repair/params.js";
import { Repair, type Scope } from "./repair/repair.js";
import { toStandardSchema, type ZodRawShape } from "./setup-checks.js";
import { type SchemaUse, type Source, sourceOf } from "./source.js";
import { hasMoreElements } from "./validation/elements.js";
import { type Issue, placesOf, report } from "./validation/issues.js";
import { after, type Verdict } from "./validation/verdict.js";

/** A verdict, and the JSON that it is about: the arguments as they were sent, or their repair if that passed. */
interface Reading {
  readonly args: unknown;
  readonly verdict: Verdict;
}

/**
 * A tool's `inputSchema` or a prompt's `argsSchema` as the SDK should have it: it lists everywhere, reads dates, and
 * repairs arguments that fail only for how the client spelled them.
 *
 * @throws A `TypeError` that names the owner and the field, if the schema cannot be listed.
 */
export function prepareInput(
  given: StandardSchemaWithJSON | ZodRawShape,
  use: SchemaUse,
): StandardSchemaWithJSON {
  return given instanceof PreparedInput
    ? given
    : new PreparedInput(toStandardSchema(given, "input", use.owner), use);
}

/**
 * The arguments as the client should have sent them, or the same reference if they are valid or past repair.
 * Whatever judges a call by its arguments (a scope challenge, middleware, an `Mcp-Param` header) must be given these.
 * Otherwise `"true"` would pass a guard on `true`, and then reach the tool as `true`. While `SchemaUse.judged` holds,
 * this is the only way to a repair.
 */
export function repairArguments(schema: StandardSchemaWithJSON | undefined, sent: unknown): unknown {
  return schema instanceof PreparedInput ? schema.respell(sent) : sent;
}

class PreparedInput implements StandardSchemaWithJSON {
  readonly "~standard": StandardSchemaWithJSON["~standard"];
  readonly #schema: StandardSchemaWithJSON;
  readonly #source: Source;
  readonly #use: SchemaUse;

  constructor(schema: StandardSchemaWithJSON, use: SchemaUse) {
    this.#schema = schema;
    this.#source = sourceOf(schema, "input", use.owner);
    this.#use = use;
    this["~standard"] = this.#source.standIn(use, (sent) =>
      after(this.#check(sent), (verdict) => (verdict.issues ? this.#retry(sent, verdict.issues) : verdict)),
    );
  }

  /** The SDK finds a prompt's completable arguments here. */
  get shape(): unknown {
    return "shape" in this.#schema ? this.#schema.shape : undefined;
  }

  respell(sent: unknown): unknown {
    if (this.#repair("spelling").run(sent, true) === sent) return sent;
    return after(this.#check(sent), ({ issues }) =>
      issues ? after(this.#reread(sent, issues), ({ args }) => args) : sent,
    );
  }

  #retry(sent: unknown, issues: readonly Issue[]): Verdict | Promise<Verdict> {
    return after(this.#reread(sent, issues), ({ args, verdict }) =>
      // The judges have had their look, and it was at `sent`.
      args !== sent && this.#use.judged() ? report(issues) : verdict,
    );
  }

  #reread(sent: unknown, issues: readonly Issue[]): Reading | Promise<Reading> {
    const places = placesOf(issues);
    const [spelling, dates] = [this.#repair("spelling"), this.#repair("refused dates")];
    const args = spelling.run(sent, places);
    const value = this.#source.mayHoldDates ? dates.run(args, places) : args;
    const verdict = value === sent ? { issues } : (this.#overflow(args) ?? this.#check(value));
    return after(verdict, (last) =>
      last.issues
        ? { args: sent, verdict: report(last.issues, [...spelling.unclear, ...dates.unclear]) }
        : { args, verdict: last },
    );
  }

  #check(sent: unknown): Verdict | Promise<Verdict> {
    const source = this.#source;
    // A date-time string is what the listed schema asks for, so reading it does not wait for a failure.
    const value =
      source.mayHoldDates && !source.conversion.preprocesses ? this.#repair("dates").run(sent, true) : sent;
    return source.validate(value, this.#use);
  }

  #repair(scope: Scope): Repair {
    return new Repair(this.#source.forms, scope, this.#use.depth - ENVELOPE_DEPTH);
  }

  /** The SDK counted the elements before any string was decoded. */
  #overflow(repaired: unknown): Verdict | undefined {
    const most = this.#use.maxElements;
    if (most === undefined || !hasMoreElements(repaired, most)) return undefined;
    return { issues: [{ message: `arguments contain more than the maximum of ${most} elements` }] };
  }
}
