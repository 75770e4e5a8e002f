import type { CDPSession, Page, Request } from "playwright-core";
import { shortUrl } from "../routes/urls.js";
import type { Write } from "../tab/settle.js";
import { type FailedRequest, MAX_LISTED, type Visit } from "./visit.js";

/** What the browser and Next ask for of their own accord. */
const NOT_THE_APP = /\/__nextjs|\/favicon\.ico|\.hot-update\./;
/** The kinds of request that can have another method than GET. */
const MAY_WRITE = ["Document", "XHR", "Fetch", "Ping", "CSPViolationReport", "Other"] as const;
const FAVICON = "/favicon.ico";
const MAX_NOTES = 5;

export interface TrafficOptions {
  origin: string;
  /** Hold back whatever the page would send with another method than GET, HEAD or OPTIONS. */
  readOnly: boolean;
  /** The visit under way. */
  current(): Visit | undefined;
}

/** Notes on the current visit the page's own status, where it left the server, and its requests that failed. */
export async function watchTraffic(page: Page, session: CDPSession, options: TrafficOptions): Promise<void> {
  const { origin, readOnly } = options;
  const { frameTree } = await session.send("Page.getFrameTree");
  // The page may have closed since.
  const ignore = (): void => {};

  function noteFailure({ url, ...failure }: FailedRequest): void {
    const visit = options.current();
    if (visit?.status === undefined || NOT_THE_APP.test(url)) return;
    if (visit.failedRequests.length < MAX_LISTED)
      visit.failedRequests.push({ ...failure, url: shortUrl(new URL(url), origin) });
  }

  page.on("requestfailed", (request: Request) => {
    const reason = request.failure()?.errorText ?? "";
    const url = request.url();
    if (request.isNavigationRequest() && request.frame() === page.mainFrame()) {
      const visit = options.current();
      if (visit && new URL(url).origin !== origin) visit.redirectedTo = url;
    } else if (!/ERR_ABORTED|ERR_BLOCKED_BY_CLIENT/.test(reason)) {
      noteFailure({ method: request.method(), url, reason });
    }
  });

  // Playwright's `response` event would also come for each script in the page's memory, at 7% of a sweep's time.
  session.on("Fetch.requestPaused", (paused) => {
    const { requestId, resourceType, responseStatusCode: status } = paused;
    const { method, url } = paused.request;
    const visit = options.current();
    const isAnswered = status !== undefined || paused.responseErrorReason !== undefined;
    if (!isAnswered && resourceType === "Other" && url.includes(FAVICON)) {
      // The browser fetches its tab's icon anew for each page, unless it has been told that there is none.
      return void session.send("Fetch.fulfillRequest", { requestId, responseCode: 404 }).catch(ignore);
    }
    if (!isAnswered && !/^(GET|HEAD|OPTIONS)$/.test(method)) {
      // A held request never ends, because a failed one would raise errors that the app does not have.
      if (resourceType === "Document")
        session.send("Fetch.failRequest", { requestId, errorReason: "Aborted" }).catch(ignore);
      if (visit?.status !== undefined) noteHeldBack(visit, { method, url }, new URL(origin));
      return;
    }
    session.send("Fetch.continueRequest", { requestId }).catch(ignore);
    if (!visit || status === undefined) return;
    if (resourceType === "Document" && paused.frameId === frameTree.frame.id) visit.status = status;
    // A preflight that is refused makes its request fail.
    else if (status >= 400 && method !== "OPTIONS") noteFailure({ method, url, status });
  });
  const writes = readOnly ? MAY_WRITE.map((resourceType) => ({ resourceType })) : [];
  const icon = { urlPattern: `*${FAVICON}*`, resourceType: "Other" } as const;
  await session.send("Fetch.enable", { patterns: [...writes, icon, { requestStage: "Response" }] });
}

/** Notes, once, that a write of the page at `from` was not sent. */
export function noteHeldBack({ notes }: Visit, { method, url }: Write, from: URL): void {
  const target = URL.parse(url, from);
  if (!target || NOT_THE_APP.test(url) || notes.length >= MAX_NOTES) return;
  const note = `Held back the page's ${method} ${shortUrl(target, from.origin).split("?")[0]}.`;
  if (!notes.includes(note)) notes.push(note);
}
