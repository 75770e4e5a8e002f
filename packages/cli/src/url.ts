import { Failure } from "./failure.js";

export function isLoopback({ hostname }: URL): boolean {
  return /^((.+\.)?localhost|127(\.\d+){3}|\[::1\])$/.test(hostname);
}

/** Reads a URL as people type one: without a scheme it is https, or http on this machine. */
export function parseUrl(text: string, what: string): URL {
  const typed = text.trim();
  const hasScheme = /^[a-z][a-z\d+.-]*:\/\//i.test(typed);
  const url = /^[/.]/.test(typed) ? null : URL.parse(hasScheme ? typed : `http://${typed}`);
  if (!url || !/^https?:$/.test(url.protocol)) {
    throw new Failure(`${what} must be an http or https URL, not "${text}".`);
  }
  if (url.username || url.password) {
    throw new Failure(`${what} holds a user name or password. Take it out, and pass --token or --header.`);
  }
  url.hash = "";
  return hasScheme || isLoopback(url) ? url : new URL(`https://${url.host}${url.pathname}${url.search}`);
}
