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
  readonly #root = newLevel<T>();

  get isEmpty(): boolean {
    return this.#root.below.size === 0;
  }

  add(filter: string, member: T): void {
    let level = this.#root;
    for (const word of filter.split('/')) {
      const next = level.below.get(word) ?? newLevel<T>();
      level.below.set(word, next);
      level = next;
    }
    level.members.add(member);
  }

  remove(filter: string, member: T): void {
    prune(this.#root, filter.split('/'), member);
  }

  /** The members of each filter that matches. No set is empty, and a member may be in several. */
  match(topic: string): ReadonlySet<T>[] {
    const found: ReadonlySet<T>[] = [];
    collect(this.#root, topic.split('/'), 0, found);
    return found;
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

function collect<T>(
  level: Level<T> | undefined,
  words: string[],
  depth: number,
  found: ReadonlySet<T>[],
): void {
  if (!level) return;
  // `a/#` also matches `a` itself.
  const everything = level.below.get('#')?.members;
  if (everything?.size) found.push(everything);

  const word = words[depth];
  if (word === undefined) {
    if (level.members.size > 0) found.push(level.members);
    return;
  }
  collect(level.below.get(word), words, depth + 1, found);
  collect(level.below.get('+'), words, depth + 1, found);
}
