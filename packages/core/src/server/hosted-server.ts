import {
  McpServer,
  SUPPORTED_PROTOCOL_VERSIONS,
  type JSONRPCNotification,
  type JSONRPCRequest,
  type ScopeChallengeHandler,
  type ServerCapabilities,
  type ServerExtensionContext,
  type StandardSchemaWithJSON,
} from "@modelcontextprotocol/server";
import type { Exchange } from "../exchange/exchange.js";
import type { Failure, Success } from "../exchange/outcome.js";
import type { Round } from "../exchange/round.js";
import { SharedTransport } from "../exchange/transport.js";
import { MODERN_VERSION } from "../inbound/classify.js";
import { checkParamHeaders, mirroredFields, type MirroredField } from "../inbound/mcp-headers.js";
import { KINDS, type Kind } from "../kinds.js";
import { LIST_CHANGES, RESOURCE_UPDATED } from "../notifications/hub.js";
import { audienceLabels } from "../notifications/notifier.js";
import type { Setup } from "../options.js";
import type { Refusal } from "../refusal.js";
import { repairArguments } from "../schemas/index.js";
import type { Services } from "../services.js";
import { Catalog } from "./catalog.js";
import { contain, containedExtensionContext, containSteps, type Step, type StepWatcher } from "./contain.js";
import { DirectLane } from "./direct-lane.js";
import type { Listing } from "./paging.js";
import type { Target } from "./registration.js";

const ANSWERED_AT_EDGE = new Set([
  "initialize",
  "ping",
  "logging/setLevel",
  "resources/subscribe",
  "resources/unsubscribe",
]);
const NO_FIELDS: readonly MirroredField[] = [];
const mirrored = new WeakMap<StandardSchemaWithJSON, readonly MirroredField[]>();

/** One long-lived SDK server, bound to the 2026 era and shared by all callers of a variant. */
export class HostedServer implements StepWatcher {
  readonly mcp: McpServer;
  readonly catalog: Catalog;
  /** Lists that are the same for every caller. A change replaces the map, so a list made meanwhile is lost with it. */
  listings = new Map<string, Listing>();
  /** Methods whose handler is the app's or an extension's, not the SDK's. */
  readonly replaced = new Set<string>();
  /** Methods that have middleware. */
  readonly wrapped = new Set<string>();
  /** Methods whose handler is the SDK's. */
  readonly #stock = new Set<string>();
  readonly #lane: DirectLane;
  readonly #services: Services;
  readonly #variant: string | undefined;
  readonly #transport = new SharedTransport((notification) => this.#broadcast(notification));
  readonly #extensions: (() => void | Promise<void>)[] = [];

