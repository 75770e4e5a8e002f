import type { Exchange, Visit } from "../exchange/exchange.js";
import { digest } from "../digest.js";
import { sessionKey } from "./session.js";

/** A cancellation is also stored for a while, since it can arrive before its call is listening. */
const STORED_MS = 10_000;

/** A session's ids are never reused, so the session and the id name one call. */
function nameOf(visit: Visit, requestId: unknown): string | undefined {
  const session = sessionKey(visit);
  const id =
    typeof requestId === "string" ? digest(requestId) : typeof requestId === "number" && String(requestId);
  return session && id ? `cancel:${session}:${id}` : undefined;
}

/** Without a session nothing is cancelled: two clients of one caller may be using the same id. */
export async function cancel(visit: Visit, requestId: unknown): Promise<void> {
  const name = nameOf(visit, requestId);
  const { backend } = visit.services;
  if (name) await Promise.all([backend.set(name, "1", STORED_MS), backend.publish(name, "1")]);
}

/** In the background, and only for a call that has turned out slow. */
export function listenForCancellation(exchange: Exchange): void {
  const name = nameOf(exchange, exchange.clientId);
  if (!name) return;
  const { backend } = exchange.services;
  const end = (): void => exchange.end(undefined, "The client cancelled the request.");
  // While the backend is away the call goes on, and it is the cancellation's own POST that fails.
  const retry = (): void => {
    exchange.whenSlow = listenForCancellation;
  };
  exchange.whenSlow = undefined;
  backend
    .subscribe(name, end, retry)
    .then(async (unsubscribe) => {
      exchange.defer(unsubscribe);
      if (!exchange.ended && (await backend.get(name))) end();
    })
    .catch(retry);
}
