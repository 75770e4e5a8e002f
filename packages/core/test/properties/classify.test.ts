import { classifyInboundRequest } from "@modelcontextprotocol/server";
import fc from "fast-check";
import { expect, test } from "vitest";
import { classify } from "../../src/inbound/classify.js";
import { Refusal } from "../../src/refusal.js";
import { changed, junk, words } from "./junk.js";

const envelope = {
  "io.modelcontextprotocol/protocolVersion": "2026-07-28",
  "io.modelcontextprotocol/clientCapabilities": {},
};
const messages = [
  { id: 1, method: "tools/call", params: { name: "echo", _meta: { progressToken: 1 } } },
  { id: 1, method: "tools/list", params: { _meta: envelope } },
  { method: "notifications/initialized" },
  { method: "notifications/cancelled", params: { requestId: 1, _meta: {} } },
  { method: "notifications/cancelled", params: { requestId: 1, _meta: envelope } },
  { id: "question", result: { action: "accept" } },
];

test("a message that is told apart by its shape is one that the SDK puts in the same era", () => {
  const eras = new Set();
  fc.assert(
    fc.property(
      fc.constantFrom(...messages),
      fc.constantFrom(undefined, "2025-11-25", "2026-07-28"),
      fc.option(fc.array(fc.nat(), { minLength: 1, maxLength: 3 })),
      fc.oneof(words, fc.constantFrom("id", "method", "params", "progressToken")),
      junk,
      (message, version, path, key, replacement) => {
        const whole = { jsonrpc: "2.0", ...message };
        const body = JSON.parse(JSON.stringify(path ? changed(whole, path, key, replacement) : whole));
        const ours = classify(body, new Headers(version && { "mcp-protocol-version": version }));
        if (ours instanceof Refusal) return;
        const { kind } = classifyInboundRequest({ httpMethod: "POST", protocolVersionHeader: version, body });
        expect({ body, kind }).toEqual({ body, kind: ours.era === "2026" ? "modern" : "legacy" });
        eras.add(ours.era);
      },
    ),
    { seed: 20270102, numRuns: 5000 },
  );
  expect(eras.size).toBe(2);
});
