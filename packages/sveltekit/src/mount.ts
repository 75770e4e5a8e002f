import {
  appAnswered,
  attachHost,
  checkedBase,
  createMountMatcher,
  type MountOptions as CoreMountOptions,
  type RouteParams,
  withoutSlash,
} from "@quayside/mcp-core/adapter";
import type { RequestEvent } from "@sveltejs/kit";
import { KitHost } from "./host.js";

export interface MountOptions extends CoreMountOptions {
  /** The app's `paths.base`, if it has one. SvelteKit does not tell a hook. */
  base?: string;
  /** Keeps the instance alive for background work, on a host that puts no such function in `platform`. */
  waitUntil?: (work: Promise<unknown>) => void;
}

/** SvelteKit's `Handle`, spelled out because versions 2 and 3 export it from different modules. */
export type McpHandle = (input: {
  event: RequestEvent;
  resolve: (event: RequestEvent) => Response | Promise<Response>;
}) => Response | Promise<Response>;

/**
 * A `handle` hook that serves `handler` at `path`, together with its `/.well-known` documents.
 *
 * @example export const handle = sequence(authenticate, mountMcp(handler));
 */
export function mountMcp(
  handler: (request: Request) => Response | Promise<Response>,
  options: MountOptions = {},
): McpHandle {
  const match = createMountMatcher(options);
  const base = checkedBase(options.base, "paths.base");
  if (options.path !== "/" && options.path?.endsWith("/")) {
    throw new TypeError(`mountMcp: write the path "${options.path}" without its trailing slash.`);
  }

  async function serve(event: RequestEvent, params: RouteParams): Promise<Response> {
    const host = new KitHost(event, params, base, options.waitUntil);
    try {
      return await handler(attachHost(event.request, host));
    } finally {
      host.responded();
    }
  }

  return ({ event, resolve }) => {
    // For these, `event.url` is that of a page, and not the URL that was requested.
    if (event.isDataRequest || event.isRemoteRequest) return resolve(event);
    const found = match(event.request.method, event.url.pathname, base);
    if (!found) return resolve(event);
    if (hasStraySlash(event, base)) return redirectWithoutSlash(event.url);
    if (!found.shared) return serve(event, found.params);
    return Promise.resolve(resolve(event)).then((own) =>
      appAnswered(own) ? own : serve(event, found.params),
    );
  };
}

/**
 * SvelteKit redirects `/path/` before any hook runs, so hooks guard a path with `===`, and serving that form would
 * let callers past them. Where a route matched, SvelteKit has already held the URL to the app's `trailingSlash`.
 */
function hasStraySlash({ url: { pathname }, route }: RequestEvent, base: string): boolean {
  if (!pathname.endsWith("/") || pathname === `${base}/`) return false;
  // The documents are public.
  return route.id === null && !pathname.includes("/.well-known/");
}

function redirectWithoutSlash(url: URL): Response {
  return new Response(null, { status: 307, headers: { location: withoutSlash(url) } });
}
