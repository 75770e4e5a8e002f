import fc from "fast-check";

export const words = fc.constantFrom(
  "__proto__",
  "constructor",
  "toString",
  "",
  "result",
  "error",
  "_meta",
  "task",
  "requestState",
  "inputResponses",
  "io.modelcontextprotocol/logLevel",
  "io.modelcontextprotocol/related-task",
  "io.modelcontextprotocol/protocolVersion",
);
export const junk = fc.oneof(
  words,
  fc.jsonValue({ maxDepth: 2 }),
  fc.constantFrom(undefined, null, 1.5, 2 ** 53, [], {}, { toString: 1 }, "\ud800"),
);

/** Copies a value with one place in it replaced, or one key added. */
export function changed(value, [step, ...steps], key, replacement) {
  if (step === undefined || typeof value !== "object" || value === null) return replacement;
  const keys = [...Object.keys(value), key];
  const chosen = keys[step % keys.length];
  return {
    ...value,
    [chosen]: changed(Object.hasOwn(value, chosen) ? value[chosen] : undefined, steps, key, replacement),
  };
}

export const headerText = fc.string({
  unit: fc.oneof(
    fc.constantFrom(...'*/;,=" .q01'.split("")),
    fc.integer({ min: 32, max: 255 }).map((code) => String.fromCharCode(code)),
  ),
});
