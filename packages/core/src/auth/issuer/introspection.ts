import type { IntrospectionResponse } from "oauth4webapi";
import { loadOauth } from "../../lazy/load.js";
import { Denial, describe, Outage, redact } from "../faults.js";
import type { IntrospectionOptions } from "../options.js";
import { canonical } from "../../urls.js";
import { endpointOf, FETCH_TIMEOUT_MS, type Issuer } from "./issuer.js";

/** Anyone can send made-up tokens, and each costs a request to the issuer. */
const MAX_IN_FLIGHT = 256;

/** Gives what the issuer says of an opaque access token that is active (RFC 7662). */
export function createIntrospector(
  issuer: Issuer,
  options: IntrospectionOptions,
): (token: string) => Promise<Record<string, unknown>> {
  const inFlight = new Set<{ deadline: number }>();

  async function ask(token: string): Promise<IntrospectionResponse> {
    const oauth = await loadOauth();
    const endpoint = options.endpoint ?? (await endpointOf(issuer, "introspection_endpoint"));
    const server = { issuer: issuer.url, introspection_endpoint: endpoint };
    const client = { client_id: options.clientId };
    const method =
      options.authMethod === "client_secret_post" ? oauth.ClientSecretPost : oauth.ClientSecretBasic;
    const response = await oauth.introspectionRequest(server, client, method(options.clientSecret), token, {
      additionalParameters: { token_type_hint: "access_token" },
      signal: AbortSignal.timeout(FETCH_TIMEOUT_MS),
      // The endpoint is already known to be https, or on loopback.
      [oauth.allowInsecureRequests]: true,
    });
    if (response.status === 200) return oauth.processIntrospectionResponse(server, client, response);
    await response.body?.cancel();
    const hint = response.status < 500 ? ". Check the credentials in `auth.introspection`." : "";
    throw new Error(`status ${response.status}${hint}`);
  }

  return async (token) => {
    // On workerd, a cancelled request never gives its place back.
    for (const place of inFlight) if (place.deadline < Date.now()) inFlight.delete(place);
    if (inFlight.size >= MAX_IN_FLIGHT) {
      throw new Outage(`Over ${MAX_IN_FLIGHT} tokens are waiting for introspection at ${issuer.url}.`);
    }
    const place = { deadline: Date.now() + 2 * FETCH_TIMEOUT_MS };
    inFlight.add(place);
    const { active, ...claims } = await ask(token)
      .finally(() => inFlight.delete(place))
      .catch((error: unknown) => {
        throw new Outage(`Could not introspect a token at ${issuer.url}: ${redact(describe(error), token)}`);
      });

    if (!active) throw new Denial("invalid_token", "The token is not active");
    if (
      [claims.token_type, claims.token_use].some((type) => typeof type === "string" && /refresh/i.test(type))
    ) {
      throw new Denial("invalid_token", "The token is not an access token");
    }
    if (
      claims.iss !== undefined &&
      (typeof claims.iss !== "string" || canonical(claims.iss) !== canonical(issuer.url))
    ) {
      throw new Denial("invalid_token", "The token is from another issuer");
    }
    return { iss: issuer.url, ...claims };
  };
}
