import { digest } from "../digest.js";
import type { Backend } from "../backend/backend.js";
import { ToolError } from "../tool-error.js";
import type { TaskSettings } from "./settings.js";

/** Callers that cannot be told apart share one allowance, of this many callers' size. */
const ANONYMOUS_SHARES = 16;

/** A running task's place under the limits. */
export interface Place {
  /** Counts a stored result against its caller. */
  charge(bytes: number): Promise<unknown>;
  release(this: void): void;
}

/** Bounds what each caller's tasks take: of this instance while they run, and of the backend while they are kept. */
export class Allowances {
  readonly #backend: Backend;
  readonly #settings: TaskSettings;
  readonly #runningFor = new Map<string | undefined, number>();
  #running = 0;

  constructor(backend: Backend, settings: TaskSettings) {
    this.#backend = backend;
    this.#settings = settings;
  }

  /** Takes a place for one more task, or throws an error that names the limit. */
  async take(account: string | undefined): Promise<Place> {
    const settings = this.#settings;
    const shares = account === undefined ? ANONYMOUS_SHARES : 1;
    const check = (limit: keyof TaskSettings, used: number, times = shares): void => {
      if (used < settings[limit] * times) return;
      const shared = times > 1 ? `, and anonymous callers share ${times} times that` : "";
      throw new ToolError(
        `Too many tasks: the ${limit} option of tasks() is ${settings[limit]}${shared}. Try again later.`,
      );
    };
    const count = (what: string, amount: number): Promise<number> =>
      this.#backend.increment(
        `task-quota:${digest(account ?? "")}:${what}`,
        amount,
        settings.runMs + settings.keepMs,
      );

    check("running", this.#running, 1);
    check("runningPerCaller", this.#runningFor.get(account) ?? 0);
    this.#add(account, 1);
    const place = { charge: (bytes: number) => count("bytes", bytes), release: () => this.#add(account, -1) };
    try {
      const [started, bytes] = await Promise.all([count("started", 1), count("bytes", 0)]);
      check("keptPerCaller", started - 1);
      check("keptBytesPerCaller", bytes);
      return place;
    } catch (error) {
      place.release();
      throw error;
    }
  }

  #add(account: string | undefined, change: number): void {
    const running = (this.#runningFor.get(account) ?? 0) + change;
    if (running > 0) this.#runningFor.set(account, running);
    else this.#runningFor.delete(account);
    this.#running += change;
  }
}
