// A list as its followers have been told it, and the changes that they are still owed.

interface Change<T> {
  /** Undefined for an entry that is new. */
  readonly before: T | undefined;
  /** Undefined for one that has gone. */
  readonly after: T | undefined;
}

export class PublishedList<T> {
  readonly #keyOf: (entry: T) => string;
  readonly #same: (a: T | undefined, b: T | undefined) => boolean;
  #published = new Map<string, T>();
  /** Longest unchanged first, so that what keeps changing cannot hold up what has changed once. */
  readonly #owed = new Map<string, T | undefined>();

  constructor(keyOf: (entry: T) => string, same: (a: T, b: T) => boolean) {
    this.#keyOf = keyOf;
    this.#same = (a, b) => (a === undefined || b === undefined ? a === b : same(a, b));
  }

  get entries(): T[] {
    return [...this.#published.values()];
  }

  /** Counts these as told. */
  reset(entries: readonly T[]): void {
    this.#published = this.#byKey(entries);
    this.#owed.clear();
  }

  /** Notes the list as it now stands. What has changed back, or has come and gone, is owed no longer. */
  update(entries: readonly T[]): void {
    const current = this.#byKey(entries);
    for (const [key, entry] of this.#owed) if (!this.#same(entry, current.get(key))) this.#owed.delete(key);
    for (const key of this.#published.keys()) if (!current.has(key)) this.#owed.set(key, undefined);
    for (const [key, entry] of current)
      if (!this.#same(entry, this.#published.get(key))) this.#owed.set(key, entry);
  }

  /** Gives the next change that is owed, and counts it as told. */
  take(): Change<T> | undefined {
    for (const [key, after] of this.#owed) {
      const before = this.#published.get(key);
      this.#owed.delete(key);
      if (after === undefined) this.#published.delete(key);
      else this.#published.set(key, after);
      return { before, after };
    }
    return undefined;
  }

  #byKey(entries: readonly T[]): Map<string, T> {
    return new Map(entries.map((entry) => [this.#keyOf(entry), entry]));
  }
}
