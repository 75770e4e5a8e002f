import type { AuthInfo } from "@modelcontextprotocol/server";
import { Refusal } from "../refusal.js";
import { admit, type Policy } from "./admission.js";
import type { Caller } from "./caller.js";
import { serveDocument } from "./documents.js";
import { consoleReport } from "./faults.js";
import { authProblems, type VerifyToken } from "./options.js";
import { createOwnCheck } from "./own-check.js";
import { getPublicOrigin, type PublicUrlOptions } from "./public-url.js";
import { withoutSlash } from "../urls.js";

declare global {
  interface Request {
    /** The caller that `withMcpAuth` verified. */
    auth?: AuthInfo;
  }
}

export interface WithMcpAuthOptions extends PublicUrlOptions {
  /** With `false`, callers without credentials may use what has no `scopeChallenge`. Default `true`. */
  required?: boolean;
  /** Scopes that every caller must hold. */
  requiredScopes?: readonly string[];
  /** What `resourceMetadataPath` is added to in challenges. By default, the request's origin. */
  resourceUrl?: string;
  /** Default `"/.well-known/oauth-protected-resource"`. */
  resourceMetadataPath?: string;
}

// Not `request.auth`, which other libraries set to sessions of their own.
const WRAPPING: unique symbol = Symbol.for("quayside.with-mcp-auth");

type WrappedRequest = Request & { [WRAPPING]?: { caller: Caller | undefined; policy: Policy } };

/** Whom `withMcpAuth` let through with `request`, and under which policy. */
export function wrappingOf(request: WrappedRequest): WrappedRequest[typeof WRAPPING] {
  return request[WRAPPING];
}

/**
 * Puts `verify` in front of `handler`, whose `notify` and `close` stay on the result. The `auth` option does the
 * same and also serves the metadata.
 */
export function withMcpAuth<Handler extends (request: Request) => Response | Promise<Response>>(
  handler: Handler,
  verify: VerifyToken,
  options: WithMcpAuthOptions = {},
): ((request: Request) => Promise<Response>) & Pick<Handler, keyof Handler> {
  const { required, requiredScopes: scopes, resourceUrl } = options;
  const { resourceMetadataPath = "/.well-known/oauth-protected-resource" } = options;
  const problems = authProblems({ verify, required, scopes, resource: resourceUrl });
  if (problems.length > 0) {
    const renamed = problems.map((problem) =>
      problem
        .replace("auth.scopes", "requiredScopes")
        .replace("auth.resource", "resourceUrl")
        .replace("`auth.", "`"),
    );
    throw new TypeError(`withMcpAuth has invalid options:\n- ${renamed.join("\n- ")}`);
  }
  const report = consoleReport();
  // Programs written for mcp-handler throw plain errors at bad tokens, and their clients need a 401 to refresh.
  const check = createOwnCheck({ verify }, { report, unknownError: "bad token" });
  const policy: Policy = {
    required,
    scopes,
    metadataUrlFor: (request) =>
      withoutSlash(resourceUrl ?? getPublicOrigin(request, options)) + resourceMetadataPath,
    report,
  };

  async function guarded(request: WrappedRequest): Promise<Response> {
    const { method, headers } = request;
    const isRead = method === "GET" || method === "HEAD" || method === "OPTIONS";
    const document = isRead ? serveDocument(request, undefined, [], report) : undefined;
    if (document) return document;
    // A browser sends no credentials with a preflight.
    if (method === "OPTIONS" && headers.has("access-control-request-method")) return handler(request);

    const caller = await admit(request, check, policy);
    if (caller instanceof Refusal) return refusalResponse(caller);
    request[WRAPPING] = { caller, policy };
    if (caller) request.auth = caller.authInfo;
    return handler(request);
  }
  return Object.assign(guarded, handler);
}

/** Readable from any origin: a refusal holds nothing private, and a browser client needs its challenge. */
function refusalResponse({ status, body, headers }: Refusal): Response {
  const cors = {
    "access-control-allow-origin": "*",
    "access-control-expose-headers": "WWW-Authenticate, Retry-After",
  };
  return Response.json(body, { status, headers: { ...cors, ...headers } });
}
