import { checkResourceAllowed } from "@modelcontextprotocol/client";
import { z } from "zod";
import { excerpt } from "../terminal.js";
import { checkDocumentCors } from "./cors.js";
import { type Finding, fault, ok, warning } from "./finding.js";
import { describe, jsonOf, type Reply } from "./http.js";
import { checkIssuer, lookUpIssuer } from "./issuer.js";
import { lookUp, unusableUrl } from "./look-up.js";
import { challengeOf } from "./token.js";
import type { Visit } from "./visit.js";

const resourceMetadata = z.object({ resource: z.url(), authorization_servers: z.array(z.url()).optional() });

/** Clients use the first. A few more are checked, so that a long list cannot keep us busy. */
const maxIssuers = 3;

function wellKnownUrls({ origin, pathname }: URL): URL[] {
  const root = `${origin}/.well-known/oauth-protected-resource`;
  return [...new Set([root + pathname.replace(/\/$/, ""), root])].map((href) => new URL(href));
}

async function checkResource(document: Reply, visit: Visit): Promise<Finding[]> {
  const { url } = visit.target;
  const { data: metadata, error } = resourceMetadata.safeParse(jsonOf(document));
  if (!metadata) {
    const message = `${document.url.href} is not valid metadata: ${excerpt(z.prettifyError(error))}.`;
    return [
      fault(
        "auth/bad-resource-metadata",
        message,
        "Serve `resource` and `authorization_servers` as URLs (RFC 9728).",
      ),
    ];
  }
  const { resource, authorization_servers: issuers = [] } = metadata;
  const findings = [
    checkResourceAllowed({ requestedResource: url, configuredResource: resource })
      ? ok("auth/resource", `${document.url.href} describes this endpoint.`)
      : fault(
          "auth/resource-mismatch",
          `The metadata is for the resource ${resource}, which is not this endpoint. Clients refuse to sign in.`,
          `Set the resource (\`auth.resource\`) to ${url.origin}${url.pathname}, or give clients the other URL.`,
        ),
    ...checkDocumentCors(document, visit),
  ];
  if (issuers.length === 0) {
    const fix =
      "List the issuer in `authorization_servers` (`auth.issuer`). If the server takes API keys, pass --token.";
    findings.push(fault("auth/no-issuer", "The metadata names no authorization server.", fix));
  }
  const checked = await Promise.all(issuers.slice(0, maxIssuers).map((issuer) => checkIssuer(issuer, visit)));
  return [...findings, ...checked.flat()];
}

async function withoutMetadata(refusal: Reply, misses: string, visit: Visit): Promise<Finding[]> {
  const { origin } = visit.target.url;
  const fix = "Serve RFC 9728 metadata (the `auth` option), and let /.well-known/ past any login.";
  const { found } = await lookUpIssuer(origin, visit);
  if (found) {
    const message =
      "There is no resource metadata. Only clients that fall back to the rules of 2025-03-26 can sign in.";
    return [warning("auth/legacy-discovery", message, fix), ...(await checkIssuer(`${origin}/`, visit))];
  }
  const message = `The endpoint answers ${describe(refusal)}, but clients cannot find where to sign in: ${misses}.`;
  return [fault("auth/no-resource-metadata", message, `${fix} If the server takes API keys, pass --token.`)];
}

/** An open endpoint may still protect some tools. It does if metadata at a usual place describes it. */
async function checkOptionalSignIn(visit: Visit): Promise<Finding[]> {
  const { url } = visit.target;
  const { found } = await lookUp(wellKnownUrls(url), visit);
  const resource = found && resourceMetadata.safeParse(jsonOf(found)).data?.resource;
  if (!resource || !checkResourceAllowed({ requestedResource: url, configuredResource: resource })) {
    const hasHeaders = [...visit.target.headers].length > 0;
    return [ok("auth/open", `No sign-in is needed${hasHeaders ? " with the headers given" : ""}.`)];
  }
  return [ok("auth/optional", "Sign-in is optional."), ...(await checkResource(found, visit))];
}

/** Follows the chain that a client follows: the 401, the resource's metadata, then the issuer's. */
export async function checkSignIn(anonymous: Reply, visit: Visit): Promise<Finding[]> {
  if (anonymous.status === 403) {
    const message = "A request with no token gets 403. Clients start to sign in only on 401.";
    return [
      fault("auth/not-401", message, "Answer a missing token with 401 and a WWW-Authenticate challenge."),
    ];
  }
  if (anonymous.status !== 401) return checkOptionalSignIn(visit);

  const named = challengeOf(anonymous).resourceMetadataUrl;
  const unusable = named && unusableUrl(named, "The challenge's resource_metadata", visit.target.url);
  if (unusable) return [unusable];
  const { found, misses } = await lookUp(named ? [named] : wellKnownUrls(visit.target.url), visit);
  if (!found) return withoutMetadata(anonymous, misses, visit);

  const challenge = named
    ? ok("auth/challenge", "The 401 names its metadata.")
    : warning(
        "auth/no-challenge",
        "The 401 has no WWW-Authenticate header with an absolute resource_metadata URL. Some clients look no further.",
        `Send WWW-Authenticate: Bearer resource_metadata="${found.url.href}", and check that proxies keep it.`,
      );
  return [challenge, ...(await checkResource(found, visit))];
}
