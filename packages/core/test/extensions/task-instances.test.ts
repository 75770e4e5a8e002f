import { readFileSync } from "node:fs";
import { setTimeout as sleep } from "node:timers/promises";
import { describe, expect, test, vi } from "vitest";
import { BackendError, memoryBackend } from "../../src/index.js";
import { errorLog, say } from "../wire.js";
import { connect, eventually, heldWork, serveTask, tasksClient } from "./harness.js";

const failedFor = (why) => ({ status: "failed", error: { message: expect.stringContaining(why) } });

/** A way to `backend` that the test can cut. Real processes and a real Redis are in packages/redis. */
function link(backend) {
  const line = { up: true, calls: 0 };
  line.backend = new Proxy(backend, {
    get: (_, name) =>
      typeof backend[name] !== "function"
        ? backend[name]
        : (...args) => {
            line.calls++;
            return line.up
              ? backend[name](...args)
              : Promise.reject(new BackendError("The backend is away."));
          },
  });
  return line;
}

/** The work runs `here`, behind the link; `there` is a client of a second instance. */
async function twoInstances(work, options = {}) {
  const backend = memoryBackend();
  const line = link(backend);
  const handler = serveTask(work, { ...options, backend: line.backend });
  const here = await tasksClient(handler, { user: "ada" });
  const there = await tasksClient(serveTask(work, { ...options, backend }), { user: "ada" });
  return { backend, line, handler, here, there };
}

test("another instance answers a task's question, and cancels it without an error in the log", async () => {
  const log = errorLog();
  const seen = [];
  // The lease is long, so only the message between instances can wake the work in time.
  const { here, there } = await twoInstances(
    async (task) => {
      seen.push(await task.confirm("One?"));
      await task.confirm("Two?").finally(() => seen.push(task.signal.reason.message));
    },
    { settings: { leaseMs: 600_000 } },
  );
  const id = await here.start();
  const [[key]] = await there.questions(id);
  await there.update(id, { [key]: { action: "accept", content: { confirm: true } } });
  await there.questions(id);
  await there.cancel(id);

  await eventually(() => expect(seen).toEqual([true, "The client cancelled the task."]));
  expect(await here.get(id)).toMatchObject({ status: "cancelled" });
  expect(log).not.toHaveBeenCalled();
});

test("of a result and a cancellation that race, one stands for good", async () => {
  const { work, nth } = heldWork();
  const { here, there } = await twoInstances(work);
  for (let round = 0; round < 10; round++) {
    const id = await here.start();
    const { finish } = await nth(round);
    await Promise.all([
      sleep(round % 3).then(() => there.cancel(id)),
      sleep(round % 2).then(() => finish(say("done"))),
    ]);
    const ending = await there.ending(id);
    await sleep(5);
    expect(await here.get(id)).toEqual(ending);
  }
});

test("a task outlives its first lease, and fails once its instance is no longer heard of", async () => {
  errorLog();
  const { work, nth } = heldWork();
  const { backend, line, here, there } = await twoInstances(work, { settings: { leaseMs: 200 } });
  const set = vi.spyOn(backend, "set");
  const id = await here.start();
  await eventually(() =>
    expect(set.mock.calls.filter(([key]) => key.endsWith(":lease")).length).toBeGreaterThan(6),
  );
  line.up = false;
  expect(await there.ending(id)).toMatchObject(failedFor("stopped"));

  line.up = true;
  const { task } = await nth();
  await eventually(() => expect(task.signal.aborted).toBe(true));
});

test("while the backend is away no task starts, and a result waits for it", async () => {
  const log = errorLog();
  const { work, nth, started } = heldWork();
  const { line, here, there } = await twoInstances(work);
  const id = await here.start();
  const { finish } = await nth();
  line.up = false;
  finish(say("done"));
  await eventually(() => expect(log).toHaveBeenCalled());

  expect((await here.callTool({ name: "job" })).result.content[0].text).toContain("The backend is away.");
  await expect(here.get(id)).rejects.toThrow("The backend is away.");
  line.up = true;
  expect(await there.ending(id)).toMatchObject({ result: say("done") });
  expect(started).toHaveLength(1);
});

