import type {
  JSONRPCRequest,
  McpServer,
  RegisteredPrompt,
  RegisteredResource,
  RegisteredResourceTemplate,
  RegisteredTool,
  ResourceTemplate,
} from "@modelcontextprotocol/server";
import { isRecord } from "../is-record.js";
import type { Kind } from "../kinds.js";
import type { Services } from "../services.js";
import type { Callback } from "./callbacks.js";
import { Registration, type Judges, type Parts, type Target } from "./registration.js";
import { ResourceIndex } from "./resource-index.js";

/**
 * Stands between `setup` and the SDK's three `register` methods. It has each registration prepared, and keeps
 * the record of what is registered that the SDK keeps private. The casts erase the methods' overloads.
 */
export class Catalog {
  readonly tools = new Map<string, RegisteredTool>();
  readonly prompts = new Map<string, RegisteredPrompt>();
  readonly resources = new ResourceIndex();
  /** True while the SDK is registering: a request handler that is set meanwhile is its own. */
  registering = false;
  readonly #mcp: McpServer;

  constructor(mcp: McpServer, services: Services, judges: Judges) {
    this.#mcp = mcp;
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
      const own = new Registration("tool", name, services, judges);
      const entry = this.#register("tools", () => tool(name, own.prepare(config), own.wrap(callback)));
      return this.#track(this.tools, name, "name", entry, own);
    }) as McpServer["registerTool"];

    mcp.registerPrompt = ((name: string, config: Parts, callback: Callback) => {
      const own = new Registration("prompt", name, services, judges);
      const entry = this.#register("prompts", () => prompt(name, own.prepare(config), own.wrap(callback)));
      return this.#track(this.prompts, name, "name", entry, own);
    }) as McpServer["registerPrompt"];

    mcp.registerResource = ((
      name: string,
      where: string | ResourceTemplate,
      config: object,
      callback: Callback,
    ) => {
      const own = new Registration("resource", name, services, judges);
      const place = typeof where === "string" ? where : own.withGuardedList(where);
      const entry = this.#register("resources", () => resource(name, place, config, own.wrap(callback)));
      return typeof where === "string"
        ? this.#track(this.resources.fixed, where, "uri", entry, own)
        : this.#track(this.resources.templates, name, "name", entry, own);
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
  #track<Entry extends Target & { update(parts: never): void }>(
    record: Map<string, Entry>,
    firstKey: string,
    keyField: "name" | "uri",
    entry: Entry,
    registration: Registration,
  ): Entry {
    const update = entry.update.bind(entry) as (parts: Parts) => void;
    let key = firstKey;
    registration.entry = entry;
    record.set(key, entry);
    this.resources.changed();
    entry.update = (parts: Parts): void => {
      update(registration.prepare(parts));
      const newKey = parts[keyField];
      if (newKey !== undefined && newKey !== key) {
        record.delete(key);
        if (newKey) record.set((key = newKey), entry);
      }
      this.resources.changed();
    };
    return entry;
  }
}
