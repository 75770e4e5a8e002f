import { once } from "node:events";
import { createServer, request as httpRequest } from "node:http";
import { hostOf } from "@quayside/mcp-core/adapter";
import { createApp, createRouter, eventHandler, readBody, setCookie, toNodeListener, toWebHandler } from "h3";
import { expect, onTestFinished, test, vi } from "vitest";
import { createMcpHandler, h3Event, mountMcp, routeParam } from "../src/index.js";

const SSE = { headers: { "content-type": "text/event-stream" } };
const echo = async (request) => new Response(await request.text());
const eventually = (check) => vi.waitFor(check, { timeout: 20_000 });

function appWith(middleware, base = "/") {
  const app = createApp();
  for (const layer of middleware) app.use(base, layer);
  return app.use(eventHandler(() => "app"));
}

async function listen(app) {
  const server = createServer(toNodeListener(app)).listen(0, "127.0.0.1");
  await once(server, "listening");
  onTestFinished(() => {
    server.close().closeAllConnections();
  });
  return `http://127.0.0.1:${server.address().port}`;
}

const text = async (url, init) => (await fetch(url, init)).text();

test("serves the endpoint with the event and its params, and leaves other routes alone", async () => {
  const signIn = eventHandler((event) => void (event.context.user = "ada"));
  const mount = mountMcp(
    (request) => new Response(`${h3Event(request).context.user} ${routeParam(request, "tenant")}`),
    { path: "/:tenant/mcp" },
  );
  const origin = await listen(appWith([signIn, mount]));
  expect(await text(`${origin}/a%2520b/mcp/?x=1`)).toBe("ada a%20b");
  expect(await text(`${origin}/.well-known/oauth-protected-resource/acme/mcp`)).toBe("ada acme");
  expect(await text(`${origin}/acme/other`)).toBe("app");
});

test("finds the base path, and passes on the whole URL without believing forwarded headers", async () => {
  const mount = mountMcp((request) => Response.json([request.url, hostOf(request).basePath]));
  const origin = await listen(appWith([mount], "/shop"));
  const headers = { "x-forwarded-proto": "https", "x-forwarded-host": "other.test" };
  const url = `${origin}/shop/api/mcp?x=1`;
  expect(await (await fetch(url, { headers })).json()).toEqual([url, "/shop"]);
  expect(await text(`${origin}/api/mcp`)).toBe("app");
});

test.each(["a b", "x/.well-known/oauth-protected-resource?"])(
  "keeps the path with a Host of %j",
  async (host) => {
    const origin = await listen(
      appWith([mountMcp((request) => new Response(new URL(request.url).pathname))]),
    );
    const [response] = await once(httpRequest(`${origin}/api/mcp`, { headers: { host } }).end(), "response");
    expect((await response.toArray()).join("")).toBe("/api/mcp");
  },
);

test.each([
  ["nothing has read it", async () => {}],
  ["middleware has read it", (event) => readBody(event).then(() => {})],
  [
    "the host has parsed it",
    async ({ node: { req } }) => void (req.body = JSON.parse((await req.toArray()).join(""))),
  ],
])("passes on the body when %s", async (_, before) => {
  const origin = await listen(appWith([eventHandler(before), mountMcp(echo)]));
  const init = { method: "POST", headers: { "content-type": "application/json" }, body: '{"a":"é"}' };
  expect(await text(`${origin}/api/mcp`, init)).toBe(init.body);
});

test("serves an app that is called with a Web Request", async () => {
  const handle = toWebHandler(appWith([mountMcp(echo)]));
  const response = await handle(new Request("http://localhost/api/mcp", { method: "POST", body: "hello" }));
  expect(await response.text()).toBe("hello");
});

test("sends JSON whole, with its status, its headers and the cookies of earlier middleware", async () => {
  const earlier = eventHandler((event) => setCookie(event, "session", "1"));
  const headers = { "retry-after": "3", "set-cookie": "theme=dark" };
  const origin = await listen(
    appWith([earlier, mountMcp(() => Response.json("é", { status: 429, headers }))]),
  );
  const response = await fetch(`${origin}/api/mcp`);
  expect([response.status, await response.json()]).toEqual([429, "é"]);
  expect(Object.fromEntries(response.headers)).toMatchObject({ "retry-after": "3", "content-length": "4" });
  expect(response.headers.getSetCookie()).toEqual(["session=1; Path=/", "theme=dark"]);
});

