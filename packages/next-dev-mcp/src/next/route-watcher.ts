import { utimes } from "node:fs/promises";
import path from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import type { Route } from "../routes/scan.js";
import type { NextDev } from "./next-dev.js";

/** In dev this lists static routes too, and it is the last thing that Next updates when files come or go. */
interface WatchedRoutes {
  dynamicRoutes: { page: string }[];
}

const POLL_MS = 20;
const POLLS_BETWEEN_TOUCHES = 50;
const MAX_POLLS = 250;

/**
 * Next serves the routes that its file watcher has seen. That lags behind the disk, and now and then stays behind: the
 * watcher loses a file in a new folder, or Next puts an older list of files in the place of a newer one.
 */
export class RouteWatcher {
  readonly #next: NextDev;
  /** The files that were waited for in vain, so that each holds up one call at most. */
  readonly #givenUp = new Set<string>();

  constructor(next: NextDev) {
    this.#next = next;
  }

  /** Those of `routes` that Next does not know. It has names of its own for metadata routes. */
  unseen(routes: Route[]): Route[] {
    const seen = new Set((this.#next.fsChecker as WatchedRoutes).dynamicRoutes.map(({ page }) => page));
    return routes.filter(({ route, kind }) => kind !== "metadata" && !seen.has(route));
  }

  /** Waits until Next knows `routes`, and reminds it of those that it seems to have lost. */
  async catchUp(routes: Route[]): Promise<void> {
    let waiting = this.unseen(routes).filter(({ file }) => !this.#givenUp.has(file));
    for (let polls = 1; waiting.length > 0 && polls <= MAX_POLLS; polls++) {
      if (polls % POLLS_BETWEEN_TOUCHES === 0)
        await Promise.all(waiting.map(({ file }) => touch(this.#next.dir, file)));
      await sleep(POLL_MS);
      waiting = this.unseen(waiting);
    }
    for (const { file } of waiting) this.#givenUp.add(file);
  }
}

/** Makes a watcher hear of `file` and of each of its folders. It ignores a change that leaves the time as it was. */
async function touch(dir: string, file: string): Promise<void> {
  const now = new Date();
  for (let name = file; name !== "."; name = path.dirname(name)) {
    // It may be gone again, or belong to another user.
    await utimes(path.join(dir, name), now, now).catch(() => {});
  }
}
