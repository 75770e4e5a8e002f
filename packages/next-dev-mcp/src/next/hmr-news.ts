interface Client {
  send(message: unknown, ...rest: unknown[]): void;
}

/** What Next calls with each new HMR socket. */
export type OnSocket = (client: Client, ...rest: unknown[]) => void;

/**
 * Keeps Next's news of builds from the HMR socket of a page that ignores it. Each request makes Next tell every page
 * about every route so far, so a sweep's traffic would grow with the square of its routes. The binary messages are
 * React's debug information, without which a page does not hydrate.
 */
export function withoutNews(onSocket: OnSocket): OnSocket {
  return (client, ...rest) => {
    const send = client.send.bind(client);
    client.send = (message, ...options) => typeof message === "string" || send(message, ...options);
    onSocket(client, ...rest);
  };
}
