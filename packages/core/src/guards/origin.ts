import { getPublicUrl } from "../auth/public-url.js";
import { isLoopback } from "../urls.js";
import { refuse, type Refusal } from "../refusal.js";

/** Origins, patterns such as `https://*.example.com`, `"*"`, or a function that decides. */
export type AllowedOrigins = readonly string[] | ((origin: string, request: Request) => boolean);

export type CorsHeaders = Readonly<Record<string, string>>;

export interface OriginRules {
  allowedOrigins: AllowedOrigins | undefined;
  /** The origin of `auth.resource`. */
  resourceOrigin: string | undefined;
  trustProxy: boolean;
}

// Browser extensions and editors' webviews have origins too, under schemes of their own.
const ORIGIN_PATTERN = /^[a-z][a-z\d+.-]*:\/\/(\*\.)?[^\s/?#*@]+\/?$/i;

export function originProblems(allowed: AllowedOrigins): string[] {
  if (typeof allowed === "function") return [];
  if (!Array.isArray(allowed)) return ["allowedOrigins must be a list of origins, or a function."];
  return allowed
    .filter((entry) => entry !== "*" && !ORIGIN_PATTERN.test(entry))
    .map(
      (entry) =>
        `allowedOrigins has ${JSON.stringify(entry)}. Give a scheme and a host with no path, as in "https://app.example.com".`,
    );
}

/** Decides on a request that has an `Origin` header: the CORS headers for its reply, or a 403. */
export function checkOrigin(origin: string, request: Request, rules: OriginRules): CorsHeaders | Refusal {
  if (origin === rules.resourceOrigin || isListed(origin, request, rules) || isOwn(origin, request, rules)) {
    return {
      "access-control-allow-origin": origin,
      "access-control-expose-headers":
        "WWW-Authenticate, Mcp-Session-Id, Mcp-Protocol-Version, Retry-After, DPoP-Nonce",
      vary: "Origin",
    };
  }
  return refuse(
    403,
    `The origin ${JSON.stringify(origin.slice(0, 200))} is not allowed. To serve it, add it to allowedOrigins.`,
  );
}

/** The answer to OPTIONS. The headers are echoed, because `Mcp-Param-*` names depend on the tool. */
export function preflight(request: Request, cors: CorsHeaders | undefined): Response {
  const headers = cors && {
    ...cors,
    "access-control-allow-methods": "GET, POST, DELETE",
    "access-control-allow-headers": request.headers.get("access-control-request-headers") ?? "",
    "access-control-max-age": "7200",
    vary: "Origin, Access-Control-Request-Headers",
  };
  return new Response(null, { status: 204, headers: { allow: "GET, POST, OPTIONS", ...headers } });
}

function isListed(origin: string, request: Request, { allowedOrigins = [] }: OriginRules): boolean {
  if (typeof allowedOrigins === "function") {
    const verdict: unknown = allowedOrigins(origin, request);
    // Any promise is truthy, and would let every origin in.
    if (verdict instanceof Promise)
      throw new TypeError("allowedOrigins must return a boolean, not a promise.");
    return verdict === true;
  }
  return allowedOrigins.some((entry) => {
    if (entry === "*") return true;
    // Browsers send an origin in lower case, with no trailing slash and no default port.
    const written = entry
      .toLowerCase()
      .replace(/\/$/, "")
      .replace(/^(https:.*):443$|^(http:.*):80$/, "$1$2");
    const [scheme = "", domain] = written.split("*");
    return domain === undefined ? origin === written : origin.startsWith(scheme) && origin.endsWith(domain);
  });
}

/**
 * A plain-http origin equal to Host proves nothing: under DNS rebinding, both are the attacker's name. Over
 * https the attacker would need this server's certificate to name it.
 */
function isOwn(origin: string, request: Request, { trustProxy }: OriginRules): boolean {
  const from = URL.parse(origin);
  if (from?.origin !== origin) return false;
  const host = trustProxy
    ? getPublicUrl(request, { trustProxy }).host
    : (request.headers.get("host") ?? new URL(request.url).host);
  const to = URL.parse(`https://${host}`);
  if (!to) return false;
  return to.origin === origin || (isLoopback(from) && isLoopback(to));
}
