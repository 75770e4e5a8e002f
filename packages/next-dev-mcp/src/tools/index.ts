import { createRequire } from "node:module";
import { type CallToolResult, type McpServer, progress } from "@quayside/mcp-core";
import { checkRoutes } from "./check-routes.js";
import { compileRoute, getCompilationIssues } from "./compilation.js";
import { getErrors } from "./get-errors.js";
import { getLogs } from "./get-logs.js";
import { getPageMetadata } from "./get-page-metadata.js";
import { getProjectMetadata } from "./get-project-metadata.js";
import { getRequestInsights } from "./get-request-insights.js";
import { getRoutes } from "./get-routes.js";
import { getServerActionById } from "./get-server-action-by-id.js";
import { getTypeErrors } from "./get-type-errors.js";
import { resolveUrl } from "./resolve-url.js";
import type { Call, DevTool } from "./tool.js";
import { visitPage } from "./visit-page.js";

const TOOLS: DevTool[] = [
  getProjectMetadata,
  getRoutes,
  getErrors,
  getPageMetadata,
  getLogs,
  getServerActionById,
  getRequestInsights,
  getCompilationIssues,
  compileRoute,
  checkRoutes,
  visitPage,
  getTypeErrors,
  resolveUrl,
];

const { version }: { version: string } = createRequire(import.meta.url)("../../package.json");
export const SERVER_INFO = { name: "next-dev-mcp", version };

/** Lists every tool on `server`. The endpoint answers a call by running the tool, and the bridge by passing it on. */
export function registerTools(
  server: McpServer,
  answer: (tool: DevTool, input: unknown, call: Call) => Promise<CallToolResult>,
): void {
  for (const tool of TOOLS) {
    const { name, description, input: inputSchema, output: outputSchema, readOnly } = tool;
    const annotations = { readOnlyHint: readOnly, openWorldHint: false };
    server.registerTool(name, { description, inputSchema, outputSchema, annotations }, (input, ctx) =>
      answer(tool, input, {
        signal: ctx.mcpReq.signal,
        progress: (done, total, message) => void progress(ctx, done, total, message),
      }),
    );
  }
}
