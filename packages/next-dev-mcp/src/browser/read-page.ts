import type { HeadlessWindow } from "../tab/main.js";
import type { Write } from "../tab/settle.js";

/** Runs in the page. A document that Next did not render, such as a public file, has no script of ours. */
export async function readPage(
  maxText: number,
): Promise<{ unsettled?: string; state: unknown; text: string; links: string[]; heldBack: Write[] }> {
  const { __devMcp: script } = window as HeadlessWindow;
  if (document.readyState === "loading") {
    await new Promise((resolve) => addEventListener("DOMContentLoaded", resolve));
  }
  const unsettled = await script?.settle?.();
  const url = location.pathname + location.search;
  const links = [...document.links]
    .filter((link) => link.origin === location.origin)
    .map((link) => link.pathname);
  return {
    unsettled,
    state: script?.state?.() ?? { url, title: document.title, ageMs: 0, hydrated: false, segments: [] },
    text: (document.body?.innerText ?? "").slice(0, maxText),
    links: [...new Set(links)].slice(0, 1000),
    heldBack: script?.heldBack?.splice(0) ?? [],
  };
}
