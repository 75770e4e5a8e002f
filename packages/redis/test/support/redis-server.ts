import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { createServer } from "node:net";
import { tmpdir } from "node:os";
import { join } from "node:path";

/** The program named by `setting` or found on PATH. Its absence is announced, and in CI is a failure. */
export function findServer(name, setting, remedy) {
  const program = process.env[setting] || name;
  if (spawnSync(program, ["--version"]).status === 0) return program;
  const message = `${name} was not found, so the tests that need it were LEFT OUT. ${remedy}, or set ${setting} to its path.`;
  if (process.env.CI) throw new Error(message);
  process.stderr.write(`\n!! ${message}\n\n`);
  return undefined;
}

export const redisProgram = findServer(
  "redis-server",
  "REDIS_SERVER",
  "Install it (apt-get install redis-server, brew install redis)",
);

async function freePort() {
  const probe = createServer().listen(0, "127.0.0.1");
  await once(probe, "listening");
  const { port } = probe.address();
  await once(probe.close(), "close");
  return port;
}

/** A server of the test's own on loopback, which can be killed, frozen and started again on the same port. */
export async function startRedis({ program = redisProgram, args = [] } = {}) {
  const port = await freePort();
  const dir = mkdtempSync(join(tmpdir(), "quayside-redis-"));
  let child;

  async function start() {
    child = spawn(program, ["--port", port, "--bind", "127.0.0.1", "--dir", dir, "--save", "", ...args]);
    let log = "";
    await new Promise((resolve, reject) => {
      child.on("close", () => reject(new Error(`${program} ended:\n${log}`)));
      child.stdout.on("data", (chunk) => (log += chunk).includes("Ready to accept") && resolve());
    });
  }

  async function kill() {
    if (child.exitCode !== null || child.signalCode !== null) return;
    child.kill("SIGKILL");
    await once(child, "exit");
  }

  try {
    await start();
  } catch (error) {
    rmSync(dir, { recursive: true });
    // Another process can take the port between our look and the server's.
    if (error.message.includes("Address already in use")) return startRedis({ program, args });
    throw error;
  }
  return {
    port,
    url: `redis://127.0.0.1:${port}`,
    start,
    kill,
    freeze: () => child.kill("SIGSTOP"),
    thaw: () => child.kill("SIGCONT"),
    async stop() {
      await kill();
      rmSync(dir, { recursive: true });
    },
  };
}
