import { httpUrl } from "../urls.js";

export interface PublicUrlOptions {
  /** Believe `X-Forwarded-Host`, `X-Forwarded-Proto` and `Forwarded`. Set it only behind a proxy that overwrites them. */
  trustProxy?: boolean;
}

/** The origin that the client used. Forwarded headers count only with `trustProxy`, since any client can send them. */
export function getPublicOrigin(request: Request, { trustProxy = false }: PublicUrlOptions = {}): string {
  const url = new URL(request.url);
  if (!trustProxy) return url.origin;
  const first = (name: string): string | undefined => request.headers.get(name)?.split(",")[0]?.trim();
  const forwarded = first("forwarded") ?? "";
  const host = first("x-forwarded-host") || /(?:^|;)\s*host="?([^";]+)/i.exec(forwarded)?.[1];
  const proto = first("x-forwarded-proto") || /(?:^|;)\s*proto="?([^";]+)/i.exec(forwarded)?.[1];
  if (!host && !proto) return url.origin;
  return httpUrl(`${proto ?? "https"}://${host ?? url.host}`)?.origin ?? url.origin;
}

/** The request's URL, at the origin that `getPublicOrigin` gives. */
export function getPublicUrl(request: Request, options?: PublicUrlOptions): URL {
  const { pathname, search } = new URL(request.url);
  // Joined as text: resolved against the origin, a path that starts with "//" would name another host.
  return new URL(getPublicOrigin(request, options) + pathname + search);
}
