import type { AuthInfo } from "@modelcontextprotocol/server";
import { listOf } from "../list-of.js";
import { isScope } from "./scopes.js";
import { canonical, httpUrl, isSecureUrl } from "../urls.js";

/**
 * The app's own check. It runs for every request, with a bearer token or without (cookies, API keys). Return the
 * caller with the user's id in `extra.sub`, or `undefined` if there is none.
 */
export type VerifyToken = (
  request: Request,
  bearerToken?: string,
) => AuthInfo | undefined | Promise<AuthInfo | undefined>;

interface CommonAuthOptions {
  /** Scopes that every token must hold. Clients are told to ask for these. */
  scopes?: readonly string[];
  /** Scopes that include others, such as `{ admin: ["notes:write"], "notes:write": ["notes:read"] }`. */
  impliedScopes?: Readonly<Record<string, readonly string[]>>;
  /** What clients must put before a scope when they ask for it, where tokens leave it out (Microsoft Entra). */
  scopePrefix?: string;
  /** With `false`, callers without credentials may use what has no `scopeChallenge`. Default `true`. */
  required?: boolean;
  /** Where challenges send clients for the metadata. By default, the well-known URL of `resource`. */
  metadataUrl?: string;
}

export interface IntrospectionOptions {
  /** This server's own credentials at the issuer. */
  clientId: string;
  clientSecret: string;
  /** Default `"client_secret_basic"`. */
  authMethod?: "client_secret_basic" | "client_secret_post";
  /** By default, from the issuer's metadata. */
  endpoint?: string;
  /** Of several issuers, the one that is shown opaque tokens. */
  issuer?: string;
}

/** Accept the access tokens of an OAuth authorization server. */
export interface IssuerAuthOptions extends CommonAuthOptions {
  /** The authorization server's issuer URL, or several. */
  issuer: string | readonly string[];
  /** This endpoint's public URL. Tokens must name it as their audience. */
  resource: string;
  /** The audience to demand in place of `resource`, for an issuer that names this server otherwise. */
  audience?: string | readonly string[];
  /** By default, from the issuer's metadata. */
  jwksUri?: string;
  /** Ask the issuer about tokens that are not JWTs (RFC 7662). */
  introspection?: IntrospectionOptions;
  /** Tokens bound to a key (RFC 9449): accepted with a proof (`true`, the default), refused, or the only kind. */
  dpop?: boolean | "required";
  verify?: never;
}

/** Accept whom `verify` accepts. `issuer` and `resource` then only tell clients where to sign in. */
export interface VerifyAuthOptions extends CommonAuthOptions {
  verify: VerifyToken;
  issuer?: string | readonly string[];
  resource?: string;
}

export type AuthOptions = IssuerAuthOptions | VerifyAuthOptions;

/** Whether tokens bound to a key are taken. An app's own `verify` is never given one. */
export function dpopOf(auth: AuthOptions): boolean | "required" {
  return auth.verify ? false : (auth.dpop ?? true);
}

const TOKEN_OPTIONS = ["audience", "jwksUri", "introspection", "dpop"];
const OPTIONS = [
  ...TOKEN_OPTIONS,
  "issuer",
  "resource",
  "verify",
  "scopes",
  "impliedScopes",
  "scopePrefix",
  "required",
  "metadataUrl",
];
const SECURE = "an https URL (http only on localhost)";

/** Everything that is wrong with `auth`, each with its fix. */
export function authProblems(auth: AuthOptions): string[] {
  const given = Object.entries(auth).flatMap(([name, value]) => (value === undefined ? [] : [name]));
  const problems = [
    ...given.map(
      (name) => !OPTIONS.includes(name) && `\`auth.${name}\` is not an option. Use: ${OPTIONS.join(", ")}.`,
    ),
    ...identifierProblems(auth),
    ...scopeProblems(auth),
    ...(auth.verify === undefined ? tokenProblems(auth) : verifyProblems(auth, given)),
  ];
  return problems.filter((problem) => problem !== false);
}

type Problems = (string | false)[];

