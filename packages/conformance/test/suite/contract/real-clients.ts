import { expect } from "vitest";
import { inBothEras, type Clauses } from "./target.js";
import { mediaType, replyOf, textOf } from "./wire.js";

/** Requests as clients in the field send them. Those about tokens and discovery are with their subjects. */
export const realClientClauses: Clauses = inBothEras({
  async "the reply is in a format that Accept allows"(target, era) {
    for (const [accept, format] of [
      ["application/json", "application/json"],
      ["text/event-stream", "text/event-stream"],
      ["*/*", "application/json"],
      [undefined, "application/json"],
    ]) {
      const response = await target.call(era, "echo", { n: 1 }, { headers: { accept } });
      expect([accept, mediaType(response), await textOf(response)]).toEqual([accept, format, '{"n":1}']);
    }
  },

  async "the reply is plain JSON when nothing streams"(target, era) {
    const response = await target.call(era, "echo", {});
    expect([mediaType(response), await textOf(response)]).toEqual(["application/json", "{}"]);
  },

  async "a client that takes only JSON gets the result without the progress"(target, era) {
    const id = crypto.randomUUID();
    const options = { headers: { accept: "application/json" }, _meta: { progressToken: 1 } };
    const held = target.call(era, "hold", { id }, options);
    await target.untilHold(id, "running");
    await target.call(era, "release", { id });
    expect([mediaType(await held), await textOf(held)]).toEqual(["application/json", "released"]);
  },

  async "a client that takes only JSON gets keep-alives while the tool runs"(target, era) {
    const id = crypto.randomUUID();
    const headers = { accept: "application/json", "accept-encoding": "gzip, br" };
    const response = await target.call(era, "hold", { id }, { server: "restless", headers });
    const { value } = await response.clone().body.getReader().read();
    expect(new TextDecoder().decode(value)).toMatch(/^\n+$/);
    await target.untilHold(id, "running");
    await target.call(era, "release", { id });
    expect(await textOf(response)).toBe("released");
  },

  async "missing arguments count as none"(target, era) {
    expect(await textOf(target.call(era, "echo", undefined))).toBe("{}");
  },

  async "a number or a list sent as text is decoded, and text is left alone"(target, era) {
    const echoed = await textOf(target.call(era, "echo", { text: "1", n: "1", tags: '["a"]' }));
    expect(echoed).toBe('{"text":"1","n":1,"tags":["a"]}');
  },

  async "text that is no number is refused by the field's name"(target, era) {
    const { result } = await replyOf(target.call(era, "echo", { n: "a few" }));
    expect(result).toMatchObject({ isError: true, content: [{ text: expect.stringMatching(/\bn\b/) }] });
  },

  async "null for an optional field counts as absent"(target, era) {
    expect(await textOf(target.call(era, "echo", { n: null }))).toBe("{}");
  },

  async "a trailing slash is served, not redirected"(target, era) {
    const response = await target.call(era, "roll_dice", { sides: 6 }, { server: "/api/mcp/" });
    expect(response.status).toBe(200);
    expect(await textOf(response)).toMatch(/^You rolled a/);
  },

  async "a query string is ignored"(target, era) {
    expect(await textOf(target.call(era, "echo", {}, { server: "open?client=desktop" }))).toBe("{}");
  },
});
