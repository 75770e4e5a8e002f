import { ToolError } from "@quayside/mcp-core";
import { z } from "zod";
import { fit } from "../answers/fit.js";
import { omitted, segment } from "../answers/shapes.js";
import { ownUrl, routeAt } from "../routes/urls.js";
import type { PageState } from "../tab/messages.js";
import { openPages, pageInput } from "./open-pages.js";
import { segmentsInFiles, segmentsOfPage } from "./page-segments.js";
import { defineTool } from "./tool.js";

export const getPageMetadata = defineTool({
  name: "get_page_metadata",
  description: "The layouts, boundaries and page files that render each open tab, or the page at url.",
  input: pageInput,
  output: z.object({
    sessions: z.array(
      z.object({
        url: z.string(),
        from: z.enum(["tab", "headless", "files"]),
        title: z.string().optional(),
        routerType: z.enum(["app", "pages"]),
        segments: z.array(segment),
      }),
    ),
    omitted,
    notChecked: z.array(z.string()),
  }),
  readOnly: true,
  async run(dev, { url }, call) {
    const { tabs, visit, notes } = await openPages(dev, url, call);
    const describe = (state: PageState, from: "tab" | "headless") =>
      ({
        url: state.url,
        from,
        title: state.title,
        routerType: state.pagesRoute ? "pages" : "app",
        segments: segmentsOfPage(dev, state),
      }) as const;

    if (visit && !visit.state?.hydrated) {
      const route = routeAt(dev, ownUrl(dev, visit.url));
      if (route?.kind !== "page") throw new ToolError(`No page is served at ${visit.url}.`);
      return {
        sessions: [
          {
            url: visit.url,
            from: "files" as const,
            routerType: route.router,
            segments: segmentsInFiles(dev, route),
          },
        ],
        notChecked: [...notes, "The page did not render in a browser, so this is what its files say."],
      };
    }
    const sessions = fit(
      visit?.state ? [describe(visit.state, "headless")] : tabs.map((tab) => describe(tab, "tab")),
    );
    return { sessions: sessions.items, omitted: sessions.omitted, notChecked: notes };
  },
});