function identifierProblems({ issuer, resource, verify, metadataUrl }: AuthOptions): Problems {
  const issuers = listOf(issuer);
  return [
    issuers.length === 0 &&
      verify === undefined &&
      "`auth.issuer` is missing. Set it to your authorization server's URL, or give `auth.verify` for a check of your own.",
    issuers.some((url) => !isSecureUrl(url) || /[?#\s]/.test(url)) &&
      `\`auth.issuer\` must be ${SECURE} with no query, such as "https://auth.example.com".`,
    issuers.some((url) => String(url).includes("/.well-known/")) &&
      "`auth.issuer` is the URL of a discovery document. Use the `issuer` value inside that document.",
    (resource !== undefined || verify === undefined || issuers.length > 0) &&
      (!httpUrl(resource) || /[#\s]/.test(String(resource))) &&
      '`auth.resource` must be the full URL that clients connect to, such as "https://app.example.com/api/mcp".',
    metadataUrl !== undefined && !httpUrl(metadataUrl) && "`auth.metadataUrl` must be a full URL.",
  ];
}

function scopeProblems({ scopes = [], impliedScopes = {}, scopePrefix, required }: AuthOptions): Problems {
  const isScopeList = (value: unknown): boolean => Array.isArray(value) && value.every(isScope);
  return [
    !isScopeList(scopes) &&
      '`auth.scopes` must be a list with one scope in each string, such as ["notes:read", "profile"].',
    listOf(scopes).includes("offline_access") &&
      '`auth.scopes` must not hold "offline_access": access tokens need not carry it. Clients ask for it themselves.',
    !(impliedScopes && Object.values(impliedScopes).every(isScopeList)) &&
      '`auth.impliedScopes` must map a scope to a list of scopes, such as { admin: ["notes:read"] }.',
    scopePrefix !== undefined &&
      !isScope(scopePrefix) &&
      '`auth.scopePrefix` must be text without spaces or quotes, such as "api://my-app/".',
    required !== undefined && typeof required !== "boolean" && "`auth.required` must be true or false.",
  ];
}

function verifyProblems({ verify }: VerifyAuthOptions, given: string[]): Problems {
  return [
    typeof verify !== "function" && "`auth.verify` must be a function: (request, bearerToken) => authInfo.",
    ...TOKEN_OPTIONS.map(
      (name) =>
        given.includes(name) &&
        `\`auth.${name}\` has no effect beside \`auth.verify\`, which alone decides who gets in. Remove one of them.`,
    ),
  ];
}

function tokenProblems({ issuer, audience, jwksUri, dpop, introspection }: IssuerAuthOptions): Problems {
  const issuers = listOf(issuer);
  return [
    audience !== undefined &&
      !(listOf(audience).length > 0 && listOf(audience).every(isText)) &&
      "`auth.audience` must be the `aud` of your tokens, or a list of them. Leave it out to demand `auth.resource`.",
    jwksUri !== undefined && !isSecureUrl(jwksUri) && `\`auth.jwksUri\` must be ${SECURE}.`,
    jwksUri !== undefined &&
      issuers.length > 1 &&
      "`auth.jwksUri` would let several issuers sign for each other. Remove it: each issuer's keys are discovered.",
    ![undefined, true, false, "required"].includes(dpop) && '`auth.dpop` must be true, false or "required".',
    ...(introspection === undefined ? [] : introspectionProblems({ ...introspection }, issuers)),
  ];
}

function introspectionProblems(options: IntrospectionOptions, issuers: readonly string[]): Problems {
  const { clientId, clientSecret, authMethod, endpoint, issuer } = options;
  return [
    !(isText(clientId) && isText(clientSecret)) &&
      "`auth.introspection` needs the `clientId` and `clientSecret` that the issuer gave this server.",
    ![undefined, "client_secret_basic", "client_secret_post"].includes(authMethod) &&
      '`auth.introspection.authMethod` must be "client_secret_basic" or "client_secret_post".',
    endpoint !== undefined && !isSecureUrl(endpoint) && `\`auth.introspection.endpoint\` must be ${SECURE}.`,
    (issuer !== undefined || issuers.length > 1) &&
      !issuers.some((url) => isText(url) && isText(issuer) && canonical(url) === canonical(issuer)) &&
      "`auth.introspection.issuer` must name one of `auth.issuer`, so that no issuer is shown another's tokens.",
  ];
}

function isText(value: unknown): value is string {
  return typeof value === "string" && value !== "";
}
