import { Failure } from "./failure.js";
import { isLoopback, parseUrl } from "./url.js";

export interface TargetOptions {
  token?: string;
  header?: string[];
  timeout: number;
  json?: boolean;
}

/** The server that a command talks to. `headers` may hold credentials: they go to this origin and no other. */
export interface Target {
  url: URL;
  headers: Headers;
  timeoutMs: number;
}

export function parseTarget(address: string, options: TargetOptions): Target {
  const url = parseUrl(address, "The endpoint");
  const token = options.token?.trim().replace(/^bearer\s+/i, "");
  if (token && url.protocol === "http:" && !isLoopback(url)) {
    throw new Failure(
      `The token would travel to ${url.host} unencrypted. Use https or, on a network that you trust, ` +
        `--header "Authorization: Bearer …".`,
    );
  }
  const headers = new Headers();
  for (const line of [...(token ? [`Authorization: Bearer ${token}`] : []), ...(options.header ?? [])]) {
    const [, name = "", value = ""] = /^([^:]*):(.*)$/s.exec(line) ?? [];
    try {
      headers.set(name.trim(), value);
    } catch {
      // The line is not quoted, as it may be a secret.
      throw new Failure(
        'A --header is "Name: value", and neither it nor a token can hold a line break or "…".',
      );
    }
  }
  return { url, headers, timeoutMs: Math.ceil(options.timeout * 1000) };
}
