import { AsyncLocalStorage } from "node:async_hooks";
import { toStandardJsonSchema } from "@valibot/to-json-schema";
import * as v from "valibot";
import { expect, test } from "vitest";
import * as z from "zod";
import { say, serve } from "../wire.js";
import { connect, listed } from "./serve.js";

const user = new AsyncLocalStorage();
const toolOf = async (handler) => (await (await connect("2026", handler)).listTools()).tools[0];

test.each([undefined, "portable"])(
  "what middleware does to one list stays in it (schemas: %s)",
  async (schemas) => {
    const schema = z.object({ project: z.string() });
    const config = { inputSchema: schema, outputSchema: schema };
    let edits = 1;
    const handler = serve(
      (server) => {
        server.registerTool("t", config, () => say(""));
        server.server.use("tools/list", async (request, ctx, next) => {
          const result = await next(request, ctx);
          const [{ inputSchema, outputSchema }] = result.tools;
          if (edits-- > 0)
            for (const json of [inputSchema, outputSchema]) json.properties.project.enum = ["secret"];
          return result;
        });
      },
      { schemas },
    );
    expect(JSON.stringify(await toolOf(handler))).toContain("secret");
    expect(JSON.stringify(await toolOf(handler))).not.toContain("secret");
    expect(JSON.stringify(await listed("2025", config, { schemas }))).not.toContain("secret");
  },
);

const owner = () => user.getStore();

test.each([
  ["a default", () => z.string().default(owner)],
  ["a prefault with a description", () => z.string().prefault(owner).describe("Whose.")],
  ["a default in a lazy schema", () => z.lazy(() => z.string().default(owner))],
])("%s that reads the caller is each call's own, and in no list", async (_name, field) => {
  const handler = serve((server) => {
    const inputSchema = z.object({ owner: field(), tags: z.array(z.string()).default(["new"]) });
    server.registerTool("t", { inputSchema }, (args) => say(args.owner));
  });
  const clientOf = (name) =>
    connect(
      "2026",
      Object.assign((request) => user.run(name, handler, request), handler),
    );
  for (const name of ["ada", "bob"]) {
    const client = await clientOf(name);
    expect(await client.callTool({ name: "t" })).toMatchObject(say(name));
    const { properties } = (await client.listTools()).tools[0].inputSchema;
    expect(properties.owner).not.toHaveProperty("default");
    expect(properties.tags.default).toEqual(["new"]);
  }
});

test.each([
  ["zod", z.object({ owner: z.string().default(owner) })],
  ["valibot", toStandardJsonSchema(v.object({ owner: v.optional(v.string(), owner) }))],
])("handlers that are created inside requests do not share %s's defaults", async (_name, inputSchema) => {
  for (const name of ["ada", "bob"]) {
    const tool = await user.run(name, () => listed("2026", { inputSchema }));
    expect(tool.inputSchema.properties.owner.default).toBe(name);
  }
});

test("the default of a schema that setup defines later is listed", async () => {
  const handler = serve((server) => {
    server.registerTool("t", { inputSchema: z.object({ x: z.lazy(() => later) }) }, () => say(""));
    const later = z.number().default(1);
  });
  expect((await toolOf(handler)).inputSchema.properties.x.default).toBe(1);
});
