import os from "node:os";
import { openCompiled } from "../browser/open-route.js";
import type { Open } from "../browser/visitor.js";
import type { DevServer } from "../dev-server.js";
import type { BuildIssue } from "../next/build-message.js";
import type { CompileWatch } from "../next/compiler.js";
import { methodsOf } from "../routes/conventions.js";
import type { Route } from "../routes/scan.js";
import { linkedUrls, urlsOfRoute } from "./find-urls.js";
import type { Chosen } from "./select.js";
import type { Outcome } from "./verdict.js";

export interface SweepOptions extends CompileWatch {
  /** Also send a GET to route handlers and metadata routes. */
  handlers: boolean;
  /** The URLs at which an earlier sweep saw a route, which a comparison needs to see again. */
  earlierUrls(route: Route): URL[];
}

export interface Sweep {
  outcomes: Outcome[];
  /** The routes that were compiled but not requested, by reason. */
  skipped: Map<string, Route[]>;
}

/** A page waits on the server and the server on the page, so there is use for one more than there are cores. */
const LANES = Math.min(os.availableParallelism() + 1, 6);

/** Runs `work` on each item, on as many at a time as the browser has lanes. */
export async function inLanes<Item>(items: Item[], work: (item: Item) => Promise<void>): Promise<void> {
  const rest = items.values();
  const lane = async (): Promise<void> => {
    for (const item of rest) await work(item);
  };
  await Promise.all(Array.from({ length: LANES }, lane));
}

/** Compiles the chosen routes, finds URLs for them, and opens each. */
export async function sweep(
  dev: DevServer,
  chosen: Chosen[],
  open: Open,
  options: SweepOptions,
): Promise<Sweep> {
  const total = 2 * chosen.length;
  const outcomes: Outcome[] = [];
  const skipped = new Map<string, Route[]>();
  let done = chosen.length;

  // All is compiled first: a build during the visits would change the chunks under pages that are loading.
  const issues = await dev.compiler.compile(
    chosen.map(({ route }) => route),
    {
      signal: options.signal,
      progress: (compiled, _, message) => options.progress(compiled, total, message),
    },
  );
  const issuesOf = (route: Route): BuildIssue[] => issues.get(route) ?? [];

  function skip(route: Route, reason: string): void {
    skipped.set(reason, [...(skipped.get(reason) ?? []), route]);
    done++;
  }

  async function check({ route, urls }: Chosen): Promise<void> {
    for (const url of new Map(urls.map((url) => [url.href, url])).values()) {
      outcomes.push({ route, visit: await openCompiled(dev, open, { url, route, issues: issuesOf(route) }) });
    }
    options.progress(++done, total, `Checked ${route.route}`);
  }

  let waiting: Route[] = [];
  await inLanes(chosen, async ({ route, urls: given }) => {
    const compiles = issuesOf(route).every(({ severity }) => severity !== "error");
    if (compiles && route.kind !== "page" && !options.handlers)
      return skip(route, "Compiled only: pass handlers");
    if (compiles && methodsOf(dev.next.dir, route)?.includes("GET") === false)
      return skip(route, "Has no GET");

    const urls = given.length > 0 ? given : options.earlierUrls(route);
    if (urls.length === 0) urls.push(...(await urlsOfRoute(dev, route, compiles)));
    if (urls.length > 0) await check({ route, urls });
    else waiting.push(route);
  });

  // Each round of pages may link to more of the routes that are still without params.
  while (waiting.length > 0) {
    const linked = linkedUrls(dev, outcomes);
    const found = waiting.flatMap((route) => {
      const url = linked.get(route.route);
      return url ? { route, urls: [url] } : [];
    });
    if (found.length === 0) break;
    waiting = waiting.filter(({ route }) => !linked.has(route));
    await inLanes(found, check);
  }
  for (const route of waiting) skip(route, "No params: pass them in params");

  return { outcomes: outcomes.sort((a, b) => (a.visit.url < b.visit.url ? -1 : 1)), skipped };
}
