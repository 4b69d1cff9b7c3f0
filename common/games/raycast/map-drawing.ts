// What both file formats come down to: rows of symbols that know where in the file they stand.

import type { Place } from 'sala/game';
import type { Cell } from './layout.ts';
import type { RaycastMap } from './map.ts';

/** The most rows, and the most columns. */
export const MAX_SIDE = 256;

export interface Drawing {
  readonly map: RaycastMap;
  /** Of the whole grid, for null. */
  placeOf(cell: Cell | null): Place;
}

/** The length that most rows have, so that the odd one is blamed even when it comes first. */
export function usualLength(lengths: readonly number[]): number {
  const counts = new Map<number, number>();
  for (const length of lengths) counts.set(length, (counts.get(length) ?? 0) + 1);
  return [...counts].sort((a, b) => b[1] - a[1])[0]?.[0] ?? 0;
}
