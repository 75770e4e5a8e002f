import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { auth, messageFor, openSession, post, read, requestFor } from "../real-clients/wire.js";
import { captureLog } from "../schemas/serve.js";
import { ERAS, say, serve } from "../wire.js";
import { expectWellFormed, setup } from "./echo-server.js";
import { changed, headerText, junk, words } from "./junk.js";
import { runs } from "./runs.js";

const options = {
  pageSize: 1,
  capabilities: { logging: {}, resources: { subscribe: true } },
  auth: { ...auth, required: false },
};

const VALID = [
  ["tools/call", { name: "echo", arguments: { text: "a", n: 1 }, _meta: { progressToken: 1 } }],
  ["prompts/get", { name: "echo", arguments: { text: "a" } }],
  ["resources/read", { uri: "note://1" }],
  ["resources/subscribe", { uri: "note://1" }],
  [
    "completion/complete",
    { ref: { type: "ref/prompt", name: "echo" }, argument: { name: "text", value: "" } },
  ],
  ["tools/list", { cursor: "" }],
  ["logging/setLevel", { level: "info" }],
  ["subscriptions/listen", { notifications: { promptsListChanged: true } }],
  [
    "initialize",
    { protocolVersion: "2025-11-25", capabilities: { roots: {} }, clientInfo: { name: "c", version: "1" } },
  ],
  ["notifications/cancelled", { requestId: 1 }],
  ["server/discover", {}],
  ["ping", {}],
];

const validMessages = (era) =>
  fc.constantFrom(...VALID).map(([method, params]) => messageFor(era, method, params));
const damaged = (era) =>
  fc
    .tuple(
      validMessages(era),
      fc.array(fc.nat(20), { minLength: 1, maxLength: 4 }),
      fc.boolean(),
      words,
      junk,
    )
    .map(([message, steps, inParams, key, value]) => ({
      message,
      sent: inParams
        ? { ...message, params: changed(message.params, steps, key, value) }
        : changed(message, steps, key, value),
    }));

describe.each(ERAS)("%s", (era) => {
  /** Holds a property, and then checks that the server still works. */
  async function holds(count, arbitrary, check) {
    const [handler, log] = [serve(setup, options), captureLog()];
    const session = era === "2025" ? await openSession(handler) : {};
    const send = (message, headers = {}, init = {}) =>
      expectWellFormed(handler(requestFor(era, message, { ...session, ...headers }, init)), log);
    await fc.assert(
      fc.asyncProperty(arbitrary, async (value) => {
        await check(send, value);
      }),
      runs(count),
    );
    return (await post(era, handler, ...VALID[0])).result;
  }

  test("a message with any one part changed gets a well-formed reply, under its own id", async () => {
    const after = await holds(800, damaged(era), async (send, { message, sent }) => {
      const { messages } = await send(message, {}, { body: JSON.stringify(sent) });
      expect([JSON.parse(JSON.stringify(sent)).id, null, undefined]).toContainEqual(messages.at(-1)?.id);
    });
    expect(after).toMatchObject(say("a"));
  });

  test("so does a batch of such messages", async () => {
    const after = await holds(100, fc.array(damaged(era), { maxLength: 3 }), (send, batch) =>
      send(messageFor(era, "ping"), {}, { body: JSON.stringify(batch.map(({ sent }) => sent)) }),
    );
    expect(after).toMatchObject(say("a"));
  });

  test("so does a body with any bytes spliced in", async () => {
    const splices = fc.tuple(validMessages(era), fc.nat(300), fc.nat(3), fc.uint8Array({ maxLength: 3 }));
    const after = await holds(200, splices, (send, [message, at, cut, bytes]) => {
      const text = JSON.stringify(message);
      return send(
        message,
        {},
        { body: new Blob([text.slice(0, at % text.length), bytes, text.slice((at % text.length) + cut)]) },
      );
    });
    expect(after).toMatchObject(say("a"));
  });

  test("so does any value in any header that is read, with any method", async () => {
    const names = fc.constantFrom(
      ..."accept authorization content-encoding content-length content-type dpop forwarded host last-event-id mcp-method mcp-name mcp-param-region mcp-protocol-version mcp-session-id origin x-forwarded-host".split(
        " ",
      ),
    );
    const starts = fc.constantFrom(
      "",
      "",
      "=?base64?",
      "Bearer ",
      "https://",
      "1.",
      "2026-07-28",
      "application/json",
    );
    const values = fc.tuple(starts, headerText, fc.constantFrom("", "?=")).map((parts) => parts.join(""));
    const methods = fc.constantFrom("POST", "POST", "POST", "PUT", "DELETE", "OPTIONS");
    const message = messageFor(era, "tools/call", { name: "echo", arguments: { region: "eu" } });
    const after = await holds(
      400,
      fc.tuple(fc.dictionary(names, values, { maxKeys: 2 }), methods),
      (send, [headers, method]) => send(message, { "mcp-param-region": "eu", ...headers }, { method }),
    );
    expect(after).toMatchObject(say("a"));
  });

  test("any text comes back whole, however the body is cut into chunks and the reply is framed", async () => {
    const texts = fc.string({
      unit: fc.oneof(
        fc.constantFrom("\n\n", "\r", "data: ", '"', "\\", "[", "\u2028"),
        fc.string({ unit: "binary", maxLength: 2 }),
      ),
    });
    const accepts = fc.constantFrom("application/json", "text/event-stream");
    const after = await holds(
      60,
      fc.tuple(texts, fc.integer({ min: 3, max: 50 }), accepts),
      async (send, [text, size, accept]) => {
        const message = messageFor(
          era,
          "tools/call",
          { name: "echo", arguments: { text }, _meta: { progressToken: text } },
          text,
        );
        const bytes = new TextEncoder().encode(JSON.stringify(message));
        const chunks = Array.from({ length: Math.ceil(bytes.length / size) }, (_, n) =>
          bytes.subarray(n * size, (n + 1) * size),
        );
        const { messages } = await send(message, { accept }, { body: ReadableStream.from(chunks) });
        expect(messages.at(-1)).toMatchObject({ id: text, result: say(text) });
      },
    );
    expect(after).toMatchObject(say("a"));
  });

  test("a body is refused for its depth exactly when it is too deep, whatever its strings hold", async () => {
    const depthOf = (value) =>
      typeof value === "object" && value !== null ? 1 + Math.max(0, ...Object.values(value).map(depthOf)) : 0;
    const brackets = fc.string({ unit: fc.constantFrom(...'[]{}"\\'.split("")) });
    const handler = serve(setup, { limits: { depth: 6 } });
    await fc.assert(
      fc.asyncProperty(fc.array(brackets, { maxLength: 6 }), async (keys) => {
        const extra = keys.reduce((inner, key) => ({ [key]: key, inner }), "[[[[");
        const message = messageFor(era, "tools/call", { name: "echo", arguments: { extra } });
        expect((await read(handler(requestFor(era, message)))).status).toBe(depthOf(message) > 6 ? 400 : 200);
      }),
      runs(100),
    );
  });
});

test("a mirrored header passes exactly when it holds the body's value", async () => {
  const handler = serve(setup);
  const text = fc.string({ unit: "binary", maxLength: 4 });
  await fc.assert(
    fc.asyncProperty(text, fc.option(text), async (region, other) => {
      const header = `=?base64?${Buffer.from(other ?? region).toString("base64")}?=`;
      const { status } = await post(
        "2026",
        handler,
        "tools/call",
        { name: "echo", arguments: { region } },
        { "mcp-param-region": header },
      );
      expect(status).toBe((other ?? region) === region ? 200 : 400);
    }),
    runs(100),
  );
});
