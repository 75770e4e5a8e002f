import { z } from "zod";
import { fit, listFaults } from "../answers/fit.js";
import { failedRequest, fault } from "../answers/shapes.js";
import { NO_BROWSER } from "../browser/headless.js";
import { type Fault, mergeFaults } from "../errors/fault.js";
import type { Comparison } from "./compare.js";
import type { Sweep } from "./sweep.js";
import { isBroken } from "./verdict.js";

const names = z.array(z.string());

const row = z.object({
  url: z.string(),
  route: z.string().optional().describe("If it is dynamic"),
  status: z.number().optional(),
  redirectedTo: z.string().optional(),
  ms: z.number(),
  errors: z.array(z.number()).optional().describe("Indexes into errors"),
  failedRequests: z.array(failedRequest).optional(),
});

export const report = z.object({
  summary: z.object({ checked: z.number(), broken: z.number(), inBrowser: z.boolean(), seconds: z.number() }),
  comparison: z
    .object({
      equal: z.boolean(),
      added: names,
      gone: names,
      newlyBroken: names,
      fixed: names,
      changes: z.array(z.object({ what: z.string(), before: z.string(), after: z.string(), urls: names })),
      notInBaseline: names,
    })
    .optional(),
  errors: z.array(fault),
  broken: z.array(row),
  passed: z.array(row),
  notChecked: z.array(z.object({ reason: z.string(), routes: names })),
});

export type Report = z.infer<typeof report>;

/** Everything that a sweep found, with each fault once, however many routes it breaks. */
export function fullReport(
  { outcomes, skipped }: Sweep,
  extra: { config: Fault[]; comparison: Comparison | undefined; seconds: number },
): Report {
  const errors = mergeFaults([
    ...extra.config,
    ...outcomes.flatMap(({ visit }) => seenAt(visit.url, visit.faults)),
  ]);
  const notChecked = new Map(
    [...skipped].map(([reason, routes]) => [reason, routes.map(({ route }) => route).sort()]),
  );
  const broken: Report["broken"] = [];
  const passed: Report["passed"] = [];

  for (const outcome of outcomes) {
    const { url, status, redirectedTo, timeMs, failedRequests, notes, faults } = outcome.visit;
    const { route } = outcome.route;
    const denied = status === 401 || status === 403 ? ["Needs a login: pass cookies or storageState"] : [];
    for (const note of [...notes, ...denied]) notChecked.set(note, [...(notChecked.get(note) ?? []), url]);
    (isBroken(outcome) ? broken : passed).push({
      url,
      route: route.includes("[") ? route : undefined,
      status,
      redirectedTo,
      ms: timeMs,
      errors:
        faults.length > 0
          ? errors.flatMap(({ urls }, index) => (urls?.includes(url) ? index : []))
          : undefined,
      failedRequests: failedRequests.length > 0 ? failedRequests.slice(0, 10) : undefined,
    });
  }
  const inBrowser = outcomes.every(({ visit }) => !visit.notes.includes(NO_BROWSER));
  return {
    summary: { checked: outcomes.length, broken: broken.length, inBrowser, seconds: extra.seconds },
    comparison: extra.comparison,
    errors,
    broken,
    passed,
    notChecked: [...notChecked].map(([reason, routes]) => ({ reason, routes })),
  };
}

/** A fault in an API that a page calls is that page's too. */
function seenAt(url: string, faults: Fault[]): Fault[] {
  return faults.map((found) => ({ ...found, urls: [url] }));
}

/** The report as it fits a model's context, and how many entries each list has lost. */
export function briefReport(full: Report): Report & { omitted: Record<string, number> | undefined } {
  const omitted: Record<string, number> = {};
  function cut<Item>(name: string, items: Item[], bytes: number): Item[] {
    const fitted = fit(items, bytes);
    if (fitted.omitted) omitted[name] = (omitted[name] ?? 0) + fitted.omitted;
    return fitted.items;
  }

  const listed = listFaults(full.errors, 12_000);
  if (listed.omitted) omitted.errors = listed.omitted;
  // Of the routes that passed, those with something to tell come first, and then the slowest.
  const interest = (item: Report["passed"][number]): number =>
    item.redirectedTo || item.failedRequests || item.status !== 200 ? Number.MAX_SAFE_INTEGER : item.ms;
  const { comparison } = full;
  const brief = {
    summary: full.summary,
    comparison: comparison && {
      equal: comparison.equal,
      added: cut("added", comparison.added, 1000),
      gone: cut("gone", comparison.gone, 1000),
      newlyBroken: cut("newlyBroken", comparison.newlyBroken, 6000),
      fixed: cut("fixed", comparison.fixed, 1000),
      changes: cut(
        "changes",
        comparison.changes.map((change) => ({ ...change, urls: cut("changes.urls", change.urls, 500) })),
        4000,
      ),
      notInBaseline: cut("notInBaseline", comparison.notInBaseline, 500),
    },
    errors: listed.errors,
    broken: cut("broken", full.broken, 3000),
    passed: cut(
      "passed",
      full.passed.toSorted((a, b) => interest(b) - interest(a)),
      2000,
    ),
    notChecked: cut(
      "notChecked",
      full.notChecked.map(({ reason, routes }) => ({
        reason,
        routes: cut("notChecked.routes", routes, 600),
      })),
      2500,
    ),
  };
  return { ...brief, omitted: Object.keys(omitted).length > 0 ? omitted : undefined };
}
