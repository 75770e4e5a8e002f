import {
  ProtocolErrorCode,
  SERVER_INFO_META_KEY,
  specTypeSchemas,
  SUBSCRIPTION_ID_META_KEY,
  type SubscriptionFilter,
} from "@modelcontextprotocol/server";
import type { Exchange } from "../exchange/exchange.js";
import { failure, type Outcome, type Success } from "../exchange/outcome.js";
import { push } from "../exchange/relay.js";
import { KINDS } from "../kinds.js";
import { LIST_CHANGES } from "../notifications/hub.js";
import { ChangeStream, notificationFor } from "../notifications/stream.js";
import { sortWatchable, tooManyWatched } from "../notifications/watchable.js";
import { refuse } from "../refusal.js";
import type { HostedServer } from "../server/hosted-server.js";

/** Serves `subscriptions/listen`. Resolves to nothing once the stream is open. */
export async function serveListen(exchange: Exchange, server: HostedServer): Promise<Outcome | undefined> {
  const { clientId, message, reply, services } = exchange;
  if (!reply.canStream) return refuse(406, "Accept must include text/event-stream.", { id: clientId });
  const checked = specTypeSchemas.SubscriptionFilter["~standard"].validate(message.params?.notifications);
  if (checked.issues) {
    return failure(
      ProtocolErrorCode.InvalidParams,
      "Invalid params: notifications must be a subscription filter.",
    );
  }
  const { resourceSubscriptions = [] } = checked.value;
  if (resourceSubscriptions.length > services.limits.watchedResources) return tooManyWatched(exchange);

  const { capabilities } = server;
  const kinds = KINDS.filter(
    (kind) => checked.value[`${kind}ListChanged`] && capabilities[kind]?.listChanged,
  );
  const uris = capabilities.resources?.subscribe
    ? (await sortWatchable(exchange, server, resourceSubscriptions)).allowed
    : [];

  let stream: ChangeStream | undefined;
  try {
    if (kinds.length + uris.length > 0) stream = await ChangeStream.open(exchange);
  } catch (error) {
    return refuse(503, services.reporter.mask(error), { id: clientId, headers: { "retry-after": "1" } });
  }

  const notifications: SubscriptionFilter = Object.fromEntries(
    kinds.map((kind) => [`${kind}ListChanged`, true]),
  );
  if (uris.length > 0) notifications.resourceSubscriptions = uris;
  push(exchange, notificationFor(exchange, "notifications/subscriptions/acknowledged", { notifications }));
  if (!stream) return farewell(exchange);
  // The topics come last, because nothing may precede the acknowledgement.
  for (const kind of kinds) stream.follow(LIST_CHANGES[kind]);
  for (const uri of uris) stream.watch(uri, true);
  exchange.forgetParams();
  return undefined;
}

/** The result that tells a 2026 client that its stream ended on purpose. */
export function farewell({ clientId, services }: Exchange): Success {
  const _meta = { [SUBSCRIPTION_ID_META_KEY]: clientId, [SERVER_INFO_META_KEY]: services.serverInfo };
  return { result: { resultType: "complete", _meta } };
}
