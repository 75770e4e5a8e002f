import type { RequestListener } from "node:http";
import { getRequestListener } from "@hono/node-server";
import { type CallToolResult, createMcpHandler, ToolError } from "@quayside/mcp-core";
import { redactedJson, redactor } from "../access/redact.js";
import type { DevServer } from "../dev-server.js";
import { registerTools, SERVER_INFO } from "../tools/index.js";
import type { Call, DevTool, ToolCall } from "../tools/tool.js";

/** A first sweep of a large app compiles all of it. */
const CALL_WITHIN_MS = 30 * 60_000;

/** Serves the tools over HTTP, to a caller who has passed the front door. */
export function mcpEndpoint(dev: DevServer): RequestListener {
  const handler = createMcpHandler(
    (server) => registerTools(server, (tool, input, call) => answer(dev, tool, input, call)),
    { serverInfo: SERVER_INFO, limits: { callMs: CALL_WITHIN_MS } },
  );
  const listener = getRequestListener((request) => handler(request), { overrideGlobalObjects: false });
  return (req, res) => void listener(req, res);
}

async function answer(dev: DevServer, tool: DevTool, input: unknown, call: Call): Promise<CallToolResult> {
  const redact = redactor(dev.token, process.env);
  const images: CallToolResult["content"] = [];
  try {
    const attach: ToolCall["attach"] = (jpeg) =>
      images.push({ type: "image", mimeType: "image/jpeg", data: jpeg.toString("base64") });
    const text = redactedJson(await tool.run(dev, input, { ...call, attach }), redact);
    return { content: [{ type: "text", text }, ...images], structuredContent: JSON.parse(text) };
  } catch (error) {
    // The caller holds the token and may read the logs, so there is nothing to hide in a failure but secrets.
    throw new ToolError(redact(error instanceof Error ? error.message : String(error)));
  }
}
