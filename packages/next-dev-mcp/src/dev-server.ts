import { Logs } from "./activity/logs.js";
import { Requests } from "./activity/requests.js";
import { Checks } from "./browser/checks.js";
import { Headless } from "./browser/headless.js";
import type { Tabs } from "./browser/user-tabs.js";
import type { Fault } from "./errors/fault.js";
import { configFaults } from "./errors/from-config.js";
import { Ledger } from "./errors/ledger.js";
import { namedFile } from "./errors/named-file.js";
import { Compiler } from "./next/compiler.js";
import type { NextDev } from "./next/next-dev.js";
import { RouteWatcher } from "./next/route-watcher.js";
import { stackMapper } from "./next/source-maps.js";
import { ImportGraph } from "./routes/imports.js";
import { type Route, routeScanner, type Scan } from "./routes/scan.js";
import { routeAt } from "./routes/urls.js";

/** All that a tool can know about the running app. */
export interface DevServer {
  next: NextDev;
  token: string;
  /** Where this process reaches its own server: `http://localhost:3000`. */
  origin(): string;
  scan: () => Scan;
  routes: () => Route[];
  imports: ImportGraph;
  watcher: RouteWatcher;
  compiler: Compiler;
  logs: Logs;
  requests: Requests;
  ledger: Ledger;
  configFaults(): Promise<Fault[]>;
  tabs(): Promise<Tabs>;
  checks: Checks;
  headless: Headless;
}

export function createDevServer(next: NextDev, token: string, origin: () => string): DevServer {
  const scan = routeScanner(next);
  const routes = (): Route[] => scan().routes;
  const logs = new Logs();
  const requests = new Requests();
  const imports = new ImportGraph(next);
  const watcher = new RouteWatcher(next);

  const compiler = new Compiler(next, imports, watcher, {
    isCheck: () => requests.current?.check !== undefined,
    compiling(entry, compile) {
      const record = requests.current?.record;
      if (record && !/^\/(src\/)?(_error|middleware|proxy|instrumentation)$/.test(entry))
        record.entry ??= entry;
      return requests.span({ type: "compile", name: `compile ${entry}`, attributes: {} }, compile);
    },
  });

  const ledger = new Ledger({
    dir: next.dir,
    mapStack: stackMapper(next),
    buildErrors: () => compiler.knownErrors(),
    lastEdit: (files) => imports.lastEdit(files),
    namedFile: (message) => namedFile(next, routes, message),
    filesBehind(files, url) {
      const own = url && URL.parse(url, origin());
      const route = own && routeAt({ next, routes }, own);
      return [...new Set([...imports.reachedFrom(files), ...(route ? imports.ofRoutes([route]) : [])])];
    },
  });

  // Next restarts when its config changes, so one look lasts as long as the server.
  let config: Promise<Fault[]> | undefined;
  let tabs: Promise<Tabs> | undefined;
  return {
    next,
    token,
    origin,
    scan,
    routes,
    imports,
    watcher,
    compiler,
    logs,
    requests,
    ledger,
    configFaults: () => (config ??= configFaults(next)),
    tabs: () => (tabs ??= import("./browser/user-tabs.js").then(({ Tabs }) => new Tabs({ ledger, logs }))),
    checks: new Checks(),
    headless: new Headless(origin),
  };
}
