import { EventEmitter } from "node:events";
import { hostOf } from "@quayside/mcp-core/adapter";
import { describe, expect, test, vi } from "vitest";
import { mountMcp, requestEvent, routeParam } from "../src/index.js";

const notFound = () => new Response("app", { status: 404, headers: { "content-type": "text/html" } });
const ours = () => new Response("handler");

function run(handle, path, { method = "GET", resolve = notFound, ...rest } = {}) {
  const url = new URL(path, "http://localhost");
  return handle({
    event: { url, request: new Request(url, { method }), route: { id: null }, locals: {}, ...rest },
    resolve,
  });
}
const answer = async (...args) => (await run(...args)).text();

describe("routing", () => {
  const handle = mountMcp(ours);

  test.each([
    "/api/mcp",
    "/.well-known/oauth-protected-resource/api/mcp",
    "/.well-known/oauth-protected-resource/api/mcp/",
  ])("serves %s", async (path) => expect(await answer(handle, path)).toBe("handler"));

  test.each(["/", "/api/mcp/other", "/.well-known/security.txt"])("leaves %s to the app", async (path) =>
    expect(await answer(handle, path)).toBe("app"),
  );

  test.each(["isDataRequest", "isRemoteRequest"])("leaves a request with %s to the app", async (flag) =>
    expect(await answer(handle, "/api/mcp", { [flag]: true })).toBe("app"),
  );

  test("serves a shared discovery URL only if the app has no document there", async () => {
    const path = "/.well-known/oauth-authorization-server";
    expect(await answer(handle, path)).toBe("handler");
    expect(await answer(handle, path, { resolve: () => Response.json("own") })).toBe('"own"');
  });

  test("serves below a base path, and tells core of it", async () => {
    const based = mountMcp((request) => new Response(hostOf(request).basePath), { base: "/shop/" });
    expect(await answer(based, "/shop/api/mcp")).toBe("/shop");
    expect(await answer(based, "/shop/.well-known/oauth-protected-resource/shop/api/mcp")).toBe("/shop");
    expect(await answer(based, "/api/mcp")).toBe("app");
  });

  test("refuses a base that is not a path", () => {
    expect(() => mountMcp(ours, { base: "./" })).toThrow('must start with "/"');
  });
});

describe("a trailing slash", () => {
  test("is sent to the exact path, where an earlier hook's guard applies", async () => {
    const handler = vi.fn(ours);
    const { status, headers } = await run(mountMcp(handler), "/api/mcp/?key=a%20b", { method: "POST" });
    const target = new URL(headers.get("location"), "https://example.com/prefix/api/mcp/");
    expect([status, target.href]).toEqual([307, "https://example.com/prefix/api/mcp?key=a%20b"]);
    expect(handler).not.toHaveBeenCalled();
  });

  test("is served where a route of the app takes it", async () => {
    expect(await answer(mountMcp(ours), "/api/mcp/", { route: { id: "/api/mcp" } })).toBe("handler");
  });

  test("belongs to the root, and to no other path", async () => {
    expect(await answer(mountMcp(ours, { path: "/" }), "/")).toBe("handler");
    expect(await answer(mountMcp(ours, { path: "/", base: "/shop" }), "/shop/")).toBe("handler");
    expect(() => mountMcp(ours, { path: "/mcp/" })).toThrow(/without its trailing slash/);
  });
});

test("the handler reaches the event and the route's params", async () => {
  const handle = mountMcp(
    (request) => Response.json([requestEvent(request).locals.user, routeParam(request, "tenant")]),
    { path: "/[tenant]/mcp" },
  );
  expect(await answer(handle, "/a%20b/mcp", { locals: { user: "ada" } })).toBe('["ada","a b"]');
});

describe("background work", () => {
  const work = Promise.resolve();
  function handOver(request) {
    hostOf(request).waitUntil(work);
    return ours();
  }

  test.each(["ctx", "context"])("goes to platform.%s", async (name) => {
    const waitUntil = vi.fn();
    await run(mountMcp(handOver), "/api/mcp", { platform: { [name]: { waitUntil } } });
    expect(waitUntil).toHaveBeenCalledExactlyOnceWith(work);
  });

  test("goes to the waitUntil option", async () => {
    const waitUntil = vi.fn();
    await run(mountMcp(handOver, { waitUntil }), "/api/mcp");
    expect(waitUntil).toHaveBeenCalledExactlyOnceWith(work);
  });
});

describe("on Node", () => {
  const signalOf = (request) => hostOf(request).signal;

  test("a closed socket aborts a call that has not answered", async () => {
    const socket = new EventEmitter();
    const handle = mountMcp((request) => {
      const signal = signalOf(request);
      socket.emit("close");
      return Response.json(signal.aborted);
    });
    expect(await answer(handle, "/api/mcp", { platform: { req: { socket } } })).toBe("true");
  });

  test("so does one that closed before the handler looked", async () => {
    const handle = mountMcp((request) => Response.json(signalOf(request).aborted));
    expect(
      await answer(handle, "/api/mcp", {
        platform: { req: { socket: Object.assign(new EventEmitter(), { destroyed: true }) } },
      }),
    ).toBe("true");
  });

  test("no listener stays on a kept-alive socket, whenever the signal is read", async () => {
    const socket = new EventEmitter();
    const platform = { req: { socket } };
    await run(
      mountMcp((request) => Response.json(signalOf(request).aborted)),
      "/api/mcp",
      { platform },
    );
    const late = vi.fn(ours);
    await run(mountMcp(late), "/api/mcp", { platform });
    expect(signalOf(late.mock.calls[0][0]).aborted).toBe(false);
    expect(socket.listenerCount("close")).toBe(0);
  });
});
