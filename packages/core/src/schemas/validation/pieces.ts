import { isRecord } from "../../is-record.js";
import { hasMoreElements, remaining } from "./elements.js";

/** About how many elements a piece holds. */
const PIECE = 800;
/** An object with more fields than this is a collection, as an array is. */
const MOST_FIELDS = 100;

/** Some of a large value's items, each in its place but for the index. */
export interface Piece {
  readonly alone: unknown;
  /** The value from its start to the end of this piece, so with the true indexes. */
  withEarlier(): unknown;
}

/**
 * Cuts a value into small ones of the same shape, which between them hold all that it does.
 *
 * @param cut Is given each array and object that is not the original.
 */
export function* piecesOf(whole: object, cut: WeakSet<object>): Generator<Piece> {
  const keys = Array.isArray(whole) ? undefined : Object.keys(whole);
  const values: readonly unknown[] = Array.isArray(whole) ? whole : Object.values(whole);
  // These go in every piece, since one may be the tag of a union.
  const scalars = keys && keys.length <= MOST_FIELDS ? Object.entries(whole).filter(isShortField) : [];

  function part(start: number, items: readonly unknown[]): object {
    const made = keys
      ? Object.fromEntries([...scalars, ...items.map((item, index) => [keys[start + index], item])])
      : items;
    cut.add(made);
    return made;
  }

  for (let start = 0, end = 0; start < values.length; start = end) {
    const [from, first] = [start, values[start]];
    if (isLarge(first)) {
      end++;
      for (const inner of piecesOf(first, cut)) {
        yield {
          alone: part(from, [inner.alone]),
          withEarlier: () => part(0, [...values.slice(0, from), inner.withEarlier()]),
        };
      }
      continue;
    }
    for (let room = PIECE; room > 0 && end < values.length && !isLarge(values[end]); end++)
      room = remaining(values[end], room - 1);
    const to = end;
    const items = values.slice(from, to);
    // A few scalars cannot have many issues.
    if (scalars.length > 0 && !items.some(isCollection)) continue;
    yield { alone: part(from, items), withEarlier: () => part(0, values.slice(0, to)) };
  }
}

function isCollection(value: unknown): value is object {
  return Array.isArray(value) || (isRecord(value) && !(value instanceof Date));
}

function isShortField([, value]: [string, unknown]): boolean {
  return typeof value === "string" ? value.length <= PIECE : !isCollection(value);
}

function isLarge(value: unknown): value is object {
  return hasMoreElements(value, PIECE);
}
