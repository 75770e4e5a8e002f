import type { Implementation } from "@modelcontextprotocol/server";
import { createGate, type Gate } from "./auth/gate.js";
import type { Backend } from "./backend/backend.js";
import { memoryBackend } from "./backend/memory.js";
import { Traffic } from "./guards/traffic.js";
import { DEFAULT_LIMITS, type Limits } from "./limits.js";
import { listOf } from "./list-of.js";
import { Hub } from "./notifications/hub.js";
import { secretsOf, type McpHandlerOptions } from "./options.js";
import { Sealer } from "./questions/sealer.js";
import { Reporter } from "./reporter.js";
import { scopedBackend } from "./backend/scoped.js";

/** What the requests of one handler share. Making it does no I/O and starts no timer. */
export interface Services {
  readonly options: McpHandlerOptions;
  readonly serverInfo: Implementation;
  readonly limits: Readonly<Limits>;
  /** Names this server the same way on each of its instances. */
  readonly scope: string;
  /** Whether the SDK writes OpenTelemetry spans and metrics. */
  readonly traced: boolean;
  readonly backend: Backend;
  readonly reporter: Reporter;
  readonly gate: Gate;
  readonly traffic: Traffic;
  readonly hub: Hub;
  readonly sealer: Sealer;
  /** `close()` calls and awaits each, once the running calls have had their time. */
  readonly closers: Set<() => unknown>;
}

export function createServices(options: McpHandlerOptions): Services {
  const { auth, serverInfo = { name: "mcp-server", version: "0.1.0" } } = options;
  const chosen = Object.entries(options.limits ?? {}).filter(([, value]) => value !== undefined);
  const limits = { ...DEFAULT_LIMITS, ...Object.fromEntries(chosen) };
  const scope = encodeURIComponent([serverInfo.name, ...listOf(auth?.resource)].join("@"));
  const backend = scopedBackend(options.backend ?? memoryBackend(), scope);
  const reporter = new Reporter(options.onEvent, options.verboseLogs ?? false);
  return {
    options,
    serverInfo,
    limits,
    scope,
    traced: options.openTelemetry ?? Boolean(options.telemetry),
    backend,
    reporter,
    gate: createGate(auth, { backend, report: (error) => reporter.failed(error) }),
    traffic: new Traffic(limits, options.maxSubscriptions ?? 1024, backend),
    hub: new Hub(backend, reporter),
    sealer: new Sealer(secretsOf(options)),
    closers: new Set(),
  };
}
