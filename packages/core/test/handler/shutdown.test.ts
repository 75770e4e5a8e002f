import { describe, expect, test } from "vitest";
import { progress } from "../../src/index.js";
import { answerOf, drain, ERAS, get, messagesOf, rpc, say, serve, textOf } from "../wire.js";
import { naming, refusalOf, waiting } from "./busy.js";

describe.each(ERAS)("in %s", (era) => {
  const call = () => rpc(era, "tools/call", { name: "wait" });

  test("close() refuses new calls and lets running ones finish, then ends the streams", async () => {
    const { handler, release, running } = waiting({
      capabilities: { tools: { listChanged: true } },
      limits: { graceMs: 60_000 },
    });
    const stream = await handler(
      era === "2026"
        ? rpc(era, "subscriptions/listen", { notifications: { toolsListChanged: true } })
        : get(),
    );
    const answer = answerOf(handler(call()));
    await running(1);
    const closed = handler.close();
    expect(await refusalOf(handler(call()))).toEqual(naming(503, "shutting down"));
    release();
    await closed;
    expect(textOf((await answer).result)).toBe("done");
    const last = (await drain(messagesOf(stream))).at(-1);
    expect(last?.result.resultType).toBe(era === "2026" ? "complete" : undefined);
  });

  test("close() aborts a call that outlasts the grace time", async () => {
    const { handler, signals, running } = waiting({ limits: { graceMs: 10 } });
    const answer = answerOf(handler(call()));
    await running(1);
    await handler.close();
    expect([(await answer).error.message, signals[0].aborted]).toEqual([
      expect.stringContaining("limits.graceMs"),
      true,
    ]);
  });
});

test("progress after the end is harmless, even once the server is closed", async () => {
  let kept;
  const handler = serve((server) => server.registerTool("run", {}, (ctx) => ((kept = ctx), say(""))));
  await handler(rpc("2026", "tools/call", { name: "run" }, { meta: { progressToken: 1 } }));
  await handler.close();
  await expect(progress(kept, 1)).resolves.toBeUndefined();
});
