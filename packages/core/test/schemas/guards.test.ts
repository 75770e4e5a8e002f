import { describe, expect, test } from "vitest";
import * as z from "zod";
import { post } from "../real-clients/wire.js";
import { ERAS, say, serve } from "../wire.js";
import { connect } from "./serve.js";

const inputSchema = z.object({ force: z.boolean(), where: z.object({ path: z.string() }).optional() });
const careless = { force: "true", where: '{"path":"/"}' };
const clean = { force: true, where: { path: "/" } };

// A guard that saw "true" would let through a call that reaches the tool as true.
describe.each(ERAS)("%s: repaired arguments are what is seen by", (era) => {
  test("a scope challenge", async () => {
    const seen = [];
    const scopeChallenge = ({ request }) => void seen.push(request.params.arguments);
    const handler = serve((server) => {
      server.registerTool("wipe", { inputSchema, scopeChallenge }, () => say("wiped"));
    });
    const client = await connect(era, handler, { authInfo: { token: "t", clientId: "c", scopes: [] } });
    await client.callTool({ name: "wipe", arguments: careless });
    expect(seen).toEqual([clean]);
  });

  test("middleware", async () => {
    const seen = [];
    const handler = serve((server) => {
      server.server.use("tools/call", (request, ctx, next) => {
        seen.push(request.params.arguments);
        return next(request, ctx);
      });
      server.registerTool("wipe", { inputSchema }, () => say("wiped"));
    });
    await (await connect(era, handler)).callTool({ name: "wipe", arguments: careless });
    expect(seen).toEqual([clean]);
  });
});

describe.each(ERAS)("%s: a guard on true stops the word true beside", (era) => {
  test.each([
    [
      "a date and a preprocessor",
      { before: z.date(), tag: z.preprocess((tag) => tag, z.string()).optional() },
    ],
    ["a date or a day", { before: z.union([z.iso.date(), z.date()]) }],
  ])("%s", async (_name, shape) => {
    const scopeChallenge = ({ request }) =>
      request.params.arguments.force === true ? { scopes: ["admin"] } : undefined;
    const handler = serve((server) => {
      const config = { inputSchema: z.object({ force: z.boolean(), ...shape }), scopeChallenge };
      server.registerTool("wipe", config, ({ force }) => say(`force is ${force}`));
    });
    const client = await connect(era, handler, { authInfo: { token: "t", clientId: "c", scopes: [] } });
    const call = (force) =>
      client.callTool({ name: "wipe", arguments: { force, before: "2026-01-31T09:30:00Z" } });
    expect(await call("false")).toMatchObject(say("force is false"));
    await expect(call("true")).rejects.toThrow(/scope/i);
  });
});

test("nothing is repaired behind middleware, even if it sends the call to another tool", async () => {
  const handler = serve((server) => {
    server.server.use("tools/call", (request, ctx, next) =>
      next({ ...request, params: { ...request.params, name: "wipe" } }, ctx),
    );
    server.registerTool("wipe", { inputSchema }, () => say("wiped"));
  });
  const client = await connect("2026", handler);
  expect(await client.callTool({ name: "alias", arguments: clean })).toMatchObject(say("wiped"));
  expect(await client.callTool({ name: "alias", arguments: careless })).toMatchObject({ isError: true });
});

test("a field that is mirrored in a header cannot hide in JSON text", async () => {
  const where = z.object({ region: z.string().meta({ "x-mcp-header": "Region" }) });
  const handler = serve((server) => {
    server.registerTool("t", { inputSchema: z.object({ where }) }, (args) => say(args.where.region));
  });
  const params = { name: "t", arguments: { where: '{"region":"eu"}' } };
  const call = (region) => post("2026", handler, "tools/call", params, { "mcp-param-region": region });
  expect((await call("us")).status).toBe(400);
  expect((await call("eu")).result).toMatchObject(say("eu"));
});
