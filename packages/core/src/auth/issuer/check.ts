import type { Backend } from "../../backend/backend.js";
import { callerOf, type Caller } from "../caller.js";
import { authInfoFromClaims, bindingOf } from "../claims.js";
import { parseCredentials, refuseMisplaced } from "../credentials.js";
import { Denial } from "../faults.js";
import { dpopOf, type IssuerAuthOptions } from "../options.js";
import { canonical } from "../../urls.js";
import { checkProof } from "./dpop.js";
import { createIntrospector } from "./introspection.js";
import type { Issuer } from "./issuer.js";
import { createJwtReader } from "./jwt.js";
import { createSharedWork } from "./shared-work.js";
import { createTokenCache } from "./token-cache.js";

/** Names the caller of a request by its access token, without waiting if that is a bearer token seen before. */
export function createIssuerCheck(
  auth: IssuerAuthOptions,
  issuers: readonly Issuer[],
  { backend, report }: { backend: Backend; report: (error: unknown) => void },
): (request: Request) => Caller | undefined | Promise<Caller | undefined> {
  const { introspection, resource } = auth;
  const dpop = dpopOf(auth);
  const readJwt = createJwtReader(issuers, auth.jwksUri, report);
  const introspecting = issuers.find(({ url }) => canonical(url) === canonical(introspection?.issuer ?? url));
  const introspect = introspection && introspecting && createIntrospector(introspecting, introspection);
  const share = createSharedWork<Caller>();
  // Apart, so that a hit in the first is all that a bearer token needs, and a bound token can never be one.
  const bearers = createTokenCache();
  const bound = createTokenCache();

  async function identify(token: string): Promise<Caller> {
    const claims = (await readJwt(token)) ?? (await introspect?.(token));
    if (!claims)
      throw new Denial("invalid_token", "The token is not a JWT, and the server has no introspection");
    return Object.freeze(callerOf(authInfoFromClaims(token, claims, auth)));
  }

  async function check(request: Request, header: string): Promise<Caller | undefined> {
    const credentials = parseCredentials(header);
    if (!credentials) return refuseMisplaced(request);
    const { scheme, token } = credentials;
    if (scheme === "dpop" && !dpop) throw new Denial("invalid_token", "This server takes no DPoP tokens");
    if (scheme === "bearer" && dpop === "required") {
      throw new Denial("invalid_token", "This server takes only DPoP tokens");
    }

    const known = bound.get(header);
    const caller = known ?? (await share(token, () => identify(token)));
    const binding = bindingOf(caller.authInfo);
    if (scheme === "bearer") {
      if (binding) throw new Denial("invalid_token", "The token is bound to a key, so it is no bearer token");
      bearers.set(header, caller);
      return caller;
    }
    if (!binding?.jkt) throw new Denial("invalid_token", "The token is not bound to a DPoP key");
    if (!known) bound.set(header, caller);
    await checkProof(request, { token, jkt: binding.jkt, resource, backend });
    return caller;
  }

  return (request) => {
    const header = request.headers.get("authorization");
    return header ? (bearers.get(header) ?? check(request, header)) : refuseMisplaced(request);
  };
}
