// What a check has found, before `checkGame` adds the seed to it.

import { difference } from './difference.ts';

export class Fault extends Error {}

/** What the work throws becomes a fault, which says `when` that was. */
export function during<R>(when: () => string, work: () => R): R {
  try {
    return work();
  } catch (cause) {
    throw cause instanceof Fault ? cause : new Fault(`The rules threw ${cause} ${when()}`, { cause });
  }
}

export function compare(
  one: object,
  other: object,
  tick: number,
  words: (one: string, other: string) => string,
): void {
  const found = difference(one, other, '');
  if (found) throw new Fault(`${found.path.slice(1)}, at tick ${tick}: ${words(found.one, found.other)}`);
}
