import {
  appAnswered,
  attachHost,
  createMountMatcher,
  type Host,
  type MountOptions,
  type RouteParams,
  withoutSlash,
} from "@quayside/mcp-core/adapter";
import type { Context, MiddlewareHandler, Next } from "hono";
import { cloneRawRequest } from "hono/request";
import { basePath, baseRoutePath } from "hono/route";

/**
 * Middleware that serves `handler` at `path`, together with its `/.well-known` documents.
 *
 * @example app.use(mountMcp(handler, { path: "/api/mcp" }));
 */
export function mountMcp(
  handler: (request: Request) => Response | Promise<Response>,
  options?: MountOptions,
): MiddlewareHandler {
  const match = createMountMatcher(options);
  if (hasTrailingSlash(options?.path ?? "")) {
    throw new TypeError(`mountMcp: write the path "${options?.path}" without its trailing slash.`);
  }

  function serve(c: Context, host: Host): Promise<Response> {
    if (!c.req.raw.bodyUsed) return Promise.resolve(handler(attachHost(c.req.raw, host)));
    // Earlier middleware read the body, and Hono kept a copy.
    return cloneRawRequest(c.req).then((request) => handler(attachHost(request, host)));
  }

  async function serveUnlessAppDoes(c: Context, next: Next, host: Host): Promise<void> {
    await next();
    if (appAnswered(c.res)) return;
    void c.res.body?.cancel().catch(() => {});
    const response = await serve(c, host);
    // Cleared first, or Hono would copy the headers of the app's page onto the document.
    c.res = undefined;
    c.res = response;
  }

  return (c, next) => {
    const base = baseRoutePath(c) === "/" ? "" : basePath(c);
    const found = match(c.req.method, c.req.path, base);
    if (!found) return next();
    if (hasTrailingSlash(c.req.path)) return Promise.resolve(redirectWithoutSlash(c));
    const host = honoHost(c, base, base === "" ? found.params : { ...c.req.param(), ...found.params });
    return found.shared ? serveUnlessAppDoes(c, next, host) : serve(c, host);
  };
}

function hasTrailingSlash(path: string): boolean {
  return path.length > 1 && path.endsWith("/");
}

/**
 * A strict router runs no guard written for `/api/mcp` on `/api/mcp/`, so serving that form would let callers
 * past it. With `strict: false` Hono drops the slash before routing, and this is never reached.
 */
function redirectWithoutSlash(c: Context): Response {
  return c.redirect(withoutSlash(new URL(c.req.url)), 307);
}

function honoHost(c: Context, base: string, params: RouteParams): Host {
  return {
    context: c,
    params,
    basePath: base,
    waitUntil(work) {
      try {
        c.executionCtx.waitUntil(work);
      } catch {
        // Hono throws where there is no execution context. There, the process outlives the response anyway.
      }
    },
  };
}
