import { describe, expect, test } from "vitest";
import { z } from "zod";
import { rpc, say, serve } from "../wire.js";

describe("2026 headers that disagree with the body", () => {
  const region = z.string().meta({ "x-mcp-header": "Region" });
  const setup = (server) =>
    server.registerTool("run", { inputSchema: z.object({ where: z.object({ region }) }) }, () => say("ran"));
  const run = (headers) =>
    serve(setup)(
      rpc("2026", "tools/call", { name: "run", arguments: { where: { region: "Zürich" } } }, { headers }),
    );
  const good = { "mcp-param-region": `=?base64?${Buffer.from("Zürich").toString("base64")}?=` };

  test("are served when they agree", async () => expect((await run(good)).status).toBe(200));

  test.each([
    { "mcp-method": undefined },
    { "mcp-method": "tools/list" },
    { "mcp-name": undefined },
    { "mcp-name": "other" },
    { "mcp-protocol-version": undefined },
    { "mcp-protocol-version": "2025-11-25" },
    { "mcp-param-region": undefined },
    { "mcp-param-region": "Bern" },
    { "mcp-param-region": "=?base64?WsO8cmljaA?=" },
  ])("are refused: %o", async (headers) => {
    const response = await run({ ...good, ...headers });
    expect([response.status, (await response.json()).error.code]).toEqual([400, -32020]);
  });
});
