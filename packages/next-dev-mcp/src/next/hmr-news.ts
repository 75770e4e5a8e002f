import type { IncomingMessage } from "node:http";
import type { NextDev } from "./next-dev.js";

interface Client {
  send(message: unknown, ...rest: unknown[]): void;
}

type OnUpgrade = (client: Client, ...rest: unknown[]) => void;

/**
 * Keeps Next's news of builds from the HMR sockets of pages that ignore it. Each request makes Next tell every page
 * about every route so far, so a sweep's traffic would grow with the square of its routes. The binary messages are
 * React's debug information, without which a page does not hydrate.
 */
export function withholdHmrNews({ hotReloader }: NextDev, from: (req: IncomingMessage) => boolean): void {
  const onHMR = hotReloader.onHMR.bind(hotReloader);
  hotReloader.onHMR = (req, socket, head, callback, ...more) => {
    // Next's fourth argument is called with the new socket.
    const onUpgrade = callback as OnUpgrade;
    const muted: OnUpgrade = (client, ...rest) => {
      const send = client.send.bind(client);
      client.send = (message, ...options) => typeof message === "string" || send(message, ...options);
      onUpgrade(client, ...rest);
    };
    onHMR(req, socket, head, from(req) ? muted : onUpgrade, ...more);
  };
}
