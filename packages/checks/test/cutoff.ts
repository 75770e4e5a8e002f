import { execFileSync } from "node:child_process";
import { root } from "../src/workspace.js";

const lastChange = ["log", "-1", "--format=%cI", "pnpm-lock.yaml"];

/**
 * When the lockfile last changed. New apps have no lockfile, so they install nothing that was published later: a
 * release upstream then cannot fail a commit that used to pass.
 */
export const cutoff = new Date(execFileSync("git", lastChange, { cwd: root, encoding: "utf8" }).trim());

/** The line for pnpm-workspace.yaml, which takes an age in minutes and no date. */
export function pnpmCutoff() {
  return `minimumReleaseAge: ${Math.max(0, Math.floor((Date.now() - cutoff.getTime()) / 60_000))}\n`;
}
