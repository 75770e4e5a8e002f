import { expect, test } from "vitest";
import { memoryBackend } from "../../src/index.js";
import { errorLog, say } from "../wire.js";
import { eventually, heldWork, serveTask, tasksClient } from "./harness.js";

async function refusal(client) {
  const { kind, result } = await client.callTool({ name: "job" });
  return kind === "task" ? "started" : result.content[0].text;
}

test("running tasks are bounded for each caller and for the instance, even when started at once", async () => {
  const { work, nth } = heldWork();
  const handler = serveTask(work, { settings: { runningPerCaller: 2, running: 3 } });
  const [ada, bob] = [
    await tasksClient(handler, { user: "ada" }),
    await tasksClient(handler, { user: "bob" }),
  ];

  const outcomes = await Promise.all([1, 2, 3, 4].map(() => refusal(ada)));
  expect(outcomes.filter((outcome) => outcome.includes("runningPerCaller"))).toHaveLength(2);
  expect(await refusal(bob)).toBe("started");
  expect(await refusal(bob)).toContain("the running option");

  (await nth()).finish(say("done"));
  await eventually(async () => expect(await refusal(ada)).toBe("started"));
});

test("cancelling frees a place only once the work has stopped", async () => {
  const { work, nth } = heldWork();
  const ada = await tasksClient(serveTask(work, { settings: { runningPerCaller: 1 } }), { user: "ada" });
  const id = await ada.start();
  const { task, finish } = await nth();
  await ada.cancel(id);
  await eventually(() => expect(task.signal.aborted).toBe(true));
  expect(await refusal(ada)).toContain("runningPerCaller");

  finish(say("too late"));
  await eventually(async () => expect(await refusal(ada)).toBe("started"));
  expect(await ada.get(id)).toMatchObject({ status: "cancelled" });
});

test("anonymous callers share one larger allowance, which is not a signed-in caller's", async () => {
  const handler = serveTask(heldWork().work, { settings: { runningPerCaller: 1 } });
  const anyone = await tasksClient(handler);
  for (let started = 0; started < 16; started++) await anyone.start();
  expect(await refusal(anyone)).toContain("anonymous callers share");
  expect(await refusal(await tasksClient(handler, { user: "ada" }))).toBe("started");
});

test.each([
  ["keptPerCaller", 2],
  ["keptBytesPerCaller", 1500],
])("%s holds across instances, and takes no result away", async (limit, value) => {
  const options = { backend: memoryBackend(), settings: { [limit]: value } };
  const [one, two] = [1, 2].map(() => serveTask(() => say("x".repeat(1000)), options));
  const [here, there] = [await tasksClient(one, { user: "ada" }), await tasksClient(two, { user: "ada" })];
  const first = await here.ending(await here.start());
  await there.ending(await there.start());

  expect(await refusal(here)).toContain(limit);
  expect(await here.get(first.taskId)).toEqual(first);
  expect(await refusal(await tasksClient(one, { user: "bob" }))).toBe("started");
});

test("a result past resultBytes is refused by name", async () => {
  const client = await tasksClient(
    serveTask(() => say("雪".repeat(400)), { settings: { resultBytes: 1000 } }),
  );
  const { result } = await client.ending(await client.start());
  expect(result).toMatchObject({
    isError: true,
    content: [{ text: expect.stringContaining("resultBytes") }],
  });
});

test("a task whose result the backend has no room for ends as failed", async () => {
  errorLog();
  const options = { backend: memoryBackend({ maxBytes: 5000 }), settings: { leaseMs: 100 } };
  const client = await tasksClient(serveTask(() => say("x".repeat(5000)), options));
  expect(await client.ending(await client.start())).toMatchObject({
    status: "failed",
    error: { message: expect.stringContaining("no room") },
  });
});

test("work that never returns fails at runMs, and gives up its place", async () => {
  const { work, nth } = heldWork();
  const client = await tasksClient(serveTask(work, { settings: { runMs: 50, running: 1 } }));
  expect(await client.ending(await client.start())).toMatchObject({
    status: "failed",
    error: { message: expect.stringContaining("runMs") },
  });
  expect((await nth()).task.signal.aborted).toBe(true);
  await eventually(async () => expect(await refusal(client)).toBe("started"));
});

test("a task is forgotten after its ttlMs", async () => {
  const client = await tasksClient(serveTask(() => say("done"), { settings: { runMs: 50, keepMs: 50 } }));
  const id = await client.start();
  await eventually(() => expect(client.get(id)).rejects.toThrow("not found"));
});
