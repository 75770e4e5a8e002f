import type { AuthInfo } from "@modelcontextprotocol/server";
import { digest } from "../digest.js";
import { withoutSlash } from "../urls.js";

/** Someone whose credentials were verified. */
export interface Caller {
  /** The same for all of one person's tokens. Everything that belongs to a caller is keyed on it. */
  readonly id: string;
  readonly authInfo: AuthInfo;
}

/** A caller is an issuer and a subject, or else a token. Never a `clientId`: many users share one. */
export function callerOf(authInfo: AuthInfo): Caller {
  const { iss, sub } = authInfo.extra ?? {};
  if ((typeof sub === "string" && sub !== "") || Number.isSafeInteger(sub) || typeof sub === "bigint") {
    const issuer = typeof iss === "string" ? withoutSlash(iss) : "";
    return { id: JSON.stringify([issuer, String(sub)]), authInfo };
  }
  if (typeof authInfo.token !== "string" || authInfo.token === "") {
    throw new TypeError(
      "This authInfo has neither a token nor a subject, so its caller cannot be told from others. Put the user's id in `extra.sub`.",
    );
  }
  return { id: `token:${digest(authInfo.token)}`, authInfo };
}

// A symbol on the Request object: nothing that a client sends can set it.
const STAND_IN: unique symbol = Symbol.for("quayside.stand-in");

type TestRequest = Request & { [STAND_IN]?: AuthInfo };

/** Makes `request` count as signed in with `authInfo`, in place of a login. For tests. */
export function attachCaller(request: TestRequest, authInfo: AuthInfo): Request {
  request[STAND_IN] = authInfo;
  return request;
}

/** What `attachCaller` put on `request`. */
export function standInOf(request: TestRequest): AuthInfo | undefined {
  return request[STAND_IN];
}
