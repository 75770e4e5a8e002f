import type { AuthInfo } from "@modelcontextprotocol/server";
import { deepFreeze } from "../deep-freeze.js";
import { listOf } from "../list-of.js";
import { Denial } from "./faults.js";
import type { IssuerAuthOptions } from "./options.js";
import { withImplied } from "./scopes.js";
import { canonical } from "../urls.js";

/** For an issuer whose clock is ahead. Expiry gets none: a client can refresh. */
const NOT_BEFORE_LEEWAY_SECONDS = 10;

/** Checks the audience and times in an issuer's `claims`. The result is frozen, as requests will share it. */
export function authInfoFromClaims(
  token: string,
  claims: Record<string, unknown>,
  { resource, audience = resource, impliedScopes = {} }: IssuerAuthOptions,
): AuthInfo {
  const { aud, exp, nbf } = claims;
  const accepted = listOf(audience).map(canonical);
  if (!strings(aud).some((name) => accepted.includes(canonical(name)))) {
    throw new Denial("invalid_token", `The token's audience is not ${listOf(audience).join(" or ")}`);
  }
  if (exp !== undefined && typeof exp !== "number")
    throw new Denial("invalid_token", "The token has no expiry");
  refuseExpired(exp);
  if (
    nbf !== undefined &&
    !(typeof nbf === "number" && nbf <= Date.now() / 1000 + NOT_BEFORE_LEEWAY_SECONDS)
  ) {
    throw new Denial("invalid_token", "The token is not valid yet");
  }
  const scopes = strings(claims.scope ?? claims.scp).flatMap((text) => text.split(" ").filter(Boolean));
  return Object.freeze({
    token,
    clientId: strings([claims.client_id, claims.azp, claims.appid, claims.cid])[0] ?? "",
    scopes: deepFreeze(withImplied(scopes, impliedScopes)),
    expiresAt: exp,
    // A URL cannot be frozen, so each reader gets its own.
    get resource() {
      return new URL(resource);
    },
    extra: deepFreeze(claims),
  });
}

export function refuseExpired(expiresAt: number | undefined): void {
  // Written so that NaN is refused too.
  if (expiresAt !== undefined && !(expiresAt * 1000 > Date.now())) {
    throw new Denial("invalid_token", "The token has expired");
  }
}

/** What the `cnf` claim binds a token to (RFC 7800): nothing, the thumbprint of a DPoP key, or something else. */
export function bindingOf({ extra }: AuthInfo): undefined | { jkt?: string } {
  const cnf = extra?.cnf;
  if (cnf === undefined || cnf === null) return undefined;
  if (typeof cnf !== "object") return {};
  if (Object.keys(cnf).length === 0) return undefined;
  return "jkt" in cnf && typeof cnf.jkt === "string" ? { jkt: cnf.jkt } : {};
}

function strings(value: unknown): string[] {
  return listOf(value).filter((item) => typeof item === "string");
}
