// Finds who subscribes to a topic, at a cost that follows the topic's depth and not the number of filters.

interface Level<T> {
  readonly members: Set<T>;
  readonly below: Map<string, Level<T>>;
}

function newLevel<T>(): Level<T> {
  return { members: new Set(), below: new Map() };
}

export function hasWildcard(filter: string): boolean {
  return filter.includes('+') || filter.includes('#');
}

export class FilterTree<T> {
  /** Filters without a wildcard, which need no walk. An array is replaced and never changed, so it can be handed out. */
  readonly #exact = new Map<string, readonly T[]>();
  readonly #root = newLevel<T>();

  get isEmpty(): boolean {
    return this.#exact.size === 0 && this.#root.below.size === 0;
  }

  add(filter: string, member: T): void {
    if (!hasWildcard(filter)) {
      this.#exact.set(filter, [...this.#others(filter, member), member]);
      return;
    }
    let level = this.#root;
    for (const word of filter.split('/')) {
      const next = level.below.get(word) ?? newLevel<T>();
      level.below.set(word, next);
      level = next;
    }
    level.members.add(member);
  }

  remove(filter: string, member: T): void {
    const others = this.#others(filter, member);
    if (others.length > 0) this.#exact.set(filter, others);
    else if (!this.#exact.delete(filter)) prune(this.#root, filter.split('/'), member);
  }

  /** The members of each filter that matches, as they are now. A member comes once for each of its filters. */
  match(topic: string): readonly T[] {
    const found: T[] = [];
    collect(this.#root, topic, 0, found);
    const exact = this.#exact.get(topic);
    return exact && found.length === 0 ? exact : found.concat(exact ?? []);
  }

  #others(filter: string, member: T): T[] {
    return this.#exact.get(filter)?.filter((other) => other !== member) ?? [];
  }
}

function prune<T>(level: Level<T>, [word, ...rest]: string[], member: T): void {
  if (word === undefined) {
    level.members.delete(member);
    return;
  }
  const next = level.below.get(word);
  if (!next) return;
  prune(next, rest, member);
  if (next.members.size === 0 && next.below.size === 0) level.below.delete(word);
}

/** `from` is where the topic's next word begins, or past its end when it has no more. */
function collect<T>(level: Level<T> | undefined, topic: string, from: number, found: T[]): void {
  if (!level) return;
  // `a/#` also matches `a` itself.
  const everything = level.below.get('#');
  if (everything) for (const member of everything.members) found.push(member);
  if (from > topic.length) {
    for (const member of level.members) found.push(member);
    return;
  }
  const slash = topic.indexOf('/', from);
  const end = slash < 0 ? topic.length : slash;
  collect(level.below.get(topic.slice(from, end)), topic, end + 1, found);
  collect(level.below.get('+'), topic, end + 1, found);
}
