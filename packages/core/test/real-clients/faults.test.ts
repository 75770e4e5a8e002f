import { describe, expect, test, vi } from "vitest";
import * as z from "zod";
import { completable, ResourceTemplate, ToolError } from "../../src/index.js";
import { captureLog } from "../schemas/serve.js";
import { ERAS, say, serve } from "../wire.js";
import { latch, messageFor, post, read, requestFor } from "./wire.js";

const cycle = {};
cycle.self = cycle;
const deep = Array.from({ length: 10_000 }).reduce((inner) => ({ inner }), {});
const unwritable = [
  ["a BigInt", { id: 1n }],
  ["a cycle", cycle],
  ["10,000 levels", deep],
  ["a toJSON that throws", { at: { toJSON: () => JSON.parse("hunter2") } }],
];

const textOf = ({ result, error }) => error?.message ?? (result.isError && result.content[0].text);
const referenceIn = (reply) => /Reference: (\S+)/.exec(textOf(reply))?.[1];

describe.each(ERAS)("%s", (era) => {
  describe.each(unwritable)("a result holding %s gets an error and a log line", (_name, value) => {
    test.each([
      ["beside content", {}, { content: [], structuredContent: value }],
      ["with no content", {}, { structuredContent: value }],
      ["in a list with no text", {}, { content: [], structuredContent: [value] }],
      ["under an output schema", { outputSchema: z.looseObject({}) }, { structuredContent: value }],
      ["in _meta", {}, { content: [], _meta: value }],
    ])("%s", async (_where, config, result) => {
      const log = captureLog();
      const handler = serve((server) => void server.registerTool("t", config, () => result));
      const reply = await post(era, handler, "tools/call", { name: "t" });
      expect(textOf(reply)).toContain("Reference: ");
      expect(log()).toContain(referenceIn(reply));
    });

    test("from a prompt, a resource or a list", async () => {
      const log = captureLog();
      const handler = serve((server) => {
        server.registerPrompt("p", {}, () => ({ messages: [], _meta: value }));
        server.registerResource("r", "note://1", {}, () => ({ contents: [], _meta: value }));
        server.registerTool("t", { _meta: value }, () => say(""));
      });
      for (const [method, params] of [
        ["prompts/get", { name: "p" }],
        ["resources/read", { uri: "note://1" }],
        ["tools/list"],
      ]) {
        const reply = await post(era, handler, method, params);
        expect(reply.error.code).toBe(-32603);
        expect(log()).toContain(referenceIn(reply));
      }
    });
  });

  describe("a secret in an error is logged and not sent, when it is thrown by", () => {
    const leak = () => {
      throw new Error("postgres://app:hunter2@db");
    };
    const notes = (callbacks) => new ResourceTemplate("note://{id}", { list: undefined, ...callbacks });
    const call = ["tools/call", { name: "t", arguments: { a: "1" } }];
    const tool =
      (config, run = () => ({ structuredContent: {} })) =>
      (server) =>
        server.registerTool("t", config, run);
    const complete = (ref) => ["completion/complete", { ref, argument: { name: "id", value: "" } }];

    test.each([
      ["a tool", tool({}, leak), call],
      ["a tool, as a string", tool({}, () => Promise.reject("hunter2")), call],
      [
        "a tool, as an object with a code",
        tool({}, () => Promise.reject({ code: 1045, message: "hunter2" })),
        call,
      ],
      ["a transform", tool({ inputSchema: z.object({ a: z.string().transform(leak) }) }), call],
      [
        "a refinement of repaired input",
        tool({ inputSchema: z.object({ a: z.number().refine(async () => leak()) }) }),
        call,
      ],
      ["a refinement of output", tool({ outputSchema: z.object({}).refine(leak) }), call],
      ["a prompt", (server) => server.registerPrompt("p", {}, leak), ["prompts/get", { name: "p" }]],
      [
        "a resource",
        (server) => server.registerResource("r", "note://1", {}, leak),
        ["resources/read", { uri: "note://1" }],
      ],
      [
        "a template",
        (server) => server.registerResource("r", notes(), {}, leak),
        ["resources/read", { uri: "note://1" }],
      ],
      [
        "a template's list",
        (server) => server.registerResource("r", notes({ list: leak }), {}, leak),
        ["resources/list"],
      ],
      [
        "a template's completion",
        (server) => server.registerResource("r", notes({ complete: { id: leak } }), {}, leak),
        complete({ type: "ref/resource", uri: "note://{id}" }),
      ],
      [
        "a prompt's completion",
        (server) =>
          server.registerPrompt("p", { argsSchema: z.object({ id: completable(z.string(), leak) }) }, leak),
        complete({ type: "ref/prompt", name: "p" }),
      ],
      ["setup", leak, call],
    ])("%s", async (_name, setup, [method, params]) => {
      const log = captureLog();
      const reply = await post(era, serve(setup), method, params);
      expect(reply.text).not.toContain("hunter2");
      expect(log()).toMatch(new RegExp(`${referenceIn(reply)}.*hunter2`, "s"));
    });
  });

  test("a schema that cannot be listed fails set-up, and the log names the tool and field", async () => {
    const log = captureLog();
    const handler = serve((server) =>
      server.registerTool("pay", { inputSchema: { cents: z.bigint() } }, () => say("")),
    );
    expect((await post(era, handler, "tools/list")).status).toBe(500);
    expect(log()).toMatch(/tool "pay".*field "cents"/);
  });

  test.each([
    ["Latin-1", [0xe9]],
    ["a cut-off character", [0xe2, 0x82]],
    ["an overlong form", [0xc0, 0xaf]],
    ["a surrogate", [0xed, 0xa0, 0x80]],
  ])("%s in a body is a 400, and the tool does not run", async (_name, bytes) => {
    const run = vi.fn(() => say(""));
    const message = messageFor(era, "tools/call", { name: "t", arguments: { text: "§" } });
    const [before, after] = JSON.stringify(message).split("§");
    const body = new Blob([before, Uint8Array.from(bytes), after]);
    const reply = await read(
      serve((server) => server.registerTool("t", {}, run))(requestFor(era, message, {}, { body })),
    );
    expect([reply.status, reply.error.message]).toEqual([400, expect.stringContaining("UTF-8")]);
    expect(run).not.toHaveBeenCalled();
  });

  describe("onEvent", () => {
    test("hears of a slow call's end only then, with its whole duration", async () => {
      const [events, started, done] = [[], latch(), latch()];
      const slow = () => (started.open(), done.opened.then(() => say("")));
      const handler = serve((server) => server.registerTool("t", {}, slow), {
        onEvent: (event) => events.push(event),
      });
      const reply = post(era, handler, "tools/call", { name: "t" });
      await started.opened;
      const from = performance.now();
      await new Promise((later) => setTimeout(later, 20));
      expect(events).toMatchObject([
        { type: "REQUEST_RECEIVED", method: "tools/call", parameters: { params: { name: "t" } } },
      ]);
      const held = performance.now() - from;
      done.open();
      await reply;
      expect(events[1]).toMatchObject({
        type: "REQUEST_COMPLETED",
        status: "success",
        timestamp: expect.any(Number),
      });
      expect(events[1].duration).toBeGreaterThanOrEqual(held);
    });

    test.each([
      ["throws", () => Promise.reject(new Error("hunter2")), 1],
      ["throws a ToolError", () => Promise.reject(new ToolError("No.")), 0],
      ["returns an error", () => ({ ...say("No."), isError: true }), 0],
      ["returns what JSON cannot hold", () => ({ content: [], _meta: { id: 1n } }), 1],
    ])("hears that a call failed when its tool %s", async (_name, run, errors) => {
      captureLog();
      const events = [];
      const handler = serve((server) => server.registerTool("t", {}, run), {
        onEvent: (event) => events.push(event),
      });
      const reply = await post(era, handler, "tools/call", { name: "t" });
      expect(events.at(-1)).toMatchObject({ type: "REQUEST_COMPLETED", status: "error" });
      expect(events.filter(({ type }) => type === "ERROR")).toEqual(
        Array(errors).fill(
          expect.objectContaining({ error: expect.any(Error), reference: referenceIn(reply) }),
        ),
      );
    });

    test.each([
      ["throws", () => JSON.parse("")],
      ["rejects", () => Promise.reject(new Error("down"))],
      ["never settles", () => new Promise(() => {})],
    ])("that %s leaves the request unharmed", async (_name, onEvent) => {
      captureLog();
      const handler = serve((server) => server.registerTool("t", {}, () => say("fine")), { onEvent });
      expect((await post(era, handler, "tools/call", { name: "t" })).result).toMatchObject(say("fine"));
    });
  });
});
