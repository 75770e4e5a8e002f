const PATIENCE_MS = 3000;
const MAX_KEYS = 1000;

interface Run<T> {
  readonly startedAt: number;
  /** Set at the end. Returns the value, or throws the error. */
  outcome?: () => T;
}

/**
 * Lets concurrent requests share one run of the same work.
 *
 * On workerd, I/O dies with the request that began it, and another request that awaits its promise hangs or fails.
 * So requests share no promise: they look in on the run, on timers of their own, and one of them starts anew if it
 * takes too long. That counts from the run's start, or work shared at several levels would be waited for at each.
 */
export function createSharedWork<T>(): (key: string, work: () => Promise<T>) => Promise<T> {
  const runs = new Map<string, Run<T>>();

  async function start(key: string, work: () => Promise<T>): Promise<T> {
    // Runs that died never remove themselves.
    if (runs.size >= MAX_KEYS) runs.clear();
    const run: Run<T> = { startedAt: Date.now() };
    runs.set(key, run);
    run.outcome = await work().then(
      (value) => () => value,
      (error: unknown) => () => {
        throw error;
      },
    );
    if (runs.get(key) === run) runs.delete(key);
    return run.outcome();
  }

  return async (key, work) => {
    const joined = new Set<Run<T>>();
    for (let run = runs.get(key); run; run = runs.get(key)) {
      const age = Date.now() - run.startedAt;
      if (age >= PATIENCE_MS) break;
      joined.add(run);
      await new Promise((resume) => setTimeout(resume, Math.min(2 + age / 8, 100)));
      for (const { outcome } of joined) if (outcome) return outcome();
    }
    return start(key, work);
  };
}
