import type { DevServer } from "../dev-server.js";
import { type PageSegment, renderedSegments } from "../next/segments.js";
import { segmentsOf } from "../routes/conventions.js";
import type { Route } from "../routes/scan.js";
import { routeAt } from "../routes/urls.js";
import type { PageState } from "../tab/messages.js";

/** The layouts, boundaries and page that render a page. */
export function segmentsOfPage(dev: DevServer, { url, pagesRoute, segments }: PageState): PageSegment[] {
  if (segments.length > 0) return renderedSegments(dev.next, segments);
  // The Pages Router marks no segments in its tree, and a crashed page has no tree.
  const route = pagesRoute
    ? dev.routes().find((candidate) => candidate.router === "pages" && candidate.route === pagesRoute)
    : routeAt(dev, new URL(url, dev.origin()));
  return route ? segmentsInFiles(dev, route) : [];
}

/** The segments that a route has by its files, whether or not they render. */
export function segmentsInFiles(dev: DevServer, route: Route): PageSegment[] {
  return segmentsOf(dev.next, route).map(({ type, file }) => {
    const isBoundary = /error|loading|not-found|forbidden|unauthorized/.test(type);
    return { path: file, type: isBoundary ? `boundary:${type}` : type, isBoundary, isBuiltin: false };
  });
}
