import type {
  JSONRPCRequest,
  McpServer,
  RegisteredPrompt,
  RegisteredResource,
  RegisteredResourceTemplate,
  RegisteredTool,
  ResourceTemplate,
  ServerContext,
  StandardSchemaWithJSON,
} from "@modelcontextprotocol/server";
import { exchangeOf } from "../exchange/exchange.js";
import { isRecord } from "../is-record.js";
import type { Kind } from "../kinds.js";
import { prepareInput, prepareOutput, type PreparedOutput, type SchemaUse } from "../schemas/index.js";
import type { Services } from "../services.js";
import { ToolError } from "../tool-error.js";
import { guardedCallback, toolCallback, type Callback, type Guarded } from "./callbacks.js";
import { ResourceIndex } from "./resource-index.js";

/** The parts of a registration, or of a later update, that are replaced on their way to the SDK. */
interface Parts {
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

/**
 * Stands between `setup` and the SDK's three `register` methods. It prepares schemas, wraps callbacks, and keeps
 * the record of what is registered that the SDK keeps private. The casts erase the methods' overloads.
 */
export class Catalog {
  readonly tools = new Map<string, RegisteredTool>();
  readonly prompts = new Map<string, RegisteredPrompt>();
  readonly resources = new ResourceIndex();
  /** True while the SDK is registering: a request handler that is set meanwhile is its own. */
  registering = false;
  readonly #mcp: McpServer;
  readonly #services: Services;

  /** @param judges Whether anything looks at the arguments of such requests before the target gets them. */
  constructor(mcp: McpServer, services: Services, judges: (method: string, target: Target) => boolean) {
    this.#mcp = mcp;
    this.#services = services;
    const tool = mcp.registerTool.bind(mcp) as (
      name: string,
      config: Parts,
      callback: unknown,
    ) => RegisteredTool;
    const prompt = mcp.registerPrompt.bind(mcp) as (
      name: string,
      config: Parts,
      callback: unknown,
    ) => RegisteredPrompt;
    const resource = mcp.registerResource.bind(mcp) as (
      ...args: unknown[]
    ) => RegisteredResource & RegisteredResourceTemplate;

    mcp.registerTool = ((name: string, config: Parts, callback: Callback) => {
      const use = this.#use(`tool "${name}"`, () => judges("tools/call", entry));
      let output: PreparedOutput | undefined;
      const prepare = (parts: Parts): Parts => {
        const prepared = { ...parts };
        if (parts.inputSchema) prepared.inputSchema = prepareInput(parts.inputSchema, use);
        if (parts.paramsSchema) prepared.paramsSchema = prepareInput(parts.paramsSchema, use);
        if (parts.outputSchema)
          prepared.outputSchema = (output = prepareOutput(parts.outputSchema, use)).schema;
        if (parts.callback) prepared.callback = wrap(parts.callback);
        return prepared;
      };
      const wrap = (run: Callback): Callback =>
        toolCallback(
          run,
          () => entry,
          () => output,
          services.reporter,
        );
      const entry: RegisteredTool = this.#register("tools", () =>
        tool(name, prepare(config), wrap(callback)),
      );
      return this.#track(this.tools, name, "name", entry, prepare);
    }) as McpServer["registerTool"];

    mcp.registerPrompt = ((name: string, config: Parts, callback: Callback) => {
      const use = this.#use(`prompt "${name}"`, () => judges("prompts/get", entry));
      const wrap = (run: Callback): Callback => guardedCallback(run, () => entry);
      const prepare = (parts: Parts): Parts => ({
        ...parts,
        argsSchema: parts.argsSchema && prepareInput(parts.argsSchema, use),
        callback: parts.callback && wrap(parts.callback),
      });
      const entry: RegisteredPrompt = this.#register("prompts", () =>
        prompt(name, prepare(config), wrap(callback)),
      );
      return this.#track(this.prompts, name, "name", entry, prepare);
    }) as McpServer["registerPrompt"];

