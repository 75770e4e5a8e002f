import path from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import type { ImportGraph } from "../routes/imports.js";
import { type Route, stemOf } from "../routes/scan.js";
import type { BuildIssue } from "./build-message.js";
import type { Bundler } from "./bundler.js";
import type { NextDev } from "./next-dev.js";
import type { RouteWatcher } from "./route-watcher.js";
import { turbopack } from "./turbopack.js";
import { webpack } from "./webpack.js";

interface RenderServer {
  getOriginalAppPaths(route: string): readonly string[] | null;
}

export interface CompileWatch {
  signal: AbortSignal;
  progress(done: number, total: number, message: string): void;
}

/** How long the bundlers' watchers may take to notice a saved file. */
const WATCHER_LAG_MS = 300;
/** 20 seconds' worth: Turbopack takes several when many routes are new, as on a switch of branches. */
const NEW_FILE_TRIES = 200;
/** webpack builds the routes that are asked for together in one pass. */
const BATCH = 20;

/** Compiles routes without requesting them, and reads the bundler's issues. */
export class Compiler {
  readonly #next: NextDev;
  readonly #imports: ImportGraph;
  readonly #bundler: Bundler;
  readonly #watcher: RouteWatcher;
  /** The entries that Next has compiled, which are the ones that it holds issues for. */
  readonly #compiled = new Set<string>();

  constructor(
    next: NextDev,
    imports: ImportGraph,
    watcher: RouteWatcher,
    traffic: { isCheck(): boolean; compiling(entry: string, compile: () => Promise<void>): unknown },
  ) {
    this.#next = next;
    this.#imports = imports;
    this.#watcher = watcher;
    this.#bundler = next.bundler === "turbopack" ? turbopack(next) : webpack(next);

    const { hotReloader } = next;
    const ensurePage = hotReloader.ensurePage.bind(hotReloader);
    const getCompilationErrors = hotReloader.getCompilationErrors.bind(hotReloader);
    hotReloader.ensurePage = async (options) => {
      this.#compiled.add(options.page);
      await traffic.compiling(options.page, () => ensurePage(options));
    };
    // Next answers 500 for every route while any is broken. Our own checks see each route as it is.
    hotReloader.getCompilationErrors = async (page) => (traffic.isCheck() ? [] : getCompilationErrors(page));
  }

  /** Compiles `routes`, and gives the issues of each. */
  async compile(routes: Route[], watch: CompileWatch): Promise<Map<Route, BuildIssue[]>> {
    await this.#catchUp(routes);
    const issues = new Map<Route, BuildIssue[]>();
    let compiled = 0;
    for (let start = 0; start < routes.length; start += BATCH) {
      watch.signal.throwIfAborted();
      const batch = routes.slice(start, start + BATCH);
      const own = await Promise.all(
        batch.map(async (route) => {
          const found = await this.#bundler
            .during(() => this.#ensure(route))
            .catch((error: unknown): BuildIssue[] => [
              { severity: "error", message: String(error), file: route.file },
            ]);
          watch.progress(++compiled, routes.length, `Compiled ${route.route}`);
          return found;
        }),
      );
      const known = await this.#bundler.known();
      for (const [index, route] of batch.entries()) {
        // The bundler's list also has what is no route's own, such as a broken proxy.
        issues.set(route, distinct([...(own[index] ?? []), ...this.#within(route, known)]));
      }
    }
    return issues;
  }

  /** The issues of every route, compiled yet or not. */
  async everything(routes: () => Route[], watch: CompileWatch): Promise<BuildIssue[]> {
    if (this.#bundler.ofProject) return distinct(await this.#bundler.ofProject());
    const ofRoutes = [...(await this.compile(routes(), watch)).values()].flat();
    return distinct([...ofRoutes, ...(await this.#bundler.known())]);
  }

  /** The errors in what has been compiled so far. */
  async errors(routes: () => Route[]): Promise<BuildIssue[]> {
    const errors = await this.knownErrors();
    if (errors.length === 0) return errors;
    // Next keeps a route's errors until that route is compiled again, even when they have been fixed.
    const suspects = routes().filter(
      (route) => this.#compiled.has(route.entry) && this.#within(route, errors).length > 0,
    );
    await this.#catchUp(suspects);
    await Promise.allSettled(suspects.map((route) => this.#ensure(route)));
    return this.knownErrors();
  }

  /** The errors that the bundler holds now, some of which may have been fixed. */
  async knownErrors(): Promise<BuildIssue[]> {
    return distinct(await this.#bundler.known()).filter(({ severity }) => severity === "error");
  }

  /** Runs `check` with healthy routes working, even if others do not compile. */
  async tolerating<Result>(check: () => Promise<Result>): Promise<Result> {
    const release = await this.#bundler.tolerateErrors?.();
    try {
      return await check();
    } finally {
      release?.();
    }
  }

  #within(route: Route, issues: BuildIssue[]): BuildIssue[] {
    if (issues.length === 0) return issues;
    const files = this.#imports.ofRoutes([route]);
    return issues.filter(({ file }) => file && files.has(file));
  }

  /** An agent calls right after it saves: waits until Next has seen the new files and the edits. */
  async #catchUp(routes: Route[]): Promise<void> {
    const age = Date.now() - this.#imports.lastEdit(this.#imports.ofRoutes(routes));
    if (age >= 0 && age < WATCHER_LAG_MS) await sleep(WATCHER_LAG_MS - age);
    await this.#watcher.catchUp(routes);
  }

  /** Compiles a route as a request for it would. A static metadata file has no code. */
  async #ensure(target: Route, triesLeft = NEW_FILE_TRIES): Promise<void> {
    const { route, router, kind, entry, file } = target;
    if (!stemOf(file, this.#next.config.pageExtensions)) return;
    const server = (await this.#next.renderServer()) as RenderServer;
    const appPaths = router === "app" && kind !== "metadata" ? server.getOriginalAppPaths(route) : null;
    const page = appPaths?.includes(entry) ? entry : (appPaths?.at(-1) ?? entry);
    const filename = path.join(this.#next.dir, file);
    // Without this Next searches the disk for the file, which is slow and fails for a metadata route.
    const isDefined = kind === "metadata" || this.#next.bundler === "turbopack";
    const definition = isDefined ? { page, bundlePath: router + page, filename, pathname: route } : undefined;
    try {
      await this.#next.hotReloader.ensurePage({
        page,
        appPaths,
        definition,
        clientOnly: false,
        subscribeToChanges: false,
      });
    } catch (error) {
      // Turbopack learns of a new file a little later than Next does.
      if (kind !== "metadata" && triesLeft > 0 && String(error).startsWith("PageNotFoundError")) {
        await sleep(100);
        return this.#ensure(target, triesLeft - 1);
      }
      // A route that does not compile is rejected too, and its issues say why.
      // A metadata route that generates several files goes by another name, and is compiled when requested.
      if (kind !== "metadata" && (await this.knownErrors()).length === 0) throw error;
    }
  }
}

/** A file that the server and the browser both use fails once in each of their builds. */
function distinct(issues: BuildIssue[]): BuildIssue[] {
  const byPlace = new Map<string, BuildIssue>();
  for (const issue of issues) {
    const key = [issue.severity, issue.file, issue.line, issue.line ? "" : issue.message.split("\n", 1)].join(
      "|",
    );
    if (!byPlace.has(key)) byPlace.set(key, issue);
  }
  return [...byPlace.values()];
}
