import { digest } from "../digest.js";
import type { Backend } from "../backend/backend.js";
import type { Exchange } from "../exchange/exchange.js";
import { endpointPath } from "../questions/binding.js";
import { parseRecord, type TaskRecord } from "./record.js";

/**
 * The start of the keys of one caller's tasks. The owner is part of the key, so another caller's look-up finds
 * nothing. For anonymous callers the id is the only credential, and their tasks are a kind of their own, which
 * cannot take the room of a signed-in caller's.
 */
export function ownerOf({ caller, variant, request }: Exchange): string {
  return `${caller ? "task" : "anonymous-task"}:${digest(JSON.stringify([endpointPath(request), variant, caller?.id]))}`;
}

/** One task's place in the backend: its record, its lease, and the channel that wakes its instance. */
export class StoredTask {
  readonly key: string;
  readonly #backend: Backend;

  constructor(backend: Backend, owner: string, id: string) {
    this.#backend = backend;
    this.key = `${owner}:${id}`;
  }

  async create(record: TaskRecord, leaseMs: number): Promise<void> {
    await Promise.all([
      this.renewLease(leaseMs),
      this.#backend.set(this.key, JSON.stringify(record), record.ttlMs),
    ]);
  }

  async read(): Promise<TaskRecord | undefined> {
    const text = await this.#backend.get(this.key);
    return text === undefined ? undefined : parseRecord(text);
  }

  /**
   * Stores what `edit` makes of a task that has not ended, and returns the record as it then is. If another
   * instance writes first, `edit` runs again.
   */
  async change(edit: (record: TaskRecord) => TaskRecord): Promise<TaskRecord | undefined> {
    for (;;) {
      const text = await this.#backend.get(this.key);
      if (text === undefined) return undefined;
      const record = parseRecord(text);
      const edited = record.ending ? record : edit(record);
      if (edited === record) return record;
      const next = { ...edited, updatedAt: Math.max(Date.now(), record.updatedAt) };
      const leftMs = Math.max(1, record.createdAt + record.ttlMs - Date.now());
      if (await this.#backend.replace(this.key, text, JSON.stringify(next), leftMs)) return next;
    }
  }

  /** The lease runs on the backend's clock, so instances need not agree on the time. */
  renewLease(leaseMs: number): Promise<void> {
    return this.#backend.set(`${this.key}:lease`, "1", leaseMs);
  }

  async isLeased(): Promise<boolean> {
    return (await this.#backend.get(`${this.key}:lease`)) !== undefined;
  }

  /** Only a hint: the instance also reads the record each time that it renews the lease. */
  wake(): Promise<void> {
    return this.#backend.publish(this.key, "").catch(() => {});
  }

  listen(onWake: () => void, onLost: () => void): Promise<() => void> {
    return this.#backend.subscribe(this.key, onWake, onLost);
  }
}
