import { ToolError } from "@quayside/mcp-core";
import type { DevServer } from "../dev-server.js";
import { resolveUrl } from "./resolve.js";
import type { Route } from "./scan.js";

/**
 * The URL on this dev server that a caller means: a full URL, or a path with or without basePath. It never names
 * another server.
 */
export function ownUrl(dev: Pick<DevServer, "origin" | "next">, input: string): URL {
  const origin = new URL(dev.origin());
  const { basePath } = dev.next.config;
  const given = URL.parse(input, origin);
  const isAlias = given?.port === origin.port && ["localhost", "127.0.0.1", "[::1]"].includes(given.hostname);
  if (!given || !/^https?:$/.test(given.protocol) || (given.host !== origin.host && !isAlias)) {
    throw new ToolError(
      `${input} is not on this dev server (${origin.origin}). Give a path, such as /about.`,
    );
  }
  const url = new URL(origin);
  const hasBase = URL.canParse(input) || `${given.pathname}/`.startsWith(`${basePath}/`);
  url.pathname = hasBase
    ? given.pathname
    : basePath + (basePath && given.pathname === "/" ? "" : given.pathname);
  url.search = given.search;
  return url;
}

/** The route that serves `url`, after any rewrites. */
export function routeAt(dev: Pick<DevServer, "next" | "routes">, url: URL): Route | undefined {
  return resolveUrl(dev.next, dev.routes(), { url, headers: { host: url.host } }).route;
}

/** The URL of a route's path, written so that Next does not redirect it. */
export function urlOfPath(dev: DevServer, routePath: string): URL {
  const { basePath, trailingSlash } = dev.next.config;
  const bare = (basePath + routePath).replace(/\/$/, "");
  const url = new URL(dev.origin());
  url.pathname = trailingSlash && !/\.\w+$/.test(bare) ? `${bare}/` : bare;
  return url;
}

/** A URL as tools report it: only its path and query, if it is this dev server's. */
export function shortUrl(url: URL, origin: string): string {
  return url.origin === origin ? url.pathname + url.search : url.href;
}
