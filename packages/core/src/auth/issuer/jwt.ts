import type { CryptoKey, JWTPayload, JWTVerifyGetKey } from "jose";
import { loadJose } from "../../lazy/load.js";
import { ALGORITHMS } from "../algorithms.js";
import { Denial } from "../faults.js";
import { canonical } from "../../urls.js";
import { endpointOf, fetchDocument, type Issuer } from "./issuer.js";
import { createRemoteValue } from "./remote-value.js";

/** Gives the claims of a JWT that one of the issuers signed, or `undefined` if the token is not a JWT. */
export type JwtReader = (token: string) => Promise<JWTPayload | undefined>;

export function createJwtReader(
  issuers: readonly Issuer[],
  jwksUri: string | undefined,
  report: (error: unknown) => void,
): JwtReader {
  const keySets = new Map(
    issuers.map((issuer) => [
      canonical(issuer.url),
      createRemoteValue(`the keys of ${issuer.url}`, () => loadKeys(issuer, jwksUri), report),
    ]),
  );

  return async (token) => {
    const jwt = await decode(token);
    if (!jwt) return undefined;
    const { alg, typ, kid, claims } = jwt;
    if (typeof alg !== "string" || !ALGORITHMS.includes(alg)) {
      throw new Denial("invalid_token", "The token is not signed with an asymmetric algorithm");
    }
    // Many issuers type access tokens as plain "JWT". Any other "+jwt" is a logout token, a proof or the like.
    if (typeof typ === "string" && /\+jwt$/i.test(typ) && !/^(?:application\/)?at\+jwt$/i.test(typ)) {
      throw new Denial("invalid_token", "The token is not an access token");
    }
    const keys = typeof claims.iss === "string" ? keySets.get(canonical(claims.iss)) : undefined;
    if (!keys) throw new Denial("invalid_token", "The token is from another issuer");
    if (claims.exp === undefined) throw new Denial("invalid_token", "The token has no expiry");

    let verdict = await checkSignature(token, await keys.get());
    if (verdict === "unknown key" || (verdict === "wrong" && kid === undefined)) {
      verdict = await checkSignature(token, await keys.refresh());
    }
    if (verdict === "right") return claims;
    throw new Denial("invalid_token", "The token is not signed by a key of its issuer");
  };
}

async function loadKeys(issuer: Issuer, jwksUri: string | undefined): Promise<JWTVerifyGetKey> {
  const { createLocalJWKSet } = await loadJose();
  const response = await fetchDocument(jwksUri ?? (await endpointOf(issuer, "jwks_uri")));
  return createLocalJWKSet(await response.json());
}

async function decode(
  token: string,
): Promise<{ alg?: unknown; typ?: unknown; kid?: unknown; claims: JWTPayload } | undefined> {
  const { decodeJwt, decodeProtectedHeader } = await loadJose();
  try {
    return { ...decodeProtectedHeader(token), claims: decodeJwt(token) };
  } catch {
    return undefined;
  }
}

async function checkSignature(
  token: string,
  keys: JWTVerifyGetKey | CryptoKey,
): Promise<"right" | "wrong" | "unknown key"> {
  const { compactVerify, errors } = await loadJose();
  try {
    const { protectedHeader } = await compactVerify(token, keys, { algorithms: ALGORITHMS });
    // With an unencoded payload (RFC 7797), what was signed is not what was decoded.
    return protectedHeader.b64 === false ? "wrong" : "right";
  } catch (error) {
    if (error instanceof errors.JWKSNoMatchingKey) return "unknown key";
    if (error instanceof errors.JWKSMultipleMatchingKeys) {
      for await (const key of error) if ((await checkSignature(token, key)) === "right") return "right";
    }
    return "wrong";
  }
}
