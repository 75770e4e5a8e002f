import { once } from "node:events";
import { describe, expect, onTestFinished, test, vi } from "vitest";
import { progress } from "../../src/index.js";
import { ERAS, say, serve } from "../wire.js";
import { auth, latch, messageFor, openSession, post, read, requestFor, signedIn } from "./wire.js";

const KINDS = [
  ["tools/call", { name: "hang" }],
  ["prompts/get", { name: "hang" }],
  ["resources/read", { uri: "hang://1" }],
];

/** A server whose tool, prompt and resource never return. `started` gives the running one's signal. */
function hanging(options?) {
  const { open, opened: started } = latch();
  const hang = (...args) => (open(args.at(-1).mcpReq.signal), new Promise(() => {}));
  const handler = serve((server) => {
    server.registerTool("hang", {}, hang);
    server.registerPrompt("hang", {}, hang);
    server.registerResource("hang", "hang://1", {}, hang);
  }, options);
  return { handler, started };
}

const aborted = async (signal) => signal.aborted || Boolean(await once(signal, "abort"));

describe("notifications/cancelled in a later POST", () => {
  const cancel = (handler, requestId, session) =>
    handler(
      requestFor(
        "2025",
        { jsonrpc: "2.0", method: "notifications/cancelled", params: { requestId } },
        session,
      ),
    );

  test.each(KINDS.flatMap((kind) => [0, "a:b"].map((id) => [kind[0], id, kind[1]])))(
    "aborts %s with the id %j, which gets no answer",
    async (method, id, params) => {
      const { handler, started } = hanging();
      const session = await openSession(handler);
      const reply = read(handler(requestFor("2025", messageFor("2025", method, params, id), session)));
      const signal = await started;
      expect((await cancel(handler, id, session)).status).toBe(202);
      expect(await aborted(signal)).toBe(true);
      expect((await reply).messages).toEqual([]);
    },
  );

  test("leaves alone another session's call, and an id of another type", async () => {
    const { handler, started } = hanging();
    const session = await openSession(handler);
    const [other, last] = [1, 2].map((id) =>
      read(handler(requestFor("2025", messageFor("2025", ...KINDS[0], id), session))),
    );
    const signal = await started;
    await cancel(handler, 1, await openSession(handler));
    await cancel(handler, "1", session);
    // Once a later cancellation has taken effect, these two have had their chance.
    await cancel(handler, 2, session);
    await last;
    expect(signal.aborted).toBe(false);
    await handler.close();
    expect((await other).error.message).toContain("shut down");
  });
});

describe.each(ERAS)("%s", (era) => {
  test.each(KINDS)("%s is aborted when its client goes away", async (method, params) => {
    const { handler, started } = hanging();
    const client = new AbortController();
    const reply = handler(requestFor(era, messageFor(era, method, params), {}, { signal: client.signal }));
    const signal = await started;
    client.abort();
    expect(await aborted(signal)).toBe(true);
    await reply;
  });

  describe.each([
    ["text/event-stream, application/json", /^: keep-alive\n/],
    ["application/json", /^\n+\{/],
  ])("with Accept: %s", (accept, keepAlive) => {
    test.each(KINDS)(
      "%s that never returns gets keep-alives, then an abort and an error",
      async (method, params) => {
        const { handler, started } = hanging();
        vi.useFakeTimers({ toFake: ["setTimeout", "clearTimeout", "performance"] });
        onTestFinished(() => void vi.useRealTimers());
        const reply = post(era, handler, method, params, { accept });
        const signal = await started;
        await vi.advanceTimersByTimeAsync(299_000);
        expect(signal.aborted).toBe(false);
        await vi.advanceTimersByTimeAsync(2000);
        const { text, error } = await reply;
        expect(text).toMatch(keepAlive);
        expect(error.message).toContain("limits.callMs is 300000");
        expect(await aborted(signal)).toBe(true);
      },
    );
  });

  test("a reader that pauses gets a bounded part of the progress, and then the result", async () => {
    const finished = latch();
    const chatty = async (ctx) => {
      for (let step = 1; step <= 500; step++) void progress(ctx, step, undefined, "x".repeat(1000));
      finished.open();
      return say("done");
    };
    const handler = serve((server) => server.registerTool("t", {}, chatty), {
      limits: { unreadBytes: 10_000 },
    });
    const message = messageFor(era, "tools/call", { name: "t", _meta: { progressToken: 1 } });
    const response = await handler(requestFor(era, message));
    await finished.opened;
    const { text, result } = await read(response);
    expect(text.length).toBeLessThan(15_000);
    expect(result).toMatchObject(say("done"));
  });

  test("one user who opens 2,000 streams is capped, and others are served", async () => {
    const handler = serve((server) => server.registerTool("t", {}, () => say("ok")), {
      capabilities: { tools: { listChanged: true } },
      auth,
    });
    const message = messageFor(era, "subscriptions/listen", { notifications: { toolsListChanged: true } });
    const listen = (user) =>
      handler(requestFor(era, message, signedIn(user), era === "2025" ? { method: "GET", body: null } : {}));

    const responses = [];
    for (let count = 0; count < 2000; count++) responses.push(await listen("greedy"));
    expect(responses.filter(({ status }) => status === 200)).toHaveLength(32);
    const refused = await read(responses.at(-1));
    expect([refused.status, refused.headers.get("retry-after")]).toEqual([429, "1"]);
    expect(refused.error.message).toContain("limits.streamsPerCaller");

    expect((await listen("other")).status).toBe(200);
    expect((await post(era, handler, "tools/call", { name: "t" }, signedIn("greedy"))).result).toMatchObject(
      say("ok"),
    );
    await responses[0].body.cancel();
    expect((await listen("greedy")).status).toBe(200);
  }, 60_000);
});
