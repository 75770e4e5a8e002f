import {
  checkedBase,
  createMountMatcher,
  type MountOptions as CoreMountOptions,
} from "@quayside/mcp-core/adapter";
import { mountOnH3v1, type H3v1Event } from "./h3-v1.js";
import { mountOnH3v2, type H3v2Event } from "./h3-v2.js";

export interface MountOptions extends CoreMountOptions {
  /** In Nitro 3, the app's `baseURL` if it has one. Nitro 2 and Nuxt make theirs known. */
  base?: string;
}

/** An event handler for h3 v1 and v2, whose event types have little in common. */
export type McpEventHandler = (event: { context: object }, next?: () => unknown) => unknown;

/**
 * Middleware that serves `handler` at `path`, together with its `/.well-known` documents.
 *
 * @example
 * // server/middleware/mcp.ts
 * export default mountMcp(handler, { path: "/api/mcp" });
 */
export function mountMcp(
  handler: (request: Request) => Response | Promise<Response>,
  options: MountOptions = {},
): McpEventHandler {
  const match = createMountMatcher(options);
  const base = checkedBase(options.base, "baseURL");
  const v1 = mountOnH3v1(handler, match, options.path);
  const v2 = mountOnH3v2(handler, match, base);

  // The events are typed by shape, so that this package imports neither version. Only v2 has `url`.
  const middleware: McpEventHandler = (event, next) =>
    "url" in event ? v2(event as H3v2Event, next) : v1(event as H3v1Event);
  // h3 v1 warns about a handler without this mark, which is all that its defineEventHandler adds.
  return Object.assign(middleware, { __is_handler__: true });
}
