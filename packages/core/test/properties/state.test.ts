import fc from "fast-check";
import { describe, expect, test } from "vitest";
import * as z from "zod";
import { inputRequired } from "../../src/index.js";
import { auth, post, signedIn } from "../real-clients/wire.js";
import { say, serve } from "../wire.js";
import { runs } from "./runs.js";

const secret = "a secret that only these tests use";

/** Both tools hand `keep` to the client as state, and return it when it comes back. */
function instance(options = {}) {
  const run = ({ keep }, ctx) => {
    const state = ctx.mcpReq.requestState();
    return state === undefined ? inputRequired({ requestState: `kept:${keep}` }) : say(state);
  };
  const inputSchema = z.looseObject({ keep: z.string() });
  const handler = serve(
    (server) => ["a", "b"].forEach((name) => server.registerTool(name, { inputSchema }, run)),
    { auth, secret, ...options },
  );
  return ({ user = "ada", name = "a", ...params }) =>
    post("2026", handler, "tools/call", { name, ...params }, signedIn(user));
}

const REFUSED = { code: -32602, message: expect.stringContaining("requestState") };
const text = fc.string({ unit: "binary" });

describe("sealed state", () => {
  test("comes back whole on another instance, after a rotation, and with the arguments in another order", async () => {
    const [first, second] = [instance(), instance({ secret: [secret.toUpperCase(), secret] })];
    await fc.assert(
      fc.asyncProperty(
        text,
        fc.dictionary(fc.string(), fc.jsonValue({ maxDepth: 1 })),
        async (keep, more) => {
          const args = { ...more, keep };
          const { requestState } = (await first({ arguments: args })).result;
          expect(
            requestState
              .split(".")
              .map((part) => Buffer.from(part, "base64url").toString("latin1"))
              .join(),
          ).not.toContain("kept:");
          const reordered = Object.fromEntries(Object.entries(args).reverse());
          expect((await second({ arguments: reordered, requestState })).result).toMatchObject(
            say(`kept:${keep}`),
          );
        },
      ),
      runs(40),
    );
  });

  test("is refused for any other caller, tool or arguments", async () => {
    const call = instance();
    const calls = fc.record({
      user: fc.constantFrom("ada", "ad", "Ada"),
      name: fc.constantFrom("a", "b"),
      arguments: fc.record(
        { keep: fc.constant(""), x: fc.constantFrom(1, "1", [1], null) },
        { requiredKeys: ["keep"] },
      ),
    });
    const pairs = fc.tuple(calls, calls, fc.constantFrom("user", "name", "arguments"));
    await fc.assert(
      fc.asyncProperty(pairs, async ([made, other, part]) => {
        const { requestState } = (await call(made)).result;
        const same = JSON.stringify(made[part]) === JSON.stringify(other[part]);
        const { error } = await call({ ...made, [part]: other[part], requestState });
        expect(error?.code).toBe(same ? undefined : REFUSED.code);
      }),
      runs(80),
    );
  });

  test("is refused once any byte of it is changed, as is anything made up", async () => {
    const call = instance();
    const args = { keep: "1" };
    const parts = (await call({ arguments: args })).result.requestState.split(".");
    const flipped = fc
      .tuple(fc.constantFrom(1, 3, 4, 5), fc.nat(), fc.integer({ min: 1, max: 255 }))
      .map(([part, at, bits]) => {
        const bytes = Buffer.from(parts[part], "base64url");
        bytes[at % bytes.length] ^= bits;
        return parts.with(part, bytes.toString("base64url")).join(".");
      });
    const cut = fc.nat(parts.join(".").length - 1).map((end) => parts.join(".").slice(0, end));
    const madeUp = fc.jsonValue({ maxDepth: 1 }).filter((value) => value !== null);
    await fc.assert(
      fc.asyncProperty(fc.oneof(flipped, cut, madeUp), async (requestState) => {
        expect((await call({ arguments: args, requestState })).error).toMatchObject(REFUSED);
      }),
      runs(200),
    );
  });
});
