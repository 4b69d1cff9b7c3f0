// Maps of the largest size, with sixteen spawn points near the middle.

import type { RaycastMap } from '../map.ts';
import { MAX_SIDE } from '../map-drawing.ts';
import { drawn } from './arena.ts';

const isSpawnLine = (line: number): boolean => line % 16 === 0 && line >= 96 && line < 160;

/** All the other cells have this symbol. */
export function filledWith(symbol: string): RaycastMap {
  const lines = [...Array(MAX_SIDE).keys()];
  return drawn(
    ...lines.map((row) =>
      lines.map((column) => (isSpawnLine(row) && isSpawnLine(column) ? '@' : symbol)).join(''),
    ),
  );
}
