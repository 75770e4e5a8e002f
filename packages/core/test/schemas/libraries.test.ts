import { fromJsonSchema } from "@modelcontextprotocol/server";
import { toStandardJsonSchema } from "@valibot/to-json-schema";
import { type } from "arktype";
import * as v from "valibot";
import { describe, expect, test } from "vitest";
import * as z from "zod";
import * as mini from "zod/mini";
import { ERAS, serve } from "../wire.js";
import { connect, listed, probe } from "./serve.js";

const shape = {
  n: z.number(),
  tags: z.array(z.string()).optional(),
  page: z.object({ size: z.number().optional(), all: z.boolean() }).optional(),
  note: z.string().optional(),
};

const orders = {
  zod: z.object(shape),
  "a raw zod shape": shape,
  "zod/mini": mini.object({
    n: mini.number(),
    tags: mini.optional(mini.array(mini.string())),
    page: mini.optional(mini.object({ size: mini.optional(mini.number()), all: mini.boolean() })),
    note: mini.optional(mini.string()),
  }),
  valibot: toStandardJsonSchema(
    v.object({
      n: v.number(),
      tags: v.optional(v.array(v.string())),
      page: v.optional(v.object({ size: v.optional(v.number()), all: v.boolean() })),
      note: v.optional(v.string()),
    }),
  ),
  arktype: type({
    n: "number",
    "tags?": "string[]",
    "page?": { "size?": "number", all: "boolean" },
    "note?": "string",
  }),
  "JSON Schema": fromJsonSchema({
    type: "object",
    properties: {
      n: { type: "number" },
      tags: { type: "array", items: { type: "string" } },
      page: { $ref: "#/$defs/page" },
      note: { type: "string" },
    },
    required: ["n"],
    $defs: {
      page: {
        type: "object",
        properties: { size: { type: "number" }, all: { type: "boolean" } },
        required: ["all"],
      },
    },
  }),
};

const dated = {
  zod: z.object({ at: z.date().min(new Date(0)), more: z.array(z.date()).optional() }),
  "zod's instanceof": z.object({ at: z.instanceof(Date), more: z.array(z.instanceof(Date)).optional() }),
  "zod/mini": mini.object({ at: mini.date(), more: mini.optional(mini.array(mini.date())) }),
  valibot: toStandardJsonSchema(
    v.object({ at: v.pipe(v.date(), v.minValue(new Date(0))), more: v.optional(v.array(v.date())) }),
  ),
  arktype: type({ at: "Date", "more?": "Date[]" }),
};

describe.each(ERAS)("%s", (era) => {
  describe.each(Object.entries(orders))("with %s", (_name, schema) => {
    test("strings are decoded and nulls dropped, at any level", async () => {
      const call = await probe(era, schema);
      expect(await call({ n: "1", tags: '["a"]', page: { size: null, all: "true" }, note: null })).toEqual({
        got: { n: 1, tags: ["a"], page: { all: true } },
      });
      expect(await call({ n: "-2.5", page: '{"size":"3","all":false}', note: "42" })).toEqual({
        got: { n: -2.5, page: { size: 3, all: false }, note: "42" },
      });
    });

    test("what is unclear gets a message that names the field", async () => {
      const call = await probe(era, schema);
      expect((await call({ n: "9007199254740993" })).error).toMatch(/\bn: has more digits/);
      expect((await call({ n: "1", page: { all: "yes" } })).error).toMatch(/page.all/);
      expect((await call({ n: 1, tags: "a" })).error).toMatch(/tags/);
    });
  });

  describe.each(Object.entries(dated))("a date of %s", (_name, schema) => {
    const iso = "2026-01-31T09:30:00.000Z";

    test("is listed as a date-time string", async () => {
      const { inputSchema, outputSchema } = await listed(era, { inputSchema: schema, outputSchema: schema });
      for (const { properties } of [inputSchema, outputSchema]) {
        expect(properties.at).toEqual({ type: "string", format: "date-time" });
        expect(properties.more.items).toEqual({ type: "string", format: "date-time" });
      }
    });

    test("reaches the tool as a Date, and comes back as a string that the client accepts", async () => {
      const handler = serve((server) => {
        server.registerTool("next", { inputSchema: schema, outputSchema: schema }, ({ at, more }) => ({
          structuredContent: { at, more: more.map((date) => new Date(date.getTime() + 1)) },
        }));
      });
      const client = await connect(era, handler);
      await client.listTools();
      const result = await client.callTool({
        name: "next",
        arguments: { at: "2026-01-31T10:30:00+01:00", more: [iso] },
      });
      expect(result.structuredContent).toEqual({ at: iso, more: ["2026-01-31T09:30:00.001Z"] });
    });
  });
});

test("a valibot check that JSON Schema cannot state is left out of the list, and still runs", async () => {
  const even = v.pipe(
    v.number(),
    v.check((n) => n % 2 === 0, "must be even"),
  );
  const inputSchema = toStandardJsonSchema(v.object({ n: even }));
  expect((await listed("2026", { inputSchema })).inputSchema.properties).toEqual({ n: { type: "number" } });
  expect((await (await probe("2026", inputSchema))({ n: "3" })).error).toContain("n: must be even");
});

test("an ArkType union is repaired by its tag", async () => {
  const call = await probe("2026", type({ v: "1", id: "number" }).or({ v: "2", id: "string" }));
  expect(await call({ v: "1", id: "7" })).toEqual({ got: { v: 1, id: 7 } });
  expect(await call({ v: "2", id: "7" })).toEqual({ got: { v: 2, id: "7" } });
});

const owners = z.object({ owners: z.array(z.string()) });

test.each([
  ["zod's default", z.object({ filter: owners.default({ owners: [] }) }), {}],
  ["zod's catch", z.object({ filter: owners.catch({ owners: [] }) }), { filter: 1 }],
  ["zod's prefault", z.object({ filter: z.any().prefault({ owners: [] }) }), {}],
  ["valibot's default", toStandardJsonSchema(v.object({ filter: v.optional(v.any(), { owners: [] }) })), {}],
  [
    "valibot's fallback",
    toStandardJsonSchema(
      v.object({ filter: v.fallback(v.object({ owners: v.array(v.string()) }), { owners: [] }) }),
    ),
    { filter: 1 },
  ],
])("what a tool does to %s is not seen by the next call", async (_name, schema, args) => {
  const call = await probe("2026", schema);
  (await call(args)).got.filter.owners.push("ada");
  expect(await call(args)).toEqual({ got: { filter: { owners: [] } } });
});

const settings = {
  zod: z.object({
    text: z
      .string()
      .transform((text) => JSON.parse(text))
      .pipe(z.object({ filter: owners.default({ owners: [] }) })),
  }),
  valibot: toStandardJsonSchema(
    v.object({
      text: v.pipe(v.string(), v.parseJson(), v.object({ filter: v.optional(v.any(), { owners: [] }) })),
    }),
  ),
};

test.each(Object.entries(settings))(
  "nor is what it does to %s's default behind a transform",
  async (_name, schema) => {
    const call = await probe("2026", schema);
    (await call({ text: "{}" })).got.text.filter.owners.push("ada");
    expect(await call({ text: "{}" })).toEqual({ got: { text: { filter: { owners: [] } } } });
  },
);
