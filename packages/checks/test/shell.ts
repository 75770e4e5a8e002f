import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdirSync, mkdtempSync, readFileSync, realpathSync, rmSync, writeFileSync } from "node:fs";
import { createServer } from "node:net";
import { tmpdir } from "node:os";
import { delimiter, dirname, join } from "node:path";
import { onTestFinished, vi } from "vitest";
import { codeBlocks } from "../src/markdown.js";
import { root } from "../src/workspace.js";
import { cutoff } from "./cutoff.js";

/** A user's environment: nothing of the checkout, or of the tools that started this test, but its pnpm. */
function userEnv(extra) {
  const ours =
    /^(npm_(package|lifecycle|command|execpath|config_(user_agent|local_prefix))|pnpm_(package|script)|turbo_(hash|invocation)|vitest|github_|actions_|(node_(env|path)|init_cwd|test|mode|dev|prod|ssr|base_url)$)/i;
  const inherited = Object.entries(process.env).filter(([name]) => !ours.test(name));
  const path = process.env.PATH.split(delimiter).filter((folder) => !folder.startsWith(root));
  return {
    ...Object.fromEntries(inherited),
    PATH: [join(root, "node_modules/pnpm"), ...path].join(delimiter),
    QUAYSIDE: root,
    NO_COLOR: "1",
    NEXT_TELEMETRY_DISABLED: "1",
    NUXT_TELEMETRY_DISABLED: "1",
    TURBO_TELEMETRY_DISABLED: "1",
    npm_config_before: cutoff.toISOString(),
    npm_config_prefer_offline: "true",
    pnpm_config_prefer_offline: "true",
    ...extra,
  };
}

function launch(script, cwd, env) {
  const child = spawn("bash", ["-euo", "pipefail", "-c", script], {
    cwd,
    env: userEnv(env),
    detached: true,
    stdio: ["ignore", "pipe", "pipe"],
  });
  const output = { stdout: "", all: "" };
  child.stdout.setEncoding("utf8").on("data", (text) => (output.stdout += text));
  for (const stream of [child.stdout, child.stderr]) stream.on("data", (text) => (output.all += text));
  const closed = once(child, "close");
  let isRunning = true;
  void closed.then(() => (isRunning = false));
  onTestFinished(async () => {
    // The whole group, since dev servers start processes of their own.
    if (isRunning) process.kill(-Number(child.pid), "SIGKILL");
    await closed;
  });
  return { output, closed };
}

/** Runs a script to its end and returns what it printed. It throws if the script fails. */
export async function sh(script, cwd, env = {}) {
  const { output, closed } = launch(script, cwd, env);
  const [code] = await closed;
  if (code !== 0) throw new Error(`Exit code ${code} from: ${script}\n${output.all}`);
  return output.stdout;
}

export async function freePort() {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address();
  await once(server.close(), "close");
  return port;
}

/** Starts a server for the rest of the test, and waits until `url` answers with something other than 503. */
export async function start(script, cwd, url, env = {}) {
  const { output, closed } = launch(script, cwd, env);
  const isUp = async () => {
    const { status } = await fetch(url).catch(() => ({ status: 503 }));
    if (status === 503) throw new Error(`${url} does not answer. From: ${script}\n${output.all}`);
  };
  const ended = closed.then(() => Promise.reject(new Error(`Ended early: ${script}\n${output.all}`)));
  await Promise.race([vi.waitFor(isUp, { timeout: 300_000, interval: 250 }), ended]);
}

export function write(dir, files) {
  for (const [name, content] of Object.entries(files)) {
    mkdirSync(dirname(join(dir, name)), { recursive: true });
    writeFileSync(join(dir, name), typeof content === "string" ? content : JSON.stringify(content, null, 2));
  }
}

/** A folder outside the checkout, for the rest of the test. */
export function scratch(files = {}, prefix = "quayside-") {
  const dir = realpathSync(mkdtempSync(join(tmpdir(), prefix)));
  onTestFinished(() => rmSync(dir, { recursive: true, maxRetries: 5 }));
  write(dir, files);
  return dir;
}

/** The first code block in a page of the manual that holds `text`. */
export function documented(page, text) {
  const block = codeBlocks(readFileSync(join(root, page), "utf8"), /^(sh|ts)$/).find(({ code }) =>
    code.includes(text),
  );
  if (!block) throw new Error(`${page} has no code block with ${text}.`);
  return block.code;
}
