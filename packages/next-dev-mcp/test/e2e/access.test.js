import { execFileSync } from "node:child_process";
import { once } from "node:events";
import fs from "node:fs";
import http from "node:http";
import { afterAll, beforeAll, expect, test } from "vitest";
import { App } from "../support/app.mjs";
import { LIST_TOOLS, send, upgrade } from "../support/http.mjs";
import { watchFamily } from "../support/processes.mjs";

const TOKEN = "a-token-from-the-environment";
const bearer = { authorization: `Bearer ${TOKEN}` };
const SECRET = "value-of-a-secret-variable";

const files = {
  ".env.local": `PAYMENTS_SECRET=${SECRET}`,
  "app/leaky/route.ts": `export function GET() {
    console.log("connecting with", process.env.PAYMENTS_SECRET, "to postgres://app:hunter22@db/app");
    throw new Error("refused " + process.env.PAYMENTS_SECRET);
  }`,
  "app/away/page.tsx": `import { redirect } from "next/navigation";
    export default async function Page({ searchParams }) { redirect((await searchParams).to); }`,
  "app/wander/page.tsx": `"use client";
    import { useEffect } from "react";
    export default function Page() {
      useEffect(() => {
        const to = new URLSearchParams(location.search).get("to");
        open(to);
        location.href = to;
      }, []);
      return <p>Leaving</p>;
    }`,
};

let app, atStartUp;

beforeAll(async () => {
  const config =
    'allowedDevOrigins: ["*.lan.test"], experimental: { agentUpgrade: false, requestInsights: true }';
  app = await new App({ fixture: "faults", files, config }).start({ env: { NEXT_DEV_MCP_TOKEN: TOKEN } });
  const list = (headers) => send(app.origin, "/_next/mcp", { headers, body: LIST_TOOLS });
  const [open, foreign, ...allowed] = await Promise.all([
    list({}),
    send(app.origin, "/__nextjs_server_status", { headers: { host: "evil.test" } }),
    ...Array.from({ length: 20 }, () => list(bearer)),
  ]);
  atStartUp = { open, foreign, allowed };
  await app.connect({ token: TOKEN });
});
afterAll(() => app?.remove());

test("twenty parallel calls during start-up are all answered, and strangers refused", () => {
  expect(atStartUp.open.status).toBe(401);
  expect(atStartUp.foreign.status).toBe(403);
  expect(atStartUp.allowed.filter(({ body }) => body.includes("get_errors"))).toHaveLength(20);
});

test("no spelling of the path gives data without the token, or to a foreign Host or Origin", async () => {
  const paths = [
    "/_next/mcp",
    "/_next/mcp/",
    "/_next/mcp?a",
    "/_next/mcp#a",
    "/_next/mcp/x",
    "/_next//mcp",
    "//_next/mcp",
  ];
  paths.push(
    "/_NEXT/MCP",
    "/_next/%6dcp",
    "/a/../_next/mcp",
    "/_next/mcp;a",
    "/_next\\mcp",
    `${app.origin}/_next/mcp`,
  );
  const callers = [
    {},
    { authorization: "Bearer wrong" },
    { ...bearer, host: "evil.test" },
    { ...bearer, origin: "https://evil.test" },
  ];
  for (const path of paths) {
    for (const { status, body } of await Promise.all(
      callers.map((headers) => send(app.origin, path, { headers, body: LIST_TOOLS })),
    )) {
      expect(status, `${path}`).toBeGreaterThanOrEqual(300);
      expect(body, `${path}`).not.toContain("get_errors");
    }
  }
});

test("a host in allowedDevOrigins is served, with the token", async () => {
  const headers = { host: "box.lan.test", origin: "http://box.lan.test" };
  const list = (headers) => send(app.origin, "/_next/mcp", { headers, body: LIST_TOOLS });
  expect((await list({ ...headers, ...bearer })).status).toBe(200);
  expect((await list(headers)).status).toBe(401);
});

