import type { AuthInfo, Implementation, McpServer, McpServerOptions } from "@modelcontextprotocol/server";
import { authProblems, type AuthOptions } from "./auth/options.js";
import type { Backend } from "./backend/backend.js";
import { originProblems, type AllowedOrigins } from "./guards/origin.js";
import { DEFAULT_LIMITS, type Limits } from "./limits.js";
import { listOf } from "./list-of.js";
import { environmentVariable } from "./platform.js";
import type { McpEvent } from "./reporter.js";

/** Registers tools, resources and prompts. It runs once (for each variant), so all callers share its variables. */
export type Setup = (server: McpServer, context: { variant: string | undefined }) => unknown;

export interface McpHandlerOptions extends McpServerOptions {
  /** The name and version that clients see. The name also keeps servers apart on a shared backend. */
  serverInfo?: Implementation;
  /** Hears each request's arrival and outcome, and each error. It cannot harm a request. */
  onEvent?: (event: McpEvent) => unknown;
  /** Logs each request's outcome, and each refusal. Errors are always logged. */
  verboseLogs?: boolean;
  /** Open notification streams on this instance. Default 1,024; 0 refuses them all. */
  maxSubscriptions?: number;
  /** Protects the server, with OAuth or a check of your own. */
  auth?: AuthOptions;
  /** Names the server that a request gets, such as a tenant or a role. A thrown `ToolError` answers 403. */
  variant?: (
    request: Request,
    authInfo: AuthInfo | undefined,
  ) => string | undefined | Promise<string | undefined>;
  /** Names an anonymous caller, by address for example, so that the limits for each caller apply to it. */
  identify?: (request: Request) => string | null | undefined;
  /** Browser origins to serve with CORS: `"https://app.example.com"`, `"https://*.example.com"` or `"*"`. */
  allowedOrigins?: AllowedOrigins;
  /** Believes `Forwarded` and `X-Forwarded-*` headers. Set it only behind a proxy that overwrites them. */
  trustProxy?: boolean;
  /** Seals `requestState`. In a list, the first seals and all open. Default: `MCP_SECRET`, else random. */
  secret?: string | readonly string[];
  /** What instances share. Default: this handler's own memory. */
  backend?: Backend;
  limits?: Partial<Limits>;
  /** `"portable"` lists schemas in the subset that strict clients load. Validation is unchanged. */
  schemas?: "portable" | "as-written";
  /** Lists tools, prompts and resources in pages of this size, in order of name. Default: one page. */
  pageSize?: number;
  /** `mcp-handler`'s spelling of `openTelemetry`: an object turns it on. */
  telemetry?: false | { route?: string };
}

const SHORTEST_SECRET = 32;

/** The `typeof` each option, so that a misspelt or mistyped one cannot pass for an absent one. */
const OPTION_TYPES: Record<keyof McpHandlerOptions, string> = {
  allowedOrigins: "object or function",
  auth: "object",
  backend: "object",
  cacheHints: "object",
  capabilities: "object",
  debouncedNotificationMethods: "object",
  enforceStrictCapabilities: "boolean",
  extensions: "object",
  identify: "function",
  inputRequired: "object",
  instructions: "string",
  jsonSchemaValidator: "object",
  limits: "object",
  logger: "object",
  maxSubscriptions: "number",
  maxToolInputElements: "number",
  onEvent: "function",
  openTelemetry: "boolean",
  pageSize: "number",
  requestState: "object",
  schemas: "string",
  secret: "string or object",
  serverInfo: "object",
  supportedProtocolVersions: "object",
  telemetry: "boolean or object",
  trustProxy: "boolean",
  variant: "function",
  verboseLogs: "boolean",
};

/** The keys that seal state, newest first. Empty where none is configured. */
export function secretsOf({ secret }: McpHandlerOptions): readonly string[] {
  return listOf(secret ?? environmentVariable("MCP_SECRET"));
}

/** Throws one `TypeError` that lists every problem, each with its fix. */
export function checkOptions(setup: Setup, options: McpHandlerOptions): void {
  const mistyped = Object.entries(options).flatMap(([name, value]) => typeProblem(name, value) ?? []);
  const usable = Object.fromEntries(
    Object.entries(options).filter(([name, value]) => !typeProblem(name, value)),
  );
  const problems = [
    ...(typeof setup === "function" ? [] : ["The first argument must be a function: (server) => { ... }."]),
    ...mistyped,
    ...valueProblems(usable),
  ];
  if (problems.length > 0) {
    throw new TypeError(
      `Invalid options for createMcpHandler:\n${problems.map((line) => `- ${line}`).join("\n")}`,
    );
  }
}

function typeProblem(name: string, value: unknown): string | undefined {
  if (value === undefined) return undefined;
  if (!Object.hasOwn(OPTION_TYPES, name)) {
    return `${name} is not an option. Remove it, or use one of: ${Object.keys(OPTION_TYPES).join(", ")}.`;
  }
  const expected = OPTION_TYPES[name as keyof McpHandlerOptions];
  const actual = value === null ? "null" : typeof value;
  return expected.includes(actual) ? undefined : `${name} must be of type ${expected}, not ${actual}.`;
}

function* valueProblems(options: McpHandlerOptions): Generator<string> {
  const {
    auth,
    allowedOrigins,
    backend,
    limits = {},
    maxSubscriptions,
    pageSize,
    schemas,
    serverInfo,
  } = options;
  if (auth) yield* authProblems(auth);
  if (allowedOrigins) yield* originProblems(allowedOrigins);
  if (backend && typeof backend.publish !== "function") {
    yield "backend is not a Backend. Pass what redisBackend({ url }) or memoryBackend() returns.";
  }
  if (serverInfo && (typeof serverInfo.name !== "string" || typeof serverInfo.version !== "string")) {
    yield 'serverInfo needs a name and a version, as in { name: "notes", version: "1.0.0" }.';
  }
  if (schemas !== undefined && schemas !== "portable" && schemas !== "as-written") {
    yield 'schemas must be "portable" or "as-written".';
  }
  if (maxSubscriptions !== undefined && !(maxSubscriptions >= 0)) yield "maxSubscriptions must be 0 or more.";
  if (pageSize !== undefined && !(Number.isInteger(pageSize) && pageSize > 0)) {
    yield "pageSize must be a whole number above 0.";
  }
  for (const [name, value] of Object.entries(limits)) {
    if (!Object.hasOwn(DEFAULT_LIMITS, name)) {
      yield `limits.${name} is not a limit. Use one of: ${Object.keys(DEFAULT_LIMITS).join(", ")}.`;
    } else if (
      value !== undefined &&
      !(typeof value === "number" && (name === "graceMs" ? value >= 0 : value > 0))
    ) {
      yield `limits.${name} must be a number above 0, or Infinity for no limit.`;
    }
  }
  const secrets = secretsOf(options);
  const emptyList = options.secret !== undefined && secrets.length === 0;
  if (emptyList || secrets.some((secret) => typeof secret !== "string" || secret.length < SHORTEST_SECRET)) {
    const source = options.secret === undefined ? "MCP_SECRET" : "secret";
    yield `${source} must be at least ${SHORTEST_SECRET} characters long. Make one with: openssl rand -base64 32`;
  }
}
