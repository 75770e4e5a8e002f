import type { JSONRPCMessage, JSONRPCRequest } from "@modelcontextprotocol/server";
import { Exchange, type Visit } from "./exchange/exchange.js";
import { failureFor, type Outcome } from "./exchange/outcome.js";
import { Reply } from "./exchange/reply.js";
import type { CorsHeaders } from "./guards/origin.js";
import { parseAccept } from "./inbound/accept.js";
import { MODERN_VERSION } from "./inbound/classify.js";
import { checkStandardHeaders } from "./inbound/mcp-headers.js";
import { serveLegacy } from "./legacy/serve.js";
import { notifiesOfChanges, serveGetStream } from "./legacy/watching.js";
import { opensStream, serveModern } from "./modern/serve.js";
import { takeOneWay } from "./one-way.js";
import { refuse, Refusal } from "./refusal.js";
import { repairParams } from "./schemas/index.js";
import type { HostedServer } from "./server/hosted-server.js";
import type { ServerPool } from "./server/server-pool.js";

type Serve = (exchange: Exchange, server: HostedServer) => Outcome | Promise<Outcome | undefined>;
type Answer = Response | Refusal;

export const NOT_ALLOWED: Refusal = refuse(405, "Method not allowed. This is an MCP endpoint: POST to it.", {
  headers: { allow: "POST, OPTIONS" },
});
/** A stream can keep its request in memory for as long as it is open. */
const LONGEST_STREAM_REQUEST = 64 * 1024;
const NOT_ACCEPTABLE = refuse(406, "Accept must include application/json or text/event-stream.");

/** Serves a POST that holds one message. `text` is its body. */
export function serveMessage(
  visit: Visit,
  pool: ServerPool,
  cors: CorsHeaders | undefined,
  message: JSONRPCMessage,
  text: string,
): Answer | Promise<Answer> {
  if (!isRequest(message))
    return takeOneWay(visit, pool, message).then((refusal) => refusal ?? accepted(cors));
  const reply = replyTo(visit, cors);
  if (reply instanceof Refusal) return reply;
  const mismatch = visit.era === "2026" && checkStandardHeaders(message, visit.request.headers);
  if (mismatch) return mismatch;
  if (text.length > LONGEST_STREAM_REQUEST && opensStream(message.method)) {
    return refuse(
      413,
      `A request that opens a stream may be at most ${LONGEST_STREAM_REQUEST} characters long.`,
      { id: message.id },
    );
  }
  startRequest(visit, pool, reply, message, text);
  return reply.response;
}

/** Serves a 2025-03-26 batch: each request is an exchange of its own, and they share the reply. */
export async function serveBatch(
  visit: Visit,
  pool: ServerPool,
  cors: CorsHeaders | undefined,
  messages: JSONRPCMessage[],
): Promise<Answer> {
  const requests = messages.filter(isRequest);
  const reply = replyTo(visit, cors, requests.length);
  if (reply instanceof Refusal) return reply;
  const refusals = await Promise.all(
    messages.flatMap((message) => (isRequest(message) ? [] : takeOneWay(visit, pool, message))),
  );
  if (requests.length === 0) return refusals.find(Boolean) ?? accepted(cors);
  for (const request of requests) startRequest(visit, pool, reply, request, JSON.stringify(request));
  return reply.response;
}

/** Serves a 2025 client's GET: a stream of changes, if the server has declared that it sends any. */
export async function serveGet(
  visit: Visit,
  pool: ServerPool,
  cors: CorsHeaders | undefined,
): Promise<Answer> {
  const { headers } = visit.request;
  const formats = parseAccept(headers.get("accept"));
  if (!formats.namesSse || (headers.get("mcp-protocol-version") ?? "") >= MODERN_VERSION) return NOT_ALLOWED;
  const server = pool.sole ?? (await pool.get(visit));
  if (server instanceof Refusal) return server;
  if (!notifiesOfChanges(server.capabilities)) return NOT_ALLOWED;
  const reply = new Reply(formats, cors);
  if (visit.services.traffic.closing) {
    // An empty stream, unlike an error status, makes the client try again, and so reach another instance.
    reply.openStream();
    reply.answer(undefined);
    return reply.response;
  }
  const exchange = new Exchange(visit, reply, { jsonrpc: "2.0", id: 0, method: "GET" }, "");
  if (exchange.begin("stream")) void run(exchange, pool, serveGetStream);
  return reply.response;
}

function replyTo({ request }: Visit, cors: CorsHeaders | undefined, batchSize?: number): Reply | Refusal {
  const formats = parseAccept(request.headers.get("accept"));
  return formats.json || formats.sse ? new Reply(formats, cors, batchSize) : NOT_ACCEPTABLE;
}

function startRequest(
  visit: Visit,
  pool: ServerPool,
  reply: Reply,
  message: JSONRPCRequest,
  text: string,
): void {
  const params = repairParams(message.method, message.params, visit.services.limits.depth, text);
  const exchange = new Exchange(
    visit,
    reply,
    params === message.params ? message : { ...message, params },
    text,
  );
  const modern = visit.era === "2026";
  if (exchange.begin(modern && opensStream(message.method) ? "stream" : "call")) {
    void run(exchange, pool, modern ? serveModern : serveLegacy);
  }
}

async function run(exchange: Exchange, pool: ServerPool, serve: Serve): Promise<void> {
  let outcome: Outcome | undefined;
  try {
    const server = pool.sole ?? (await pool.get(exchange, exchange));
    if (exchange.ended) return;
    outcome = server instanceof Refusal ? server : await serve(exchange, server);
  } catch (error) {
    outcome = failureFor(error, exchange.services.reporter);
  }
  if (exchange.backlog) await exchange.backlog;
  if (outcome) exchange.end(outcome);
}

function isRequest(message: JSONRPCMessage): message is JSONRPCRequest {
  return "method" in message && "id" in message;
}

function accepted(cors: CorsHeaders | undefined): Response {
  return new Response(null, { status: 202, headers: cors });
}