    mcp.registerResource = ((
      name: string,
      where: string | ResourceTemplate,
      config: object,
      callback: Callback,
    ) => {
      const wrap = (run: Callback): Callback => guardedCallback(run, () => entry);
      const prepare = (parts: Parts): Parts => ({
        ...parts,
        template: parts.template && withGuardedList(parts.template, () => entry),
        callback: parts.callback && wrap(parts.callback),
      });
      const place = typeof where === "string" ? where : withGuardedList(where, () => entry);
      const entry: ReturnType<typeof resource> = this.#register("resources", () =>
        resource(name, place, config, wrap(callback)),
      );
      return typeof where === "string"
        ? this.#track(this.resources.fixed, where, "uri", entry, prepare)
        : this.#track(this.resources.templates, name, "name", entry, prepare);
    }) as McpServer["registerResource"];
  }

  /** The tool, prompt or resource that a request would use, if it is enabled. */
  targetOf({ method, params }: JSONRPCRequest): Target | undefined {
    const target = this.#find(method, params ?? {});
    // A disabled template still completes, so it still needs its guard.
    return target?.enabled || method === "completion/complete" ? target : undefined;
  }

  #find(
    method: string,
    { name, uri, ref }: Record<string, unknown>,
  ): (Target & { enabled: boolean }) | undefined {
    if (method === "tools/call") return typeof name === "string" ? this.tools.get(name) : undefined;
    if (method === "prompts/get") return typeof name === "string" ? this.prompts.get(name) : undefined;
    if (method === "resources/read") {
      const url = typeof uri === "string" && URL.parse(uri);
      return url ? this.resources.locate(url)?.entry : undefined;
    }
    if (method !== "completion/complete" || !isRecord(ref)) return undefined;
    return ref.type === "ref/prompt" ? this.#find("prompts/get", ref) : this.resources.template(ref.uri);
  }

  #register<Entry>(kind: Kind, register: () => Entry): Entry {
    const { server } = this.#mcp;
    // Left to itself the SDK advertises change notifications, and clients would hold a stream open for them.
    if (server.getCapabilities()[kind]?.listChanged === undefined) {
      server.registerCapabilities({ [kind]: { listChanged: false } });
    }
    this.registering = true;
    try {
      return register();
    } finally {
      this.registering = false;
    }
  }

  /** `enable`, `disable` and `remove` all go through `update`. */
  #track<Entry extends { update(parts: never): void }>(
    record: Map<string, Entry>,
    firstKey: string,
    keyField: "name" | "uri",
    entry: Entry,
    prepare: (parts: Parts) => Parts,
  ): Entry {
    const update = entry.update.bind(entry) as (parts: Parts) => void;
    let key = firstKey;
    record.set(key, entry);
    this.resources.changed();
    entry.update = (parts: Parts): void => {
      update(prepare(parts));
      const newKey = parts[keyField];
      if (newKey !== undefined && newKey !== key) {
        record.delete(key);
        if (newKey) record.set((key = newKey), entry);
      }
      this.resources.changed();
    };
    return entry;
  }

  #use(owner: string, judged: () => boolean): SchemaUse {
    const { options, limits, reporter } = this.#services;
    return {
      owner,
      judged,
      portable: options.schemas === "portable",
      depth: limits.depth,
      maxElements: options.maxToolInputElements,
      mask: (error) => new ToolError(reporter.mask(error)),
    };
  }
}

/** A template's `list` runs the app's code and names what exists, so it needs the template's scopes too. */
function withGuardedList(template: ResourceTemplate, current: () => Guarded): ResourceTemplate {
  const list = template.listCallback;
  if (!list) return template;
  const guarded = async (ctx: ServerContext): Promise<unknown> =>
    (await mayRead(ctx, current(), template)) ? list(ctx) : { resources: [] };
  return Object.create(template, { listCallback: { value: guarded } }) as ResourceTemplate;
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
