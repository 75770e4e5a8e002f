import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { post } from "../real-clients/wire.js";
import { ERAS, say, serve } from "../wire.js";
import { runs } from "./runs.js";

const KINDS = {
  tools: (server, name) => server.registerTool(name, {}, () => say("")),
  prompts: (server, name) => server.registerPrompt(name, {}, () => ({ messages: [] })),
  resources: (server, name) => server.registerResource(name, `note:///${name}`, {}, () => ({ contents: [] })),
};

const names = fc.uniqueArray(fc.stringMatching(/^[aAb019_]{1,3}$/), { minLength: 1, maxLength: 12 });

function pager(era, kind, registered, pageSize) {
  const handler = serve((server) => registered.forEach((name) => KINDS[kind](server, name)), { pageSize });
  return (cursor) => post(era, handler, `${kind}/list`, { cursor });
}

describe.each(ERAS)("%s", (era) => {
  test("a walk across instances whose lists differ sees each lasting item once", async () => {
    const kinds = fc.constantFrom(...Object.keys(KINDS));
    await fc.assert(
      fc.asyncProperty(
        kinds,
        names,
        names,
        fc.integer({ min: 1, max: 4 }),
        async (kind, lasting, passing, size) => {
          const instances = [lasting, [...new Set([...passing, ...lasting])]].map((list) =>
            pager(era, kind, list, size),
          );
          const seen = [];
          let [cursor, turn] = [undefined, 0];
          do {
            const { result } = await instances[turn++ % 2](cursor);
            expect(result[kind].length).toBeLessThanOrEqual(size);
            seen.push(...result[kind].map(({ name }) => name));
            cursor = result.nextCursor;
          } while (cursor !== undefined);
          expect(seen).toEqual([...new Set(seen)]);
          expect(seen).toEqual(expect.arrayContaining(lasting));
        },
      ),
      runs(40),
    );
  });

  test("any cursor gets a page or -32602, and leaves the real pages as they were", async () => {
    const page = pager(era, "tools", ["a", "b", "c", "d", "e"], 2);
    const { nextCursor } = (await page()).result;
    const edited = fc
      .tuple(fc.nat(nextCursor.length), fc.string({ unit: "binary" }))
      .map(([at, text]) => nextCursor.slice(0, at) + text);
    await fc.assert(
      fc.asyncProperty(fc.oneof(edited, fc.jsonValue({ maxDepth: 1 })), async (cursor) => {
        const { result, error } = await page(cursor);
        expect([0, 1, 2, -32602]).toContain(error?.code ?? result.tools.length);
      }),
      runs(150),
    );
    expect((await page(nextCursor)).result.tools).toMatchObject([{ name: "c" }, { name: "d" }]);
  });
});
