import { LONGEST_DELAY_MS } from "./limits.js";
import { unref } from "./unref.js";

export class TooLate extends Error {}

/**
 * Settles as `work` does, or rejects with `TooLate` after `ms`. The work itself goes on. With `ref: false`, the
 * wait alone does not keep the process alive.
 */
export function within<T>(ms: number, work: Promise<T>, options?: { ref: boolean }): Promise<T> {
  return new Promise((resolve, reject) => {
    const timer = setTimeout(() => reject(new TooLate()), Math.min(ms, LONGEST_DELAY_MS));
    if (options?.ref === false) unref(timer);
    work.finally(() => clearTimeout(timer)).then(resolve, reject);
  });
}
