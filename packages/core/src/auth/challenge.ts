import { Refusal } from "../refusal.js";
import { ALGORITHMS } from "./algorithms.js";
import type { Denial } from "./faults.js";
import { isScope } from "./scopes.js";

/** Scopes of the login itself, which no API's prefix applies to. */
const OPENID_SCOPES = new Set(["openid", "profile", "email"]);

/** What a server's challenges tell clients. */
export interface ChallengeOptions {
  readonly metadataUrlFor?: (request: Request) => string | undefined;
  readonly scopes?: readonly string[];
  readonly scopePrefix?: string;
  readonly dpop?: boolean | "required";
}

/** The 400, 401 or 403 for `denial`, asking for `scopes` besides those that every token needs. */
export function challenge(
  options: ChallengeOptions,
  request: Request,
  { code, message }: Pick<Denial, "code" | "message">,
  scopes: readonly string[] = [],
): Refusal {
  const dpop =
    options.dpop === "required" ||
    (options.dpop === true &&
      (code === "invalid_dpop_proof" || /^dpop\s/i.test(request.headers.get("authorization") ?? "")));
  // The description comes last: clients find the other parameters by searching the whole header.
  const parameters = Object.entries({
    error: code,
    resource_metadata: options.metadataUrlFor?.(request),
    scope: scopesToRequest(options, scopes).join(" "),
    algs: dpop && ALGORITHMS.join(" "),
    error_description: code && message.slice(0, 300),
  }).flatMap(([name, value]) => (value ? [`${name}="${value.replace(/[^\x20-\x7E]|["\\]/g, " ")}"`] : []));
  return new Refusal(
    code === "invalid_request" ? 400 : code === "insufficient_scope" ? 403 : 401,
    { error: code ?? "unauthorized", error_description: message },
    {
      "www-authenticate": `${dpop ? "DPoP" : "Bearer"} ${parameters.join(", ") || 'realm="mcp"'}`,
      "cache-control": "no-store",
    },
  );
}

/** The server's own scopes and `more`, as a client must spell them to the issuer. */
export function scopesToRequest(
  { scopes = [], scopePrefix = "" }: ChallengeOptions,
  more: readonly string[] = [],
): string[] {
  return [...new Set([...scopes, ...more])]
    .filter((scope) => isScope(scope) && scope !== "offline_access")
    .map((scope) => (OPENID_SCOPES.has(scope) ? scope : scopePrefix + scope));
}

export const UNAVAILABLE = new Refusal(
  503,
  {
    error: "temporarily_unavailable",
    error_description: "Credentials cannot be checked now. Try again soon.",
  },
  { "retry-after": "5", "cache-control": "no-store" },
);

export const SERVER_ERROR = new Refusal(500, {
  error: "server_error",
  error_description: "The server failed while checking access. Its log says why.",
});
