import { isLoopback } from "../url.js";
import { type Finding, fault } from "./finding.js";
import { describe, getDocument, jsonOf, type Reply } from "./http.js";
import type { Visit } from "./visit.js";

export interface Lookup {
  /** The first reply that holds a JSON document. */
  found?: Reply;
  /** What each URL gave instead. */
  misses: string;
}

/** Tries each URL in turn. Credentials are not sent: a client has none yet when it reads these. */
export async function lookUp(urls: URL[], { target, origin, isOriginRequired }: Visit): Promise<Lookup> {
  const misses: string[] = [];
  for (const url of urls) {
    const headers = { accept: "application/json" };
    const reply = await getDocument(url, { headers }, target.timeoutMs);
    if (reply instanceof Error || reply.status !== 200 || jsonOf(reply) === undefined) {
      misses.push(`${url.href} gave ${describe(reply)}`);
      continue;
    }
    // Many servers send CORS headers only to a request that has an Origin.
    const again =
      !isOriginRequired || reply.headers.has("access-control-allow-origin")
        ? reply
        : await getDocument(reply.url, { headers: { ...headers, origin } }, target.timeoutMs);
    return {
      found: { ...reply, headers: again instanceof Error ? reply.headers : again.headers },
      misses: "",
    };
  }
  return { misses: misses.join("; ") };
}

/**
 * Refuses a URL that a server names but that its clients cannot use. This also keeps a remote server from
 * steering our requests to this machine, or to plain-http hosts on its network.
 */
export function unusableUrl(named: URL, what: string, endpoint: URL): Finding | undefined {
  if (named.origin === endpoint.origin) return undefined;
  if (isLoopback(named) || named.hostname === "0.0.0.0") {
    if (isLoopback(endpoint) && /^https?:$/.test(named.protocol)) return undefined;
    const fix =
      "Configure the public URL (`auth.resource`, `auth.issuer`): behind a proxy the server sees only its own address.";
    return fault("auth/internal-url", `${what} is ${named.href}, which clients cannot reach.`, fix);
  }
  if (named.protocol === "https:") return undefined;
  return fault(
    "auth/insecure-url",
    `${what} is ${named.href}, which is not https.`,
    "Configure its public https URL.",
  );
}
