/**
 * Runs in a headless page. Turns off what Next and React do for a person at a dev page, which is a quarter of the
 * page's work, and keeps the page from being reloaded because of another route's build.
 */
export function shutOutDevTools(): void {
  /** Whether the code that called our caller is in a matching script. */
  const isCalledFrom = (script: RegExp): boolean => script.test(new Error().stack?.split("\n")[3] ?? "");

  // Next's overlay has a React of its own, which does all its work on messages to itself.
  window.MessageChannel = class extends MessageChannel {
    constructor() {
      super();
      if (isCalledFrom(/compiled[/_]next-devtools/)) this.port1.close();
    }
  };
  // Where that script goes by another name, the overlay is drawn.
  const hideOverlay = new CSSStyleSheet();
  hideOverlay.replaceSync("nextjs-portal { display: none !important }");
  document.adoptedStyleSheets.push(hideOverlay);

  // With these at hand, React keeps a stack for each element and times each render, for a debugger and a profiler.
  for (const name of ["createTask", "timeStamp"]) {
    let method: unknown = Reflect.get(console, name);
    Object.defineProperty(console, name, {
      get: () => (isCalledFrom(/next[/_]dist|react-(server-)?dom[/_-]/) ? undefined : method),
      set(replacement: unknown) {
        method = replacement;
      },
    });
  }

  // The visit hears of these from `capture`. The browser would also describe each call to Playwright.
  for (const name of ["log", "info", "warn", "error"] as const) console[name] = () => {};

  window.WebSocket = class extends WebSocket {
    constructor(url: string | URL, protocols?: string | string[]) {
      super(url, protocols);
      if (!/\/_next\/(webpack-)?hmr/.test(String(url))) return;
      // What Next's client says makes the server watch the page's chunks and print its logs.
      this.send = () => {};
      // Some news is sent before the server can withhold it.
      this.addEventListener(
        "message",
        (event) => typeof event.data === "string" && event.stopImmediatePropagation(),
      );
    }
  };
}
