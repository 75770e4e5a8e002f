import { describe, expect, test, vi } from "vitest";
import { say } from "../wire.js";
import { connect, eventually, heldWork, serveTask, failure, yes } from "./harness.js";

describe("a client that does not know tasks", () => {
  test.each(["2026", "2025"])(
    "gets the result in the call, with the status as progress (%s)",
    async (era) => {
      const handler = serveTask(async ({ status }) => {
        status("One");
        status("Two");
        await eventually(() => expect(heard).toEqual(["One", "Two"]));
        return say("done");
      });
      const heard = [];
      const client = await connect(handler, { era });
      const result = await client.callTool(
        { name: "job" },
        { onprogress: ({ message }) => heard.push(message) },
      );
      expect(result).toMatchObject(say("done"));
    },
  );

  test("gets no handle in the 2025 era, whatever it declares", async () => {
    const capabilities = { extensions: { "io.modelcontextprotocol/tasks": {} } };
    const client = await connect(
      serveTask(() => say("done")),
      { era: "2025", capabilities },
    );
    expect(client.getServerCapabilities().extensions).toBeUndefined();
    expect(await client.callTool({ name: "job" })).toEqual(say("done"));
  });

  test("is asked in the call (2025) or told why not (2026), and the work never runs twice", async () => {
    const work = vi.fn(async (task) => say(`${await task.confirm("One?")} ${await task.confirm("Two?")}`));
    const handler = serveTask(work);
    const call = async (era) => {
      const client = await connect(handler, { era, capabilities: { elicitation: {} } });
      client.setRequestHandler("elicitation/create", ({ params }) =>
        params.message === "One?" ? yes : { action: "decline" },
      );
      return client.callTool({ name: "job" });
    };
    expect(await call("2025")).toMatchObject(say("true false"));
    await expect(call("2026")).rejects.toMatchObject({ code: -32021 });
    expect(work).toHaveBeenCalledTimes(2);
  });

  test("is refused where a task is required", async () => {
    const work = vi.fn();
    const handler = serveTask(work, { start: { required: true } });
    await expect((await connect(handler)).callTool({ name: "job" })).rejects.toMatchObject({ code: -32021 });
    const old = await connect(handler, { era: "2025" });
    expect(await old.callTool({ name: "job" })).toMatchObject(failure("does not support tasks"));
    expect(work).not.toHaveBeenCalled();
  });

  test("stops the work by cancelling the call", async () => {
    const { work, nth } = heldWork();
    const client = await connect(serveTask(work), { era: "2025" });
    const leaving = new AbortController();
    const call = client.callTool({ name: "job" }, { signal: leaving.signal }).catch(() => {});
    const { task } = await nth();
    leaving.abort();
    await call;
    await eventually(() => expect(task.signal.aborted).toBe(true));
  });
});
