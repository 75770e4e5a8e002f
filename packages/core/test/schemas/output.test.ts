import {
  createMcpHandler as createSdkHandler,
  fromJsonSchema,
  McpServer,
} from "@modelcontextprotocol/server";
import { toStandardJsonSchema } from "@valibot/to-json-schema";
import * as v from "valibot";
import { describe, expect, test, vi } from "vitest";
import * as z from "zod";
import { ERAS, say, serve } from "../wire.js";
import { captureLog, connect, listed } from "./serve.js";

const user = z.object({ name: z.string(), teams: z.array(z.object({ id: z.number() })) });
const row = { name: "Ada", passwordHash: "secret", teams: [{ id: 1, apiKey: "secret" }] };
const trimmed = { name: "Ada", teams: [{ id: 1 }] };

/** The client has the list, so it checks the result against the listed schema. */
async function run(era, outputSchema, result, options?) {
  const handler = serve((server) => void server.registerTool("t", { outputSchema }, () => result), options);
  const client = await connect(era, handler);
  await client.listTools();
  return client.callTool({ name: "t" });
}

describe.each(ERAS)("%s", (era) => {
  test.each([
    ["zod", user],
    ["a raw shape", user.shape],
    [
      "valibot",
      toStandardJsonSchema(v.object({ name: v.string(), teams: v.array(v.object({ id: v.number() })) })),
    ],
  ])("output is trimmed by %s, in the text fallback too", async (_name, schema) => {
    const result = await run(era, schema, { structuredContent: row });
    expect(result.structuredContent).toEqual(trimmed);
    expect(result.content).toEqual(say(JSON.stringify(trimmed)).content);
  });

  test("the tool's own JSON copy is trimmed, and its other text is kept", async () => {
    const texts = [JSON.stringify(row, null, 2), "Found one.", '{"other":1}'];
    const content = texts.flatMap((text) => say(text).content);
    const result = await run(era, user, { content, structuredContent: row });
    expect(result.content.map((block) => block.text)).toEqual([JSON.stringify(trimmed), ...texts.slice(1)]);
  });

  test("a copy from which nothing was trimmed keeps its layout", async () => {
    const { content } = say(JSON.stringify(trimmed, null, 2));
    expect((await run(era, user, { content, structuredContent: trimmed })).content).toEqual(content);
  });

  test("a list is trimmed, and wrapped for 2025", async () => {
    const result = await run(era, z.array(user), { content: [], structuredContent: [row] });
    expect(result.structuredContent).toEqual(era === "2025" ? { result: [trimmed] } : [trimmed]);
    expect(JSON.stringify(result)).not.toContain("secret");
  });

  test("defaults are filled in, and a transform runs once", async () => {
    const count = vi.fn((text) => text.length);
    const schema = z.object({
      size: z.string().transform(count).pipe(z.number()),
      unit: z.string().default("B"),
    });
    const result = await run(era, schema, { structuredContent: { size: "abc" } });
    expect(result.structuredContent).toEqual({ size: 3, unit: "B" });
    expect(count).toHaveBeenCalledTimes(1);
  });

  test("a Date and its string stand for each other", async () => {
    const iso = "2026-01-31T09:30:00.000Z";
    const schema = z.object({ a: z.iso.datetime(), b: z.date() });
    const result = await run(era, schema, { structuredContent: { a: new Date(iso), b: iso } });
    expect(result.structuredContent).toEqual({ a: iso, b: iso });
  });

  test.each([
    ["of the wrong type", user, { ...trimmed, teams: [{ id: "1" }] }, /for tool t: teams\.0\.id: /],
    ["with a key that a strict schema forbids", z.strictObject(user.shape), row, /passwordHash/],
    ["with an invalid date", z.object({ at: z.date() }), { at: new Date(Number.NaN) }, /at: /],
    ["that fails an async check", z.object({}).refine(async () => false, "no"), {}, /for tool t: no$/],
    ["that is missing", user, undefined, /no structured content/],
  ])("output %s is an error, and is not sent", async (_name, schema, structuredContent, message) => {
    captureLog();
    const result = await run(era, schema, { ...say("secret"), structuredContent });
    expect(result.isError).toBe(true);
    expect(result.content[0].text).toMatch(message);
    expect(JSON.stringify(result)).not.toContain("secret");
  });

  test("an error result is not held to the schema", async () => {
    expect(await run(era, user, { ...say("Not found."), isError: true })).toMatchObject(say("Not found."));
  });
});

test("schemas given to update() are prepared too", async () => {
  const handler = serve((server) => {
    const tool = server.registerTool("t", {}, () => say("old"));
    tool.update({
      paramsSchema: z.object({ id: z.number() }),
      outputSchema: user,
      callback: ({ id }) => ({ structuredContent: { ...row, teams: [{ id }] } }),
    });
  });
  const client = await connect("2026", handler);
  expect((await client.callTool({ name: "t", arguments: { id: "1" } })).structuredContent).toEqual(trimmed);
});

test("schemas taken from a registered tool still check another", async () => {
  const handler = serve((server) => {
    const config = { inputSchema: z.object({ at: z.date() }), outputSchema: user };
    const { inputSchema, outputSchema } = server.registerTool("a", config, () => say(""));
    server.registerTool("b", { inputSchema, outputSchema }, () => ({ structuredContent: row }));
  });
  const client = await connect("2026", handler);
  const result = await client.callTool({ name: "b", arguments: { at: "2026-01-31T09:30:00Z" } });
  expect(result.structuredContent).toEqual(trimmed);
});

test.each([
  [
    "refs",
    {
      type: "array",
      items: { $ref: "#/$defs/a" },
      $defs: { a: { anyOf: [{ type: "null" }, { $ref: "#" }] } },
    },
  ],
  [
    "data that looks like a ref",
    { type: "array", default: [{ $ref: "#" }], items: { properties: { default: { $ref: "#" } } } },
  ],
  ["its own $id", { $id: "urn:example:list", type: "array", items: { $ref: "#" } }],
  ["draft 7", { $schema: "http://json-schema.org/draft-07/schema#", type: "array", items: [{ $ref: "#" }] }],
  [
    "draft 2019-09",
    { $schema: "https://json-schema.org/draft/2019-09/schema", type: "array", items: { $recursiveRef: "#" } },
  ],
])("a list with %s is wrapped for 2025 as the SDK wraps it", async (_name, json) => {
  const config = { outputSchema: fromJsonSchema(json) };
  const sdk = createSdkHandler(() => {
    const server = new McpServer({ name: "sdk", version: "1" });
    server.registerTool("t", config, () => say(""));
    return server;
  });
  const theirs = (await (await connect("2025", sdk.fetch)).listTools()).tools[0].outputSchema;
  expect(theirs.required).toEqual(["result"]);
  expect((await listed("2025", config)).outputSchema).toEqual(theirs);
});
