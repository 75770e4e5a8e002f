import { z } from "zod";
import { compileAndOpen } from "../browser/open-route.js";
import type { Visit } from "../browser/visit.js";
import type { DevServer } from "../dev-server.js";
import { ownUrl, shortUrl } from "../routes/urls.js";
import type { PageState } from "../tab/messages.js";
import type { Call } from "./tool.js";

export const pageInput = z.object({
  url: z
    .string()
    .optional()
    .describe("A path such as /blog/1. If no tab shows it, a headless browser opens it"),
});

export interface OpenPages {
  /** The path asked about, with basePath. */
  path?: string;
  /** The tabs that answered; with a URL, only those on it. */
  tabs: PageState[];
  visit?: Visit;
  /** What was not looked at, and why. */
  notes: string[];
}

/** Asks the open tabs for their state, and visits `url` if none of them is on it. */
export async function openPages(dev: DevServer, url: string | undefined, call: Call): Promise<OpenPages> {
  const target = url === undefined ? undefined : ownUrl(dev, url);
  const { answered, silent } = await (await dev.tabs()).ask();
  const notes = silent > 0 ? [`${silent} open tab(s) did not answer in time.`] : [];
  if (!target) {
    if (answered.length === 0)
      notes.push("No tab answered, so no page was checked in a browser. Pass a url.");
    return { tabs: answered, notes };
  }
  const path = shortUrl(target, target.origin);
  const tabs = answered.filter((tab) => tab.url === path && tab.hydrated);
  if (tabs.length > 0) return { path, tabs, notes };
  const visit = await compileAndOpen(dev, target, { ...call, readOnly: true });
  return { path, tabs, visit, notes: [...notes, ...visit.notes] };
}
