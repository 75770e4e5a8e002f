/** How many newcomers are kept whatever their past: enough for a handshake or a burst to run `setup` once. */
const NEWCOMERS = 32;

interface Slot<Value> {
  readonly value: Value;
  /** The last two uses, as counts of all uses. 0 is never. */
  usedAt: number;
  usedBefore: number;
}

/**
 * A bounded cache that a sweep through many keys cannot empty. Dropping the least recently used would then miss on
 * every key, and keep each value just long enough to cost a full garbage collection.
 *
 * So a key starts among the newcomers. When newer ones push it out, it replaces the least recently used resident
 * only if it has been used twice since that one was last used. This is the rule of the LIRS policy.
 */
export class VariantCache<Key, Value> {
  /** Each map is in order of last use, or nearly so. */
  readonly #newcomers = new Map<Key, Slot<Value>>();
  readonly #residents = new Map<Key, Slot<Value>>();
  /** When each of the keys that were dropped lately was last used. */
  readonly #dropped = new Map<Key, number>();
  readonly #size: number;
  readonly #onDrop: (value: Value) => void;
  #uses = 0;

  /** @param onDrop Is given each value that leaves, but for those that `clear` returns. */
  constructor(size: number, onDrop: (value: Value) => void) {
    this.#size = Math.ceil(size);
    this.#onDrop = onDrop;
  }

  /** The value for `key`. This counts as a use. */
  use(key: Key): Value | undefined {
    const slots = this.#slotsOf(key);
    const slot = slots.get(key);
    if (!slot) return undefined;
    slot.usedBefore = slot.usedAt;
    slot.usedAt = ++this.#uses;
    slots.delete(key);
    slots.set(key, slot);
    return slot.value;
  }

  /** Adds a key that is not in the cache. */
  add(key: Key, value: Value): void {
    const usedBefore = this.#dropped.get(key) ?? 0;
    this.#dropped.delete(key);
    if (this.#newcomers.size >= Math.min(NEWCOMERS, this.#size)) this.#settleOldestNewcomer();
    this.#newcomers.set(key, { value, usedAt: ++this.#uses, usedBefore });
  }

  /** Drops `key`, unless it has another value by now. */
  delete(key: Key, value: Value): void {
    const slots = this.#slotsOf(key);
    const slot = slots.get(key);
    if (slot?.value === value) this.#drop(slots, key, slot);
  }

  clear(): Value[] {
    const slots = [...this.#residents.values(), ...this.#newcomers.values()];
    this.#residents.clear();
    this.#newcomers.clear();
    return slots.map(({ value }) => value);
  }

  #slotsOf(key: Key): Map<Key, Slot<Value>> {
    return this.#newcomers.has(key) ? this.#newcomers : this.#residents;
  }

  #settleOldestNewcomer(): void {
    const [key, slot] = oldest(this.#newcomers)!;
    if (this.#residents.size + NEWCOMERS >= this.#size) {
      const rival = oldest(this.#residents);
      if (!rival || slot.usedBefore < rival[1].usedAt) return this.#drop(this.#newcomers, key, slot);
      this.#drop(this.#residents, ...rival);
    }
    this.#newcomers.delete(key);
    this.#residents.set(key, slot);
  }

  #drop(slots: Map<Key, Slot<Value>>, key: Key, { value, usedAt }: Slot<Value>): void {
    slots.delete(key);
    this.#dropped.set(key, usedAt);
    if (this.#dropped.size > this.#size) this.#dropped.delete(oldest(this.#dropped)![0]);
    this.#onDrop(value);
  }
}

function oldest<Key, Value>(map: Map<Key, Value>): [Key, Value] | undefined {
  return map.entries().next().value;
}
