import { createMcpHandler as createSdkHandler, McpServer } from "@modelcontextprotocol/server";
import fc from "fast-check";
import { expect, test, vi } from "vitest";
import { z } from "zod";
import { SharedTransport } from "../../src/exchange/transport.js";
import { completable, inputRequired, ProtocolError, ResourceTemplate } from "../../src/index.js";
import { allOf, ERAS, rpc, say, serve, user } from "../wire.js";

const serverInfo = { name: "twin", version: "1.0.0" };
// Declared in full, because what is advertised by default is a documented difference.
const options = {
  instructions: "Be brief.",
  capabilities: {
    tools: { listChanged: true },
    prompts: { listChanged: true },
    resources: { listChanged: true },
    logging: {},
  },
  cacheHints: { "tools/list": { ttlMs: 5000, cacheScope: "public" }, "resources/read": { ttlMs: 7 } },
};

function setup(server) {
  const inputSchema = z.object({
    text: z.string(),
    times: z.int().min(0).max(3).default(1),
    tags: z.array(z.string()).optional(),
  });
  server.registerTool(
    "echo",
    { title: "Echo", inputSchema, annotations: { readOnlyHint: true }, _meta: { a: 1 } },
    async (args, ctx) => {
      const progressToken = ctx.mcpReq._meta?.progressToken;
      for (let progress = 0; progress < args.times; progress++) {
        if (progressToken !== undefined)
          await ctx.mcpReq.notify({ method: "notifications/progress", params: { progressToken, progress } });
        await ctx.mcpReq.log("info", args.text);
      }
      return { ...say(JSON.stringify([args, { ...ctx.mcpReq._meta }])), _meta: { mine: true } };
    },
  );
  const outputs = { object: z.object({ text: z.string() }), array: z.array(z.string()), scalar: z.string() };
  for (const [name, outputSchema] of Object.entries(outputs)) {
    server.registerTool(name, { inputSchema, outputSchema }, ({ text }) => ({
      structuredContent: { object: { text }, array: [text], scalar: text }[name],
    }));
  }
  server.registerTool("failing", {}, () => ({ ...say("No."), isError: true }));
  server.registerTool("off", {}, () => say("")).disable();
  const argsSchema = z.object({ text: completable(z.string(), (start) => [start, `${start}!`]) });
  server.registerPrompt("prompt", { argsSchema }, ({ text }) => ({
    messages: [{ role: "user", content: { type: "text", text } }],
  }));
  server.registerPrompt("refusing", {}, () => Promise.reject(new ProtocolError(-32602, "No.", { why: 1 })));
  const read = (label) => (uri, variables) => ({
    contents: [{ uri: uri.href, text: JSON.stringify([label, variables.mcpReq ? null : variables]) }],
  });
  server.registerResource(
    "fixed",
    "app://items/fixed",
    { mimeType: "text/plain", cacheHint: { ttlMs: 9 } },
    read("fixed"),
  );
  server.registerResource("spelt", "HTTPS://Example.com", {}, read("spelt"));
  const list = () => ({ resources: [{ uri: "app://items/1", name: "one" }] });
  server.registerResource(
    "item",
    new ResourceTemplate("app://items/{id}", { list, complete: { id: () => ["1"] } }),
    { cacheHint: { cacheScope: "public" } },
    read("item"),
  );
  server.registerResource(
    "rest",
    new ResourceTemplate("app://{+path}", { list: undefined }),
    { cacheHint: { ttlMs: 3 } },
    read("rest"),
  );
  server.registerResource(
    "7",
    new ResourceTemplate("app://items/n{id}", { list: undefined }),
    {},
    read("first"),
  );
  server
    .registerResource("off", new ResourceTemplate("off://{id}", { list: undefined }), {}, read("off"))
    .disable();
}

const text = fc.string({ unit: "binary", maxLength: 20 });
const request = (method, params = {}) =>
  fc.record({ method: fc.constant(method), params: fc.record(params) });
