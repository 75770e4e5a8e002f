import type { ReactView } from "./watch-react.js";

/** A request with another method than GET, HEAD or OPTIONS. Its URL may be relative. */
export interface Write {
  method: string;
  url: string;
}

/**
 * Runs in a headless page. Returns a function that waits until the page has nothing left to do: it has loaded and
 * hydrated, React is idle, and its requests and short timers are done. That resolves to what was still going on when
 * it gave up, if it did. Given `heldBack`, it lists the writes there and does not wait for them.
 */
export function watchActivity(
  react: ReactView,
  heldBack: Write[] | undefined,
): () => Promise<string | undefined> {
  const HYDRATION_LIMIT_MS = 45_000;
  const ACTIVITY_LIMIT_MS = 5000;
  const SHORT_TIMER_MS = 500;
  const QUIET_TURNS = 2;
  const realSetTimeout = window.setTimeout.bind(window);
  const realClearTimeout = window.clearTimeout.bind(window);
  const timers = new Set<number | undefined>();
  const linesThatRan = new Set<string>();
  let requests = 0;
  let crashed = false;

  addEventListener("error", () => (crashed = true));

  function track(method: string, url: string): () => void {
    if (url.includes("/__nextjs")) return () => {};
    if (heldBack && !/^(GET|HEAD|OPTIONS)$/i.test(method)) {
      heldBack.push({ method: method.toUpperCase(), url });
      return () => {};
    }
    requests++;
    return () => requests--;
  }

  const realFetch = window.fetch.bind(window);
  window.fetch = (input, init) => {
    const request = input instanceof Request ? input : { method: "GET", url: String(input) };
    const done = track(init?.method ?? request.method, request.url);
    return realFetch(input, init).finally(done);
  };
  for (const reader of ["json", "text"] as const) {
    const read = Reflect.get(Response.prototype, reader);
    Response.prototype[reader] = function (this: Response) {
      return read.call(this).finally(track("GET", this.url));
    };
  }
  const open = Reflect.get(XMLHttpRequest.prototype, "open");
  XMLHttpRequest.prototype.open = function (
    this: XMLHttpRequest,
    method: string,
    url: string | URL,
    ...rest: unknown[]
  ) {
    const onStart = (): void => this.addEventListener("loadend", track(method, String(url)), { once: true });
    this.addEventListener("loadstart", onStart, { once: true });
    Reflect.apply(open, this, [method, url, ...rest]);
  };

  // Both bundlers load the code behind an import() by adding a script. Earlier ones hold up the page's load.
  new MutationObserver((changes) => {
    if (document.readyState !== "complete") return;
    for (const node of changes.flatMap(({ addedNodes }) => [...addedNodes])) {
      if (!(node instanceof HTMLScriptElement) || !node.src.includes("/_next/static/")) continue;
      const done = track("GET", node.src);
      for (const end of ["load", "error"]) node.addEventListener(end, done, { once: true });
    }
  }).observe(document.head, { childList: true });

  const isTheApps = (frame: string): boolean =>
    !/node_modules|next[/_]dist|_next-/.test(frame) &&
    (frame.includes(location.origin) || !/https?:/.test(frame));

  // Only the app's own timers count, and those of one line only until one has run: a clock or a poll never ends.
  Reflect.set(window, "setTimeout", (work: unknown, delay = 0, ...args: unknown[]): number => {
    const caller = delay <= SHORT_TIMER_MS ? new Error().stack?.split("\n")[2] : undefined;
    const isAwaited = caller && !linesThatRan.has(caller) && isTheApps(caller);
    if (typeof work !== "function" || !isAwaited)
      return Reflect.apply(realSetTimeout, window, [work, delay, ...args]);
    const id = realSetTimeout(() => {
      timers.delete(id);
      linesThatRan.add(caller);
      work(...args);
    }, delay);
    timers.add(id);
    return id;
  });
  Reflect.set(window, "clearTimeout", (id?: number): void => {
    timers.delete(id);
    realClearTimeout(id);
  });
  addEventListener("click", () => linesThatRan.clear(), { capture: true });

  const scheduler: { postTask(task: () => void, options: object): Promise<void> } = Reflect.get(
    window,
    "scheduler",
  );
  /** Lets the page work, and tells whether it ran out of work: a background task runs only when no other waits. */
  const turn = (delay: number): Promise<boolean> =>
    new Promise((resolve) => {
      const impatience = realSetTimeout(() => resolve(false), 250);
      void scheduler.postTask(() => (realClearTimeout(impatience), resolve(true)), {
        priority: "background",
        delay,
      });
    });

  return async () => {
    let deadline = performance.now() + HYDRATION_LIMIT_MS;
    while (document.readyState !== "complete" || !(react.commits() > 0 || crashed)) {
      if (performance.now() > deadline)
        return react.commits() > 0 ? "did not finish loading" : "did not hydrate";
      await turn(4);
    }
    deadline = performance.now() + ACTIVITY_LIMIT_MS;
    for (let quiet = 0; quiet < QUIET_TURNS;) {
      const commits = react.commits();
      const busy = requests > 0 || timers.size > 0 || react.busy();
      if (performance.now() > deadline)
        return requests > 0 ? "still had requests open" : "was still rendering";
      const idle = await turn(busy ? 4 : 0);
      quiet = busy || !idle || commits !== react.commits() ? 0 : quiet + 1;
    }
    return undefined;
  };
}
