import type { z } from "zod";
import type { Fault } from "../errors/fault.js";
import type { fault } from "./shapes.js";

const MAX_URLS = 5;
const LIST_BYTES = 24_000;

/** As many of `items` as fit into a model's context, and how many were left out. */
export function fit<Item>(items: Item[], bytes = LIST_BYTES): { items: Item[]; omitted: number | undefined } {
  let used = 0;
  const overflow = items.findIndex(
    (item, index) => (used += JSON.stringify(item).length) > bytes && index > 0,
  );
  return overflow < 0
    ? { items, omitted: undefined }
    : { items: items.slice(0, overflow), omitted: items.length - overflow };
}

/** Faults as a tool lists them. When they do not all fit, stacks and code frames go before any fault does. */
export function listFaults(
  faults: Fault[],
  bytes?: number,
): { errors: z.input<typeof fault>[]; omitted: number | undefined } {
  const full = faults.map(({ urls, ...rest }) => ({
    ...rest,
    urls: urls?.slice(0, MAX_URLS),
    moreUrls: urls && urls.length > MAX_URLS ? urls.length - MAX_URLS : undefined,
  }));
  const brief = full.map((item) => ({ ...item, stack: undefined, codeFrame: undefined }));
  const { items, omitted } = fit(fit(full, bytes).omitted ? brief : full, bytes);
  return { errors: items, omitted };
}
