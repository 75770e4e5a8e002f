import type { OAuthProtectedResourceMetadata } from "@modelcontextprotocol/server";
import { hostOf } from "../adapter/host.js";
import { ALGORITHMS } from "./algorithms.js";
import { scopesToRequest, UNAVAILABLE } from "./challenge.js";
import { discoveryUrls, type Issuer } from "./issuer/issuer.js";
import { dpopOf, type AuthOptions } from "./options.js";
import { wellKnownUrl, withoutSlash } from "../urls.js";

const DOCUMENT_PATH =
  /\/\.well-known\/(oauth-protected-resource|oauth-authorization-server|openid-configuration)(\/.*)?$/;

// The documents are public, and browser clients read them from any origin.
const CORS = {
  "access-control-allow-origin": "*",
  "access-control-allow-methods": "GET, HEAD, OPTIONS",
  // The wildcard does not cover Authorization.
  "access-control-allow-headers": "*, authorization",
  "access-control-max-age": "86400",
};

export function preflightResponse(): Response {
  return new Response(null, { status: 200, headers: CORS });
}

export function documentResponse(
  request: Request,
  body: unknown,
  status = 200,
  headers: Record<string, string> = { "cache-control": "max-age=3600" },
): Response {
  if (request.method === "OPTIONS") return preflightResponse();
  return new Response(request.method === "HEAD" ? null : JSON.stringify(body), {
    status,
    headers: { ...CORS, "content-type": "application/json", ...headers },
  });
}

/** The issuer's own metadata, for clients that look for it at the MCP server's origin. */
export async function mirrorResponse(
  request: Request,
  issuer: Issuer,
  report: (error: unknown) => void,
): Promise<Response> {
  if (request.method === "OPTIONS") return preflightResponse();
  try {
    return documentResponse(request, await issuer.metadata.get());
  } catch (error) {
    report(error);
    return documentResponse(request, UNAVAILABLE.body, UNAVAILABLE.status, UNAVAILABLE.headers);
  }
}

/** Where challenges send clients for the metadata. */
export function metadataUrlOf({ metadataUrl, resource }: AuthOptions, request: Request): string | undefined {
  if (metadataUrl !== undefined || resource === undefined) return metadataUrl;
  // An app under a base path never sees the origin's /.well-known, so it serves the document under that path.
  const base = withoutSlash(hostOf(request)?.basePath ?? "");
  return wellKnownUrl("oauth-protected-resource", resource, base);
}

/** Answers a request for a well-known document, or gives `undefined` if its URL is not one. */
export function serveDocument(
  request: Request,
  auth: AuthOptions | undefined,
  issuers: readonly Issuer[],
  report: (error: unknown) => void,
): Promise<Response> | undefined {
  if (!request.url.includes("/.well-known/")) return undefined;
  const { pathname } = new URL(request.url);
  const [, name, after = ""] = DOCUMENT_PATH.exec(pathname) ?? [];
  if (!name) return undefined;

  if (auth?.resource !== undefined) {
    if (name === "oauth-protected-resource") {
      return Promise.resolve(documentResponse(request, resourceMetadata(auth, auth.resource, issuers)));
    }
    const resource = new URL(auth.resource);
    const isOurs = ["", withoutSlash(resource.pathname)].includes(withoutSlash(after));
    // An issuer inside this app serves its own document. Mirroring that one would be fetching from ourselves.
    const [issuer] = issuers;
    if (issuer && isOurs && !discoveryUrls(issuer.url).includes(resource.origin + pathname)) {
      return mirrorResponse(request, issuer, report);
    }
  }
  const body = { error: "not_found", error_description: "This MCP server publishes no such OAuth document." };
  return Promise.resolve(documentResponse(request, body, 404, { "cache-control": "no-store" }));
}

/** RFC 9728. Nothing in it comes from the request, so a cache may keep it. */
function resourceMetadata(
  auth: AuthOptions,
  resource: string,
  issuers: readonly Issuer[],
): OAuthProtectedResourceMetadata {
  const scopes = scopesToRequest(auth);
  const dpop = dpopOf(auth);
  return {
    resource,
    ...(issuers.length > 0 && { authorization_servers: issuers.map(({ url }) => url) }),
    ...(scopes.length > 0 && { scopes_supported: scopes }),
    bearer_methods_supported: ["header"],
    ...(dpop && { dpop_signing_alg_values_supported: ALGORITHMS }),
    ...(dpop === "required" && { dpop_bound_access_tokens_required: true }),
  };
}
