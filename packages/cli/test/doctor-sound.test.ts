import { McpServer as ServerV1 } from "@modelcontextprotocol/sdk/server/mcp.js";
import { WebStandardStreamableHTTPServerTransport as TransportV1 } from "@modelcontextprotocol/sdk/server/webStandardStreamableHttp.js";
import { createMcpHandler } from "@quayside/mcp-core";
import * as mcpHandler from "mcp-handler";
import { describe, expect, test } from "vitest";
import { z } from "zod";
import { unusableUrl } from "../src/doctor/look-up.js";
import { diagnose, quayside } from "./command.js";
import {
  bareSdk,
  byHand,
  dice,
  endpoint,
  guarded,
  html,
  issuer,
  metadataPath,
  redirect,
  serve,
} from "./servers.js";

async function protectedMcpHandler() {
  const verify = (_request, token) => (token === "good" ? { token, clientId: "app", scopes: [] } : undefined);
  return endpoint(mcpHandler.withMcpAuth(mcpHandler.createMcpHandler(dice), verify, { required: true }), {
    "/.well-known/oauth-protected-resource": mcpHandler.protectedResourceHandler({
      authServerUrls: [await issuer()],
    }),
  });
}

/** The first SDK, with a session for each client. */
function statefulV1(sessions = new Map()) {
  return async (request) => {
    const known = sessions.get(request.headers.get("mcp-session-id"));
    if (known) return known.handleRequest(request);
    const transport = new TransportV1({
      sessionIdGenerator: () => crypto.randomUUID(),
      onsessioninitialized: (id) => void sessions.set(id, transport),
      onsessionclosed: (id) => void sessions.delete(id),
    });
    const server = new ServerV1({ name: "first", version: "1.0.0" });
    dice(server);
    await server.connect(transport);
    return transport.handleRequest(request);
  };
}

describe("no false fault", () => {
  const both = ["2026/served", "2025/served", "tools/loadable"];
  test.each([
    ["the bare SDK", () => endpoint(bareSdk()), [], both],
    ["mcp-handler", () => endpoint(mcpHandler.createMcpHandler(dice)), [], both],
    [
      "mcp-handler with auth",
      protectedMcpHandler,
      [],
      ["auth/challenge", "auth/resource", "auth/issuer", "token/missing"],
    ],
    [
      "mcp-handler with auth and a token",
      protectedMcpHandler,
      ["--token", "good"],
      ["token/accepted", ...both],
    ],
    ["the first SDK", () => endpoint(statefulV1()), [], ["2026/not-served", "2025/served"]],
    ["a server with no tools", () => endpoint(bareSdk(() => {})), [], ["tools/none"]],
    [
      "an issuer with CIMD alone",
      () =>
        guarded({
          issuerChanges: () => ({
            registration_endpoint: undefined,
            client_id_metadata_document_supported: true,
          }),
        }),
      [],
      ["auth/issuer"],
    ],
    [
      "API keys",
      () => guarded({ routes: { [metadataPath]: () => html(404) } }),
      ["--token", "Bearer good\n"],
      ["auth/keys-only", ...both],
    ],
    [
      "a 308 within the origin",
      () => endpoint(() => redirect(308, "/api/mcp/"), { "/api/mcp/": bareSdk() }),
      [],
      ["endpoint/redirect", ...both],
    ],
    [
      "another endpoint's metadata",
      () =>
        endpoint(bareSdk(), {
          "/.well-known/oauth-protected-resource": ({ url }) =>
            Response.json({ resource: new URL("/admin", url) }),
        }),
      [],
      ["auth/open"],
    ],
  ])("%s", async (_name, start, flags, expected) => {
    const { faults, codes, code } = await diagnose(await start(), ...flags);
    expect(faults).toEqual([]);
    expect(codes).toEqual(expect.arrayContaining(expected));
    expect(code).toBe(0);
  });
});

