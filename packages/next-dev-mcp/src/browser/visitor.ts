import path from "node:path";
import { ToolError } from "@quayside/mcp-core";
import type { Browser, BrowserContext } from "playwright-core";
import type { DevServer } from "../dev-server.js";
import { mergeFaults } from "../errors/fault.js";
import type { Route } from "../routes/scan.js";
import { NO_BROWSER } from "./headless.js";
import { Lane, type PageActions } from "./lane.js";
import { plainRequest } from "./plain-request.js";
import { NOT_HYDRATED, type Visit } from "./visit.js";

export interface VisitorOptions {
  signal: AbortSignal;
  /** Hold back every request that could change something. */
  readOnly: boolean;
  cookies?: Record<string, string> | undefined;
  /** The path of a Playwright storage state, from the project's folder. */
  storageState?: string | undefined;
}

/** Opens a URL, which `route` serves if that is known. Calls may overlap: each takes a page of its own. */
export type Open = (url: URL, route: Route | undefined, actions?: PageActions) => Promise<Visit>;

/** Gives `work` a way to open URLs, all in one fresh browser profile, which is thrown away afterwards. */
export function withVisitor<Result>(
  dev: DevServer,
  options: VisitorOptions,
  work: (open: Open) => Promise<Result>,
): Promise<Result> {
  const { signal, readOnly } = options;
  async function inProfile(browser: Browser | undefined): Promise<Result> {
    const context = browser && (await newContext(dev, browser, options));
    const close = (): void => void context?.close().catch(() => {});
    const idleLanes: Lane[] = [];

    async function cookieFor(url: URL): Promise<string> {
      const cookies = context
        ? (await context.cookies(url.href)).map(({ name, value }) => [name, value])
        : Object.entries(options.cookies ?? {});
      return cookies.map((pair) => pair.join("=")).join("; ");
    }

    const open: Open = (url, route, actions = {}) =>
      dev.checks.during(async (check) => {
        signal.throwIfAborted();
        const isPage = !route || route.kind === "page";
        const lane =
          context && isPage && (idleLanes.pop() ?? (await Lane.open(context, dev.origin(), dev, readOnly)));
        const startedAt = Date.now();
        const visit = lane
          ? await lane.visit(url, check, actions)
          : await plainRequest(url, check, { cookie: await cookieFor(url), signal });
        visit.timeMs = Date.now() - startedAt;
        if (lane && lane.reusable) idleLanes.push(lane);
        if (!lane && isPage) visit.notes.push(NO_BROWSER);

        const recorded = await Promise.all(check.errors);
        visit.faults = mergeFaults(recorded.flatMap((error) => (error && !error.isEcho ? error.fault : [])));
        visit.echoes = mergeFaults(recorded.flatMap((error) => (error?.isEcho ? error.fault : [])));
        if (recorded.includes(undefined)) visit.notes.push("Errors came too fast for all to be located.");
        if (route && visit.state?.hydrated === false && !visit.redirectedTo && visit.faults.length === 0) {
          visit.notes.push(NOT_HYDRATED);
        }
        // Below a loading boundary, notFound() comes after the 200 has been sent.
        if (visit.state?.segments.some(({ type }) => type === "not-found")) visit.status = 404;
        if (visit.state?.hydrated && !visit.redirectedTo && visit.notes.length === 0) {
          await dev.ledger.retried({ side: "browser", action: "GET", url: visit.url }, startedAt, true);
        }
        return visit;
      });

    signal.addEventListener("abort", close);
    try {
      return await work(open);
    } finally {
      signal.removeEventListener("abort", close);
      close();
    }
  }
  return dev.compiler.tolerating(() => dev.headless.use(inProfile));
}

async function newContext(
  dev: DevServer,
  browser: Browser,
  { cookies = {}, storageState }: VisitorOptions,
): Promise<BrowserContext> {
  const context = await browser
    .newContext({
      ignoreHTTPSErrors: dev.origin().startsWith("https:"),
      acceptDownloads: false,
      serviceWorkers: "block",
      ...(storageState && { storageState: path.resolve(dev.next.dir, storageState) }),
    })
    .catch((error: unknown) => {
      // Playwright's own message quotes the file, which may be any file.
      throw storageState
        ? new ToolError(`${storageState} is not a readable Playwright storage state.`)
        : error;
    });
  try {
    await context.addCookies(
      Object.entries(cookies).map(([name, value]) => {
        const secure = /^__(Secure|Host)-/.test(name);
        return { name, value, url: secure ? dev.origin().replace("http:", "https:") : dev.origin() };
      }),
    );
  } catch {
    await context.close();
    throw new ToolError("The browser refused one of the cookies. Give each as a plain name and value.");
  }
  return context;
}
