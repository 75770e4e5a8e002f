import type { DevServer } from "../dev-server.js";
import type { Fault } from "../errors/fault.js";
import { buildFaults } from "../errors/from-build.js";
import type { BuildIssue } from "../next/build-message.js";
import type { CompileWatch } from "../next/compiler.js";
import type { Route } from "../routes/scan.js";
import { routeAt, shortUrl } from "../routes/urls.js";
import type { PageActions } from "./lane.js";
import { emptyVisit, NOT_HYDRATED, type Visit } from "./visit.js";
import { type Open, type VisitorOptions, withVisitor } from "./visitor.js";

const UNSEEN =
  "Next's file watcher has not seen this route, so Next answers 404. Restart the dev server, and check that the " +
  "file is not behind a link.";

/** Opens a compiled route. One that did not compile is not requested: its build errors are what is wrong with it. */
export async function openCompiled(
  dev: DevServer,
  open: Open,
  {
    url,
    route,
    issues,
    actions,
  }: { url: URL; route: Route | undefined; issues: BuildIssue[]; actions?: PageActions },
): Promise<Visit> {
  const path = shortUrl(url, url.origin);
  const faults = buildFaults(dev.next.dir, issues, [path]);
  if (faults.length > 0) return { ...emptyVisit(path, false), status: 500, faults };

  async function attempt(): Promise<Visit> {
    if (route) await dev.watcher.catchUp([route]);
    return open(url, route, actions);
  }

  const first = await attempt();
  // The dev server can stall as a whole, rebuild under a page that is loading, or lose track of a new route.
  // That is not this route's fault.
  const didNotLoad =
    first.notes.includes(NOT_HYDRATED) || hasOnlyEchoes(first) || (route && first.status === 404);
  const wasCutShort = first.status === undefined || (didNotLoad && !actions?.steps?.length);
  const visit = wasCutShort ? await attempt() : first;
  const isUnexplained = visit.faults.length === 0 && (visit.status === 500 || hasOnlyEchoes(visit));
  if (isUnexplained)
    visit.faults = await causesOf(
      dev,
      visit,
      visit.redirectedTo ? routeAt(dev, new URL(visit.redirectedTo, url)) : route,
    );
  // A handler's 404 would otherwise pass as its own answer.
  if (visit.status === 404 && route && dev.watcher.unseen([route]).length > 0)
    visit.faults.push({ kind: "server", message: UNSEEN, file: route.file, urls: [path] });
  return visit;
}

/** Why a visit failed: a build error in the route that it ended at or in a file that no import leads to, if any. */
async function causesOf(
  dev: DevServer,
  { url, echoes }: Visit,
  servedBy: Route | undefined,
): Promise<Fault[]> {
  const errors = await dev.compiler.errors(dev.routes);
  const imported = dev.imports.ofRoutes(dev.routes());
  const own = dev.imports.ofRoutes(servedBy ? [servedBy] : []);
  const suspects = errors.filter(({ file }) => !file || own.has(file) || !imported.has(file));
  if (suspects.length > 0) return buildFaults(dev.next.dir, suspects, [url]);
  if (echoes.length > 0) return echoes;
  const message = "Answered 500, and no Error was thrown. get_logs may say why.";
  return [{ kind: "server", message, file: servedBy?.file, urls: [url] }];
}

/** The server's echoes do not count: they come with a 500, for the page or for one of its requests. */
function hasOnlyEchoes({ status, faults, echoes }: Visit): boolean {
  return status !== 500 && faults.length === 0 && echoes.some(({ kind }) => kind !== "server");
}

/** Compiles and opens one URL. */
export function compileAndOpen(
  dev: DevServer,
  url: URL,
  options: VisitorOptions & PageActions & CompileWatch,
): Promise<Visit> {
  const route = routeAt(dev, url);
  return withVisitor(dev, options, async (open) => {
    const issues = route && (await dev.compiler.compile([route], options)).get(route);
    return openCompiled(dev, open, { url, route, issues: issues ?? [], actions: options });
  });
}
