import { describe, expect, test } from "vitest";
import { z } from "zod";
import { ProtocolError, ResourceTemplate, ToolError } from "../../src/index.js";
import { answerOf, connect, ERAS, errorLog, rpc, say, serve } from "../wire.js";

describe.each(ERAS)("in %s", (era) => {
  test("a thrown error is masked wherever it is thrown, and logged under its reference", async () => {
    const log = errorLog();
    const events = [];
    const leak = () => {
      throw Object.assign(new Error("password=hunter2"), { code: 11000, data: "hunter2" });
    };
    const handler = serve(
      (server) => {
        server.registerTool("tool", {}, leak);
        server.registerTool("schema", { inputSchema: z.object({}).transform(leak) }, () => say(""));
        server.registerTool("updated", {}, () => say("")).update({ callback: leak });
        server.registerPrompt("prompt", {}, leak);
        server.registerResource("resource", "x://fixed", {}, leak);
        server.registerResource(
          "template",
          new ResourceTemplate("x://t/{id}", { list: leak, complete: { id: leak } }),
          {},
          leak,
        );
        server.server.use("prompts/list", leak);
        server.server.setRequestHandler("app/custom", { params: z.object({}) }, leak);
      },
      { onEvent: (event) => events.push(event) },
    );
    const requests = [
      ...["tool", "schema", "updated"].map((name) => ["tools/call", { name }]),
      ["prompts/get", { name: "prompt" }],
      ...["x://fixed", "x://t/1"].map((uri) => ["resources/read", { uri }]),
      [
        "completion/complete",
        { ref: { type: "ref/resource", uri: "x://t/{id}" }, argument: { name: "id", value: "" } },
      ],
      ...["resources/list", "prompts/list", "app/custom"].map((method) => [method, {}]),
    ];
    for (const [method, params] of requests) {
      const text = await (await handler(rpc(era, method, params))).text();
      expect(text).not.toContain("hunter2");
      const [, reference] = /Reference: ([\w-]+)/.exec(text);
      expect(events.find((event) => event.reference === reference).error.message).toBe("password=hunter2");
      expect(log.mock.lastCall[0]).toContain(reference);
    }
    expect(log).toHaveBeenCalledTimes(requests.length);
  });

  test("a tool that returns nothing, or output that fails its schema, is logged", async () => {
    const log = errorLog();
    const handler = serve((server) => {
      server.registerTool("nothing", {}, () => undefined);
      server.registerTool("wrong", { outputSchema: z.object({ n: z.number() }) }, () => ({
        structuredContent: {},
      }));
    });
    for (const name of ["nothing", "wrong"])
      expect((await answerOf(handler(rpc(era, "tools/call", { name })))).result.isError).toBe(true);
    expect(log.mock.calls.map(([, error]) => error.message)).toEqual([
      expect.stringContaining("must return an object"),
      expect.stringContaining("Output validation error"),
    ]);
  });

  test("ToolError and protocol errors pass through", async () => {
    const handler = serve((server) => {
      server.registerTool("tool", {}, () => Promise.reject(new ToolError("No such note.")));
      server.registerPrompt("prompt", {}, () =>
        Promise.reject(new ProtocolError(-32602, "Bad topic.", { topic: 1 })),
      );
    });
    const client = await connect(handler, { era });
    expect(await client.callTool({ name: "tool" })).toMatchObject({ ...say("No such note."), isError: true });
    await expect(client.getPrompt({ name: "prompt" })).rejects.toMatchObject({
      code: -32602,
      data: { topic: 1 },
    });
  });
});
