// What to ask a broker for. Some brokers send a copy of a message for each filter that matches it, so the
// filters that they are given never overlap.

import { hasWildcard } from '../filter-tree.ts';

export interface Changes {
  readonly dropped: readonly string[];
  readonly added: readonly string[];
}

const NONE: Changes = { dropped: [], added: [] };

export class Subscriptions {
  /** How many times each filter is wanted. */
  readonly #wanted = new Map<string, number>();
  #asked = new Set<string>();
  /** Those of `#asked` that have a wildcard. They are few, and exact topics are many. */
  #wide: readonly string[] = [];

  get asked(): ReadonlySet<string> {
    return this.#asked;
  }

  add(filter: string): Changes {
    const count = this.#wanted.get(filter) ?? 0;
    this.#wanted.set(filter, count + 1);
    if (count > 0) return NONE;
    if (hasWildcard(filter)) return this.#replan();
    if (this.#covers(filter)) return NONE;
    this.#asked.add(filter);
    return { dropped: [], added: [filter] };
  }

  remove(filter: string): Changes {
    const count = this.#wanted.get(filter) ?? 0;
    if (count > 1) {
      this.#wanted.set(filter, count - 1);
      return NONE;
    }
    this.#wanted.delete(filter);
    if (hasWildcard(filter)) return this.#replan();
    return this.#asked.delete(filter) ? { dropped: [filter], added: [] } : NONE;
  }

  #covers(topic: string): boolean {
    return this.#wide.some((filter) => overlap(filter, topic));
  }

  #replan(): Changes {
    const wanted = [...this.#wanted.keys()];
    const before = this.#asked;
    this.#wide = wanted.filter(hasWildcard).reduce(mergeInto, []);
    this.#asked = new Set([...this.#wide, ...wanted.filter((filter) => !this.#covers(filter))]);
    return {
      dropped: [...before].filter((filter) => !this.#asked.has(filter)),
      added: [...this.#asked].filter((filter) => !before.has(filter)),
    };
  }
}

function mergeInto(apart: readonly string[], filter: string): readonly string[] {
  const clash = apart.find((other) => overlap(other, filter));
  if (clash === undefined) return [...apart, filter];
  const others = apart.filter((other) => other !== clash);
  return mergeInto(others, spanOf(clash, filter));
}

/** Whether some topic matches both. */
function overlap(one: string, other: string): boolean {
  const [a, b] = [one.split('/'), other.split('/')];
  for (let at = 0; at < Math.max(a.length, b.length); at++) {
    if (a[at] === '#' || b[at] === '#') return true;
    if (a[at] === undefined || b[at] === undefined) return false;
    if (a[at] !== b[at] && a[at] !== '+' && b[at] !== '+') return false;
  }
  return true;
}

/** The narrowest filter that matches all that two overlapping ones do. */
function spanOf(one: string, other: string): string {
  const [a, b] = [one.split('/'), other.split('/')];
  const words: string[] = [];
  for (let at = 0; at < Math.max(a.length, b.length); at++) {
    if (a[at] === '#' || b[at] === '#') return [...words, '#'].join('/');
    words.push(a[at] === b[at] ? (a[at] ?? '+') : '+');
  }
  return words.join('/');
}
