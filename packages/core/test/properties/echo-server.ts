import { specTypeSchemas } from "@modelcontextprotocol/server";
import { expect } from "vitest";
import * as z from "zod";
import { completable, progress, ResourceTemplate } from "../../src/index.js";
import { read } from "../real-clients/wire.js";
import { say } from "../wire.js";

export function setup(server) {
  const inputSchema = z.object({
    text: z.string().optional(),
    n: z.number().optional(),
    region: z.string().meta({ "x-mcp-header": "Region" }).optional(),
  });
  server.registerTool("echo", { inputSchema }, async ({ text = "" }, ctx) => {
    await progress(ctx, 1, 1, text);
    return say(text);
  });
  server.registerTool("who", {}, ({ mcpReq }) =>
    say(mcpReq.envelope["io.modelcontextprotocol/clientInfo"]?.name ?? "nobody"),
  );
  server.registerPrompt(
    "echo",
    { argsSchema: z.object({ text: completable(z.string(), () => []) }) },
    () => ({ messages: [] }),
  );
  server.registerResource("note", new ResourceTemplate("note://{id}", { list: undefined }), {}, () => ({
    contents: [],
  }));
}

/** A hang fails the test by its timeout, and an unhandled rejection fails the run. */
export async function expectWellFormed(pending, log) {
  const reply = await read(pending);
  expect(reply.status).toBeLessThan(500);
  expect(log()).toBe("");
  if (reply.headers.has("www-authenticate") || [202, 204].includes(reply.status)) return reply;
  expect(reply.messages).not.toEqual([]);
  for (const message of reply.messages) {
    // JSON-RPC answers with a null id when it could not read one.
    const checked = message.id === null ? { ...message, id: 0 } : message;
    expect(specTypeSchemas.JSONRPCMessage["~standard"].validate(checked).issues).toBeUndefined();
  }
  return reply;
}
