import { execFileSync } from "node:child_process";
import { createHash } from "node:crypto";
import { once } from "node:events";
import fs from "node:fs";
import { Client } from "@modelcontextprotocol/client";
import { StdioClientTransport } from "@modelcontextprotocol/client/stdio";
import { expect, test } from "vitest";
import { App, COMMAND, startApp } from "../support/app.mjs";
import { places } from "../support/faults.mjs";
import { LIST_TOOLS, send } from "../support/http.mjs";

const layout = "export default ({ children }) => <html><body>{children}</body></html>;";
const page = "export default () => <p>Hello</p>;";
const throwing =
  '"use client";\nimport { useEffect } from "react";\nexport default function Page() {\n  useEffect(() => { throw new Error("no"); });\n}';

async function bridgeFor(dir) {
  const client = new Client({ name: "agent", version: "1.0.0" });
  await client.connect(new StdioClientTransport({ command: process.execPath, args: [COMMAND], cwd: dir }));
  const callRaw = (name, input = {}) => client.callTool({ name, arguments: input }, { timeout: 300_000 });
  return { client, call: async (name, input) => (await callRaw(name, input)).structuredContent };
}

test("an HTTPS custom server with src/, basePath and a wrapped async TypeScript config", async ({
  onTestFinished,
}) => {
  const files = {
    "src/app/layout.jsx": layout,
    "src/app/shop/[id]/page.jsx": throwing,
    "src/app/shop/[id]/error.jsx": `"use client";\n${page}`,
    "next.config.ts": `import { withDevMcp } from "@quayside/next-dev-mcp";
      const withBasePath = (config) => async (phase) => ({ ...(await config(phase)), basePath: "/docs" });
      const rewrites = async () => [{ source: "/item/:id", destination: "/shop/:id" }];
      export default withBasePath(withDevMcp(async () => ({ rewrites, agentRules: false, colour: "red" })));`,
    "server.mjs": `import fs from "node:fs"; import http from "node:http"; import https from "node:https"; import next from "next";
      const app = next({ dev: true });
      await app.prepare();
      http.createServer((req, res) => res.end("not Next")).listen(0, "127.0.0.1");
      const tls = { key: fs.readFileSync("key.pem"), cert: fs.readFileSync("cert.pem") };
      const server = https.createServer(tls, app.getRequestHandler());
      server.listen(0, "127.0.0.1", () => console.log("https://localhost:" + server.address().port + " "));`,
  };
  const app = new App({ files });
  onTestFinished(() => app.remove());
  fs.rmSync(app.path("next.config.mjs"));
  const certificate = "req -x509 -newkey rsa:2048 -nodes -subj /CN=localhost -keyout key.pem -out cert.pem";
  execFileSync("openssl", certificate.split(" "), { cwd: app.dir, stdio: "ignore" });
  await app.start({ args: ["server.mjs"] });
  const { client, call } = await bridgeFor(app.path("src/app"));
  onTestFinished(() => client.close());

  await expect
    .poll(() => call("get_project_metadata"))
    .toMatchObject({ devServerUrl: app.origin, basePath: "/docs" });
  expect(await call("get_routes")).toMatchObject({
    routes: [{ route: "/shop/[id]", file: "src/app/shop/[id]/page.jsx", params: ["id"] }],
    rewrites: [{ source: "/docs/item/:id", destination: "/docs/shop/:id" }],
  });
  expect(await call("compile_route", { path: "/docs/item/7" })).toMatchObject({
    routeSpecifier: "/shop/[id]",
  });
  expect((await call("get_errors", { url: "/item/7" })).errors).toMatchObject([
    { kind: "config", file: "next.config.ts", message: expect.stringContaining("colour") },
    { kind: "runtime", file: "src/app/shop/[id]/page.jsx", line: 4, urls: ["/docs/item/7"] },
  ]);
  const [{ segments }] = (await call("get_page_metadata", { url: "/docs/shop/7" })).sessions;
  expect(segments.map(({ path }) => path)).toEqual(
    expect.arrayContaining(["src/app/layout.jsx", "src/app/shop/[id]/error.jsx"]),
  );
});

