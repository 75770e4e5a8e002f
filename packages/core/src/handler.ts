import { ProtocolErrorCode } from "@modelcontextprotocol/server";
import type { Visit } from "./exchange/exchange.js";
import { refusalResponse } from "./exchange/reply.js";
import { checkOrigin, preflight, type CorsHeaders, type OriginRules } from "./guards/origin.js";
import { readBody } from "./inbound/body.js";
import { classify } from "./inbound/classify.js";
import { listOf } from "./list-of.js";
import { createNotifier, type Notifier } from "./notifications/notifier.js";
import { checkOptions, type McpHandlerOptions, type Setup } from "./options.js";
import { reasonOf, refuse, Refusal } from "./refusal.js";
import { NOT_ALLOWED, serveBatch, serveGet, serveMessage } from "./routes.js";
import { ServerPool } from "./server/server-pool.js";
import { createServices } from "./services.js";
import { shutDown } from "./shutdown.js";

export interface McpHandler {
  (request: Request): Promise<Response>;
  /** Tells listening clients of changes. */
  readonly notify: Notifier;
  /** Refuses new requests, lets running calls finish within `limits.graceMs`, then ends all streams. */
  close(): Promise<void>;
}

/**
 * Turns a server definition into a Web-standard request handler, for 2026 and 2025 clients, at any path.
 * `setup` runs once, on the first request, so all callers share its variables.
 *
 * @example
 * const handler = createMcpHandler((server) => {
 *   server.registerTool("ping", {}, () => ({ content: [{ type: "text", text: "pong" }] }));
 * });
 */
export function createMcpHandler(setup: Setup, options: McpHandlerOptions = {}): McpHandler {
  checkOptions(setup, options);
  const services = createServices(options);
  const { gate, limits, reporter, traffic } = services;
  const pool = new ServerPool(setup, services);
  const { allowedOrigins, identify, supportedProtocolVersions, trustProxy = false } = options;
  const originRules: OriginRules = { allowedOrigins, resourceOrigin: gate.origin, trustProxy };

  async function handle(request: Request): Promise<Response> {
    const { method, headers } = request;
    let cors: CorsHeaders | undefined;
    const turnAway = (refusal: Refusal): Response => {
      // Clients probe with GET and DELETE as a matter of course.
      if (refusal !== NOT_ALLOWED) reporter.refused(reasonOf(refusal));
      return refusalResponse(refusal, cors);
    };
    try {
      // Discovery documents are public, to any origin.
      const document =
        (method === "GET" || method === "HEAD" || method === "OPTIONS") && gate.document(request);
      if (document) return await document;

      // Guards
      const origin = headers.get("origin");
      const allowed = origin === null ? undefined : checkOrigin(origin, request, originRules);
      if (allowed instanceof Refusal) return turnAway(allowed);
      cors = allowed;
      if (method === "OPTIONS") return preflight(request, cors);
      const admission = gate.admit(request);
      const caller = admission instanceof Promise ? await admission : admission;
      if (caller instanceof Refusal) return turnAway(caller);
      const account = caller?.id ?? anonymousAccount(identify?.(request));

      let answer: Response | Refusal = NOT_ALLOWED;
      if (method === "POST") {
        // Read and classify
        const body = await readBody({ request, caller, account }, limits, traffic.uploads);
        if (body instanceof Refusal) return turnAway(body);
        const inbound = classify(body.json, headers, supportedProtocolVersions);
        if (inbound instanceof Refusal) return turnAway(inbound);

        // Exchange
        const visit: Visit = { services, request, caller, account, era: inbound.era };
        answer = await (Array.isArray(inbound.content)
          ? serveBatch(visit, pool, cors, inbound.content)
          : serveMessage(visit, pool, cors, inbound.content, body.text));
      } else if (method === "GET") {
        answer = await serveGet({ services, request, caller, account, era: "2025" }, pool, cors);
      }
      return answer instanceof Refusal ? turnAway(answer) : answer;
    } catch (error) {
      return refusalResponse(
        refuse(500, reporter.mask(error), { code: ProtocolErrorCode.InternalError }),
        cors,
      );
    }
  }

  let closed: Promise<void> | undefined;
  return Object.assign(handle, {
    notify: createNotifier(services.hub, listOf(options.auth?.issuer).length > 1),
    close: () => (closed ??= shutDown(services, pool)),
  });
}

/** The prefix keeps a name that the app took from a request apart from every signed-in caller's. */
function anonymousAccount(name: string | null | undefined): string | undefined {
  return name ? `anonymous:${JSON.stringify(name.slice(0, 200))}` : undefined;
}
