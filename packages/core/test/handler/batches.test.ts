import { describe, expect, test } from "vitest";
import { progress } from "../../src/index.js";
import { allOf, post, say, serve, textOf } from "../wire.js";
import { add } from "./add.js";

describe("a 2025-03-26 batch", () => {
  const call = (id, name, _meta?) => ({
    jsonrpc: "2.0",
    id,
    method: "tools/call",
    params: { name, arguments: { a: id, b: 0 }, _meta },
  });
  const initialized = { jsonrpc: "2.0", method: "notifications/initialized" };

  test("is answered as one array", async () => {
    const response = await serve(add)(post([call(1, "add"), initialized, call(2, "add")]));
    expect((await response.json()).map(({ id, result }) => [id, textOf(result)])).toEqual([
      [1, "1"],
      [2, "2"],
    ]);
  });

  test("keeps its earlier answers when it turns into a stream", async () => {
    const handler = serve((server) => {
      add(server);
      server.registerTool("late", {}, async (ctx) => {
        await new Promise((resolve) => setTimeout(resolve));
        await progress(ctx, 1);
        return say("late");
      });
    });
    const messages = await allOf(handler(post([call(1, "add"), call(2, "late", { progressToken: 0 })])));
    expect(messages.map((message) => message.id ?? message.method)).toEqual([1, "notifications/progress", 2]);
  });

  test("of notifications is accepted, and a long one refused", async () => {
    const handler = serve(add);
    expect((await handler(post([initialized]))).status).toBe(202);
    expect((await handler(post(Array.from({ length: 101 }, (_, id) => call(id, "add"))))).status).toBe(400);
  });
});
