import type { StandardSchemaWithJSON } from "@modelcontextprotocol/server";
import type * as z from "zod/v4";
import type { JsonSchema } from "./json-schema.js";
import { type Conversion, convert, isZod, type Side } from "./listing/convert.js";
import { ListedDefaults } from "./listing/listed-defaults.js";
import { toPortable } from "./listing/portable.js";
import { Forms } from "./repair/forms.js";
import { listable, setupError } from "./setup-checks.js";
import { standardValidator, zodValidator } from "./validation/validator.js";
import type { Validator, Verdict } from "./validation/verdict.js";
import { type Survey, surveyZod } from "./zod-survey.js";

export interface SchemaUse {
  /** Whose schema this is, for messages: `tool "search"`. */
  owner: string;
  portable: boolean;
  /** `limits.depth`, which also binds JSON that arrives inside a string. */
  depth: number;
  /** The SDK's `maxToolInputElements`, likewise. */
  maxElements: number | undefined;
  /** Gives what to throw in place of an error from the author's own refinement or transform. */
  mask(error: unknown): unknown;
  /** Whether something judges calls by their arguments. Validation then accepts no repair of its own. */
  judged(): boolean;
}

type Lister = StandardSchemaWithJSON["~standard"]["jsonSchema"];

const NO_DEFAULTS = new ListedDefaults(new Map());

/** One side of an author's schema: checked at once, converted when first needed. */
export class Source {
  readonly #schema: StandardSchemaWithJSON;
  readonly #side: Side;
  readonly #owner: string;
  #defaults = NO_DEFAULTS;
  #survey: Survey | undefined;
  #validator: Validator | undefined;
  #conversion: Conversion | undefined;
  #forms: Forms | undefined;
  /** As JSON text, so that no two lists share an object. */
  #asWritten: string | undefined;
  #portable: string | undefined;
  /** Shared by all that register this schema. */
  #asWrittenLister: Lister | undefined;
  #portableLister: Lister | undefined;
  /** False only when the schema is sure to want no `Date`. */
  readonly mayHoldDates: boolean;

  constructor(schema: StandardSchemaWithJSON, side: Side, owner: string) {
    this.#schema = schema;
    this.#side = side;
    this.#owner = owner;
    const survey = isZod(schema) ? this.#surveyOf(schema) : undefined;
    // By then `setup` has defined its constants, and this is still its async context.
    if (survey?.unfinished && isZod(schema)) void Promise.resolve().then(() => this.#surveyOf(schema));
    if (survey && (survey.unfinished || !survey.doubtful))
      this.mayHoldDates = survey.unfinished || survey.dates;
    else {
      // Converting now is what makes a schema that cannot be listed fail in `setup`.
      this.#textAsWritten();
      this.mayHoldDates = this.conversion.marked;
    }
  }

  /** Whether another registration would list the same. Only zod's defaults can be read again to find out. */
  get reusable(): boolean {
    return this.#survey ? this.#defaults.unchanged() : !this.#asWritten?.includes('"default":');
  }

  /** Runs the author's validator, whose refinements and transforms can throw as a tool can. */
  validate(value: unknown, use: SchemaUse): Verdict | Promise<Verdict> {
    try {
      this.#validator ??= isZod(this.#schema)
        ? zodValidator(this.#schema, this.#side, this.#finishedSurvey(this.#schema))
        : standardValidator(this.#schema, this.#side, this.conversion);
      const verdict = this.#validator(value);
      return verdict instanceof Promise ? verdict.catch((error) => Promise.reject(use.mask(error))) : verdict;
    } catch (error) {
      throw use.mask(error);
    }
  }

  get conversion(): Conversion {
    try {
      return (this.#conversion ??= convert(this.#schema, this.#side, this.#defaults));
    } catch (cause) {
      throw setupError(
        this.#side,
        this.#owner,
        `has no JSON Schema form: ${cause instanceof Error ? cause.message : String(cause)}`,
        cause,
      );
    }
  }

  get forms(): Forms {
    return (this.#forms ??= new Forms(this.conversion.json));
  }

  /** The JSON Schema that clients get. Each is a copy, since middleware may edit it for one caller. */
  #listed(portable: boolean): JsonSchema {
    if (!portable) return JSON.parse(this.#textAsWritten());
    return JSON.parse((this.#portable ??= JSON.stringify(toPortable(this.#listed(false)))));
  }

  #textAsWritten(): string {
    return (this.#asWritten ??= JSON.stringify(listable(this.conversion, this.#side, this.#owner)));
  }

  /** What the SDK gets in place of the author's `~standard`. */
  standIn({ portable }: SchemaUse, validate: Validator): StandardSchemaWithJSON["~standard"] {
    const jsonSchema = portable
      ? (this.#portableLister ??= this.#lister(true))
      : (this.#asWrittenLister ??= this.#lister(false));
    return { version: 1, vendor: "quayside", jsonSchema, validate };
  }

  #lister(portable: boolean): Lister {
    const listed = (): JsonSchema => this.#listed(portable);
    return { input: listed, output: listed };
  }

  #surveyOf(schema: z.core.$ZodType): Survey {
    this.#survey = surveyZod(schema, this.#side);
    if (this.#survey.defaults.size > 0) this.#defaults = new ListedDefaults(this.#survey.defaults);
    return this.#survey;
  }

  /** This runs in a request, so it must not read defaults for the list. */
  #finishedSurvey(schema: z.core.$ZodType): Survey {
    return this.#survey?.unfinished === false ? this.#survey : surveyZod(schema, this.#side);
  }
}

// Schemas that live outside `setup` are checked and converted once for all variants and handlers.
const sources = { input: new WeakMap<object, Source>(), output: new WeakMap<object, Source>() };

/** @throws A `TypeError` that names the owner and each field that cannot be listed. */
export function sourceOf(schema: StandardSchemaWithJSON, side: Side, owner: string): Source {
  let source = sources[side].get(schema);
  if (!source?.reusable) sources[side].set(schema, (source = new Source(schema, side, owner)));
  return source;
}
