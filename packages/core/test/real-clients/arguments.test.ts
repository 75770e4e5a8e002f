import { describe, expect, test } from "vitest";
import * as z from "zod";
import { completable, confirm } from "../../src/index.js";
import { connect } from "../schemas/serve.js";
import { ERAS, say, serve } from "../wire.js";
import { messageFor, post, read, requestFor } from "./wire.js";

const schema = z.object({
  n: z.number().optional(),
  tags: z.array(z.string()).optional(),
  exact: z.boolean().optional(),
  since: z.date().optional(),
  topic: completable(z.string(), (start) => [`${start}s`]).optional(),
});

function setup(server) {
  const echo = (args) => ({ type: "text", text: JSON.stringify(args) });
  server.registerTool("echo", { inputSchema: schema }, (args) => ({ content: [echo(args)] }));
  server.registerPrompt("echo", { argsSchema: schema }, (args) => ({
    messages: [{ role: "user", content: echo(args) }],
  }));
  server.registerTool("bare", {}, () => say("ran"));
  server.registerTool("ask", { inputSchema: schema }, async (args, ctx) =>
    say(JSON.stringify([args, await confirm(ctx, "Go?")])),
  );
}

describe.each(ERAS)("%s", (era) => {
  describe.each(["tools/call", "prompts/get"])("%s", (method) => {
    const send = (args) => post(era, serve(setup), method, { name: "echo", arguments: args });

    test.each([
      ["no arguments", undefined, {}],
      ["null", null, {}],
      ["an empty string", "", {}],
      ["an empty list", [], {}],
      ["one JSON string", '{"n":1,"topic":"7"}', { n: 1, topic: "7" }],
      [
        "strings for other types",
        { n: "1", tags: '["a"]', exact: "false" },
        { n: 1, tags: ["a"], exact: false },
      ],
      ["numbers and booleans as such", { n: 1, exact: true }, { n: 1, exact: true }],
      ["null for optional fields", { n: null, tags: null, since: null, topic: null }, {}],
      ["a date", { since: "2026-01-31T10:30:00+01:00" }, { since: "2026-01-31T09:30:00.000Z" }],
    ])("%s", async (_name, sent, wanted) => {
      const { result } = await send(sent);
      expect(JSON.parse((result.content?.[0] ?? result.messages[0].content).text)).toEqual(wanted);
    });

    test("an unclear value gets a message that names its field", async () => {
      const { result, error } = await send({ n: "12345678901234567890" });
      expect(error?.message ?? result.content[0].text).toContain("n: has more digits than a number can hold");
    });

    test.each(["n=1", "[1]", '{"n":12345678901234567890}', 5])(
      "arguments of %j are invalid params",
      async (sent) => {
        expect((await send(sent)).error).toMatchObject({
          code: -32602,
          message: expect.stringContaining("arguments"),
        });
      },
    );
  });

  test.each([undefined, null, {}, { random_string: "" }])(
    "a tool with no schema takes arguments of %j",
    async (args) => {
      expect(
        (await post(era, serve(setup), "tools/call", { name: "bare", arguments: args })).result,
      ).toMatchObject(say("ran"));
    },
  );

  test("a prompt's number becomes text only if that keeps its digits", async () => {
    const message = messageFor(era, "prompts/get", { name: "echo", arguments: { topic: "§" } });
    const send = (written) =>
      read(
        serve(setup)(requestFor(era, message, {}, { body: JSON.stringify(message).replace('"§"', written) })),
      );
    expect((await send("1.1")).result.messages[0].content.text).toBe('{"topic":"1.1"}');
    expect((await send("1.10")).error).toMatchObject({
      code: -32602,
      message: expect.stringContaining("topic"),
    });
  });

  test("a prompt lists and completes its arguments", async () => {
    const client = await connect(era, serve(setup));
    expect((await client.listPrompts()).prompts[0].arguments).toContainEqual({
      name: "since",
      required: false,
    });
    const ref = { type: "ref/prompt", name: "echo" };
    expect(
      (await client.complete({ ref, argument: { name: "topic", value: "cat" } })).completion.values,
    ).toEqual(["cats"]);
  });

  test("repaired arguments last through a question", async () => {
    const client = await connect(era, serve(setup), { capabilities: { elicitation: {} } });
    client.setRequestHandler("elicitation/create", () => ({ action: "accept", content: { confirm: true } }));
    const result = await client.callTool({ name: "ask", arguments: { n: "1", tags: null } });
    expect(result).toMatchObject(say('[{"n":1},true]'));
  });
});