test("a client that takes only JSON gets keep-alives while its call runs", async () => {
  const release = new AbortController();
  const slow = () => once(release.signal, "abort").then(() => ({ content: [] }));
  const handler = createMcpHandler((server) => void server.registerTool("slow", {}, slow), {
    limits: { keepAliveMs: 10 },
  });
  const response = await fetch(`${await listen(appWith([mountMcp(handler)]))}/api/mcp`, {
    method: "POST",
    headers: { "content-type": "application/json", accept: "application/json" },
    body: JSON.stringify({ jsonrpc: "2.0", id: 1, method: "tools/call", params: { name: "slow" } }),
  });
  let body = "";
  for await (const chunk of response.body.pipeThrough(new TextDecoderStream())) {
    body += chunk;
    // The tool ends only once something has arrived.
    release.abort();
  }
  expect(body).toMatch(/^\n+\{/);
  expect(JSON.parse(body).result).toEqual({ content: [] });
});

test("the slash form is served as h3 serves its own routes, behind middleware for the path", async () => {
  const own = await listen(
    createApp().use(
      createRouter().get(
        "/api/own",
        eventHandler(() => "own"),
      ),
    ),
  );
  expect(await text(`${own}/api/own/`)).toBe("own");

  const guarded = createApp()
    .use(
      "/api/mcp",
      eventHandler(() => "refused"),
    )
    .use(mountMcp(echo));
  expect(await text(`${await listen(guarded)}/api/mcp/`)).toBe("refused");
});

test("hands background work to the event", async () => {
  const work = Promise.resolve();
  const waitUntil = vi.fn();
  const mount = mountMcp((request) => (hostOf(request).waitUntil(work), new Response()));
  const origin = await listen(appWith([eventHandler((event) => void (event.waitUntil = waitUntil)), mount]));
  await text(`${origin}/api/mcp`);
  expect(waitUntil).toHaveBeenCalledExactlyOnceWith(work);
});

test.each(["before", "after"])("aborts when the client leaves %s the signal is first read", async (when) => {
  const client = new AbortController();
  const aborted = vi.fn();
  const mount = mountMcp(async (request) => {
    if (when === "after") aborted(hostOf(request).signal.aborted);
    client.abort();
    await once(h3Event(request).node.res, "close");
    aborted(hostOf(request).signal.aborted);
    return new Response();
  });
  const origin = await listen(appWith([mount]));
  await expect(fetch(`${origin}/api/mcp`, { signal: client.signal })).rejects.toThrow("aborted");
  await eventually(() => expect(aborted).toHaveBeenLastCalledWith(true));
  expect(aborted.mock.calls.flat()).toEqual(when === "after" ? [false, true] : [true]);
});

test("does not abort a request that was answered", async () => {
  const aborted = vi.fn();
  const mount = mountMcp((request) => {
    const { signal } = hostOf(request);
    h3Event(request).node.res.once("close", () => aborted(signal.aborted));
    return new Response("done");
  });
  await text(`${await listen(appWith([mount]))}/api/mcp`);
  await eventually(() => expect(aborted).toHaveBeenCalledWith(false));
});

test("pulls a stream only as fast as the client reads, and cancels it when the client leaves", async () => {
  const CHUNKS = 1024;
  const chunk = new Uint8Array(64 * 1024);
  const cancel = vi.fn();
  let res;
  let pulled = 0;
  let mostBuffered = 0;
  function pull(controller) {
    mostBuffered = Math.max(mostBuffered, res.writableLength);
    if (++pulled <= CHUNKS) controller.enqueue(chunk);
  }
  const mount = mountMcp((request) => {
    res = h3Event(request).node.res;
    return new Response(new ReadableStream({ pull, cancel }), SSE);
  });
  const reader = (await fetch(`${await listen(appWith([mount]))}/api/mcp`)).body.getReader();
  for (let left = CHUNKS * chunk.length; left > 0;) left -= (await reader.read()).value.length;
  expect(mostBuffered).toBeLessThan(8 * chunk.length);
  await reader.cancel();
  await eventually(() => expect(cancel).toHaveBeenCalled());
});

test("cancels a stream whose client left before it began", async () => {
  const client = new AbortController();
  const cancel = vi.fn();
  const mount = mountMcp(async (request) => {
    client.abort();
    await once(h3Event(request).node.res, "close");
    return new Response(new ReadableStream({ cancel }), SSE);
  });
  const origin = await listen(appWith([mount]));
  await expect(fetch(`${origin}/api/mcp`, { signal: client.signal })).rejects.toThrow("aborted");
  await eventually(() => expect(cancel).toHaveBeenCalled());
});
