import { expect, test, vi } from "vitest";
import { z } from "zod";
import { confirm, inputRequired, startTask, tasks } from "../../src/index.js";
import { serve, say } from "../wire.js";
import { serveTask, tasksClient, failure, yes } from "./harness.js";

const city = { message: "City?", schema: z.object({ city: z.string() }) };

test("several can be open, and an answer counts once, for its own question", async () => {
  const client = await tasksClient(
    serveTask(async (task) => {
      const first = await Promise.all([task.ask(city), task.confirm("Sure?")]);
      return say(JSON.stringify([...first, await task.confirm("Sure?")]));
    }),
  );
  const id = await client.start();
  const [[cityKey, form], [sureKey]] = await client.questions(id, 2);
  expect(form).toMatchObject({ method: "elicitation/create", params: { message: "City?" } });

  await expect(client.update(id, { [sureKey]: yes, [cityKey]: { action: "maybe" } })).rejects.toMatchObject({
    code: -32602,
  });
  await client.update(id, { [cityKey]: { action: "accept", content: { city: "Oslo" } }, unasked: yes });
  expect(Object.keys((await client.get(id)).inputRequests)).toEqual([sureKey]);
  await client.update(id, { [sureKey]: yes, [cityKey]: { action: "decline" } });

  const [[againKey]] = await client.questions(id);
  await client.update(id, { [sureKey]: yes });
  await client.update(id, { [againKey]: { action: "cancel" } });
  const { result } = await client.ending(id);
  expect(JSON.parse(result.content[0].text)).toEqual([
    { action: "accept", content: { city: "Oslo" } },
    true,
    false,
  ]);
});

test("an answer that does not fit the form never reaches the work", async () => {
  const client = await tasksClient(serveTask(async (task) => say(JSON.stringify(await task.ask(city)))));
  const id = await client.start();
  const [[key]] = await client.questions(id);
  await client.update(id, { [key]: { action: "accept", content: { city: 5 } } });
  expect(await client.ending(id)).toMatchObject({ result: failure("not valid. city") });
});

test.each([
  [
    "elicitation",
    inputRequired.elicit({ message: "?", requestedSchema: city.schema }),
    { action: "decline" },
  ],
  ["roots", inputRequired.listRoots(), { roots: [] }],
  [
    "sampling",
    inputRequired.createMessage({ messages: [], maxTokens: 1 }),
    { role: "assistant", model: "m", content: { type: "text", text: "Hi" } },
  ],
])("%s is asked only of a client that declares it", async (capability, request, response) => {
  const handler = serveTask(async (task) => say(JSON.stringify(await task.requireInput({ mine: request }))));
  const unable = await tasksClient(handler, { capabilities: {} });
  expect(await unable.ending(await unable.start())).toMatchObject({
    status: "failed",
    error: { code: -32021 },
  });

  const able = await tasksClient(handler, { capabilities: { [capability]: {} } });
  const id = await able.start();
  await able.update(id, { [(await able.questions(id))[0][0]]: response });
  expect(await able.ending(id)).toMatchObject({ result: say(JSON.stringify({ mine: response })) });
});

test("a question before the task starts it once, even if the tool catches its error", async () => {
  const work = vi.fn(() => say("done"));
  const tool = (ctx) =>
    confirm(ctx, "Sure?")
      .catch(() => {})
      .then(() => startTask(ctx, work));
  const client = await tasksClient(
    serve((server) => server.registerTool("job", {}, tool), { extensions: [tasks()] }),
  );
  client.client.setRequestHandler("elicitation/create", () => yes);
  expect(await client.ending(await client.start())).toMatchObject({ result: say("done") });
  expect(work).toHaveBeenCalledOnce();
});