test("Next's own dev endpoints refuse a foreign Host, and its pages do not", async () => {
  const headers = { host: "evil.test" };
  const chunk = (await send(app.origin, "/")).body.match(/\/_next\/static\/[^"%]+\.js/)[0];
  const mapName = /sourceMappingURL=(\S+)\s*$/.exec((await send(app.origin, chunk)).body)[1];
  const map = new URL(mapName, app.origin + chunk).pathname;
  for (const path of ["/__nextjs_server_status", "/_next/development/request-insights", map]) {
    expect((await send(app.origin, path)).status, `${path}`).toBe(200);
    expect((await send(app.origin, path, { headers })).status, `${path}`).toBe(403);
  }
  expect((await upgrade(app.origin, "/_next/hmr", {})).status).toBe(101);
  expect((await upgrade(app.origin, "/_next/hmr", headers)).status).toBe(403);
  expect((await send(app.origin, "/", { headers })).status).toBe(200);
});

test("only a page of the same origin may report", async () => {
  const path = "/_next/hmr/next-dev-mcp";
  expect((await upgrade(app.origin, path, { origin: app.origin })).status).toBe(101);
  expect((await upgrade(app.origin, path, { origin: "http://localhost:1" })).status).toBe(403);
  expect((await upgrade(app.origin, path, {})).status).toBe(403);
});

test("the state folder is hidden from git, other users and the dev server", async () => {
  expect(fs.statSync(app.path(".next-dev-mcp/server.json")).mode & 0o777).toBe(0o600);
  const git = (...args) => execFileSync("git", args, { cwd: app.dir, encoding: "utf8" });
  git("init", "--quiet");
  expect(git("status", "--porcelain")).not.toContain(".next-dev-mcp");
  const file = ".next-dev-mcp/server.json";
  for (const path of [
    `/${file}`,
    `/_next/static/../../../${file}`,
    `/__nextjs_source-map?filename=${app.path(file)}`,
  ]) {
    expect((await send(app.origin, path)).body).not.toContain(TOKEN);
  }
});

test("secrets are masked in errors, logs, the log file and requests", async () => {
  const errors = await app.call("get_errors", { url: "/leaky?token=abcd1234&page=2" });
  const logs = await app.call("get_logs");
  const all =
    JSON.stringify([errors, logs, await app.call("get_request_insights")]) +
    fs.readFileSync(logs.logFilePath, "utf8");
  expect(errors.errors[0].message).toBe("refused [redacted]");
  expect(all).toContain("connecting with [redacted] to postgres://app:[redacted]@db/app");
  expect(all).toContain("/leaky?token=[redacted]&page=2");
  expect(all).not.toMatch(new RegExp(`${SECRET}|hunter22|abcd1234`));
  expect((await app.call("get_logs", { contains: SECRET })).entries).toEqual([]);
});

test("the headless browser goes to no other server", async ({ onTestFinished }) => {
  const hits = [];
  const other = http.createServer((req, res) => res.end(String(hits.push(req.url)))).listen(0, "127.0.0.1");
  onTestFinished(() => other.close());
  await once(other, "listening");
  const to = `http://127.0.0.1:${other.address().port}/`;

  for (const url of [to, to.replace("http:", ""), `file://${app.path("package.json")}`]) {
    await expect(app.call("get_errors", { url })).rejects.toThrow("is not on this dev server");
  }
  expect(await app.call("get_errors", { url: `/away?to=${to}` })).toMatchObject({
    errors: [],
    checked: { visited: { redirectedTo: to } },
  });
  expect((await app.call("get_errors", { url: `/wander?to=${to}` })).errors).toEqual([]);
  expect(hits).toEqual([]);
});

test("Ctrl-C leaves no process behind, the browser included", async () => {
  const stillRunning = watchFamily(app.child.pid);
  expect(stillRunning().join()).toMatch(/chrom/i);

  await app.stop();
  await expect.poll(stillRunning).toEqual([]);
  expect(fs.existsSync(app.path(".next-dev-mcp/server.json"))).toBe(false);
});
