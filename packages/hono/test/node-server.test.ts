import { once } from "node:events";
import { serve } from "@hono/node-server";
import { Hono } from "hono";
import { bodyLimit } from "hono/body-limit";
import { compress } from "hono/compress";
import { cors } from "hono/cors";
import { validator } from "hono/validator";
import { expect, onTestFinished, test } from "vitest";
import { createMcpHandler, honoContext, mountMcp, progress } from "../src/index.js";

test.each([
  ["validator", validator("json", (body) => body)],
  ["bodyLimit", bodyLimit({ maxSize: 10_000 })],
  ["compress", compress({ threshold: 0 })],
  ["cors", cors()],
])("behind %s, a tool has its context, streams, and sees a disconnect", async (_, middleware) => {
  let aborted: Promise<unknown[]>;
  const handler = createMcpHandler((server) => {
    server.registerTool("wait", {}, async (ctx) => {
      aborted = once(ctx.mcpReq.signal, "abort");
      await progress(ctx, 1, 2, honoContext(ctx).req.query("user"));
      await aborted;
      return { content: [] };
    });
  });
  const app = new Hono().use(middleware, mountMcp(handler));
  const server = serve({ fetch: app.fetch, hostname: "127.0.0.1", port: 0 });
  await once(server, "listening");
  onTestFinished(() => server.close().closeAllConnections());

  const params = { name: "wait", _meta: { progressToken: 1 } };
  const response = await fetch(`http://127.0.0.1:${server.address().port}/api/mcp?user=ada`, {
    method: "POST",
    headers: { "content-type": "application/json", accept: "application/json, text/event-stream" },
    body: JSON.stringify({ jsonrpc: "2.0", id: 1, method: "tools/call", params }),
  });
  let text = "";
  // Leaving the loop closes the connection.
  for await (const chunk of response.body.pipeThrough(new TextDecoderStream())) {
    text += chunk;
    if (text.includes("}}")) break;
  }
  expect(text).toContain('"message":"ada"');
  expect(await aborted).toHaveLength(1);
});
