import fc from "fast-check";
import { expect, test } from "vitest";
import { messageFor, openSession, post, read, requestFor } from "../real-clients/wire.js";
import { captureLog } from "../schemas/serve.js";
import { say, serve } from "../wire.js";
import { expectWellFormed, setup } from "./echo-server.js";
import { changed, headerText, junk, words } from "./junk.js";
import { runs } from "./runs.js";

const ask = (handler, id) =>
  handler(requestFor("2025", messageFor("2025", "tools/call", { name: "who" }), { "mcp-session-id": id }));

test("any client gets one that fits a header, and that another instance understands", async () => {
  const [first, second] = [serve(setup), serve(setup)];
  const experimental = fc.dictionary(fc.string({ size: "large" }), fc.constant({}), { maxKeys: 40 });
  await fc.assert(
    fc.asyncProperty(
      fc.string({ unit: "binary", maxLength: 40 }),
      experimental,
      async (name, experimental) => {
        const params = {
          protocolVersion: "2025-11-25",
          capabilities: { experimental },
          clientInfo: { name, version: name },
        };
        const id = (await post("2025", first, "initialize", params)).headers.get("mcp-session-id");
        expect(id).toMatch(/^[\x21-\x7e]{1,2048}$/);
        expect((await read(ask(second, id))).result).toEqual(say(name));
      },
    ),
    runs(60),
  );
});

test("a damaged one, or one that claims anything, is served all the same", async () => {
  const [handler, log] = [serve(setup), captureLog()];
  const real = (await openSession(handler))["mcp-session-id"];
  const claim = {
    capabilities: { elicitation: {}, extensions: { a: {} } },
    clientInfo: { name: "c", version: "1" },
  };
  const ids = fc.oneof(
    fc
      .tuple(fc.nat(real.length), headerText)
      .map(([at, text]) => real.slice(0, at) + text + real.slice(at + 1)),
    fc
      .tuple(fc.array(fc.nat(20), { maxLength: 3 }), words, junk)
      .map((change) =>
        real.replace(
          /[^.]+$/,
          Buffer.from(JSON.stringify(changed(claim, ...change)) ?? "").toString("base64url"),
        ),
      ),
  );
  await fc.assert(
    fc.asyncProperty(ids, async (id) => {
      expect((await expectWellFormed(ask(handler, id), log)).result).toEqual({
        content: [{ type: "text", text: expect.any(String) }],
      });
    }),
    runs(300),
  );
});
