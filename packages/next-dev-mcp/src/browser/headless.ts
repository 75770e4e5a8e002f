import { existsSync } from "node:fs";
import path from "node:path";
import type { Browser, LaunchOptions } from "playwright-core";
import { SWITCHES } from "./switches.js";

const NAMES_ON_PATH = [
  "chromium",
  "chromium-browser",
  "google-chrome",
  "google-chrome-stable",
  "microsoft-edge",
];
const CLOSE_AFTER_MS = 120_000;

export const NO_BROWSER =
  "No browser could be started, so browser errors were not checked. Install Chrome, Chromium or Edge, or set " +
  "NEXT_DEV_MCP_BROWSER to its executable.";

/** The user's own Chrome, Chromium or Edge, without a window or a profile. It runs only while it is of use. */
export class Headless {
  readonly #origin: () => string;
  #browser: Promise<Browser | undefined> | undefined;
  #users = 0;
  #closing: NodeJS.Timeout | undefined;

  constructor(origin: () => string) {
    this.#origin = origin;
  }

  /** Lends the browser to `work`, or nothing if there is none. */
  async use<Result>(work: (browser: Browser | undefined) => Promise<Result>): Promise<Result> {
    clearTimeout(this.#closing);
    this.#users++;
    try {
      const starting = (this.#browser ??= this.#launch());
      const browser = await starting;
      if (!browser) this.#browser = undefined;
      return await work(browser);
    } finally {
      if (--this.#users === 0) this.#closing = setTimeout(() => void this.#close(), CLOSE_AFTER_MS).unref();
    }
  }

  async #close(): Promise<void> {
    const closing = this.#browser;
    this.#browser = undefined;
    await (await closing)?.close();
  }

  async #launch(): Promise<Browser | undefined> {
    const { chromium } = await import("playwright-core");
    for (const candidate of candidates()) {
      // Signals are Next's to handle. Playwright ends the browser when this process exits.
      const browser = await chromium
        .launch({
          ...candidate,
          args: SWITCHES,
          handleSIGINT: false,
          handleSIGTERM: false,
          handleSIGHUP: false,
        })
        .catch(() => undefined);
      if (!browser) continue;
      const launched = this.#browser;
      browser.on("disconnected", () => this.#browser === launched && (this.#browser = undefined));
      await this.#confine(browser);
      return browser;
    }
    return undefined;
  }

  /** No redirect, link, popup or frame takes the browser to a document that is not this dev server's. */
  async #confine(browser: Browser): Promise<void> {
    const session = await browser.newBrowserCDPSession();
    session.on("Fetch.requestPaused", ({ requestId, request }) => {
      const decision =
        URL.parse(request.url)?.origin === this.#origin()
          ? session.send("Fetch.continueRequest", { requestId })
          : session.send("Fetch.failRequest", { requestId, errorReason: "Aborted" });
      // The page may have closed since.
      decision.catch(() => {});
    });
    await session.send("Fetch.enable", { patterns: [{ resourceType: "Document" }] });
  }
}

function candidates(): LaunchOptions[] {
  const given = process.env.NEXT_DEV_MCP_BROWSER;
  const onPath = (process.env.PATH ?? "")
    .split(path.delimiter)
    .flatMap((folder) => NAMES_ON_PATH.map((name) => path.join(folder, name)))
    .find((file) => existsSync(file));
  const installed = [
    ...(onPath ? [{ executablePath: onPath }] : []),
    { channel: "chrome" },
    { channel: "msedge" },
    {},
  ];
  // The sandbox does not start as root, nor in most containers.
  const sandboxes = process.getuid?.() === 0 ? [false] : [true, false];
  return (given ? [{ executablePath: given }] : installed).flatMap((browser) =>
    sandboxes.map((chromiumSandbox) => ({ ...browser, chromiumSandbox })),
  );
}
