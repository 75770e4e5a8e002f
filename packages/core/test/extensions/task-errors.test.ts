import { expect, test, vi } from "vitest";
import { z } from "zod";
import { inputRequired, ProtocolError, tasks, ToolError } from "../../src/index.js";
import { errorLog, say } from "../wire.js";
import { connect, serveTask, tasksClient, failure } from "./harness.js";

async function endingOf(work, options) {
  const client = await tasksClient(serveTask(work, options));
  return client.ending(await client.start());
}

test("a thrown error is masked, and logged under its reference", async () => {
  errorLog();
  const onEvent = vi.fn();
  const error = new Error("password=hunter2");
  const ending = await endingOf(() => Promise.reject(error), { onEvent });

  const [{ reference }] = onEvent.mock.calls.find(([event]) => event.error === error);
  expect(ending).toMatchObject({ status: "completed", result: failure(reference) });
  expect(JSON.stringify(ending)).not.toContain("hunter2");
});

test("a ToolError is a result, and a protocol error a failure", async () => {
  expect(await endingOf(() => Promise.reject(new ToolError("No stock.")))).toMatchObject({
    result: failure("No stock."),
  });
  expect(await endingOf(() => Promise.reject(new ProtocolError(-32603, "Broken", { at: 1 })))).toMatchObject({
    status: "failed",
    error: { code: -32603, message: "Broken", data: { at: 1 } },
  });
});

test.each([
  ["nothing", undefined],
  ["a string", "done"],
  ["bad content", { content: [{ type: "text" }] }],
  ["a BigInt", { content: [], structuredContent: { n: 1n } }],
  ["a question", inputRequired({ requestState: "x" })],
])("work that returns %s ends in an error", async (_, returned) => {
  const log = errorLog();
  expect(await endingOf(() => returned)).toMatchObject({ result: failure("Reference") });
  expect(log).toHaveBeenCalledOnce();
});

test("output is trimmed and checked against the tool's schema", async () => {
  const tool = { outputSchema: z.object({ name: z.string() }) };
  const { result } = await endingOf(() => ({ structuredContent: { name: "Ada", hash: "x" } }), { tool });
  expect(result.structuredContent).toEqual({ name: "Ada" });
  expect(result.content).toEqual(say('{"name":"Ada"}').content);

  for (const returned of [{ structuredContent: { name: 1 } }, say("no output")]) {
    expect(await endingOf(() => returned, { tool })).toMatchObject({
      result: failure("Output validation"),
    });
  }
});

test("without the extension, the log names the fix", async () => {
  const log = errorLog();
  const client = await connect(serveTask(() => say("done"), { extensions: [] }));
  expect(await client.callTool({ name: "job" })).toMatchObject({ isError: true });
  expect(log.mock.calls[0][1].message).toContain("extensions: [tasks()]");
});

test("bad options are listed together", () => {
  expect(() => tasks({ runMs: Infinity, running: 0, ttl: 5 })).toThrow(/`runMs`.*`running`.*`ttl`/);
});
