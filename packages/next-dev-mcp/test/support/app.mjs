import { spawn } from "node:child_process";
import { once } from "node:events";
import fs from "node:fs";
import { createRequire } from "node:module";
import path from "node:path";
import { fileURLToPath } from "node:url";
import { stripVTControlCharacters } from "node:util";
import { Client, StreamableHTTPClientTransport } from "@modelcontextprotocol/client";

export const PACKAGE = fileURLToPath(new URL("../..", import.meta.url));
export const COMMAND = path.join(PACKAGE, "bin/next-dev-mcp.js");
const require = createRequire(import.meta.url);

const TSCONFIG = {
  compilerOptions: {
    target: "es2022",
    lib: ["dom", "esnext"],
    strict: true,
    noEmit: true,
    skipLibCheck: true,
    module: "esnext",
    moduleResolution: "bundler",
    jsx: "preserve",
    paths: { "@/*": ["./*"] },
  },
  include: ["next-env.d.ts", "**/*.ts", "**/*.tsx"],
};

/**
 * A Next app in a folder of its own inside this workspace, with its packages linked as pnpm links them.
 * Fixture files that are broken on purpose end in `.txt`, to keep them from the repository's linter and formatter.
 */
export class App {
  output = "";

  constructor({ fixture = "", files = {}, next = 16, bundler = "turbopack", config = "", wrap = true } = {}) {
    Object.assign(this, { next, bundler });
    fs.mkdirSync(path.join(PACKAGE, ".apps"), { recursive: true });
    this.dir = fs.mkdtempSync(path.join(PACKAGE, ".apps/app-"));
    const source = path.join(PACKAGE, "test/fixtures", fixture);
    for (const name of fixture ? fs.readdirSync(source, { recursive: true, encoding: "utf8" }) : []) {
      if (!fs.statSync(path.join(source, name)).isFile()) continue;
      const renamed = name.replace(/\.txt$/, "").replace(/proxy\.ts$/, next < 16 ? "middleware.ts" : "$&");
      this.write(renamed, fs.readFileSync(path.join(source, name), "utf8"));
    }
    this.write("package.json", '{ "private": true }');
    this.write("tsconfig.json", JSON.stringify(TSCONFIG));
    this.configure(config, wrap);
    for (const [name, text] of Object.entries(files)) this.write(name, text);

    const old = next < 16 ? { next: "next15", typescript: "typescript5" } : {};
    for (const name of ["next", "typescript", "react", "react-dom", "@types/react", "@types/node"]) {
      this.link(name, path.dirname(require.resolve(`${old[name] ?? name}/package.json`)));
    }
    this.link("@quayside/next-dev-mcp", PACKAGE);
  }

  /** Runs the `next-dev-mcp` command in the app's folder. */
  async command(...args) {
    const child = this.spawn([COMMAND, ...args]);
    const printed = { stdout: "", stderr: "" };
    for (const name of ["stdout", "stderr"]) child[name].on("data", (chunk) => (printed[name] += chunk));
    const [code] = await once(child, "close");
    return { code, ...printed };
  }

  configure(options, wrap = true) {
    const quiet = this.next < 16 ? "" : "agentRules: false, experimental: { agentUpgrade: false },";
    const config = `{ ${quiet} ${options} }`;
    const wrapped = `import { withDevMcp } from "@quayside/next-dev-mcp";\nexport default withDevMcp(${config});`;
    this.write("next.config.mjs", wrap ? wrapped : `export default ${config};`);
  }

  path(name) {
    return path.join(this.dir, name);
  }

  read(name) {
    return fs.readFileSync(this.path(name), "utf8");
  }

  write(name, text) {
    fs.mkdirSync(path.dirname(this.path(name)), { recursive: true });
    fs.writeFileSync(this.path(name), text);
  }

  edit(name, before, after) {
    this.write(name, this.read(name).replace(before, after));
  }

  link(name, target) {
    fs.mkdirSync(path.dirname(this.path(`node_modules/${name}`)), { recursive: true });
    fs.symlinkSync(target, this.path(`node_modules/${name}`));
  }

