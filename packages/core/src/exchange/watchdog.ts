import { hostOf } from "../adapter/host.js";
import { LONGEST_DELAY_MS } from "../limits.js";

/** Most calls are over by then, and never pay for an abort listener or for a signal that the host makes lazily. */
const QUICK_MS = 5;

export interface Watched {
  readonly request: Request;
  /** It has outlived a quick call. */
  onSlow(): void;
  onKeepAlive(): void;
  onDeadline(): void;
  onDisconnect(): void;
}

/** Watches one exchange's deadline, keep-alives and client, on one timer. It is that request's own, for workerd. */
export class Watchdog {
  readonly #watched: Watched;
  readonly #keepAliveMs: number;
  #deadline: number;
  #keepAliveAt: number;
  #timer: ReturnType<typeof setTimeout> | undefined;
  #signal: AbortSignal | undefined;
  /** Set while the clock is stopped. The deadline is then the latest wait's. */
  #pause: { waits: number; remainingMs: number; onLate(): void } | undefined;

  constructor(watched: Watched, now: number, deadlineMs: number, keepAliveMs: number) {
    this.#watched = watched;
    this.#keepAliveMs = keepAliveMs;
    this.#deadline = now + deadlineMs;
    this.#keepAliveAt = now + keepAliveMs;
    this.#timer = setTimeout(Watchdog.#wake, QUICK_MS, this);
  }

  /** Brings the deadline forward, if it is further off than `inMs`. */
  shorten(inMs: number): void {
    this.#setDeadline(Math.min(inMs, this.#deadline - performance.now()));
  }

  /** Stops the clock until `work` is done. If that takes over `waitMs`, `onLate` stands in for the deadline. */
  async pauseFor<T>(work: Promise<T>, waitMs: number, onLate: () => void): Promise<T> {
    const pause = (this.#pause ??= { waits: 0, remainingMs: this.#deadline - performance.now(), onLate });
    pause.waits++;
    pause.onLate = onLate;
    this.#setDeadline(waitMs);
    try {
      return await work;
    } finally {
      if (--pause.waits === 0) {
        this.#pause = undefined;
        this.#setDeadline(pause.remainingMs);
      }
    }
  }

  stop(): void {
    clearTimeout(this.#timer);
    this.#timer = undefined;
    this.#signal?.removeEventListener("abort", this);
  }

  /** As an event listener object, it needs no closure for each idle stream. */
  handleEvent(): void {
    this.#watched.onDisconnect();
  }

  static #wake(this: void, dog: Watchdog): void {
    const watched = dog.#watched;
    if (!dog.#signal) {
      dog.#signal = hostOf(watched.request)?.signal ?? watched.request.signal;
      if (dog.#signal.aborted) return watched.onDisconnect();
      dog.#signal.addEventListener("abort", dog);
      watched.onSlow();
    }
    const now = performance.now();
    if (now >= dog.#deadline) return dog.#pause ? dog.#pause.onLate() : watched.onDeadline();
    if (now >= dog.#keepAliveAt) {
      dog.#keepAliveAt = now + dog.#keepAliveMs;
      watched.onKeepAlive();
    }
    dog.#schedule();
  }

  #setDeadline(inMs: number): void {
    this.#deadline = performance.now() + inMs;
    if (this.#signal) this.#schedule();
  }

  #schedule(): void {
    if (this.#timer === undefined) return;
    clearTimeout(this.#timer);
    const delay = Math.ceil(Math.min(this.#deadline, this.#keepAliveAt) - performance.now());
    this.#timer = setTimeout(Watchdog.#wake, Math.min(Math.max(delay, 1), LONGEST_DELAY_MS), this);
  }
}
