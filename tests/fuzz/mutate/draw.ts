// Choices that every mutator makes.

import { below, chance, type Random } from '#common/game/random.ts';

export function oneOf<T>(random: Random, items: readonly T[]): T {
  if (items.length === 0) throw new Error('there is nothing to choose from');
  return items[below(random, items.length)] as T;
}

/** Mostly once, since each further change makes it likelier that the first check refuses the case. */
export function repeatedly<T>(random: Random, value: T, change: (value: T) => T): T {
  let changed = change(value);
  while (chance(random, 0.3)) changed = change(changed);
  return changed;
}

/** Where limits and number types end. */
export const EDGES: readonly number[] = [
  ...[0, 1, 2, 3, 8, 9, 24, 100, 360, 1000],
  ...[7, 8, 10, 16, 17, 28, 30, 31, 32, 39].flatMap((power) => [2 ** power - 1, 2 ** power]),
].flatMap((edge) => [edge, 0 - edge]);
