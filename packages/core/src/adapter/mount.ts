import type { RouteParams } from "./host.js";

export interface MountOptions {
  /**
   * Where the endpoint is served, below the app's base path. A segment written `:name` or `[name]` is a
   * route param. Default `"/api/mcp"`.
   */
  path?: string;
}

/** A request that belongs to a mount. */
export interface MountMatch {
  /**
   * Set for the discovery URLs that the whole origin shares. The app may be its own authorization server or
   * have a second mount, so it is asked first, and the handler only if `appAnswered` is false.
   */
  readonly shared: boolean;
  readonly params: RouteParams;
}

/**
 * Says whether a mount takes a request. `path` is the URL's whole path, with or without its query; `base` is
 * the app's base path.
 */
export type MountMatcher = (method: string, path: string, base?: string) => MountMatch | undefined;

const WELL_KNOWN = "/.well-known/";
const DOCUMENT =
  /^(?<before>.*)\/\.well-known\/(?<name>oauth-protected-resource|oauth-authorization-server|openid-configuration)(?<after>\/.*)?$/;
const PARAM = /^(?::(\w+)|\[(\w+)\])$/;
const NO_PARAMS: RouteParams = Object.freeze({});
const OWN: MountMatch = { shared: false, params: NO_PARAMS };
const SHARED: MountMatch = { shared: true, params: NO_PARAMS };

/** A `base` option without its trailing slash. `setting` is the framework's name for it, for the error message. */
export function checkedBase(given: string | undefined, setting: string): string {
  const base = given?.replace(/\/$/, "") ?? "";
  if (base !== "" && !base.startsWith("/")) {
    throw new TypeError(`mountMcp: base ${JSON.stringify(base)} must start with "/", as ${setting} does.`);
  }
  return base;
}

/**
 * Where to redirect a URL whose path ends in a slash. Relative, so that it holds behind a proxy that changes the host
 * or strips a prefix.
 */
export function withoutSlash({ pathname, search }: URL): string {
  return `../${pathname.split("/").at(-2)}${search}`;
}

/** Compiles a mount's path. Throws a `TypeError` if it is not one. */
export function createMountMatcher({ path = "/api/mcp" }: MountOptions = {}): MountMatcher {
  const matchEndpoint = compile(path);

  const endpointBelow = (pathname: string, base: string): MountMatch | undefined =>
    pathname.startsWith(base) ? matchEndpoint(pathname.slice(base.length)) : undefined;

  function matchDocument(pathname: string, base: string): MountMatch | undefined {
    const { before = "", name, after = "" } = DOCUMENT.exec(pathname)?.groups ?? {};
    if (name === undefined) return undefined;
    const ofResource = name === "oauth-protected-resource";
    const atRoot = before === "" || before === base;
    const bare = after === "" || after === "/";
    if (!atRoot) return bare ? endpointBelow(before, base) : undefined;

    const pathForm = endpointBelow(after, base) ?? (before === "" ? undefined : matchEndpoint(after));
    if (pathForm) return ofResource ? pathForm : { shared: true, params: pathForm.params };
    return bare ? SHARED : undefined;
  }

  return (method, target, base = "") => {
    const query = target.indexOf("?");
    const pathname = query === -1 ? target : target.slice(0, query);
    const prefix = base.endsWith("/") ? base.slice(0, -1) : base;
    if (!pathname.includes(WELL_KNOWN)) return endpointBelow(pathname, prefix);
    // Apps leave these URLs open, so a call must not reach the handler through one.
    const reads = method === "GET" || method === "HEAD" || method === "OPTIONS";
    return reads ? matchDocument(pathname, prefix) : undefined;
  };
}

/**
 * Whether the app has a document of its own at a shared discovery URL. A missing route, a catch-all page, a
 * refusal and a redirect to sign in are not one.
 */
export function appAnswered({ status, headers }: Pick<Response, "status" | "headers">): boolean {
  if (status >= 500 || status === 304) return true;
  if (status >= 400) return false;
  if (status >= 300) return headers.get("location")?.split("?", 1)[0]?.includes(WELL_KNOWN) ?? false;
  return !headers.get("content-type")?.toLowerCase().startsWith("text/html");
}

function compile(path: string): (pathname: string) => MountMatch | undefined {
  if (typeof path !== "string" || !path.startsWith("/")) throw invalidPath(path, 'must start with "/"');
  if (`${path}/`.includes(WELL_KNOWN)) throw invalidPath(path, "must not be under /.well-known");

  const names: string[] = [];
  let source = "";
  for (const segment of path.split("/").filter(Boolean)) {
    const param = PARAM.exec(segment);
    const name = param?.[1] ?? param?.[2];
    if (name !== undefined) {
      names.push(name);
      source += "/([^/]+)";
    } else if (/^:|[*?#{}[\]]/.test(segment)) {
      throw invalidPath(path, `has the segment "${segment}", which is neither plain text nor a param`);
    } else {
      // Some frameworks decode the path and some do not.
      source += `/(?:${escapeRegExp(segment)}|${escapeRegExp(encodeURI(segment))})`;
    }
  }

  const pattern = new RegExp(`^${source}/?$`);
  if (names.length === 0) return (pathname) => (pattern.test(pathname) ? OWN : undefined);
  return (pathname) => {
    const values = pattern.exec(pathname);
    if (!values) return undefined;
    try {
      const params = names.map((name, index) => [name, decodeURIComponent(values[index + 1] ?? "")]);
      return { shared: false, params: Object.fromEntries(params) };
    } catch {
      // A broken escape names no tenant.
      return undefined;
    }
  };
}

function escapeRegExp(text: string): string {
  return text.replace(/[\\^$.+()|]/g, "\\$&");
}

function invalidPath(path: unknown, problem: string): TypeError {
  return new TypeError(
    `mountMcp: path ${JSON.stringify(path)} ${problem}. Write it like "/api/mcp" or "/:tenant/mcp".`,
  );
}
