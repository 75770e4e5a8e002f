import type { Caller } from "../caller.js";

/** The longest that a revoked token, or one signed by a withdrawn key, outlives its check. */
const LIFETIME_MS = 60_000;
/** In characters of header and claims: some 4,000 tokens of the usual size. */
const CAPACITY = 8_000_000;
const ENTRY_OVERHEAD = 500;

export interface TokenCache {
  get(header: string): Caller | undefined;
  set(header: string, caller: Caller): void;
}

/** Callers by the `Authorization` header that proved them. */
export function createTokenCache(): TokenCache {
  const entries = new Map<string, { caller: Caller; until: number; size: number }>();
  let used = 0;

  function remove(header: string): void {
    used -= entries.get(header)?.size ?? 0;
    entries.delete(header);
  }

  return {
    get(header) {
      const entry = entries.get(header);
      return entry && Date.now() < entry.until ? entry.caller : undefined;
    },
    set(header, caller) {
      const now = Date.now();
      const { expiresAt = Infinity, extra = {} } = caller.authInfo;
      const size = header.length + JSON.stringify(extra).length + ENTRY_OVERHEAD;
      remove(header);
      for (const [oldest, { until }] of entries) {
        if (until > now && used + size <= CAPACITY) break;
        remove(oldest);
      }
      entries.set(header, { caller, until: Math.min(now + LIFETIME_MS, expiresAt * 1000), size });
      used += size;
    },
  };
}
