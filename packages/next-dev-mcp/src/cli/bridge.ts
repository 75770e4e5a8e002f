import { setTimeout as sleep } from "node:timers/promises";
import { McpServer } from "@modelcontextprotocol/server";
import { serveStdio } from "@modelcontextprotocol/server/stdio";
import type { CallToolResult } from "@quayside/mcp-core";
import { runningServer, type ServerRecord } from "../access/state-folder.js";
import { registerTools, SERVER_INFO } from "../tools/index.js";
import type { Call, DevTool } from "../tools/tool.js";
import { callTool } from "./call-tool.js";

/** Long enough for a dev server that is starting, or restarting after an edit to its config. */
const WAIT_FOR_SERVER_MS = 10_000;

/**
 * Serves the tools over stdio. It lists them itself, so an agent may start it before the dev server, and it looks
 * the server up for each call, so it follows restarts.
 */
export function bridge(dir: string): void {
  serveStdio(() => {
    const server = new McpServer(SERVER_INFO);
    registerTools(server, (tool, input, call) => forward(dir, tool, input, call));
    return server;
  });
  process.stdin.once("end", () => process.exit(0));
  process.stdout.once("error", () => process.exit(0));
}

async function forward(dir: string, tool: DevTool, input: unknown, call: Call): Promise<CallToolResult> {
  const server = await waitForServer(dir, call.signal);
  try {
    return await callTool(server, tool.name, input, call);
  } catch (error) {
    // A server that is shutting down drops its connections a moment before its process ends.
    await sleep(500, undefined, call);
    if (runningServer(dir)?.pid === server.pid) throw error;
    if (!tool.readOnly) throw new Error("The dev server stopped during the call.", { cause: error });
    return callTool(await waitForServer(dir, call.signal), tool.name, input, call);
  }
}

async function waitForServer(dir: string, signal: AbortSignal): Promise<ServerRecord> {
  for (
    const deadline = Date.now() + WAIT_FOR_SERVER_MS;
    Date.now() < deadline;
    await sleep(100, undefined, { signal })
  ) {
    const server = runningServer(dir);
    if (server) return server;
  }
  throw new Error(
    `No dev server is running for ${dir}. Start it, and call again. Its next.config must use withDevMcp. ` +
      "If the app is in another folder, give that folder to the next-dev-mcp command.",
  );
}
