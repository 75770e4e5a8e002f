import { TasksClientExtension } from "@modelcontextprotocol/client/ext/tasks";
import { expect, vi } from "vitest";
import { startTask, tasks } from "../../src/index.js";
import { connect as connectAs, serve } from "../wire.js";

export const yes = { action: "accept", content: { confirm: true } };
export const failure = (message) => ({
  isError: true,
  content: [{ text: expect.stringContaining(message) }],
});

export const eventually = (check) => vi.waitFor(check, { timeout: 20_000, interval: 10 });

/** All users come through one OAuth client, as they do from a hosted assistant. */
export function connect(handler, { user, ...options } = {}) {
  const authInfo = user && {
    token: crypto.randomUUID(),
    clientId: "shared",
    scopes: [],
    extra: { sub: user },
  };
  return connectAs(handler, { ...options, authInfo });
}

/** A client that knows tasks, and can show forms. */
export async function tasksClient(handler, options = {}) {
  const extension = new TasksClientExtension();
  await connect(handler, { capabilities: { elicitation: {} }, ...options, extensions: [extension] });
  return Object.assign(extension, {
    start: async (name = "job") => (await extension.callTool({ name })).task.taskId,
    ending: (id) => extension.waitFor(id, { pollIntervalMs: 5 }),
    /** The open questions, once there are `count`. */
    questions: (id, count = 1) =>
      eventually(async () => {
        const questions = Object.entries((await extension.get(id)).inputRequests ?? {});
        expect(questions).toHaveLength(count);
        return questions;
      }),
  });
}

/** A server whose tool `job` runs `work` as a task. */
export function serveTask(work, { settings, start, tool = {}, ...options } = {}) {
  const setup = (server) => void server.registerTool("job", tool, (ctx) => startTask(ctx, work, start));
  return serve(setup, { extensions: [tasks(settings)], limits: { graceMs: 1 }, ...options });
}

/** Work that runs until the test lets it finish. */
export function heldWork() {
  const started = [];
  const work = (task) => new Promise((finish) => started.push({ task, finish }));
  const nth = (index = 0) =>
    eventually(() => started[index] ?? expect.unreachable("The work has not started."));
  return { work, nth, started };
}
