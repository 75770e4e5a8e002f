export function isLoopback({ hostname }: URL): boolean {
  return /^(?:(?:.+\.)?localhost|127(?:\.\d+){3}|\[::1\])$/.test(hostname);
}

export function withoutSlash(text: string): string {
  return text.endsWith("/") ? text.slice(0, -1) : text;
}

/** `value` as an http or https URL, if it is one. */
export function httpUrl(value: unknown): URL | undefined {
  const url = typeof value === "string" ? URL.parse(value) : null;
  return url?.protocol === "https:" || url?.protocol === "http:" ? url : undefined;
}

/** Whether keys and secrets may travel to and from `value`. */
export function isSecureUrl(value: unknown): value is string {
  const url = httpUrl(value);
  return url !== undefined && (url.protocol === "https:" || isLoopback(url));
}

/** One spelling for an identifier that clients write with a final slash, a default port or capitals in the host. */
export function canonical(identifier: string): string {
  return withoutSlash(httpUrl(identifier)?.href ?? identifier);
}

/** RFC 8615's place for the document `name` about `identifier`: between the host and the path. */
export function wellKnownUrl(name: string, identifier: string, base = ""): string {
  const { origin, pathname } = new URL(identifier);
  return `${origin}${base}/.well-known/${name}${withoutSlash(pathname)}`;
}
