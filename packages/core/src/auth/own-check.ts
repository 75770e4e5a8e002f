import { OAuthError, type AuthInfo } from "@modelcontextprotocol/server";
import { callerOf, type Caller } from "./caller.js";
import { bindingOf, refuseExpired } from "./claims.js";
import { parseCredentials, refuseMisplaced } from "./credentials.js";
import { causesOf, Denial, describe, Outage, redact } from "./faults.js";
import type { AuthOptions, VerifyAuthOptions } from "./options.js";
import { withImplied } from "./scopes.js";
import { canonical } from "../urls.js";

/** How jose (by code) and jsonwebtoken (by name) say that a token is bad. */
const BAD_TOKEN =
  /^(?:ERR_JW[TSE]_|ERR_JWKS_NO_MATCHING_KEY|ERR_JOSE_(?:ALG_NOT_ALLOWED|NOT_SUPPORTED)|(?:JsonWebToken|TokenExpired|NotBefore)Error)/;
/** How runtimes and jose say that something could not be reached. */
const UNREACHABLE =
  /^(?:E(?:CONN|TIMEDOUT|NOTFOUND|AI_AGAIN|HOSTUNREACH|NETUNREACH|PIPE)|UND_ERR_|ERR_JWKS_(?:TIMEOUT|INVALID)|ERR_JOSE_GENERIC|(?:Timeout|Abort)Error|fetch failed|Network connection lost)/;

/** What an error from `verify` means when it is of no known kind. */
export type UnknownError = "outage" | "bad token";

/** Names the caller of a request by the app's `verify`. Never cached: the answer may rest on any part of the request. */
export function createOwnCheck(
  auth: VerifyAuthOptions,
  { report, unknownError }: { report: (error: unknown) => void; unknownError: UnknownError },
): (request: Request) => Promise<Caller | undefined> {
  function faultOf(error: unknown, secret: string | undefined): Error {
    if (OAuthError.isInstance(error)) return faultOfOAuthError(error, secret);
    const signs = causesOf(error).flatMap((cause) => [
      cause.name,
      cause.message,
      "code" in cause && cause.code,
    ]);
    const shows = (kind: RegExp): boolean =>
      signs.some((sign) => typeof sign === "string" && kind.test(sign));
    const denial = new Denial("invalid_token", "The token is not valid");
    const message = `\`verify\` threw: ${redact(describe(error), secret)}`;
    if (shows(UNREACHABLE)) return new Outage(message);
    if (shows(BAD_TOKEN)) return denial;
    if (unknownError === "outage") return new Outage(`${message}. To refuse a token, return undefined.`);
    report(new Error(message));
    return denial;
  }

  return async (request) => {
    const header = request.headers.get("authorization") ?? "";
    const credentials = parseCredentials(header);
    const token = credentials?.scheme === "bearer" ? credentials.token : undefined;
    let authInfo: AuthInfo | undefined;
    try {
      authInfo = await auth.verify(request, token);
    } catch (error) {
      throw faultOf(error, header.split(" ").at(-1));
    }
    if (!authInfo) {
      if (token) throw new Denial("invalid_token", "The token is not valid");
      return refuseMisplaced(request);
    }
    if (token && bindingOf(authInfo)?.jkt) {
      throw new Denial("invalid_token", "The token is bound to a key, so it is no bearer token");
    }
    return acceptAuthInfo(authInfo, auth);
  };
}

/** Holds an `authInfo` that the app made to what it says of itself. */
export function acceptAuthInfo(
  authInfo: AuthInfo,
  { resource, impliedScopes }: Pick<AuthOptions, "resource" | "impliedScopes">,
): Caller {
  // With a string in its place, `includes` would take "notes:read" for "read".
  if (!Array.isArray(authInfo.scopes)) {
    throw new TypeError(
      "An authInfo must be `{ token, clientId, scopes }`, with `scopes` a list of strings.",
    );
  }
  refuseExpired(authInfo.expiresAt ?? undefined);
  if (resource && authInfo.resource && canonical(String(authInfo.resource)) !== canonical(resource)) {
    throw new Denial("invalid_token", `The token's audience is not ${resource}`);
  }
  return callerOf(
    impliedScopes ? { ...authInfo, scopes: withImplied(authInfo.scopes, impliedScopes) } : authInfo,
  );
}

/** What the app means by throwing the SDK's `OAuthError`. */
export function faultOfOAuthError({ code, message }: OAuthError, secret: string | undefined): Error {
  const text = redact(message, secret);
  if (code === "temporarily_unavailable") return new Outage(text);
  if (code === "server_error") return new Error(text);
  if (code === "invalid_token") return new Denial("invalid_token", text);
  return new Denial(code === "insufficient_scope" ? "insufficient_scope" : "invalid_request", text);
}
