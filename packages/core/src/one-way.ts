import type { JSONRPCNotification, JSONRPCResponse } from "@modelcontextprotocol/server";
import type { Visit } from "./exchange/exchange.js";
import { cancel } from "./legacy/cancellation.js";
import { routeAnswer } from "./legacy/questions.js";
import { refuse, Refusal } from "./refusal.js";
import type { ServerPool } from "./server/server-pool.js";

/** Takes a notification or an answer, which get no reply. Answers are never limited: they end work rather than make it. */
export async function takeOneWay(
  visit: Visit,
  pool: ServerPool,
  message: JSONRPCNotification | JSONRPCResponse,
): Promise<Refusal | undefined> {
  const { reporter, traffic } = visit.services;
  try {
    if (!("method" in message)) return await routeAnswer(visit, message);
    const startedAt = performance.now();
    reporter.received(message);
    const refusal = traffic.admitNotification(visit, startedAt) ?? (await notify(visit, pool, message));
    reporter.completed(message.method, startedAt, !refusal);
    return refusal;
  } catch (error) {
    return refuse(503, reporter.mask(error), { headers: { "retry-after": "1" } });
  }
}

async function notify(
  visit: Visit,
  pool: ServerPool,
  notification: JSONRPCNotification,
): Promise<Refusal | undefined> {
  const { method, params } = notification;
  // These two name a request by id. The server must never see one, or a client could name another's.
  if (method === "notifications/cancelled" || method === "notifications/progress") {
    if (method === "notifications/cancelled" && visit.era === "2025") await cancel(visit, params?.requestId);
    return undefined;
  }
  if (visit.services.traffic.closing) return undefined;
  const server = pool.sole ?? (await pool.get(visit));
  if (server instanceof Refusal) return server;
  if (method === "notifications/initialized") server.mcp.server.oninitialized?.();
  else server.notify(notification);
  return undefined;
}
