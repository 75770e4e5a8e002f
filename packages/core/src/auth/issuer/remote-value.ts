import { describe, Outage } from "../faults.js";
import { createSharedWork } from "./shared-work.js";

const FRESH_MS = 10 * 60_000;
/** How long a copy stands in for an issuer that is down. A key withdrawn meanwhile works no longer than this. */
const USABLE_MS = 24 * 60 * 60_000;
const RETRY_MS = 1000;
const RETRY_WITH_COPY_MS = 30_000;
const REFRESH_MS = 10_000;

/** Something that an issuer publishes. Both methods throw an `Outage` if they have nothing to give. */
export interface RemoteValue<T> {
  /** A recent copy, or an older one while the issuer is down. */
  get(): Promise<T>;
  /** A copy from the last few seconds, for when `get`'s proved out of date. Clients can cause this, so it is paced. */
  refresh(): Promise<T>;
}

export function createRemoteValue<T>(
  subject: string,
  load: () => Promise<T>,
  report: (error: unknown) => void,
): RemoteValue<T> {
  const share = createSharedWork<T>();
  let copy: { value: T; at: number } | undefined;
  let failure: { outage: Outage; at: number } | undefined;
  let refreshedAt = -Infinity;

  const reload = (): Promise<T> =>
    share("", async () => {
      try {
        copy = { value: await load(), at: Date.now() };
        failure = undefined;
        return copy.value;
      } catch (error) {
        const outage =
          error instanceof Outage ? error : new Outage(`Could not load ${subject}: ${describe(error)}`);
        failure = { outage, at: Date.now() };
        throw outage;
      }
    });

  return {
    async get() {
      const now = Date.now();
      if (copy && now - copy.at < FRESH_MS) return copy.value;
      const usable = copy && now - copy.at < USABLE_MS ? copy : undefined;
      if (!usable) {
        if (failure && now - failure.at < RETRY_MS) throw failure.outage;
        return reload();
      }
      if (failure && now - failure.at < RETRY_WITH_COPY_MS) return usable.value;
      return reload().catch((outage: unknown) => {
        report(outage);
        return usable.value;
      });
    },
    async refresh() {
      const now = Date.now();
      if (failure && now - failure.at < RETRY_MS) throw failure.outage;
      if (!failure && copy && now - refreshedAt < REFRESH_MS) return copy.value;
      const value = await reload();
      refreshedAt = Date.now();
      return value;
    },
  };
}
