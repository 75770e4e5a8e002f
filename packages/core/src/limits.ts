/** Past a limit, the request is refused with a message that names it. */
export interface Limits {
  /** Size of a request body. */
  bodyBytes: number;
  /** Nesting of a request body. */
  depth: number;
  /** How long a call may run. Time spent waiting for an answer to a question does not count. */
  callMs: number;
  /** Requests a minute from one identified caller, on all instances together. */
  callsPerMinute: number;
  /** Calls running at once on this instance. Anonymous calls never take a signed-in caller's place. */
  callsInFlight: number;
  /** Size of the large requests that are running at once on this instance. An identified caller may have half. */
  bytesInFlight: number;
  /** Calls running at once on this instance for one identified caller. */
  callsPerCaller: number;
  /** Open streams on this instance for one identified caller. `maxSubscriptions` caps them all. */
  streamsPerCaller: number;
  /** How long a notification stream stays open before its client has to reconnect. */
  streamMs: number;
  /** What a stream holds for a client that is not reading. */
  unreadBytes: number;
  /** The time between keep-alives on a slow call or an open stream. */
  keepAliveMs: number;
  /** Resources that one stream or 2025 session may watch. */
  watchedResources: number;
  /** Built servers kept for `variant` keys. When they are too many, those in repeated use stay. */
  variants: number;
  /** How long a variant's server is used before `setup` runs for it again. */
  variantMs: number;
  /** How long `close()` waits for running calls. */
  graceMs: number;
}

export const DEFAULT_LIMITS: Readonly<Limits> = {
  bodyBytes: 4 * 1024 * 1024,
  depth: 128,
  callMs: 300_000,
  callsPerMinute: 6000,
  callsInFlight: 4096,
  bytesInFlight: 32 * 1024 * 1024,
  callsPerCaller: 256,
  streamsPerCaller: 32,
  streamMs: 86_400_000,
  unreadBytes: 1024 * 1024,
  keepAliveMs: 15_000,
  watchedResources: 256,
  variants: 1000,
  variantMs: 600_000,
  graceMs: 10_000,
};

/** A body this small holds no more memory than its connection does, so only larger ones are counted. */
export const SMALL_BODY_BYTES = 16 * 1024;

/** `setTimeout` fires at once for any longer delay. */
export const LONGEST_DELAY_MS = 2 ** 31 - 1;
