import type { IncomingMessage, ServerResponse } from "node:http";
import type { Duplex } from "node:stream";
import { withoutNews } from "./hmr-news.js";
import type { NextDev } from "./next-dev.js";

export interface Interceptor {
  /** Sees each request before Next routes it, with basePath off `req.url`. Returns true if it answers. */
  request(req: IncomingMessage, res: ServerResponse): boolean;
  /** Sees each WebSocket upgrade under Next's HMR path. Returns true if it takes the socket. */
  upgrade(req: IncomingMessage, socket: Duplex, head: Buffer): boolean;
  /** Whether the page that opens this HMR socket ignores news of builds. */
  ignoresNews(req: IncomingMessage): boolean;
}

/** Takes the place in Next's request pipeline where its own dev endpoints sit. */
export function intercept({ hotReloader }: NextDev, interceptor: Interceptor): void {
  const run = hotReloader.run.bind(hotReloader);
  const onHMR = hotReloader.onHMR.bind(hotReloader);
  // Next starts over with the same request when a route declines it.
  const seen = new WeakSet<IncomingMessage>();

  // Not async: an async context that the interceptor enters has to reach the caller.
  hotReloader.run = (req, res, url) => {
    if (seen.has(req)) return run(req, res, url);
    seen.add(req);
    return interceptor.request(req, res) ? Promise.resolve({ finished: true }) : run(req, res, url);
  };
  hotReloader.onHMR = (req, socket, head, onSocket, ...rest) => {
    if (interceptor.upgrade(req, socket, head)) return;
    onHMR(req, socket, head, interceptor.ignoresNews(req) ? withoutNews(onSocket) : onSocket, ...rest);
  };
}