  constructor(services: Services, variant: string | undefined) {
    const { options, serverInfo } = services;
    const { tools: _t, prompts: _p, resources: _r, ...capabilities } = options.capabilities ?? {};
    this.#services = services;
    this.#variant = variant;
    // The SDK's constructor would set handlers and run extensions before they could be contained, so both wait for `start`.
    this.mcp = new McpServer(serverInfo, {
      ...options,
      capabilities,
      openTelemetry: services.traced,
      supportedProtocolVersions: [
        ...new Set([...(options.supportedProtocolVersions ?? SUPPORTED_PROTOCOL_VERSIONS), MODERN_VERSION]),
      ],
      extensions: options.extensions?.map((extension) => ({
        id: extension.id,
        setup: (context: ServerExtensionContext) => {
          this.#extensions.push(() => extension.setup(containedExtensionContext(context, this)));
        },
      })),
    });
    this.catalog = new Catalog(this.mcp, services, (method, target) => this.#judges(method, target));
    this.#lane = new DirectLane(this.mcp.server);
    containSteps(this.mcp.server, this);
  }

  get capabilities(): ServerCapabilities {
    return this.mcp.server.getCapabilities();
  }

  async start(setup: Setup): Promise<this> {
    const { server } = this.mcp;
    server.onerror = (error) => this.#services.reporter.refused(error.message);
    for (const kind of KINDS) this.#declare(kind);
    for (const install of this.#extensions) await install();
    await setup(this.mcp, { variant: this.#variant });
    // The fallback is a handler like any other, but for being a property.
    const fallback = server.fallbackRequestHandler;
    if (fallback) server.fallbackRequestHandler = contain(fallback as Step) as typeof fallback;
    await this.mcp.connect(this.#transport);
    return this;
  }

  /** Runs one round of a 2026 request. With `silent`, its notifications are kept from the client. */
  call(exchange: Exchange, message: JSONRPCRequest, silent = false): Promise<Success | Failure | Refusal> {
    const target = this.catalog.targetOf(message);
    const fields = exchange.era === "2026" ? fieldsOf(target?.inputSchema) : NO_FIELDS;
    return target && this.#judges(message.method, target)
      ? this.#checkAndCall(exchange, message, target, fields, silent)
      : this.#dispatch(exchange, message, undefined, silent);
  }

  /** Whether a list is the same for every caller: no code of the app's has a say in it. */
  isStatic(method: string): boolean {
    if (this.replaced.has(method) || this.wrapped.has(method)) return false;
    const templates = [...this.catalog.resources.templates.values()];
    return (
      method !== "resources/list" || !templates.some(({ resourceTemplate }) => resourceTemplate.listCallback)
    );
  }

  /** Passes on a client's notification. */
  notify(notification: JSONRPCNotification): void {
    this.#transport.onmessage?.(notification);
  }

  onHandler(method: string, handler: Step): Step {
    if (!this.catalog.registering) {
      this.onReplace(method);
      return handler;
    }
    this.#stock.add(method);
    if (method === "resources/read") return this.catalog.resources.shortcut(handler);
    if (!method.endsWith("/list")) return handler;
    // A list holds the registered objects themselves, and middleware may edit it for one caller.
    return async (request, ctx) => {
      const list = await handler(request, ctx);
      return this.wrapped.has(method) ? JSON.parse(JSON.stringify(list)) : list;
    };
  }

  onReplace(method: string): void {
    this.replaced.add(method);
    this.#stock.delete(method);
    this.#lane.forget();
    this.listings = new Map();
  }

  onMiddleware(method: string): void {
    if (ANSWERED_AT_EDGE.has(method)) {
      throw new TypeError(
        `Middleware for ${method} would never run: the handler answers it. To turn clients away, use auth or variant.`,
      );
    }
    this.wrapped.add(method);
    this.listings = new Map();
  }

  /** A tool's mirrored fields are known from its first 2026 call on, and until then no header is checked. */
  #judges(method: string, { scopeChallenge, inputSchema }: Target): boolean {
    return Boolean(
      scopeChallenge || this.wrapped.has(method) || (inputSchema && mirrored.get(inputSchema)?.length),
    );
  }

  /** Whatever judges a call by its arguments has to see them as the tool will, after any repair. */
  async #checkAndCall(
    exchange: Exchange,
    sent: JSONRPCRequest,
    { scopeChallenge, inputSchema, argsSchema }: Target,
    fields: readonly MirroredField[],
    silent: boolean,
  ): Promise<Success | Failure | Refusal> {
    const { caller, request } = exchange;
    const { gate } = this.#services;
    // Repair runs the app's own validation, which an anonymous caller may not reach behind a guard.
    const args = sent.params?.arguments;
    const repaired =
      args && (caller || !scopeChallenge) ? await repairArguments(inputSchema ?? argsSchema, args) : args;
    const message = repaired === args ? sent : { ...sent, params: { ...sent.params, arguments: repaired } };
    const refusal =
      (scopeChallenge && (await gate.authorize(scopeChallenge, message, caller, request))) ??
      checkParamHeaders(message, fields, request.headers);
    return refusal ?? this.#dispatch(exchange, message, scopeChallenge, silent);
  }

  #dispatch(
    exchange: Exchange,
    message: JSONRPCRequest,
    passed: ScopeChallengeHandler | undefined,
    silent: boolean,
  ): Promise<Success | Failure> {
    const viaTransport = (): Round => this.#transport.dispatch(exchange, message, passed, silent);
    const { method } = message;
    // Spans are made, and middleware is run, on the transport's way.
    const direct =
      !silent &&
      !this.#services.traced &&
      this.#stock.has(method) &&
      !this.wrapped.has(method) &&
      DirectLane.takes(exchange, message);
    return (direct ? this.#lane.dispatch(exchange, message, passed, viaTransport) : viaTransport()).outcome;
  }

  /** A declared capability has to answer even while nothing is registered; registering once sets its handlers. */
  #declare(kind: Kind): void {
    const declared = this.#services.options.capabilities?.[kind];
    if (!declared) return;
    const { mcp } = this;
    mcp.server.registerCapabilities({ [kind]: declared });
    if (kind === "tools") mcp.registerTool("placeholder", {}, () => ({ content: [] })).remove();
    if (kind === "prompts") mcp.registerPrompt("placeholder", {}, () => ({ messages: [] })).remove();
    if (kind === "resources")
      mcp.registerResource("placeholder", "about:blank", {}, () => ({ contents: [] })).remove();
  }

  /** Any other notification that belongs to no request could be anyone's, so it goes to no one. */
  #broadcast({ method, params }: JSONRPCNotification): void {
    const kind = KINDS.find((name) => LIST_CHANGES[name] === method);
    if (kind) this.listings = new Map();
    if (kind ? this.capabilities[kind]?.listChanged : method === RESOURCE_UPDATED) {
      void this.#services.hub.announce({
        method,
        params,
        audience: audienceLabels({ variant: this.#variant }),
      });
    }
  }
}

function fieldsOf(schema: StandardSchemaWithJSON | undefined): readonly MirroredField[] {
  if (!schema) return NO_FIELDS;
  let fields = mirrored.get(schema);
  if (!fields)
    mirrored.set(
      schema,
      (fields = mirroredFields(schema["~standard"].jsonSchema.input({ target: "draft-2020-12" }))),
    );
  return fields;
}
