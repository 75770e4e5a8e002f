import { fromJsonSchema } from "@modelcontextprotocol/server";
import { describe, expect, test } from "vitest";
import * as z from "zod";
import { ERAS } from "../wire.js";
import { faultsIn } from "./portable-subset.js";
import { listed, probe } from "./serve.js";

const portable = { schemas: "portable" };
const string = { type: "string" };

async function rewritten(x, $defs = {}) {
  const inputSchema = fromJsonSchema({ type: "object", properties: { x }, $defs });
  const { inputSchema: json } = await listed("2026", { inputSchema }, portable);
  expect(faultsIn(json)).toEqual([]);
  return json.properties.x;
}

test.each([
  [
    "a list of types",
    { type: ["string", "null"], minLength: 1, description: "d" },
    { anyOf: [{ ...string, minLength: 1 }, { type: "null" }], description: "d" },
  ],
  ["const", { const: "a" }, { ...string, enum: ["a"] }],
  ["a union of consts", { oneOf: [{ const: "a" }, { const: "b" }] }, { ...string, enum: ["a", "b"] }],
  ["an enum of numbers", { enum: [1, 2] }, { type: "number", description: "Allowed: 1, 2." }],
  [
    "an integer's exclusive bounds",
    { type: "integer", exclusiveMinimum: 0, exclusiveMaximum: 9.5 },
    { type: "integer", minimum: 1, maximum: 9 },
  ],
  [
    "a number's exclusive bound",
    { type: "number", exclusiveMinimum: 0, description: "Price." },
    { type: "number", minimum: 0, description: "Price. Greater than 0." },
  ],
  ["an array with no items", { type: "array" }, { type: "array", items: {} }],
  [
    "a tuple",
    { type: "array", prefixItems: [string, { type: "boolean" }], items: false },
    { type: "array", items: { anyOf: [string, { type: "boolean" }] }, maxItems: 2 },
  ],
  [
    "propertyNames",
    { type: "object", propertyNames: { enum: ["a", "b"] }, additionalProperties: string },
    { type: "object", properties: {}, additionalProperties: string, description: "Keys: a, b." },
  ],
  [
    "patternProperties",
    { type: "object", patternProperties: { "^a": string }, additionalProperties: false },
    { type: "object", properties: {} },
  ],
  [
    "allOf",
    {
      allOf: [{ type: "object", properties: { a: string }, required: ["a"] }, { properties: { b: string } }],
    },
    { type: "object", properties: { a: string, b: string }, required: ["a"] },
  ],
  [
    "fields named like keywords",
    { type: "object", properties: { const: string, $ref: string }, default: { const: "a" } },
    { type: "object", properties: { const: string, $ref: string }, default: { const: "a" } },
  ],
  ["a header field", { ...string, "x-mcp-header": "Region" }, { ...string, "x-mcp-header": "Region" }],
])("%s", async (_name, written, wanted) => {
  expect(await rewritten(written)).toEqual(wanted);
});

test("a reference is written out, and recursion ends at the type", async () => {
  const node = { type: "object", properties: { next: { $ref: "#/$defs/a~1b" } } };
  expect(await rewritten({ $ref: "#/$defs/a~1b", description: "Head." }, { "a/b": node })).toEqual({
    type: "object",
    description: "Head.",
    properties: { next: { type: "object", properties: {} } },
  });
});

test("references that double at each level give a schema of bounded size", async () => {
  let level = z.string();
  for (let id = 0; id < 40; id++) level = z.object({ a: level, b: level }).meta({ id: `level${id}` });
  const { inputSchema } = await listed("2026", { inputSchema: z.object({ level }) }, portable);
  expect(faultsIn(inputSchema)).toEqual([]);
  expect(JSON.stringify(inputSchema).length).toBeLessThan(500_000);
});

describe.each(ERAS)("%s", (era) => {
  const action = z.discriminatedUnion("do", [
    z.object({ do: z.literal("pay"), amount: z.number().positive() }),
    z.object({ do: z.literal("refund"), reason: z.string().optional() }),
  ]);

  test("a union at the root is listed as one object", async () => {
    const { inputSchema, outputSchema } = await listed(
      era,
      { inputSchema: action, outputSchema: action },
      portable,
    );
    expect(inputSchema).toEqual({
      type: "object",
      description: 'Give the fields of one of these: { do: "pay", amount }; { do: "refund", reason? }.',
      properties: {
        do: { ...string, enum: ["pay", "refund"] },
        amount: { type: "number", minimum: 0, description: "Greater than 0." },
        reason: string,
      },
      required: ["do"],
    });
    expect(faultsIn(outputSchema)).toEqual([]);
  });

  test("validation still uses the original", async () => {
    const call = await probe(era, action, portable);
    expect((await call({ do: "pay", amount: 0 })).error).toContain("amount: ");
    expect((await call({ do: "pay" })).error).toContain("amount: ");
  });

  test("by default a schema is listed as written", async () => {
    const { inputSchema } = await listed(era, { inputSchema: action });
    expect(inputSchema).toEqual({ type: "object", ...z.toJSONSchema(action, { io: "input" }) });
  });
});