test("the bridge starts before the dev server, follows a restart and exits with its client", async ({
  onTestFinished,
}) => {
  const app = new App({ files: { "pages/index.jsx": page } });
  onTestFinished(() => app.remove());
  const { client, call } = await bridgeFor(app.dir);
  onTestFinished(() => client.close());
  expect((await client.listTools()).tools.map(({ name }) => name)).toContain("get_errors");

  await app.start();
  await expect
    .poll(() => call("get_project_metadata"))
    .toMatchObject({ devServerUrl: app.origin, basePath: "" });
  const token = app.read(".next-dev-mcp/token");
  expect(fs.statSync(app.path(".next-dev-mcp/token")).mode & 0o777).toBe(0o600);
  await app.stop();
  await app.start();
  await expect.poll(() => call("get_project_metadata")).toMatchObject({ devServerUrl: app.origin });
  expect(app.read(".next-dev-mcp/token")).toBe(token);

  // Next watches its config only once it has served a request or so, and then restarts itself.
  async function basePath() {
    const found = (await call("get_project_metadata"))?.basePath;
    // Only the old server is nudged: one that is starting would start over.
    if (found === "") app.configure('basePath: "/new"');
    return found;
  }
  await expect.poll(basePath, { interval: 3000 }).toBe("/new");

  const bridge = app.spawn([COMMAND]);
  bridge.stdin.end();
  expect(await once(bridge, "exit")).toEqual([0, null]);
});

test("without a browser, server errors are found and the answer says what was not checked", async ({
  onTestFinished,
}) => {
  const files = { "pages/index.jsx": 'export default function Page() {\n  throw new Error("no");\n}' };
  const app = await startApp({ files }, { env: { NEXT_DEV_MCP_BROWSER: "/no/such/browser" } });
  onTestFinished(() => app.remove());
  const { errors, checked, notChecked } = await app.call("get_errors", { url: "/" });
  expect(places(errors)).toEqual(["pages/index.jsx:2"]);
  expect(checked.visited).toEqual({ url: "/", inBrowser: false, status: 500 });
  expect(notChecked.join()).toContain("browser errors were not checked");
});

test("production is the same with and without the wrapper, and starts with the package pruned", async ({
  onTestFinished,
}) => {
  const options = 'generateBuildId: () => "same", typescript: { ignoreBuildErrors: true }';
  const app = new App({ files: { "app/layout.jsx": layout, "app/page.jsx": page } });
  onTestFinished(() => app.remove());

  async function build(wrap) {
    app.configure(options, wrap);
    const env = { NEXT_SERVER_ACTIONS_ENCRYPTION_KEY: btoa("k".repeat(32)) };
    expect(await once(app.spawn(app.nextArgs("build"), env), "exit"), `${app.output}`).toEqual([0, null]);
    const output = fs
      .readdirSync(app.path(".next"), { recursive: true, encoding: "utf8" })
      .filter(
        (name) => !/^(cache|trace|diagnostics)/.test(name) && fs.statSync(app.path(`.next/${name}`)).isFile(),
      );
    const hash = (name) =>
      createHash("sha1")
        .update(fs.readFileSync(app.path(`.next/${name}`)))
        .digest("hex");
    return Object.fromEntries(output.map((name) => [name, hash(name)]));
  }
  const without = await build(false);
  expect(Object.keys(without)).toContain("required-server-files.json");
  expect(await build(true)).toEqual(without);

  async function expectPlainServer() {
    await app.start({ args: [...app.nextArgs("start"), "-p", "0", "-H", "localhost"] });
    expect((await send(app.origin, "/_next/mcp", { body: LIST_TOOLS })).status).toBe(404);
    expect((await send(app.origin, "/", { headers: { accept: "text/html" } })).body).not.toContain("dev-mcp");
    await app.stop();
  }
  await expectPlainServer();
  expect(fs.existsSync(app.path(".next-dev-mcp"))).toBe(false);

  const docs = fs.readFileSync(new URL("../../../../docs/next-dev-mcp.md", import.meta.url), "utf8");
  const documented = docs.split("```").find((block) => block.includes("await import("));
  fs.rmSync(app.path("next.config.mjs"));
  app.write("next.config.ts", documented.replace(/^ts/, ""));
  fs.rmSync(app.path("node_modules/@quayside"), { recursive: true });
  await expectPlainServer();
});