  /** Where each fault is planted, by the name in its `// fault:` comment. */
  planted() {
    const found = {};
    const search = (folder) => {
      for (const entry of fs.readdirSync(this.path(folder), { withFileTypes: true })) {
        const file = path.posix.join(folder, entry.name);
        if (/^(\.|node_modules)/.test(entry.name)) continue;
        if (entry.isDirectory()) search(file);
        else {
          for (const [index, row] of this.read(file).split("\n").entries()) {
            const name = /\bfault: ([\w-]+)/.exec(row)?.[1];
            if (name) found[name] = { file, line: index + 1 };
          }
        }
      }
    };
    search("");
    return found;
  }

  /** Starts Node in the app's folder, in a process group of its own, as a terminal would. */
  spawn(args, env = {}) {
    const { NODE_ENV: _, NEXT_DEV_MCP_TOKEN: __, ...inherited } = process.env;
    const child = spawn(process.execPath, args, {
      cwd: this.dir,
      // By default `next dev` kills its server 100 ms after a signal, which a busy machine may not have delivered.
      env: { ...inherited, NEXT_TELEMETRY_DISABLED: "1", NEXT_EXIT_TIMEOUT_MS: "5000", ...env },
      detached: true,
    });
    const end = () => process.kill(-Number(child.pid), "SIGINT");
    process.once("exit", end);
    child.once("exit", () => process.off("exit", end));
    for (const stream of [child.stdout, child.stderr]) {
      stream.on("data", (chunk) => (this.output += stripVTControlCharacters(String(chunk))));
    }
    return child;
  }

  nextArgs(command) {
    const flags =
      { "15turbopack": ["--turbopack"], "16webpack": ["--webpack"] }[this.next + this.bundler] ?? [];
    return ["node_modules/next/dist/bin/next", command, ...(command === "start" ? [] : flags)];
  }

  /** Resolves once the server has printed its URL, which is before it has loaded its config. */
  async start({ args = [...this.nextArgs("dev"), "-p", "0", "-H", "localhost"], env = {} } = {}) {
    this.output = "";
    const child = (this.child = this.spawn(args, env));
    this.origin = await new Promise((resolve, reject) => {
      child.once("exit", () => reject(new Error(`The server exited:\n${this.output}`)));
      child.stdout.on("data", () => {
        const origin = /https?:\/\/localhost:\d+(?=\s)/.exec(this.output)?.[0];
        if (origin) resolve(origin);
      });
    });
    return this;
  }

  async connect({ era = "2026", token = "" } = {}) {
    // Next holds this request until it is ready, and by then the token has been made.
    await fetch(`${this.origin}/_next/mcp`).then((response) => response.body?.cancel());
    const tokenFile = ".next-dev-mcp/token";
    this.token = token || (fs.existsSync(this.path(tokenFile)) ? this.read(tokenFile) : "none");
    const mode = era === "2026" ? { pin: "2026-07-28" } : "legacy";
    const client = new Client({ name: "test", version: "1.0.0" }, { versionNegotiation: { mode } });
    const requestInit = { headers: { authorization: `Bearer ${this.token}` } };
    await client.connect(
      new StreamableHTTPClientTransport(new URL("/_next/mcp", this.origin), { requestInit }),
    );
    // From here on the client checks each answer against the tool's output schema.
    await client.listTools();
    return (this.client = client);
  }

  callRaw(name, input = {}, options = {}) {
    return this.client.callTool({ name, arguments: input }, { timeout: 1_800_000, ...options });
  }

  async call(name, input, options) {
    const result = await this.callRaw(name, input, options);
    if (result.isError) throw new Error(result.content[0].text);
    return result.structuredContent ?? JSON.parse(result.content[0].text);
  }

  /** Ctrl-C. */
  async stop() {
    await this.client?.close();
    const { child } = this;
    if (!child || child.exitCode !== null || child.signalCode !== null) return;
    process.kill(-Number(child.pid), "SIGINT");
    await once(child, "close");
  }

  async remove() {
    await this.stop();
    fs.rmSync(this.dir, { recursive: true, force: true, maxRetries: 5 });
  }
}

export async function startApp(options, startOptions) {
  const app = await new App(options).start(startOptions);
  await app.connect();
  return app;
}
