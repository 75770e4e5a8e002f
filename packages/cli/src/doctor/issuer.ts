import { buildDiscoveryUrls } from "@modelcontextprotocol/client";
import { z } from "zod";
import { excerpt } from "../terminal.js";
import { type Finding, fault, ok } from "./finding.js";
import { jsonOf } from "./http.js";
import { type Lookup, lookUp, unusableUrl } from "./look-up.js";
import type { Visit } from "./visit.js";

const issuerMetadata = z.object({
  issuer: z.string(),
  authorization_endpoint: z.url(),
  token_endpoint: z.url(),
  response_types_supported: z.array(z.string()),
  code_challenge_methods_supported: z.array(z.string()).nullish(),
  registration_endpoint: z.string().nullish(),
  client_id_metadata_document_supported: z.boolean().nullish(),
});

export function lookUpIssuer(issuer: string, visit: Visit): Promise<Lookup> {
  const urls = buildDiscoveryUrls(issuer).map(({ url }) => url);
  return lookUp(urls, visit);
}

/** Checks an authorization server's RFC 8414 or OpenID metadata for all that a client's sign-in needs. */
export async function checkIssuer(issuer: string, visit: Visit): Promise<Finding[]> {
  const unusable = unusableUrl(new URL(issuer), "The authorization server", visit.target.url);
  if (unusable) return [unusable];

  const { found, misses } = await lookUpIssuer(issuer, visit);
  if (!found) {
    const fix =
      "Name the issuer itself (the `iss` of its tokens), not one of its endpoints, and check that it is up.";
    return [
      fault("auth/no-issuer-metadata", `The authorization server ${issuer} has no metadata: ${misses}.`, fix),
    ];
  }
  const { data: metadata, error } = issuerMetadata.safeParse(jsonOf(found));
  if (!metadata) {
    const message = `${found.url.href} is not valid metadata: ${excerpt(z.prettifyError(error))}.`;
    return [fault("auth/bad-issuer-metadata", message, "Serve the fields that RFC 8414 requires.")];
  }

  const findings: Finding[] = [];
  // The official client forgives a trailing slash in this direction only.
  if (metadata.issuer !== issuer && `${metadata.issuer}/` !== issuer) {
    const message = `The server names the issuer "${issuer}", which calls itself "${metadata.issuer}". Clients refuse that.`;
    findings.push(
      fault("auth/issuer-mismatch", message, `Configure the issuer as exactly "${metadata.issuer}".`),
    );
  }
  const insecure = unusableUrl(new URL(metadata.token_endpoint), "The token endpoint", visit.target.url);
  if (insecure) findings.push(insecure);
  if (!metadata.response_types_supported.includes("code")) {
    findings.push(
      fault(
        "auth/no-code-flow",
        `${issuer} does not offer the response type "code".`,
        "Turn on its authorization code flow.",
      ),
    );
  }
  if (!metadata.code_challenge_methods_supported?.includes("S256")) {
    const message = `${issuer} does not advertise PKCE with S256, so clients must refuse to sign in.`;
    findings.push(
      fault("auth/no-pkce", message, 'Turn PKCE on, so that code_challenge_methods_supported lists "S256".'),
    );
  }
  const ways = [
    ...(metadata.client_id_metadata_document_supported ? ["Client ID Metadata Documents"] : []),
    ...(metadata.registration_endpoint ? ["dynamic registration"] : []),
  ];
  if (ways.length === 0) {
    const message = `${issuer} offers neither Client ID Metadata Documents nor dynamic registration, so a client cannot get a client id.`;
    findings.push(
      fault(
        "auth/no-registration",
        message,
        "Turn one of them on, or register each client by hand and give it its id.",
      ),
    );
  }
  return findings.length > 0
    ? findings
    : [ok("auth/issuer", `${issuer} offers PKCE and ${ways.join(" and ")}.`)];
}
