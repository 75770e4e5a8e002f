import type { Exchange, Visit } from "../exchange/exchange.js";
import { ProtocolErrorCode } from "@modelcontextprotocol/server";
import type { Setup } from "../options.js";
import { captureContext, type InContext } from "../platform.js";
import { refuse, type Refusal } from "../refusal.js";
import type { Services } from "../services.js";
import { ToolError } from "../tool-error.js";
import { HostedServer } from "./hosted-server.js";
import { VariantCache } from "./variant-cache.js";

interface Entry {
  readonly startedAt: number;
  readonly building: Promise<HostedServer>;
  server: HostedServer | undefined;
  failed: boolean;
  /** Exchanges that use it, and one more while it is in the pool. At 0 the server is closed. */
  holders: number;
}

/** Builds a server for each variant on first use, and keeps a bounded number of them. */
export class ServerPool {
  /** The one server of a handler with no `variant`, once it is built. */
  sole: HostedServer | undefined;
  readonly #entries: VariantCache<string | undefined, Entry>;
  readonly #setup: Setup;
  readonly #services: Services;
  /** `setup` must not see the request that happens to come first, or it could fix that caller's identity for all. */
  readonly #inCreationContext: InContext = captureContext();

  constructor(setup: Setup, services: Services) {
    this.#setup = setup;
    this.#services = services;
    this.#entries = new VariantCache(services.limits.variants, (entry) => this.#release(entry));
  }

  /** The server for a visit. If `exchange` is given, the server stays open until that ends. */
  async get({ request, caller }: Visit, exchange?: Exchange): Promise<HostedServer | Refusal> {
    const { options, reporter } = this.#services;
    const id = exchange?.clientId;
    let variant: string | undefined;
    try {
      variant = await options.variant?.(request, caller?.authInfo);
    } catch (error) {
      return refuse(error instanceof ToolError ? 403 : 500, reporter.mask(error), { id });
    }
    try {
      if (variant !== undefined && typeof variant !== "string") {
        throw new TypeError(
          `variant must return a string or undefined, not ${variant === null ? "null" : typeof variant}.`,
        );
      }
      if (exchange) exchange.variant = variant;
      return await this.#hold(variant, exchange);
    } catch (error) {
      return refuse(500, reporter.mask(error), { id, code: ProtocolErrorCode.InternalError });
    }
  }

  async close(): Promise<void> {
    const servers = this.#entries.clear().flatMap(({ server }) => server ?? []);
    await Promise.all(servers.map((server) => this.#close(server)));
  }

  #hold(variant: string | undefined, exchange: Exchange | undefined): HostedServer | Promise<HostedServer> {
    const entry = this.#entry(variant);
    if (exchange) {
      exchange.holdServer = () => {
        entry.holders++;
        return () => this.#release(entry);
      };
      exchange.defer(exchange.holdServer());
    }
    return (
      entry.server ??
      entry.building.catch((error: unknown) => {
        if (entry.failed) throw error;
        // This `setup` did not fail: workerd dropped it with the request that began it.
        this.#entries.delete(variant, entry);
        return this.#hold(variant, exchange);
      })
    );
  }

  #entry(variant: string | undefined): Entry {
    const { options, limits } = this.#services;
    const now = performance.now();
    const entry = this.#entries.use(variant);
    // A `setup` that outlasts a call's deadline is given up, so that one hang is not for ever.
    const lifetime = entry?.server ? (options.variant ? limits.variantMs : Infinity) : limits.callMs;
    if (entry && now - entry.startedAt < lifetime) return entry;
    if (entry) this.#entries.delete(variant, entry);
    const fresh = this.#build(variant, now);
    this.#entries.add(variant, fresh);
    return fresh;
  }

  #build(variant: string | undefined, startedAt: number): Entry {
    const building = this.#inCreationContext(async () =>
      new HostedServer(this.#services, variant).start(this.#setup),
    );
    const entry: Entry = { startedAt, building, server: undefined, failed: false, holders: 1 };
    building.then(
      (server) => {
        entry.server = server;
        if (entry.holders === 0) void this.#close(server);
        else if (!this.#services.options.variant && this.#entries.use(variant) === entry) this.sole = server;
      },
      // Those who wait for it report the error. The next request tries again.
      () => {
        entry.failed = true;
        this.#entries.delete(variant, entry);
      },
    );
    return entry;
  }

  #release(entry: Entry): void {
    if (--entry.holders === 0 && entry.server) void this.#close(entry.server);
  }

  #close(server: HostedServer): Promise<void> {
    return server.mcp.close().catch((error) => this.#services.reporter.failed(error));
  }
}
