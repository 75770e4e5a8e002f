import type { JSONRPCRequest } from "@modelcontextprotocol/server";
import { digest } from "../digest.js";
import { withoutSlash } from "../urls.js";
import type { Exchange } from "../exchange/exchange.js";
import { isRecord } from "../is-record.js";

/** The request as its client sent it, whatever a handler has since done to its arguments. */
export function originalRequest({ source }: Exchange): JSONRPCRequest {
  // The same text was classified as a request.
  return JSON.parse(source) as JSONRPCRequest;
}

/** Tells apart handlers that have the same name. */
export function endpointPath(request: Request): string {
  return withoutSlash(new URL(request.url).pathname);
}

const described = new WeakMap<Exchange, string>();

/** A digest of the server, caller, method, name and arguments, and of `more`. It is equal on every instance. */
export function bindingOf(exchange: Exchange, ...more: (string | number)[]): string {
  let call = described.get(exchange);
  if (call === undefined) described.set(exchange, (call = describeCall(exchange)));
  return digest(`[${[call, ...more.map((part) => JSON.stringify(part))].join()}]`);
}

/** The first items of the JSON array that is digested. */
function describeCall(exchange: Exchange): string {
  const { services, request, variant, caller } = exchange;
  const { method, params = {} } = originalRequest(exchange);
  const call = [
    services.scope,
    endpointPath(request),
    variant,
    caller?.id,
    method,
    params.name,
    params.uri,
    params.arguments ?? {},
  ];
  return JSON.stringify(call, withSortedKeys).slice(1, -1);
}

/** A client may write the same arguments in another order when it retries. */
function withSortedKeys(_key: string, value: unknown): unknown {
  return isRecord(value)
    ? Object.fromEntries(Object.entries(value).sort(([a], [b]) => (a < b ? -1 : 1)))
    : value;
}
