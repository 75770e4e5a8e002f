import { unref } from "../unref.js";

/** A wait that can be cut short, also before it has begun. */
export class Alarm {
  #dueAt = Infinity;
  #urgent = false;
  #rearm: (() => void) | undefined;

  /** Makes the present or next wait end within `ms`. An urgent one keeps the process alive until then. */
  ringWithin(ms: number, urgent = false): void {
    const dueAt = performance.now() + ms;
    if (dueAt >= this.#dueAt && !urgent) return;
    this.#dueAt = Math.min(dueAt, this.#dueAt);
    this.#urgent ||= urgent;
    this.#rearm?.();
  }

  async wait(atMostMs: number): Promise<void> {
    this.ringWithin(atMostMs);
    let timer: ReturnType<typeof setTimeout> | undefined;
    await new Promise((ring) => {
      this.#rearm = () => {
        clearTimeout(timer);
        timer = setTimeout(ring, Math.max(0, this.#dueAt - performance.now()));
        if (!this.#urgent) unref(timer);
      };
      this.#rearm();
    });
    this.#rearm = undefined;
    this.#dueAt = Infinity;
    this.#urgent = false;
  }
}