test("close() lets a task finish within the grace, and fails one that waits for a person", async () => {
  const { work, nth } = heldWork();
  const { handler, here, there } = await twoInstances(work, { limits: { graceMs: 60_000 } });
  const [busy, waiting] = [await here.start(), await here.start()];
  const asked = (await nth(1)).task.confirm("Sure?").catch((error) => error.name);

  const closed = handler.close();
  expect(await asked).toBe("AbortError");
  (await nth(0)).finish(say("done"));
  await closed;
  expect(await there.get(busy)).toMatchObject({ result: say("done") });
  expect(await there.get(waiting)).toMatchObject(failedFor("shut down"));
});

test.each([true, false])("close() ends work that outlasts the grace (backend up: %s)", async (up) => {
  errorLog();
  const { work, nth } = heldWork();
  const { line, handler, here, there } = await twoInstances(work);
  const id = await here.start();
  const { task } = await nth();
  line.up = up;
  await handler.close();
  expect(task.signal.aborted).toBe(true);
  expect(await there.get(id)).toMatchObject(up ? failedFor("shut down") : { status: "working" });
});

test("many reports of status make few writes, and work within a call makes none", async () => {
  const { work, nth } = heldWork();
  const { line, handler, here, there } = await twoInstances(work);
  const id = await here.start();
  const { task } = await nth();
  line.calls = 0;
  for (let step = 0; step <= 10_000; step++) task.status(`Step ${step}`);
  await eventually(async () => expect(await there.get(id)).toMatchObject({ statusMessage: "Step 10000" }));
  expect(line.calls).toBeLessThan(10);

  await here.cancel(id);
  await eventually(() => expect(task.signal.aborted).toBe(true));
  line.up = false;
  const call = (await connect(handler)).callTool({ name: "job" });
  (await nth(1)).finish(say("done"));
  expect(await call).toMatchObject(say("done"));
});

test("a server of another name on the same backend does not find the task", async () => {
  const { backend, here } = await twoInstances(heldWork().work);
  const other = serveTask(heldWork().work, { backend, serverInfo: { name: "other", version: "1" } });
  await expect((await tasksClient(other, { user: "ada" })).get(await here.start())).rejects.toThrow(
    "not found",
  );
});

describe("the stored format", () => {
  // Never edit the sample: it stands for what a deployed release has left in Redis.
  const sample = JSON.parse(readFileSync(new URL("frozen/tasks-v1.json", import.meta.url), "utf8"));

  async function clientOf(entries) {
    const backend = memoryBackend();
    for (const [key, value] of Object.entries(entries)) await backend.set(key, value, 60_000);
    const handler = serveTask(heldWork().work, {
      backend,
      serverInfo: { name: sample.server, version: "1" },
    });
    return tasksClient(handler, { user: sample.user, url: sample.url });
  }

  test.each(sample.tasks)("version 1 opens: $status", async (task) => {
    expect(await (await clientOf(sample.entries)).get(task.taskId)).toMatchObject(task);
  });

  test("a newer version is refused, not misread", async () => {
    const newer = Object.entries(sample.entries).map(([key, value]) => [
      key,
      value.replace('"v":1', '"v":2'),
    ]);
    await expect((await clientOf(Object.fromEntries(newer))).get(sample.tasks[0].taskId)).rejects.toThrow(
      "newer release",
    );
  });
});

test("an instance that shares no backend says that it needs one", async () => {
  const [here, there] = await Promise.all([1, 2].map(() => tasksClient(serveTask(heldWork().work))));
  await expect(there.get(await here.start())).rejects.toThrow("give them a shared backend");
});
