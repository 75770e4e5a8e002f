import { createHash } from "node:crypto";
import { subscribe } from "node:diagnostics_channel";
import type { IncomingMessage, RequestListener, ServerResponse } from "node:http";
import { foreignName, hasToken, isDevEndpoint } from "../access/gate.js";
import type { RequestRecord } from "../activity/requests.js";
import type { DevServer } from "../dev-server.js";
import { attemptOf } from "../errors/from-server.js";
import type { Interceptor } from "../next/intercept.js";
import { tabScript } from "../tab/script.js";
import type { OwnAddress } from "./own-address.js";
import { addScriptTag } from "./script-tag.js";

export const MCP_PATH = "/_next/mcp";
const SCRIPT_PATH = "/_next/static/next-dev-mcp.js";
const NO_TOKEN =
  "This endpoint needs a bearer token. Connect through the next-dev-mcp command, or send the token from " +
  "NEXT_DEV_MCP_TOKEN or .next-dev-mcp/token.";

/** Decides what becomes of each request and socket that reaches the dev server. */
export function frontDoor(dev: DevServer, address: OwnAddress): Interceptor {
  const { config, hmrPath } = dev.next;
  const socketPath = `${hmrPath}/next-dev-mcp`;
  const script = tabScript(socketPath);
  const scriptUrl = `${config.basePath}${SCRIPT_PATH}?v=${createHash("sha1").update(script).digest("hex").slice(0, 8)}`;
  let endpoint: Promise<RequestListener> | undefined;

  function foreign({ headers }: IncomingMessage): string | undefined {
    const ownHost = URL.parse(address.origin)?.hostname;
    return foreignName(headers, [...(config.allowedDevOrigins ?? []), ...(ownHost ? [ownHost] : [])]);
  }

  const urlsAsSent = new WeakMap<IncomingMessage, string>();
  subscribe("http.server.request.start", (message) => {
    const { request: req } = message as { request: IncomingMessage };
    urlsAsSent.set(req, req.url ?? "/");
    // Next answers this one endpoint before the interceptor's turn, so it is sent on to one that comes after.
    if (req.url?.includes("/_next/development/request-insights") && foreign(req))
      req.url = "/__nextjs_refused";
  });

  function serveMcp(req: IncomingMessage, res: ServerResponse): void {
    if (!hasToken(req.headers, dev.token))
      return refuse(res.setHeader("www-authenticate", "Bearer"), 401, NO_TOKEN);
    // The origin has passed a check that knows `allowedDevOrigins`, and compression would hold progress back.
    delete req.headers.origin;
    delete req.headers["accept-encoding"];
    endpoint ??= import("./mcp-endpoint.js").then(({ mcpEndpoint }) => mcpEndpoint(dev));
    endpoint.then(
      (serve) => serve(req, res),
      (error: unknown) => refuse(res, 500, `next-dev-mcp could not load: ${String(error)}`),
    );
  }

  function watchAppRequest(req: IncomingMessage, res: ServerResponse, isForeign: boolean): void {
    const check = dev.checks.of(req);
    if (check) {
      // A check has its own short-lived browser cache, so a sweep loads and compiles each script once. webpack,
      // though, rewrites its chunks whenever it builds one more route, such as an error page.
      const isSteady = dev.next.bundler === "turbopack" && req.url?.startsWith("/_next/static/");
      if (isSteady) res.setHeader("cache-control", "max-age=3600");
      delete req.headers["accept-encoding"];
    }
    const onEnd = (record: RequestRecord): void => {
      if (res.statusCode < 500)
        void dev.ledger.retried(attemptOf(record), record.startTime, !!check && !record.isRsc);
    };
    dev.requests.enter(req, res, { url: urlsAsSent.get(req) ?? config.basePath + req.url, check, onEnd });
    if (!isForeign && req.headers.accept?.includes("text/html")) addScriptTag(res, scriptUrl);
  }

  return {
    request(req, res) {
      address.learnFrom(req);
      const url = req.url ?? "/";
      const path = url.replace(/\/?(\?.*)?$/s, "");
      const stranger = foreign(req);
      if (stranger && (path === MCP_PATH || isDevEndpoint(url))) {
        refuse(
          res,
          403,
          `${stranger} is not allowed here. To allow it, add it to allowedDevOrigins in next.config.`,
        );
      } else if (path === MCP_PATH) {
        serveMcp(req, res);
      } else if (path === SCRIPT_PATH) {
        res
          .writeHead(200, { "content-type": "text/javascript", "cache-control": "max-age=31536000" })
          .end(script);
      } else {
        watchAppRequest(req, res, stranger !== undefined);
        return false;
      }
      return true;
    },

    upgrade(req, socket, head) {
      const isTab = req.url === socketPath;
      const isSameOrigin = URL.parse(req.headers.origin ?? "")?.host === req.headers.host;
      if (foreign(req) || (isTab && !isSameOrigin))
        socket.end("HTTP/1.1 403 Forbidden\r\nConnection: close\r\n\r\n");
      else if (isTab) void dev.tabs().then((tabs) => tabs.accept(req, socket, head));
      else return false;
      return true;
    },

    ignoresNews: (req) => dev.checks.of(req) !== undefined,
  };
}

function refuse(res: ServerResponse, status: number, message: string): void {
  res.writeHead(status, { "content-type": "application/json", "cache-control": "no-store" });
  res.end(JSON.stringify({ jsonrpc: "2.0", id: null, error: { code: -32000, message } }));
}
