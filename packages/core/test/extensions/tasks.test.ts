import { AsyncLocalStorage } from "node:async_hooks";
import { setTimeout as sleep } from "node:timers/promises";
import { expect, test } from "vitest";
import { attachHost } from "../../src/adapter/index.js";
import { say } from "../wire.js";
import { eventually, heldWork, serveTask, tasksClient } from "./harness.js";

test("a task answers at once, reports its status, and keeps its result", async () => {
  const { work, nth } = heldWork();
  const client = await tasksClient(serveTask(work));
  const { task: handle } = await client.callTool({ name: "job" });
  expect(handle).toMatchObject({ status: "working", ttlMs: 7_200_000, pollIntervalMs: 1000 });

  const { task, finish } = await nth();
  task.status("Halfway");
  await eventually(async () =>
    expect(await client.get(handle.taskId)).toMatchObject({ statusMessage: "Halfway" }),
  );
  finish(say("done"));
  const done = await client.ending(handle.taskId);
  expect(done).toMatchObject({ status: "completed", result: say("done"), createdAt: handle.createdAt });

  await client.cancel(handle.taskId);
  expect(await client.get(handle.taskId)).toEqual(done);
  expect(task.signal.aborted).toBe(false);
});

test("the host is kept alive until the result is stored, and the work has its own request's context", async () => {
  const user = new AsyncLocalStorage();
  const pending = [];
  const handler = serveTask(() => sleep(5).then(() => say(user.getStore())));
  const as = (name) => (request) =>
    user.run(name, () => handler(attachHost(request, { waitUntil: (work) => pending.push(work) })));
  const [ada, bob] = [await tasksClient(as("ada")), await tasksClient(as("bob"))];
  const ids = await Promise.all([ada.start(), bob.start()]);

  await Promise.all(pending);
  expect(await ada.get(ids[0])).toMatchObject({ result: say("ada") });
  expect(await bob.get(ids[1])).toMatchObject({ result: say("bob") });
});
