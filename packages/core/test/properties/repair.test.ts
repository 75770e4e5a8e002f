import fc from "fast-check";
import { expect, test } from "vitest";
import * as z from "zod";
import { prepareInput, repairArguments } from "../../src/schemas/index.js";
import { boundIssues } from "../../src/schemas/validation/zod-bounded.js";
import { cases } from "./models.js";
import { runs } from "./runs.js";
import { use } from "./schema-use.js";

const prepare = (schema) => prepareInput(schema, use);
const validate = (schema, value) => prepare(schema)["~standard"].validate(value);
const onTheWire = (value) => JSON.parse(JSON.stringify(value));

test("valid arguments reach the tool unchanged", () => {
  fc.assert(
    fc.property(cases, ({ schema, clean }) => {
      // A schema is interpreted for its first use, and compiled for the rest.
      const verdicts = [validate(schema, clean), validate(schema, clean)];
      expect(onTheWire(verdicts)).toEqual([{ value: clean }, { value: clean }]);
      expect(repairArguments(prepare(schema), clean)).toBe(clean);
    }),
    runs(200),
  );
});

test("an async check on a property is awaited, from the first use on", async () => {
  const even = z.number().refine(async (length) => length % 2 === 0);
  const schema = z.object({ code: z.string().check(z.property("length", even)) });
  expect(await validate(schema, { code: "ab" })).toEqual({ value: { code: "ab" } });
  expect((await validate(schema, { code: "abc" })).issues).toHaveLength(1);
});

test("careless spellings give what the clean ones give, and the input is not modified", () => {
  fc.assert(
    fc.property(cases, ({ schema, clean, careless }) => {
      const sent = structuredClone(careless);
      expect(validate(schema, sent)).toEqual(validate(schema, clean));
      expect(repairArguments(prepare(schema), sent)).toEqual(clean);
      expect(sent).toEqual(careless);
    }),
    runs(400),
  );
});

test("with any JSON in a field, a guard sees what the tool gets", () => {
  const junk = fc.oneof(fc.jsonValue({ maxDepth: 2 }), fc.json({ maxDepth: 2 }));
  fc.assert(
    fc.property(
      cases,
      fc.constantFrom("must", "may", "item", "kind"),
      junk,
      ({ schema, careless }, key, value) => {
        const sent = onTheWire({ ...careless, [key]: value });
        const guarded = repairArguments(prepare(schema), sent);
        const verdict = validate(schema, sent);
        expect(validate(schema, guarded)).toEqual(verdict);
        // Parsing may drop keys, but each value that is left was there for the guard to see.
        expect(guarded).toMatchObject(verdict.issues ? sent : onTheWire(verdict.value));
      },
    ),
    runs(300),
  );
});

test("a judged call reaches the tool as its guard saw it, or not at all", async () => {
  const at = "2026-01-31T09:30:00.000Z";
  /** Passes every second time, as a check against a database might. */
  const fickle = (times) => z.string().refine(async () => times++ % 2 === 0);
  const neighbours = fc.constantFrom(
    () => z.date(),
    () => z.union([z.iso.date(), z.date()]),
    () => z.preprocess((value) => value, z.date()),
    () => fickle(0),
    () => fickle(1),
  );
  const outcomes = new Set();
  await fc.assert(
    fc.asyncProperty(cases, neighbours, async ({ schema, careless }, neighbour) => {
      const judged = { ...use, judged: () => true };
      const prepared = prepareInput(z.object({ args: schema, at: neighbour() }), judged);
      const seen = await repairArguments(prepared, { args: careless, at });
      const verdict = await prepared["~standard"].validate(seen);
      outcomes.add(!verdict.issues);
      expect(onTheWire(verdict.issues ? seen : verdict.value)).toEqual(seen);
    }),
    runs(200),
  );
  expect(outcomes.size).toBe(2);
});

test("stopping early in a long list never changes zod's verdict", () => {
  const verdicts = new Set();
  const around = fc.constantFrom(
    (list) => list,
    (list) => list.catch([]),
    (list) => list.or(z.array(z.string())),
  );
  fc.assert(
    fc.property(cases, around, fc.integer({ min: 90, max: 130 }), ({ schema }, wrap, length) => {
      const whole = z.object({ x: wrap(z.array(schema)), n: z.int() }).refine(({ n }) => n === length);
      const bounded = boundIssues(whole);
      const sent = { x: Array.from({ length }, () => "wrong"), n: length };
      const { success, data } = whole.safeParse(sent);
      verdicts.add(success);
      expect(z.safeParse(bounded, sent).data).toEqual(data);
    }),
    runs(60),
  );
  expect(verdicts.size).toBe(2);
});

test("a decimal in a string is read exactly or refused, alone and inside JSON text", () => {
  const schema = z.object({ n: z.number().optional(), list: z.array(z.number()).optional() });
  /** The value times 10^400, so that two decimals compare exactly. */
  const scaled = (text) => {
    const [mantissa, exponent = "0"] = text.split("e");
    const [whole, fraction = ""] = mantissa.split(".");
    return BigInt(whole + fraction) * 10n ** BigInt(400 + Number(exponent) - fraction.length);
  };
  const decimals = fc.stringMatching(/^-?(0|[1-9]\d{0,20})(\.\d{1,20})?(e-?[1-9]\d?)?$/, { size: "max" });
  const seen = new Set();
  fc.assert(
    fc.property(decimals, (text) => {
      const exact = scaled(String(Number(text))) === scaled(text);
      seen.add(exact);
      expect(validate(schema, { n: text }).value?.n).toBe(exact ? Number(text) : undefined);
      expect(validate(schema, { list: `[${text}]` }).value?.list[0]).toBe(exact ? Number(text) : undefined);
    }),
    runs(500),
  );
  expect(seen.size).toBe(2);
});

test("an instant is the same in every time zone's spelling", () => {
  const schema = z.object({ at: z.date() });
  const instants = fc.date({ min: new Date("0002-01-01"), max: new Date("9998-01-01"), noInvalidDate: true });
  fc.assert(
    fc.property(instants, fc.integer({ min: -720, max: 840 }), (at, minutes) => {
      const local = new Date(at.getTime() + minutes * 60_000).toISOString().slice(0, -1);
      const offset =
        (minutes < 0 ? "-" : "+") + new Date(Math.abs(minutes) * 60_000).toISOString().slice(11, 16);
      expect(validate(schema, { at: local + offset })).toEqual({ value: { at } });
      expect(validate(schema, { at: local }).issues).toMatchObject([{ path: ["at"] }]);
    }),
    runs(200),
  );
});
