import { describe, expect, test } from "vitest";
import { progress } from "../../src/index.js";
import { ERAS, say, serve } from "../wire.js";
import { auth, ENDPOINT, headersFor, messageFor, post, read, requestFor } from "./wire.js";

const JSON_TYPE = "application/json";
const SSE = "text/event-stream";

function setup(server) {
  server.registerTool("hello", {}, () => say("héllo"));
  server.registerTool("work", {}, async (ctx) => {
    await progress(ctx, 1);
    return say("done");
  });
  server.registerPrompt("hello", {}, () => ({ messages: [] }));
  server.registerResource("hello", "note://1", {}, () => ({ contents: [] }));
}

describe.each(ERAS)("%s", (era) => {
  const hello = (headers, options?) =>
    post(era, serve(setup, options), "tools/call", { name: "hello" }, headers);

  test.each([
    ["application/json, text/event-stream", JSON_TYPE, SSE],
    ["text/event-stream,application/json", JSON_TYPE, SSE],
    ["application/json", JSON_TYPE, JSON_TYPE],
    ["Application/JSON; charset=utf-8", JSON_TYPE, JSON_TYPE],
    ["application/*", JSON_TYPE, JSON_TYPE],
    ["*/*, text/event-stream;q=0", JSON_TYPE, JSON_TYPE],
    ["text/event-stream", SSE, SSE],
    ["text/event-stream, application/json;q=0", SSE, SSE],
    ["*/*", JSON_TYPE, SSE],
    ["text/html, image/gif, image/jpeg, *; q=.2, */*; q=.2", JSON_TYPE, SSE],
    ["", JSON_TYPE, SSE],
    [undefined, JSON_TYPE, SSE],
  ])("Accept: %s gets %s, and %s when there is progress to report", async (accept, plain, streamed) => {
    const handler = serve(setup);
    const send = (method, params?) => post(era, handler, method, params, { accept });
    expect(await send("tools/call", { name: "hello" })).toMatchObject({
      status: 200,
      type: plain,
      result: say("héllo"),
    });
    expect(await send("tools/list")).toMatchObject({ type: plain, result: { tools: [{}, {}] } });
    expect(await send("prompts/get", { name: "hello" })).toMatchObject({
      type: plain,
      result: { messages: [] },
    });
    expect(await send("resources/read", { uri: "note://1" })).toMatchObject({
      type: plain,
      result: { contents: [] },
    });
    expect(await send("tools/call", { name: "none" })).toMatchObject({
      type: plain,
      error: { code: -32602 },
    });
    expect(await send("tools/call", { name: "work" })).toMatchObject({ type: plain, result: say("done") });
    const watched = await send("tools/call", { name: "work", _meta: { progressToken: 1 } });
    expect(watched).toMatchObject({ type: streamed, result: say("done") });
    expect(watched.messages).toHaveLength(streamed === SSE ? 2 : 1);
  });

  test("a client that takes neither format is told which there are", async () => {
    const { status, error } = await hello({ accept: "text/html" });
    expect([status, error.message]).toEqual([406, expect.stringContaining(JSON_TYPE)]);
  });

  test.each(["application/json; charset=utf-8", "application/json;charset=UTF-8", "Application/JSON"])(
    "Content-Type: %s is served",
    async (type) => expect((await hello({ "content-type": type })).result).toMatchObject(say("héllo")),
  );

  test.each(["text/plain", "application/x-www-form-urlencoded", "text/plain; application/json"])(
    "Content-Type: %s, which a foreign page can send, is refused",
    async (type) => expect((await hello({ "content-type": type })).status).toBe(415),
  );

  test("a body that starts with a byte order mark is served", async () => {
    const message = messageFor(era, "tools/call", { name: "hello" });
    const request = requestFor(era, message, {}, { body: `\uFEFF${JSON.stringify(message, null, 2)}\r\n` });
    expect((await read(serve(setup)(request))).result).toMatchObject(say("héllo"));
  });

  test.each(["/", "?utm_source=docs"])("a URL that ends in %s is served", async (ending) => {
    const message = messageFor(era, "tools/call", { name: "hello" });
    const init = { method: "POST", headers: headersFor(era, message), body: JSON.stringify(message) };
    expect((await read(serve(setup)(new Request(ENDPOINT + ending, init)))).result).toMatchObject(
      say("héllo"),
    );
  });

  test.each([
    "https://other.test",
    "null",
    "http://localhost.other.test",
    "https://app.example.com.other.test",
  ])("Origin: %s is refused, whatever the forwarded headers say", async (origin) => {
    const headers = { origin, "x-forwarded-host": "other.test", forwarded: "host=other.test;proto=https" };
    const reply = await hello(headers, { allowedOrigins: ["https://app.example.com"] });
    expect([reply.status, reply.error.message]).toEqual([403, expect.stringContaining("allowedOrigins")]);
    expect(reply.headers.has("access-control-allow-origin")).toBe(false);
  });

  test("an allowed origin can read replies and refusals", async () => {
    const origin = "https://app.example.com";
    for (const accept of [JSON_TYPE, SSE, "text/html"]) {
      const { headers } = await hello({ origin, accept }, { allowedOrigins: [origin] });
      expect(headers.get("access-control-allow-origin")).toBe(origin);
      expect(headers.get("access-control-expose-headers")).toMatch(/WWW-Authenticate.*Mcp-Session-Id/);
    }
  });
});

test.each([undefined, "2024-11-05", "2025-03-26", "2025-06-18"])(
  "a client of version %s is served without a session",
  async (version) => {
    const headers = { "mcp-protocol-version": version };
    expect((await post("2025", serve(setup), "tools/call", { name: "hello" }, headers)).result).toEqual(
      say("héllo"),
    );
  },
);

test("a preflight is answered before auth, and allows the headers that it asks for", async () => {
  const origin = "https://app.example.com";
  const handler = serve(setup, { allowedOrigins: [origin], auth });
  const asked = "authorization, mcp-method, mcp-param-region";
  const headers = {
    origin,
    "access-control-request-method": "POST",
    "access-control-request-headers": asked,
  };
  const response = await handler(new Request(ENDPOINT, { method: "OPTIONS", headers }));
  expect(response.status).toBe(204);
  expect(response.headers.get("access-control-allow-origin")).toBe(origin);
  expect(response.headers.get("access-control-allow-headers")).toBe(asked);
});

test.each([
  "/.well-known/oauth-protected-resource",
  "/.well-known/oauth-protected-resource/api/mcp",
  "/.well-known/oauth-authorization-server",
  "/api/mcp/.well-known/openid-configuration",
])("an open server answers %s with a JSON 404", async (path) => {
  expect(await read(serve(setup)(new Request(new URL(path, ENDPOINT))))).toMatchObject({
    status: 404,
    type: JSON_TYPE,
  });
});
