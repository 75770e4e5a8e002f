import { stripVTControlCharacters } from "node:util";
import type { BrowserContext, CDPSession, Page } from "playwright-core";
import { pageState, recordReport, type Records, tabMessage } from "../errors/from-page.js";
import { shortUrl } from "../routes/urls.js";
import type { Check } from "./checks.js";
import { noteHeldBack, watchTraffic } from "./page-traffic.js";
import { readPage } from "./read-page.js";
import { ANSWER_WITHIN_MS, emptyVisit, MAX_LISTED, MAX_TEXT, type Visit } from "./visit.js";

export type Step = { click: string } | { fill: string; value: string };

export interface PageActions {
  steps?: Step[] | undefined;
  screenshot?: boolean | undefined;
}

const MAX_NAVIGATIONS = 5;
const STEP_WITHIN_MS = 15_000;
/** Past the limits that a page sets itself, so only one whose main thread is stuck gets this far. */
const READ_WITHIN_MS = 60_000;
const NAVIGATED = /context was destroyed|target navigated/;

/** One page of the headless browser, which visits one URL after another. */
export class Lane {
  readonly #page: Page;
  readonly #session: CDPSession;
  readonly #origin: string;
  #userAgent = "";
  /** False once a page has not come to rest: it would go on taking time from the others. */
  reusable = true;
  #onError: (() => void) | undefined;
  #current: { visit: Visit; check: Check; hasArrived?: boolean } | undefined;

