import { ProtocolErrorCode, type ServerCapabilities } from "@modelcontextprotocol/server";
import { BackendError } from "../backend/backend.js";
import type { Exchange } from "../exchange/exchange.js";
import { failure, METHOD_NOT_FOUND, type Outcome } from "../exchange/outcome.js";
import { KINDS } from "../kinds.js";
import { LIST_CHANGES } from "../notifications/hub.js";
import { ChangeStream } from "../notifications/stream.js";
import { sortWatchable, tooManyWatched, whyUnwatchable } from "../notifications/watchable.js";
import type { HostedServer } from "../server/hosted-server.js";
import { chargeForState, stateKey, stateLifetime } from "./session-state.js";

/*
 * A 2025 client names resources in `resources/subscribe` and hears of them on a GET stream, perhaps from another
 * instance. The list lives in the backend as `watch:<session>`; format 1 is the JSON `{ "v": 1, "uris": [...] }`.
 */

const LONGEST_URI = 2048;

export function notifiesOfChanges({ tools, prompts, resources }: ServerCapabilities): boolean {
  return Boolean(
    tools?.listChanged || prompts?.listChanged || resources?.listChanged || resources?.subscribe,
  );
}

/** Serves `resources/subscribe` and `resources/unsubscribe`. */
export async function setWatching(
  exchange: Exchange,
  server: HostedServer,
  watching: boolean,
): Promise<Outcome> {
  if (!server.capabilities.resources?.subscribe) return METHOD_NOT_FOUND;
  const uri = exchange.message.params?.uri;
  const session = watcherOf(exchange);
  if (typeof uri !== "string" || uri.length > LONGEST_URI) {
    return failure(
      ProtocolErrorCode.InvalidParams,
      `Invalid params: uri must be a string of at most ${LONGEST_URI} characters.`,
    );
  }
  if (!session)
    return failure(ProtocolErrorCode.InvalidRequest, "Send the Mcp-Session-Id that initialize gave.");
  const refusal = watching && (await whyUnwatchable(exchange, server, uri));
  if (refusal) return refusal;

  const { backend, hub, limits } = exchange.services;
  // A client may subscribe to many resources at once, through several instances.
  for (let tries = 0; tries <= limits.watchedResources && !exchange.ended; tries++) {
    const stored = await backend.get(session);
    if (stored === undefined && !watching) return { result: {} };
    const uris = [...urisIn(stored).filter((other) => other !== uri), ...(watching ? [uri] : [])];
    if (uris.length > limits.watchedResources) return tooManyWatched(exchange);
    const next = JSON.stringify({ v: 1, uris });
    const spent = tries === 0 && next.length > (stored?.length ?? 0) && (await chargeForState(exchange, uri));
    if (spent) return spent;
    const written =
      stored === undefined
        ? backend.add(session, next, stateLifetime(exchange))
        : backend.replace(session, stored, next, stateLifetime(exchange));
    if (await written) {
      await hub.setWatching({ session, uri, watching });
      return { result: {} };
    }
  }
  throw new BackendError("The session's subscriptions are changing too fast. Try again.");
}

/**
 * Serves a GET. While the backend is away the stream opens and closes at once: clients give up for good on an
 * error status, but reconnect a stream that has ended.
 */
export async function serveGetStream(exchange: Exchange, server: HostedServer): Promise<undefined> {
  try {
    await listenForSession(exchange, server);
    if (!exchange.ended) exchange.reply.openStream();
  } catch (error) {
    exchange.services.reporter.failed(error);
    if (!exchange.ended) exchange.reply.openStream();
    exchange.end(undefined);
  }
}

async function listenForSession(exchange: Exchange, server: HostedServer): Promise<void> {
  const { backend } = exchange.services;
  const { capabilities } = server;
  const session = watcherOf(exchange);
  // Reconnecting is what renews the session's list, and these clients do it by themselves.
  exchange.shortenDeadline(stateLifetime(exchange) / 2);
  const stream = await ChangeStream.open(exchange, session);
  for (const kind of KINDS) {
    if (capabilities[kind]?.listChanged) stream.follow(LIST_CHANGES[kind]);
  }
  const stored = session && capabilities.resources?.subscribe ? await backend.get(session) : undefined;
  if (!session || stored === undefined) return;
  await backend.replace(session, stored, stored, stateLifetime(exchange));
  await resumeWatching(exchange, server, stream, urisIn(stored));
}

/** The caller may have lost access since it subscribed. A read that throws is tried again at the next keep-alive. */
async function resumeWatching(
  exchange: Exchange,
  server: HostedServer,
  stream: ChangeStream,
  uris: string[],
): Promise<void> {
  exchange.whenSlow = undefined;
  const { allowed, failed } = await sortWatchable(exchange, server, uris);
  for (const uri of allowed) stream.watch(uri, true);
  if (failed.length > 0) exchange.whenSlow = () => void resumeWatching(exchange, server, stream, failed);
}

/** Both the backend's key and the hub's label. What one variant let a caller watch means nothing in another. */
function watcherOf(exchange: Exchange): string | undefined {
  const key = stateKey(exchange, "watch");
  return key && `${key}:${encodeURIComponent(JSON.stringify(exchange.variant ?? null))}`;
}

function urisIn(stored: string | undefined): string[] {
  // Only `setWatching` writes this key.
  return stored === undefined ? [] : (JSON.parse(stored) as { uris: string[] }).uris;
}