test("Quayside passes with no warning, for a browser and for every named client", async () => {
  const inputSchema = z.object({
    kind: z.literal("a"),
    sum: z.number().positive(),
    tags: z.record(z.string(), z.string()),
  });
  const setup = (server) => server.registerTool("save", { inputSchema }, () => ({ content: [] }));
  const origin = "https://console.example";
  const handler = createMcpHandler(setup, { schemas: "portable", allowedOrigins: [origin] });
  const { faults, warnings, codes } = await diagnose(await endpoint(handler), "--origin", origin);
  expect([...faults, ...warnings]).toEqual([]);
  expect(codes).toEqual(expect.arrayContaining(["cors/open", "tools/loadable"]));
});

test("what one client rejects is a warning, and data is not taken for a schema", async () => {
  const inputSchema = z.object({
    kind: z.literal("a"),
    rows: z.array(z.object({ tags: z.record(z.string(), z.string()) })),
    const: z.object({ $ref: z.string() }).default({ $ref: "x" }),
  });
  const setup = (server) => server.registerTool("save", { inputSchema }, () => ({ content: [] }));
  const { warnings, code } = await diagnose(await endpoint(bareSdk(setup)));
  expect(warnings.filter((found) => found.code.startsWith("tools/")).map(({ message }) => message)).toEqual([
    "Gemini may reject const: save.kind.",
    "Gemini may reject propertyNames: save.rows.tags.",
  ]);
  expect(code).toBe(0);
});

test("every page of a list is read", async () => {
  const tool = (name) => ({ name, inputSchema: { type: "object" } });
  const pages = (params) =>
    params?.cursor ? { tools: [tool("b c")] } : { tools: [tool("a")], nextCursor: "2" };
  const { stdout } = await diagnose(await endpoint(byHand(pages)));
  expect(stdout).toMatch(/lists 2 tools.*rename these tools: b c\./s);
});

test("it calls no tool, and leaves no session open", async () => {
  const sessions = new Map();
  const handler = statefulV1(sessions);
  const methods = new Set();
  const url = await endpoint(async (request) => {
    if (request.method === "POST") methods.add((await request.clone().json()).method);
    return handler(request);
  });
  await diagnose(url);
  expect(methods).toEqual(
    new Set(["initialize", "notifications/initialized", "server/discover", "tools/list"]),
  );
  expect(sessions.size).toBe(0);
});

test("credentials reach the endpoint and nothing else, and are not printed", async () => {
  const seen = [];
  const spy = (request) => (seen.push([...request.headers.values()].join()), html(404));
  const other = await serve(spy);
  const urls = [
    await endpoint(() => redirect(307, other)),
    await guarded({ resourceChanges: () => ({ authorization_servers: [other] }) }),
    await endpoint(() => html(404), { "/mcp": spy }),
  ];
  for (const url of urls) {
    const { stdout } = await diagnose(url, "--token", "s3cret", "-H", "X-Key: s3cret");
    expect(stdout).not.toContain("s3cret");
  }
  expect(seen).toHaveLength(3);
  expect(seen.join()).not.toContain("s3cret");
});

test("a public server's metadata may not lead to this machine, or to plain http", () => {
  const judge = (named) => unusableUrl(new URL(named), "It", new URL("https://app.example/mcp"))?.code;
  expect(
    ["http://localhost:3000/x", "https://0.0.0.0/x", "http://app.example/x", "https://id.example"].map(judge),
  ).toEqual(["auth/internal-url", "auth/internal-url", "auth/insecure-url", undefined]);
});

test("the report gives each fix, and keeps a server's escape codes off the terminal", async () => {
  const url = await endpoint(() => new Response("\u001b[2Jgone", { status: 500 }));
  const { stdout } = await quayside("doctor", url.replace("http://", ""));
  expect(stdout).toMatch(
    /^fault +endpoint The endpoint answered 500 "\\u001b\[2Jgone"\.\n +Fix: Read .*\n\n1 fault, 0 warnings\.\n$/,
  );
});
