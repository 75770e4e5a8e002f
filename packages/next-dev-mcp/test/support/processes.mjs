import { execFileSync } from "node:child_process";

function living() {
  return execFileSync("ps", ["-A", "-o", "pid=,ppid=,stat=,comm="], { encoding: "utf8" })
    .trim()
    .split("\n")
    .map((row) => row.trim().split(/\s+/))
    .filter(([, , state]) => !state.startsWith("Z"))
    .map(([pid, parent, , name]) => ({ pid: Number(pid), parent: Number(parent), name }));
}

/** Notes a process and its descendants. The returned function names those that are still running, parents first. */
export function watchFamily(root) {
  const before = living();
  const family = before.filter(({ pid }) => pid === root);
  for (const { pid } of family) family.push(...before.filter(({ parent }) => parent === pid));
  return () => {
    const pids = new Set(living().map(({ pid }) => pid));
    return family.filter(({ pid }) => pids.has(pid)).map(({ name }) => name);
  };
}
