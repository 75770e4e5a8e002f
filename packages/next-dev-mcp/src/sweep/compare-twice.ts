import { setTimeout as sleep } from "node:timers/promises";
import type { Open } from "../browser/visitor.js";
import type { DevServer } from "../dev-server.js";
import { type PageSnapshot, type Snapshot, snapshotOf } from "./baseline.js";
import { compare, type Comparison } from "./compare.js";
import { inLanes } from "./sweep.js";
import type { Outcome } from "./verdict.js";

/** By then a clock that shows seconds has moved on. */
const CLOCK_TICK_MS = 1000;

/** Compares, and opens the pages whose words have changed once more, to leave out what changes on every load. */
export async function compareTwice(
  dev: DevServer,
  open: Open,
  before: Snapshot,
  now: Snapshot,
  outcomes: Outcome[],
): Promise<Comparison> {
  const { changes } = compare(before, now);
  const reworded = new Set(
    changes.flatMap(({ what, urls }) => (what === "text" || what === "title" ? urls : [])),
  );
  if (reworded.size > 0) await sleep(CLOCK_TICK_MS);
  const again = new Map<string, PageSnapshot>();
  await inLanes(
    outcomes.filter(({ visit }) => reworded.has(visit.url)),
    async ({ route, visit: { url } }) => {
      again.set(
        url,
        snapshotOf({ route, visit: await open(new URL(dev.origin() + url), route) }, dev.origin()),
      );
    },
  );
  for (const [index, { url, text }] of now.pages.entries()) {
    if (String(again.get(url)?.text ?? text) === String(text)) continue;
    outcomes[index]?.visit.notes.push("Lines that change on every load were not compared.");
  }
  return compare(before, now, again);
}
