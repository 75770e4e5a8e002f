import { fromJsonSchema } from "@modelcontextprotocol/server";
import fc from "fast-check";
import { expect, test } from "vitest";
import * as z from "zod";
import { prepareInput, prepareOutput, wrapOutputSchema } from "../../src/schemas/index.js";
import { faultsIn } from "../schemas/portable-subset.js";
import { cases } from "./models.js";
import { runs } from "./runs.js";
import { use } from "./schema-use.js";

const target = { target: "draft-2020-12" };
const issuesOf = (json, value) =>
  fromJsonSchema(json)["~standard"].validate(JSON.parse(JSON.stringify(value))).issues;

test("a portable input schema stays in the subset and accepts what the original does", () => {
  fc.assert(
    fc.property(cases, ({ schema, clean }) => {
      const listed = prepareInput(schema, { ...use, portable: true })["~standard"].jsonSchema.input(target);
      expect(faultsIn(listed)).toEqual([]);
      expect(issuesOf(listed, clean)).toBeUndefined();
    }),
    runs(100),
  );
});

test("output passes a client's check against the listed schema, whatever keys the tool adds", () => {
  fc.assert(
    fc.property(cases, fc.boolean(), ({ schema, clean }, portable) => {
      const output = prepareOutput(schema, { ...use, portable });
      const { structuredContent } = output.finish({ content: [], structuredContent: { ...clean, extra: 1 } });
      expect(JSON.parse(JSON.stringify(structuredContent))).toEqual(clean);
      expect(
        issuesOf(output.schema["~standard"].jsonSchema.output(target), structuredContent),
      ).toBeUndefined();
    }),
    runs(100),
  );
});

test("a wrapped list accepts the wrapped value, and nothing else in its place", () => {
  fc.assert(
    fc.property(cases, ({ schema, clean }) => {
      const output = prepareOutput(z.array(schema), use);
      const wrapped = wrapOutputSchema(output.schema["~standard"].jsonSchema.output(target));
      expect(issuesOf(wrapped, { result: [clean] })).toBeUndefined();
      expect(issuesOf(wrapped, { result: [{ result: [] }] })).toBeDefined();
    }),
    runs(40),
  );
});
