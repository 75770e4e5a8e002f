import { describe, expect, onTestFinished, test, vi } from "vitest";
import { memoryBackend, progress, ResourceTemplate } from "../../src/index.js";
import { allOf, answerOf, deferred, ERAS, post, rpc, say, serve, textOf, user } from "../wire.js";
import { naming, refusalOf, waiting } from "./busy.js";

test("a body is served at its limits, and refused one past them", async () => {
  const handler = serve(() => {}, { limits: { bodyBytes: 200, depth: 4 } });
  const ping = (value) => JSON.stringify({ jsonrpc: "2.0", id: 1, method: "ping", params: { value } });
  for (const declared of [true, false]) {
    const sized = (bytes) =>
      post(ping(0).padEnd(bytes), { headers: { "content-length": declared ? String(bytes) : undefined } });
    expect((await handler(sized(200))).status).toBe(200);
    expect(await refusalOf(handler(sized(201)))).toMatchObject({
      status: 413,
      message: expect.stringContaining("limits.bodyBytes"),
    });
  }
  expect((await handler(post(ping([['[[{"\\"[[\\']])))).status).toBe(200);
  expect(await refusalOf(handler(post(ping(["\\", [[]]]))))).toMatchObject({
    status: 400,
    message: expect.stringContaining("limits.depth"),
  });
});

