/**
 * Validators hand out a default or a fallback as the very object that the author wrote, or copy only its first
 * level. One schema serves all callers, so a tool that pushed to such a list would show it to the next one.
 *
 * @param readers Each gives one default, the way its validator gets it.
 * @returns What gives a parsed value its own copies, or `undefined` if no default is shared.
 */
export function unsharing(readers: readonly (() => unknown)[]): ((parsed: unknown) => unknown) | undefined {
  const shared = new Set<unknown>();

  /** What is the same object in two readings is the same for two callers. */
  function compare(first: unknown, second: unknown, seen: Set<unknown>): void {
    if (!isData(first) || !isData(second) || seen.has(first)) return;
    seen.add(first);
    if (first === second) shared.add(first);
    for (const [key, child] of Object.entries(first)) compare(child, Reflect.get(second, key), seen);
  }

  function copy(value: unknown, above: Set<unknown>): unknown {
    // A transform may return a cycle.
    if (!isData(value) || above.has(value)) return value;
    if (value instanceof Date) return shared.has(value) ? new Date(value) : value;
    above.add(value);
    const shallow = (): object => (Array.isArray(value) ? [...value] : { ...value });
    let own = shared.has(value) ? shallow() : undefined;
    for (const [key, child] of Object.entries(value)) {
      const ownChild = copy(child, above);
      if (!Object.is(ownChild, child)) Reflect.set((own ??= shallow()), key, ownChild);
    }
    above.delete(value);
    return own ?? value;
  }

  for (const read of readers) {
    try {
      compare(read(), read(), new Set());
    } catch {
      // It is a function that needs a failed parse or a request, and so makes a value for each.
    }
  }
  return shared.size > 0 ? (parsed) => copy(parsed, new Set()) : undefined;
}

/** Instances of other classes are left as they are: they may be meant to be shared, and cannot be copied. */
function isData(value: unknown): value is object {
  if (typeof value !== "object" || value === null) return false;
  return Array.isArray(value) || value instanceof Date || Object.getPrototypeOf(value) === Object.prototype;
}
