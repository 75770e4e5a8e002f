import type { AuthorizationServer } from "oauth4webapi";
import { loadOauth } from "../../lazy/load.js";
import { describe } from "../faults.js";
import { isSecureUrl, wellKnownUrl, withoutSlash } from "../../urls.js";
import { createRemoteValue, type RemoteValue } from "./remote-value.js";

export const FETCH_TIMEOUT_MS = 5000;

/** An authorization server. Nothing is fetched until it is needed. */
export interface Issuer {
  readonly url: string;
  readonly metadata: RemoteValue<AuthorizationServer>;
}

export function createIssuer(url: string, report: (error: unknown) => void): Issuer {
  return { url, metadata: createRemoteValue(`the metadata of ${url}`, () => discover(url), report) };
}

/** Where an issuer's metadata may be, in the order that the MCP specification gives. */
export function discoveryUrls(issuer: string): string[] {
  const urls = [
    wellKnownUrl("oauth-authorization-server", issuer),
    wellKnownUrl("openid-configuration", issuer),
    `${withoutSlash(new URL(issuer).href)}/.well-known/openid-configuration`,
  ];
  return [...new Set(urls)];
}

/** One of the endpoints in the issuer's metadata. */
export async function endpointOf(
  issuer: Issuer,
  name: "jwks_uri" | "introspection_endpoint",
): Promise<string> {
  const endpoint = (await issuer.metadata.get())[name];
  if (isSecureUrl(endpoint)) return endpoint;
  const option = name === "jwks_uri" ? "auth.jwksUri" : "auth.introspection.endpoint";
  throw new Error(`its metadata has no https \`${name}\`. Set \`${option}\`.`);
}

/** Fetches a JSON document. A redirect is a failure: it could lead from https to http, or to another party. */
export async function fetchDocument(
  url: string,
  signal = AbortSignal.timeout(FETCH_TIMEOUT_MS),
): Promise<Response> {
  const headers = { accept: "application/json, application/jwk-set+json" };
  const response = await fetch(url, { headers, redirect: "manual", signal });
  if (response.status === 200) return response;
  await response.body?.cancel();
  throw new Error(`status ${response.status}`);
}

async function discover(issuer: string): Promise<AuthorizationServer> {
  const { processDiscoveryResponse } = await loadOauth();
  const signal = AbortSignal.timeout(FETCH_TIMEOUT_MS);
  const failures: string[] = [];
  let found: AuthorizationServer | undefined;
  for (const url of discoveryUrls(issuer)) {
    try {
      const metadata = await processDiscoveryResponse(new URL(issuer), await fetchDocument(url, signal));
      // RFC 8414 makes the keys optional, and some issuers name them in their OpenID document alone.
      found = { ...metadata, ...found };
      if (found.jwks_uri) break;
    } catch (error) {
      failures.push(`${url} (${describe(error)})`);
    }
  }
  if (found) return found;
  throw new Error(
    `tried ${failures.join(", ")}. Check that \`auth.issuer\` equals the \`iss\` of your tokens.`,
  );
}
