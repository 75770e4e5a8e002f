import type { ResourceTemplate, ServerContext, StandardSchemaWithJSON } from "@modelcontextprotocol/server";
import { exchangeOf } from "../exchange/exchange.js";
import { prepareInput, prepareOutput, type PreparedOutput, type SchemaUse } from "../schemas/index.js";
import type { Services } from "../services.js";
import { ToolError } from "../tool-error.js";
import { guardedCallback, toolCallback, type Callback, type Guarded } from "./callbacks.js";

/** The parts of a registration, or of a later update, that are replaced on their way to the SDK. */
export interface Parts {
  inputSchema?: StandardSchemaWithJSON;
  paramsSchema?: StandardSchemaWithJSON;
  argsSchema?: StandardSchemaWithJSON;
  outputSchema?: StandardSchemaWithJSON;
  template?: ResourceTemplate;
  callback?: Callback;
  name?: string | null;
  uri?: string | null;
}

/** What a request is aimed at. */
export interface Target extends Guarded {
  readonly inputSchema?: StandardSchemaWithJSON | undefined;
  readonly argsSchema?: StandardSchemaWithJSON | undefined;
}

/** Whether anything looks at the arguments of such requests before the target gets them. */
export type Judges = (method: string, target: Target) => boolean;

/**
 * Prepares the schemas and callbacks of one tool, prompt or resource. It is a class because a server with variants
 * holds thousands, and closures would take twice the memory.
 */
export class Registration implements SchemaUse {
  /** The SDK's entry. It is set as soon as the SDK has made it, before any request. */
  entry!: Target;
  readonly #noun: "tool" | "prompt" | "resource";
  readonly #name: string;
  readonly #services: Services;
  readonly #judges: Judges;
  #output: PreparedOutput | undefined;

  constructor(noun: "tool" | "prompt" | "resource", name: string, services: Services, judges: Judges) {
    this.#noun = noun;
    this.#name = name;
    this.#services = services;
    this.#judges = judges;
  }

  get owner(): string {
    return `${this.#noun} "${this.#name}"`;
  }

  get portable(): boolean {
    return this.#services.options.schemas === "portable";
  }

  get depth(): number {
    return this.#services.limits.depth;
  }

  get maxElements(): number | undefined {
    return this.#services.options.maxToolInputElements;
  }

  mask(error: unknown): ToolError {
    return new ToolError(this.#services.reporter.mask(error));
  }

  judged(): boolean {
    return this.#judges(this.#noun === "tool" ? "tools/call" : "prompts/get", this.entry);
  }

  prepare(parts: Parts): Parts {
    const prepared = { ...parts };
    if (parts.inputSchema) prepared.inputSchema = prepareInput(parts.inputSchema, this);
    if (parts.paramsSchema) prepared.paramsSchema = prepareInput(parts.paramsSchema, this);
    if (parts.argsSchema) prepared.argsSchema = prepareInput(parts.argsSchema, this);
    if (parts.outputSchema)
      prepared.outputSchema = (this.#output = prepareOutput(parts.outputSchema, this)).schema;
    if (parts.template) prepared.template = this.withGuardedList(parts.template);
    if (parts.callback) prepared.callback = this.wrap(parts.callback);
    return prepared;
  }

  wrap(callback: Callback): Callback {
    const current = (): Guarded => this.entry;
    return this.#noun === "tool"
      ? toolCallback(callback, current, () => this.#output, this.#services.reporter)
      : guardedCallback(callback, current);
  }

  /** A template's `list` runs the app's code and names what exists, so it needs the template's scopes too. */
  withGuardedList(template: ResourceTemplate): ResourceTemplate {
    const list = template.listCallback;
    if (!list) return template;
    const guarded = async (ctx: ServerContext): Promise<unknown> =>
      (await mayRead(ctx, this.entry, template)) ? list(ctx) : { resources: [] };
    return Object.create(template, { listCallback: { value: guarded } }) as ResourceTemplate;
  }
}

async function mayRead(
  ctx: ServerContext,
  { scopeChallenge }: Guarded,
  template: ResourceTemplate,
): Promise<boolean> {
  if (!scopeChallenge) return true;
  const exchange = exchangeOf(ctx);
  if (!exchange) return false;
  const read = {
    ...exchange.message,
    method: "resources/read",
    params: { uri: template.uriTemplate.toString() },
  };
  return !(await exchange.services.gate.authorize(scopeChallenge, read, exchange.caller, exchange.request));
}
