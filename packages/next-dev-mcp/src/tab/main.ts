import type { capture } from "./capture.js";
import type { PageState, TabMessage } from "./messages.js";
import type { watchActivity, Write } from "./settle.js";
import type { shutOutDevTools } from "./shut-out.js";
import type { watchReact } from "./watch-react.js";

interface Parts {
  capture: typeof capture;
  shutOutDevTools: typeof shutOutDevTools;
  watchActivity: typeof watchActivity;
  watchReact: typeof watchReact;
}

/** What the headless browser puts on `window.__devMcp` before any script runs, and what this script adds. */
export interface HeadlessWindow {
  __devMcp?: { heldBack?: Write[]; settle?(): Promise<string | undefined>; state?(): PageState };
  __devMcpSend?: (message: TabMessage) => Promise<void>;
}

/** Runs in the page, before any other script. The page holds no token: all it can do is report. */
export function main(parts: Parts, socketPath: string): void {
  // React must find the document as it rendered it.
  document.currentScript?.remove();
  const react = parts.watchReact();

  function state(): PageState {
    const pagesRoute: string | undefined = Reflect.has(window, "__NEXT_DATA__")
      ? Reflect.get(window, "next")?.router?.route
      : undefined;
    return {
      url: location.pathname + location.search,
      title: document.title,
      ageMs: performance.now(),
      hydrated: react.commits() > 0,
      pagesRoute,
      segments: react.segments(),
    };
  }

  function connect(): (message: TabMessage) => void {
    const MAX_WAITING = 200;
    const waiting: string[] = [];
    let socket: WebSocket;
    const send = (message: TabMessage): void => {
      if (socket.readyState === WebSocket.OPEN) socket.send(JSON.stringify(message));
      else if (waiting.length < MAX_WAITING) waiting.push(JSON.stringify(message));
    };
    const open = (retryMs: number): void => {
      socket = new WebSocket(location.origin.replace("http", "ws") + socketPath);
      socket.onopen = () => {
        retryMs = 500;
        for (const message of waiting.splice(0)) socket.send(message);
      };
      socket.onmessage = ({ data }) => send({ type: "state", id: Number(data), state: state() });
      socket.onclose = () => setTimeout(() => open(Math.min(retryMs * 2, 30_000)), retryMs);
    };
    open(500);
    return send;
  }

  const { __devMcp: headless, __devMcpSend: sendToVisit } = window as HeadlessWindow;
  if (!headless || !sendToVisit) return parts.capture(react, connect());
  parts.shutOutDevTools();
  let lastReport: Promise<void> | undefined;
  parts.capture(react, (message) => void (lastReport = sendToVisit(message)));
  const comeToRest = parts.watchActivity(react, headless.heldBack);
  // Reports take another way to the server than this answer, which must not overtake them.
  const settle = (): Promise<string | undefined> => comeToRest().finally(() => lastReport);
  Object.assign(headless, { state, settle });
}
