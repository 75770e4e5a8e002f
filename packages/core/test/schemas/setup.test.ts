import { toStandardJsonSchema } from "@valibot/to-json-schema";
import { type } from "arktype";
import * as v from "valibot";
import { expect, test, vi } from "vitest";
import * as z from "zod";
import * as z3 from "zod/v3";
import { say, serve } from "../wire.js";
import { connect, listed } from "./serve.js";

/** What `register` throws, inside a real `setup`. */
async function errorOf(register) {
  const thrown = [];
  const handler = serve((server) => {
    try {
      register(server);
    } catch (error) {
      thrown.push(error);
    }
  });
  await connect("2026", handler);
  expect(thrown).toEqual([expect.any(TypeError)]);
  return thrown[0].message;
}

const one = (x) => z.object({ x });
const twin = () => z.string().meta({ id: "twin" }).describe("A copy.");

test.each([
  ["a BigInt", one(z.bigint().optional()), 'field "x" (bigint)'],
  ["a BigInt literal", one(z.literal(1n)), 'field "x" (bigint)'],
  [
    "nested fields, all at once",
    one(z.array(z.object({ a: z.set(z.string()), b: z.symbol() }))),
    'field "x[].a" (set), field "x[].b" (symbol)',
  ],
  ["a branch of a union", one(z.union([z.string(), z.map(z.string(), z.string())])), 'field "x" (map)'],
  ["a record's value", one(z.record(z.string(), z.instanceof(URL))), 'field "x.*" (custom)'],
  ["a lazy schema", one(z.lazy(() => z.bigint())), 'field "x" (bigint)'],
  ["a raw shape", { x: z.bigint() }, 'field "x" (bigint)'],
  ["valibot", toStandardJsonSchema(v.object({ x: v.array(v.bigint()) })), 'field "x[]" (bigint)'],
  ["ArkType", type({ x: { y: "Map" } }), 'field "x.y" (Map)'],
  ["two schemas with one id", z.object({ a: twin(), b: twin() }), 'Duplicate schema id "twin"'],
  ["a root that is not an object", z.string(), "must describe an object"],
  ["valibot with no converter", v.object({}), "toStandardJsonSchema()"],
  ["zod 3", z3.object({}), "upgrade to zod 4"],
  ["a zod 3 field", { x: z3.string() }, 'field "x" is not a zod 4 schema'],
  ["bare JSON Schema", { type: "object" }, "fromJsonSchema()"],
])("the error for %s names the tool and the cause", async (_name, inputSchema, cause) => {
  const message = await errorOf((server) => server.registerTool("search", { inputSchema }, () => say("")));
  expect(message).toContain('The input schema of tool "search"');
  expect(message).toContain(cause);
});

test("a transform is fine in arguments, and an error in output", async () => {
  const schema = one(z.string().transform(Number));
  expect((await listed("2026", { inputSchema: schema })).inputSchema.properties.x).toEqual({
    type: "string",
  });
  expect(
    await errorOf((server) => server.registerTool("t", { outputSchema: schema }, () => say(""))),
  ).toContain('The output schema of tool "t" has no JSON Schema form at field "x" (transform)');
});

test("the error for a prompt names the prompt", async () => {
  const register = (server) =>
    server.registerPrompt("p", { argsSchema: one(z.bigint()) }, () => ({ messages: [] }));
  expect(await errorOf(register)).toMatch(/prompt "p".*field "x"/);
});

test("a field that the author has given a type is listed with it", async () => {
  const { inputSchema } = await listed("2026", {
    inputSchema: one(z.coerce.bigint().meta({ type: "string" })),
  });
  expect(inputSchema.properties.x).toEqual({ type: "string" });
});

test("a field may refer to a schema that setup defines later", async () => {
  const handler = serve((server) => {
    server.registerTool("t", { inputSchema: one(z.lazy(() => later)) }, () => say(""));
    const later = z.number();
  });
  const { tools } = await (await connect("2026", handler)).listTools();
  expect(tools[0].inputSchema.properties.x).toEqual({ type: "number" });
});

test("an ordinary zod schema is converted when first needed, and once for all handlers", async () => {
  const inputSchema = one(z.array(z.object({ at: z.date(), n: z.int().default(1) })).optional());
  const convert = vi.spyOn(inputSchema["~standard"].jsonSchema, "input");
  await connect(
    "2026",
    serve((server) => void server.registerTool("t", { inputSchema }, () => say(""))),
  );
  expect(convert).not.toHaveBeenCalled();
  await listed("2026", { inputSchema });
  await listed("2025", { inputSchema });
  expect(convert).toHaveBeenCalledTimes(1);
});
