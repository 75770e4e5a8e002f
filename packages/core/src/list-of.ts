/** None, one value or several, as a list. */
export function listOf<T>(value: T | readonly T[] | undefined): readonly T[] {
  // `Array.isArray` does not narrow a readonly array out of a union.
  return value === undefined ? [] : Array.isArray(value) ? value : [value as T];
}