  /** With `readOnly`, whatever a page would send with another method than GET, HEAD or OPTIONS is held back. */
  static async open(
    context: BrowserContext,
    origin: string,
    records: Records,
    readOnly: boolean,
  ): Promise<Lane> {
    const page = await context.newPage();
    const lane = new Lane(page, await context.newCDPSession(page), origin);
    await Promise.all([
      page.exposeFunction("__devMcpSend", (message: unknown) => lane.#onReport(message, records)),
      page.addInitScript(`window.__devMcp = ${JSON.stringify(readOnly ? { heldBack: [] } : {})}`),
      lane.#session.send("Browser.getVersion").then(({ userAgent }) => (lane.#userAgent = userAgent)),
      watchTraffic(page, lane.#session, { origin, readOnly, current: () => lane.#current?.visit }),
      lane.#hideToolbar(),
    ]);
    return lane;
  }

  private constructor(page: Page, session: CDPSession, origin: string) {
    this.#page = page;
    this.#session = session;
    this.#origin = origin;
    page.on("popup", (popup) => void popup.close().catch(() => {}));
    page.on("framenavigated", (frame) => {
      if (frame === page.mainFrame() && this.#current?.visit.status) this.#current.hasArrived = true;
    });
  }

  async visit(url: URL, check: Check, { steps = [], screenshot }: PageActions): Promise<Visit> {
    const visit = emptyVisit(shortUrl(url, this.#origin), true);
    await this.#session.send("Emulation.setUserAgentOverride", {
      userAgent: `${this.#userAgent} ${check.mark}`,
    });
    this.#current = { visit, check };
    try {
      await this.#page.goto(url.href, { waitUntil: "commit", timeout: ANSWER_WITHIN_MS });
      await this.#settleAndRead(visit, check);
      await this.#awaitValidation(visit, check);
      for (const step of steps) {
        await ("click" in step
          ? this.#page.locator(step.click).first().click({ timeout: STEP_WITHIN_MS })
          : this.#page.locator(step.fill).first().fill(step.value, { timeout: STEP_WITHIN_MS }));
        await this.#settleAndRead(visit, check);
      }
    } catch (error) {
      if (this.#page.isClosed()) throw error;
      this.reusable = false;
      const leftTheServer = URL.canParse(visit.redirectedTo ?? "");
      const reason = error instanceof Error ? error.message.split("\n", 3).join(" ") : String(error);
      // A redirect that leads nowhere, as in a loop, is no answer.
      if (!leftTheServer && Math.floor((visit.status ?? 0) / 100) === 3) visit.status = undefined;
      if (!leftTheServer) visit.notes.push(`Stopped early: ${stripVTControlCharacters(reason)}`);
    }
    if (screenshot) {
      visit.screenshot = await this.#page
        .screenshot({ type: "jpeg", quality: 70, timeout: STEP_WITHIN_MS })
        .catch(() => undefined);
      if (!visit.screenshot) visit.notes.push("The page could not be drawn, so there is no screenshot.");
    }
    this.#current = undefined;
    if (!this.reusable) await this.#page.close();
    return visit;
  }

  /** Waits for the page to come to rest, through any redirects that it makes itself, and notes what it shows. */
  async #settleAndRead(visit: Visit, check: Check): Promise<void> {
    for (let navigations = 0; ; navigations++) {
      try {
        const read = await within(READ_WITHIN_MS, this.#read());
        if (!read) {
          const message = "The page stopped responding: a script of its never ends.";
          check.errors.push(Promise.resolve({ fault: { kind: "runtime", message, urls: [visit.url] } }));
          throw new Error(message);
        }
        const { unsettled, state, text, links, heldBack } = read;
        // The browser may tell of a write only after the page has come to rest.
        for (const write of heldBack) noteHeldBack(visit, write, new URL(this.#page.url()));
        if (unsettled) {
          visit.notes.push(`The page ${unsettled}, so later errors were not seen.`);
          this.reusable = false;
        }
        Object.assign(visit, { text, links, state: pageState.parse(state) });
        if (!visit.state?.hydrated) this.reusable = false;
        const url = visit.state?.url;
        if (url !== visit.url && !URL.canParse(visit.redirectedTo ?? "")) visit.redirectedTo = url;
        return;
      } catch (error) {
        if (navigations === MAX_NAVIGATIONS || !NAVIGATED.test(String(error))) throw error;
      }
    }
  }

  /** Playwright's `evaluate` would first load a script of its own into each document. */
  async #read(): ReturnType<typeof readPage> {
    const { result, exceptionDetails } = await this.#session.send("Runtime.evaluate", {
      expression: `(${String(readPage)})(${MAX_TEXT})`,
      awaitPromise: true,
      returnByValue: true,
    });
    if (exceptionDetails) throw new Error(result.description ?? exceptionDetails.text);
    return result.value;
  }

  async #awaitValidation(visit: Visit, check: Check): Promise<void> {
    if (!(await within(READ_WITHIN_MS, Promise.all(check.validations)))) {
      visit.notes.push("Next's validation of the route did not finish in time.");
    }
    if (!check.errorsUnderWay) return;
    await within(STEP_WITHIN_MS, new Promise<void>((resolve) => (this.#onError = resolve)));
    if (check.errorsUnderWay)
      visit.notes.push("Next found fault with the route, but the page did not say what.");
    await this.#settleAndRead(visit, check);
  }

  #onReport(report: unknown, records: Records): void {
    const message = tabMessage.safeParse(report).data;
    // Until the new document has arrived, the one before it is still running.
    if (!message || !this.#current?.hasArrived) return;
    const { visit, check } = this.#current;
    const recorded = recordReport(message, records);
    if (recorded) {
      check.errors.push(recorded);
      check.errorsUnderWay = false;
      this.#onError?.();
    }
    if (message.type === "log" && visit.console.length < MAX_LISTED) {
      visit.console.push({ level: message.level, text: message.text });
    }
  }

  /** A headless window still draws its tab and address bar, anew for each page. The viewport stays as it is. */
  async #hideToolbar(): Promise<void> {
    const { windowId } = await this.#session.send("Browser.getWindowForTarget");
    await this.#session.send("Browser.setWindowBounds", { windowId, bounds: { windowState: "fullscreen" } });
  }
}

function within<Result>(milliseconds: number, work: Promise<Result>): Promise<Result | undefined> {
  return new Promise((resolve, reject) => {
    const timer = setTimeout(() => resolve(undefined), milliseconds);
    void work.then(resolve, reject).finally(() => clearTimeout(timer));
  });
}
