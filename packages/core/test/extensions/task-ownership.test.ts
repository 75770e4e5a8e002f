import { expect, test } from "vitest";
import { say } from "../wire.js";
import { connect, heldWork, serveTask, tasksClient, yes } from "./harness.js";

const NOT_FOUND = { code: -32602, message: expect.stringContaining("not found") };
const variant = (request) => request.headers.get("x-tenant");
const owner = { user: "ada", headers: { "x-tenant": "a" } };

test.each([
  ["another user of the same OAuth client", { user: "bob" }],
  ["an anonymous caller", { user: undefined }],
  ["the same user in another variant", { headers: { "x-tenant": "b" } }],
  ["the same user at another path", { url: "http://localhost/other" }],
])("%s can neither read, answer nor cancel a task", async (_, difference) => {
  const handler = serveTask(async (task) => say(String(await task.confirm("Sure?"))), { variant });
  const [ada, other] = [
    await tasksClient(handler, owner),
    await tasksClient(handler, { ...owner, ...difference }),
  ];
  const id = await ada.start();
  const [[key]] = await ada.questions(id);

  await expect(other.get(id)).rejects.toMatchObject(NOT_FOUND);
  await expect(other.update(id, { [key]: yes })).rejects.toMatchObject(NOT_FOUND);
  await expect(other.cancel(id)).rejects.toMatchObject(NOT_FOUND);

  const withNewToken = await tasksClient(handler, owner);
  await withNewToken.update(id, { [key]: { action: "decline" } });
  expect(await ada.ending(id)).toMatchObject({ result: say("false") });
});

test("an id is never more than an id", async () => {
  const client = await tasksClient(serveTask(heldWork().work));
  for (const id of [`${await client.start()}:lease`, "*", crypto.randomUUID()]) {
    await expect(client.get(id)).rejects.toMatchObject(NOT_FOUND);
  }
});

test("a task outlives the server of its variant", async () => {
  const { work, nth } = heldWork();
  const handler = serveTask(work, { variant, limits: { variants: 1 } });
  const ada = await tasksClient(handler, owner);
  const id = await ada.start();
  await connect(handler, { headers: { "x-tenant": "b" } });
  (await nth()).finish(say("done"));
  expect(await ada.ending(id)).toMatchObject({ result: say("done") });
});
