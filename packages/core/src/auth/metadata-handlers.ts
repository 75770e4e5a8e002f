import type { OAuthProtectedResourceMetadata } from "@modelcontextprotocol/server";
import { documentResponse, mirrorResponse, preflightResponse } from "./documents.js";
import { consoleReport } from "./faults.js";
import { createIssuer } from "./issuer/issuer.js";
import { getPublicUrl, type PublicUrlOptions } from "./public-url.js";
import { isSecureUrl, withoutSlash } from "../urls.js";

export interface ProtectedResourceOptions {
  /** The issuer URLs of the authorization servers. */
  authServerUrls: string[];
  /** The MCP endpoint's public URL. */
  resourceUrl: string;
  /** More fields, such as `scopes_supported`. */
  additionalMetadata?: Partial<OAuthProtectedResourceMetadata>;
}

/** A protected resource's metadata (RFC 9728). */
export function generateProtectedResourceMetadata({
  authServerUrls,
  resourceUrl,
  additionalMetadata,
}: ProtectedResourceOptions): OAuthProtectedResourceMetadata {
  return { resource: resourceUrl, authorization_servers: authServerUrls, ...additionalMetadata };
}

/**
 * A route handler for `/.well-known/oauth-protected-resource`, for use beside `withMcpAuth`. Without `resourceUrl`,
 * the resource is the request's URL less the well-known part.
 */
export function protectedResourceHandler(
  options: Omit<ProtectedResourceOptions, "resourceUrl"> & { resourceUrl?: string } & PublicUrlOptions,
): (request: Request) => Response {
  return (request) => {
    const { origin, pathname } = getPublicUrl(request, options);
    const resourceUrl =
      options.resourceUrl || origin + withoutSlash(pathname.replace(/\/\.well-known\/[^/]+/, ""));
    const metadata = generateProtectedResourceMetadata({ ...options, resourceUrl });
    // What comes from one request's Host must not be kept for others.
    return documentResponse(
      request,
      metadata,
      200,
      options.resourceUrl ? undefined : { "cache-control": "no-store" },
    );
  };
}

/** A route handler for `/.well-known/oauth-authorization-server` that mirrors the issuer's metadata, for older clients. */
export function authorizationServerMetadataHandler({
  issuer,
}: {
  issuer: string;
}): (request: Request) => Promise<Response> {
  if (!isSecureUrl(issuer)) {
    throw new TypeError(
      "authorizationServerMetadataHandler needs `{ issuer }`, an https URL (http only on localhost).",
    );
  }
  const report = consoleReport();
  const mirrored = createIssuer(issuer, report);
  return (request) => mirrorResponse(request, mirrored, report);
}

/** A route handler for `OPTIONS` on the metadata routes. */
export function metadataCorsOptionsRequestHandler(): () => Response {
  return preflightResponse;
}