const uris = [
  "app://items/fixed",
  "app://items/1",
  "app://items/n2",
  "app://a/b",
  "https://example.com/",
  "off://1",
  "none://x",
  "no uri",
];
const requests = fc.oneof(
  ...[
    "tools/list",
    "prompts/list",
    "resources/list",
    "resources/templates/list",
    "server/discover",
    "ping",
    "app/unknown",
  ].map((method) => request(method)),
  {
    weight: 6,
    arbitrary: request("tools/call", {
      name: fc.constantFrom("echo", "echo", "object", "array", "scalar", "failing", "off", "unknown"),
      arguments: fc.record(
        { text, times: fc.nat(4), tags: fc.array(text, { maxLength: 3 }) },
        { requiredKeys: ["text"] },
      ),
    }),
  },
  request("prompts/get", {
    name: fc.constantFrom("prompt", "refusing", "unknown"),
    arguments: fc.record({ text }),
  }),
  { weight: 3, arbitrary: request("resources/read", { uri: fc.constantFrom(...uris) }) },
  request("completion/complete", {
    ref: fc.constantFrom(
      { type: "ref/prompt", name: "prompt" },
      { type: "ref/resource", uri: "app://items/{id}" },
    ),
    argument: fc.record({ name: fc.constantFrom("text", "id"), value: text }),
  }),
  request("initialize", {
    protocolVersion: fc.constantFrom("2025-11-25", "2025-03-26", "1999-01-01"),
    capabilities: fc.constant({}),
    clientInfo: fc.constant({ name: "twin", version: "1" }),
  }),
);

test("5: valid requests get what the SDK's own handler gives", async () => {
  const ours = serve(setup, { ...options, serverInfo });
  const sdk = createSdkHandler(() => {
    const server = new McpServer(serverInfo, options);
    setup(server);
    return server;
  });
  const ids = fc.oneof(fc.integer(), text);
  const meta = fc.record({ progressToken: ids, "app/trace": text }, { requiredKeys: [] });
  await fc.assert(
    fc.asyncProperty(
      fc.constantFrom(...ERAS),
      requests,
      ids,
      meta,
      fc.boolean(),
      async (era, { method, params }, id, meta, logs) => {
        const level = era === "2026" && logs && { "io.modelcontextprotocol/logLevel": "info" };
        const [actual, expected] = await Promise.all(
          [ours, sdk.fetch].map(async (handler) => {
            const response = await handler(rpc(era, method, params, { id, meta: { ...meta, ...level } }));
            return { status: response.status, messages: await allOf(response) };
          }),
        );
        expect(actual).toEqual(expected);
      },
    ),
    { seed: 20270102, numRuns: 500 },
  );
}, 60_000);

test.each(ERAS)(
  "5: in %s, a tool's context is the same by the direct lane as by the SDK's transport",
  async (era) => {
    const shape = (value) =>
      Object.fromEntries(
        Object.entries(value).flatMap(([key, part]) => (part === undefined ? [] : [[key, typeof part]])),
      );
    const seen = [];
    const look = async (ctx) => {
      const { _meta, envelope, requestState, send, elicitInput, requestSampling } = ctx.mcpReq;
      const pushes = [
        async () => send({ method: "roots/list" }),
        () => elicitInput({}),
        () => requestSampling({}),
      ];
      const failures = await Promise.all(pushes.map((push) => push().catch((error) => error.code)));
      seen.push([
        [ctx, ctx.mcpReq, ctx.http].map(shape),
        _meta,
        envelope,
        requestState(),
        ctx.http.authInfo,
        failures,
      ]);
      return say("");
    };
    const handler = serve((server) => server.registerTool("look", {}, look));
    const spy = vi.spyOn(SharedTransport.prototype, "dispatch");
    const from = { authInfo: user("ann"), capabilities: { roots: {} }, meta: { progressToken: 1 } };
    for (let time = 0; time < 2; time++) await handler(rpc(era, "tools/call", { name: "look" }, from));
    expect(spy).toHaveBeenCalledTimes(1);
    spy.mockRestore();
    expect(seen[1]).toEqual(seen[0]);
  },
);

test("5: state and answers reach a tool the same way by the direct lane as by the SDK's transport", async () => {
  const seen = [];
  const look = ({ mcpReq }) => {
    if (mcpReq.requestState() === undefined) return inputRequired({ requestState: "kept" });
    seen.push([mcpReq.requestState(), mcpReq.inputResponses, mcpReq.droppedInputResponseKeys]);
    return say("");
  };
  const spy = vi.spyOn(SharedTransport.prototype, "dispatch");
  const yes = { action: "accept", content: {} };
  const transported = [];
  for (const hasMiddleware of [true, false]) {
    const handler = serve((server) => {
      server.registerTool("look", {}, look);
      if (hasMiddleware) server.server.use("tools/call", (request, ctx, next) => next(request, ctx));
    });
    const call = async (more) => (await handler(rpc("2026", "tools/call", { name: "look", ...more }))).json();
    const { requestState } = (await call()).result;
    spy.mockClear();
    for (const inputResponses of [undefined, { yes }, { yes, wrapped: { result: yes } }, [yes]])
      await call({ requestState, inputResponses });
    transported.push(spy.mock.calls.length);
  }
  spy.mockRestore();
  expect(transported).toEqual([4, 2]);
  expect(seen[1]).toEqual(["kept", { yes }, undefined]);
  expect(seen.slice(4)).toEqual(seen.slice(0, 4));
});
