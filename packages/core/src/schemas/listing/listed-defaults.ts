/**
 * A zod schema's defaults as they were at registration. Conversion waits for a request, where a default that is a
 * function could give that caller's own data, and the list goes to everyone.
 */
export class ListedDefaults {
  readonly #readings = new Map<object, { read: () => unknown; json: string | undefined }>();

  constructor(readers: ReadonlyMap<object, () => unknown>) {
    for (const [definition, read] of readers) this.#readings.set(definition, { read, json: jsonOf(read) });
  }

  /** The value to list, if there is one. */
  of(definition: object): unknown {
    const json = this.#readings.get(definition)?.json;
    return json && JSON.parse(json);
  }

  /** False where handlers are created inside requests, and a default depends on the request. */
  unchanged(): boolean {
    for (const { read, json } of this.#readings.values()) if (jsonOf(read) !== json) return false;
    return true;
  }
}

function jsonOf(read: () => unknown): string | undefined {
  try {
    return JSON.stringify(read());
  } catch {
    // It needs a request, so it has no value that is true for all.
    return undefined;
  }
}