describe.each(ERAS)("in %s", (era) => {
  const call = (options?) => rpc(era, "tools/call", { name: "wait" }, options);

  test.each([
    ["application/json, text/event-stream", "text/event-stream", /^(: keep-alive\n\n)+event: /],
    ["*/*", "application/json", /^\n+\{/],
  ])(
    "with Accept %s, a stuck tool gets keep-alives, then an abort and an error",
    async (accept, type, start) => {
      vi.useFakeTimers();
      onTestFinished(() => void vi.useRealTimers());
      const { handler, signals, running } = waiting();
      const pending = handler(call({ headers: { accept } }));
      await running(1);
      await vi.advanceTimersByTimeAsync(15_000);
      const response = await pending;
      const text = response.text();
      await vi.advanceTimersByTimeAsync(280_000);
      expect(signals[0].aborted).toBe(false);
      await vi.advanceTimersByTimeAsync(5000);
      expect([response.headers.get("content-type"), signals[0].aborted]).toEqual([type, true]);
      expect(await text).toMatch(start);
      expect(await text).toContain("limits.callMs is 300000");
    },
  );

  test("one caller's calls are capped, and anonymous callers cannot take a signed-in one's place", async () => {
    const { handler, release, running } = waiting({ limits: { callsPerCaller: 1, callsInFlight: 2 } });
    const held = [call(), call(), call({ authInfo: user("ann") })].map((request) =>
      answerOf(handler(request)),
    );
    await running(3);
    expect(await refusalOf(handler(call()))).toEqual(naming(503, "limits.callsInFlight"));
    expect(await refusalOf(handler(call({ authInfo: user("ann") })))).toEqual(
      naming(429, "limits.callsPerCaller"),
    );
    held.push(answerOf(handler(call({ authInfo: user("bob") }))));
    await running(4);
    release();
    expect((await Promise.all(held)).map(({ result }) => textOf(result))).toEqual(Array(4).fill("done"));
    expect((await handler(call({ authInfo: user("ann") }))).status).toBe(200);
  });

  test("the rate is counted for each caller, and starts again after a minute", async () => {
    vi.useFakeTimers({ toFake: ["performance"] });
    onTestFinished(() => void vi.useRealTimers());
    const { handler, release } = waiting({
      limits: { callsPerMinute: 2 },
      identify: (request) => request.headers.get("x-address"),
    });
    release();
    const statuses = async (options) => [
      (await handler(call(options))).status,
      (await handler(call(options))).status,
      (await handler(call(options))).status,
    ];
    expect(await statuses({ authInfo: user("ann") })).toEqual([200, 200, 429]);
    expect(await statuses({ headers: { "x-address": '["","ann"]' } })).toEqual([200, 200, 429]);
    expect(await statuses()).toEqual([200, 200, 200]);
    vi.advanceTimersByTime(20_000);
    expect(await refusalOf(handler(call({ authInfo: user("ann") })))).toEqual({
      ...naming(429, "limits.callsPerMinute"),
      retry: "40",
    });
    vi.advanceTimersByTime(40_000);
    expect(await statuses({ authInfo: user("ann") })).toEqual([200, 200, 429]);
  });

  const chatty = (send, finished = () => {}) =>
    serve(
      (server) =>
        server.registerTool("chat", {}, async (ctx) => {
          for (let n = 1; n <= 2000; n++) await send(ctx, n);
          finished();
          return say("done");
        }),
      { capabilities: { logging: {} }, limits: { unreadBytes: 10_000 } },
    );
  const chat = () =>
    rpc(
      era,
      "tools/call",
      { name: "chat" },
      { meta: { progressToken: 1, ...(era === "2026" && { "io.modelcontextprotocol/logLevel": "info" }) } },
    );

  test("a reader that keeps up gets every message, however fast they come", async () => {
    expect(await allOf(chatty(progress)(chat()))).toHaveLength(2001);
  });

  test("a reader that pauses loses progress, but gets the result", async () => {
    const finished = deferred();
    const response = await chatty(progress, finished.resolve)(chat());
    await finished.promise;
    const text = await response.text();
    expect(text.length).toBeLessThan(11_000);
    expect(text).toContain('"done"');
  });

  test("a reader that pauses on other messages has its call ended", async () => {
    const finished = deferred();
    const response = await chatty((ctx, n) => ctx.mcpReq.log("info", n), finished.resolve)(chat());
    await finished.promise;
    const messages = await allOf(response);
    expect(messages.length).toBeLessThan(200);
    expect(messages.at(-1).error.message).toContain("limits.unreadBytes");
  });
});

test("instances pool their counts, and no call waits for the backend", async () => {
  const options = (backend) => ({ backend, limits: { callsPerMinute: 10 } });
  const shared = { ...memoryBackend(), shared: true };
  const instances = [serve(() => {}, options(shared)), serve(() => {}, options(shared))];
  let served = 0;
  for (let n = 0; n < 20; n++)
    served += (await instances[n % 2](rpc("2025", "ping", {}, { authInfo: user("ann") }))).ok;
  expect(served).toBeGreaterThanOrEqual(10);
  expect(served).toBeLessThanOrEqual(12);

  const stuck = serve(() => {}, options({ ...shared, increment: () => new Promise(() => {}) }));
  expect((await stuck(rpc("2025", "ping", {}, { authInfo: user("ann") }))).status).toBe(200);
});

test("callers that identify names cannot take a signed-in caller's place", async () => {
  const { handler, running } = waiting({ limits: { callsInFlight: 1 }, identify: () => "10.0.0.1" });
  void handler(rpc("2025", "tools/call", { name: "wait" }));
  await running(1);
  expect((await handler(rpc("2025", "ping"))).status).toBe(503);
  expect((await handler(rpc("2025", "ping", {}, { authInfo: user("ann") }))).status).toBe(200);
});

test("notifications have a rate of their own", async () => {
  const handler = serve(() => {}, { limits: { callsPerMinute: 1 } });
  const send = async (method, id) =>
    (await handler(rpc("2025", method, {}, { id, authInfo: user("ann") }))).status;
  expect([await send("ping"), await send("ping")]).toEqual([200, 429]);
  expect([
    await send("notifications/cancelled", null),
    await send("notifications/initialized", null),
  ]).toEqual([202, 429]);
});

test("uploads that stall are capped", async () => {
  const handler = serve(() => {}, { limits: { callsInFlight: 1 } });
  const { readable, writable } = new TransformStream();
  const stalled = handler(
    new Request(rpc("2025", "ping"), { method: "POST", body: readable, duplex: "half" }),
  );
  expect(await refusalOf(handler(rpc("2025", "ping")))).toEqual(naming(503, "limits.callsInFlight"));
  await writable.abort();
  expect((await stalled).status).toBe(400);
  expect((await handler(rpc("2025", "ping"))).status).toBe(200);
});

test("a stream cannot hold a large request in memory", async () => {
  const request = rpc("2026", "subscriptions/listen", { notifications: {}, padding: "x".repeat(70_000) });
  expect((await serve(() => {})(request)).status).toBe(413);
});

test("one caller's made-up sessions cannot fill the store", async () => {
  const template = new ResourceTemplate("x://{id}", { list: undefined });
  const handler = serve((server) => server.registerResource("any", template, {}, () => ({ contents: [] })), {
    capabilities: { resources: { subscribe: true } },
  });
  const subscribe = async (name, n) => {
    const headers = { "mcp-session-id": `1.${String(n).padStart(22, "0")}.e30` };
    return (
      await handler(
        rpc(
          "2025",
          "resources/subscribe",
          { uri: `x://${"a".repeat(2000)}` },
          { headers, authInfo: user(name) },
        ),
      )
    ).status;
  };
  let accepted = 0;
  while (accepted < 2000 && (await subscribe("ann", accepted)) === 200) accepted++;
  expect(accepted).toBeGreaterThan(900);
  // Repeating a subscription stores nothing, so it costs nothing.
  expect([await subscribe("ann", 5000), await subscribe("ann", 0), await subscribe("bob", 0)]).toEqual([
    429, 200, 200,
  ]);
});

test("large requests that run at once are capped by size, and small ones go on", async () => {
  const { handler, release, running } = waiting({ limits: { bytesInFlight: 100_000 } });
  const large = (name) =>
    handler(
      rpc(
        "2025",
        "tools/call",
        { name: "wait", arguments: { text: "x".repeat(60_000) } },
        { authInfo: user(name) },
      ),
    );
  const held = [large("ann"), large("bob")];
  await running(2);
  expect(await refusalOf(large("ann"))).toEqual(naming(429, "limits.bytesInFlight"));
  expect(await refusalOf(large("cy"))).toEqual(naming(503, "limits.bytesInFlight"));
  expect((await handler(rpc("2025", "ping", {}, { authInfo: user("ann") }))).status).toBe(200);
  release();
  await Promise.all(held);
  expect((await large("ann")).status).toBe(200);
});

test("an upload that stalls ends at the deadline", async () => {
  const request = new Request(rpc("2025", "ping"), {
    method: "POST",
    body: new ReadableStream(),
    duplex: "half",
  });
  const refusal = await refusalOf(serve(() => {}, { limits: { callMs: 20 } })(request));
  expect(refusal).toMatchObject({ status: 408, message: expect.stringContaining("limits.callMs") });
});

test("a caller under the rate is served when another instance joins late in the minute", async () => {
  vi.useFakeTimers({ toFake: ["performance", "Date"] });
  onTestFinished(() => void vi.useRealTimers());
  const options = { backend: { ...memoryBackend(), shared: true }, limits: { callsPerMinute: 70 } };
  const instances = [serve(() => {}, options), serve(() => {}, options)];
  const statuses = new Set();
  for (let second = 0; second < 150; second++) {
    statuses.add(
      (await instances[second < 55 ? 0 : second % 2](rpc("2025", "ping", {}, { authInfo: user("ann") })))
        .status,
    );
    vi.advanceTimersByTime(1000);
  }
  expect([...statuses]).toEqual([200]);
});
