import { Client, StreamableHTTPClientTransport } from "@modelcontextprotocol/client";
import type { CallToolResult } from "@quayside/mcp-core";
import { Agent, fetch } from "undici";
import type { ServerRecord } from "../access/state-folder.js";
import { SERVER_INFO } from "../tools/index.js";
import type { Call } from "../tools/tool.js";

/** The dev server limits a call's time; this only has to be longer. */
const CALL_WITHIN_MS = 3_600_000;

// The address comes from the owner's private file and a live process. A dev server's certificate is self-signed.
const dispatcher = new Agent({ connect: { rejectUnauthorized: false }, headersTimeout: 0, bodyTimeout: 0 });

/** Calls a tool of a running dev server. */
export async function callTool(
  { url, token }: ServerRecord,
  name: string,
  input: unknown,
  { signal, progress }: Call,
): Promise<CallToolResult> {
  const client = new Client(SERVER_INFO, { versionNegotiation: { mode: { pin: "2026-07-28" } } });
  const transport = new StreamableHTTPClientTransport(new URL(url), {
    requestInit: { headers: { authorization: `Bearer ${token}` } },
    // undici's own types for a request and a response are not the global ones, though they are the same things.
    fetch: (target, init) =>
      fetch(target, { ...(init as object), dispatcher }) as unknown as Promise<Response>,
  });
  try {
    await client.connect(transport, { signal });
    return await client.callTool(
      // The tool's own schema has produced it, and each of those is an object's.
      { name, arguments: input as Record<string, unknown> },
      {
        signal,
        timeout: CALL_WITHIN_MS,
        onprogress: (update) => progress(update.progress, update.total ?? 0, update.message ?? ""),
      },
    );
  } finally {
    await client.close();
  }
}
