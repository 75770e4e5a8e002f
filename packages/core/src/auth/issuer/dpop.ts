import type { JWTPayload } from "jose";
import type { Backend } from "../../backend/backend.js";
import { loadJose } from "../../lazy/load.js";
import { ALGORITHMS } from "../algorithms.js";
import { digest } from "../../digest.js";
import { Denial, describe, Outage } from "../faults.js";
import { httpUrl, withoutSlash } from "../../urls.js";

/** How far a proof's time may be from ours, either way. */
const WINDOW_MS = 60_000;
const MAX_PROOF_LENGTH = 8192;

/** Checks the `DPoP` header of a request whose token is bound to the key `jkt` (RFC 9449, section 4.3). */
export async function checkProof(
  request: Request,
  { token, jkt, resource, backend }: { token: string; jkt: string; resource: string; backend: Backend },
): Promise<void> {
  const { claims, thumbprint } = await readProof(request.headers.get("dpop"));
  const { htm, htu, iat, ath, jti } = claims;
  if (thumbprint !== jkt) throw new Denial("invalid_token", "The token is bound to another key");
  if (htm !== request.method) throw badProof("is for another method");
  if (!namesEndpoint(htu, request, resource)) throw badProof("is for another URL");
  if (ath !== digest(token)) throw badProof("is for another token");
  if (iat === undefined || Math.abs(Date.now() - iat * 1000) > WINDOW_MS) {
    throw badProof("was not made within a minute of the server's time");
  }
  if (typeof jti !== "string" || jti === "") throw badProof("has no jti");

  // Kept until no instance would take the proof, even one whose clock is a little behind.
  const ttlMs = Math.ceil(iat * 1000 + WINDOW_MS - Date.now()) + 10_000;
  const isNew = await backend.add(`dpop:${digest(`${jkt}.${jti}`)}`, "", ttlMs).catch((error: unknown) => {
    throw new Outage(`Could not check a DPoP proof for replay: ${describe(error)}`);
  });
  if (!isNew) throw badProof("was used before");
}

async function readProof(proof: string | null): Promise<{ claims: JWTPayload; thumbprint: string }> {
  if (!proof) throw badProof("is missing");
  if (proof.length > MAX_PROOF_LENGTH) throw badProof(`is over ${MAX_PROOF_LENGTH} characters`);
  const { calculateJwkThumbprint, EmbeddedJWK, jwtVerify } = await loadJose();
  try {
    const verified = await jwtVerify(proof, EmbeddedJWK, { typ: "dpop+jwt", algorithms: ALGORITHMS });
    return {
      claims: verified.payload,
      thumbprint: await calculateJwkThumbprint(verified.protectedHeader.jwk ?? {}),
    };
  } catch {
    throw badProof("is not one dpop+jwt, signed by the public key in its header");
  }
}

/** The origin is always the configured one: with a forged `Host`, a proof made for another server would pass. */
function namesEndpoint(htu: unknown, request: Request, resource: string): boolean {
  const named = httpUrl(htu);
  const { origin, pathname } = new URL(resource);
  const paths = [pathname, new URL(request.url).pathname].map(withoutSlash);
  return named?.origin === origin && paths.includes(withoutSlash(named.pathname));
}

function badProof(fault: string): Denial {
  return new Denial("invalid_dpop_proof", `The DPoP proof ${fault}`);
}
