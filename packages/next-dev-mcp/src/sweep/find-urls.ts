import type { DevServer } from "../dev-server.js";
import { sourceLines } from "../errors/code-frame.js";
import { staticPaths } from "../next/static-paths.js";
import { segmentsOf } from "../routes/conventions.js";
import { fillRoute, matchRoute } from "../routes/pattern.js";
import { routePath } from "../routes/resolve.js";
import type { Route } from "../routes/scan.js";
import { urlOfPath } from "../routes/urls.js";
import type { Outcome } from "./verdict.js";

const STATIC_PATHS_PER_ROUTE = 2;

/** The URLs that a route has by itself: its one path, or the first few that it generates. */
export async function urlsOfRoute(dev: DevServer, route: Route, compiles: boolean): Promise<URL[]> {
  // A route that does not compile is not requested, so its pattern will do.
  if (!compiles || !route.route.includes("["))
    return [urlOfPath(dev, fillRoute(route.route, {}) ?? route.route)];
  const generates = segmentsOf(dev.next, route).some(({ file }) =>
    sourceLines(dev.next.dir, file).some((line) => /generateStaticParams|getStaticPaths/.test(line)),
  );
  try {
    const paths = generates ? await staticPaths(dev.next, route) : [];
    const withoutParams = fillRoute(route.route, {});
    const some =
      paths.length > 0 ? paths.slice(0, STATIC_PATHS_PER_ROUTE) : withoutParams ? [withoutParams] : [];
    return some.map((routePath) => urlOfPath(dev, routePath));
  } catch {
    // Next runs the function again for any URL of the route, and its error is then caught and located like others.
    return [urlOfPath(dev, route.route.replace(/\[+(\.\.\.)?([^\]]+)\]+/g, "$2"))];
  }
}

/** For each route, the first of the links to it in alphabetical order, so that two sweeps pick the same. */
export function linkedUrls(dev: DevServer, outcomes: Outcome[]): Map<string, URL> {
  const routes = dev.routes();
  const urls = new Map<string, URL>();
  for (const link of [...new Set(outcomes.flatMap(({ visit }) => visit.links))].sort()) {
    const pathname = routePath(dev.next, link);
    // A link with an extension is most likely to a public file.
    const match = pathname && !/\.\w{2,4}$/.test(pathname) && matchRoute(routes, pathname);
    if (match && !urls.has(match.route.route))
      urls.set(match.route.route, Object.assign(new URL(dev.origin()), { pathname: link }));
  }
  return urls;
}
