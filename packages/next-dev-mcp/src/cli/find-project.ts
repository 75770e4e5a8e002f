import { existsSync, readdirSync } from "node:fs";
import path from "node:path";

/** The Next project that `start` is in: the nearest folder with a next.config, or else `start` itself. */
export function findProject(start: string): string {
  for (let dir = path.resolve(start); dir !== path.dirname(dir); dir = path.dirname(dir)) {
    if (existsSync(dir) && readdirSync(dir).some((name) => /^next\.config\.[cm]?[jt]s$/.test(name)))
      return dir;
  }
  return path.resolve(start);
}
