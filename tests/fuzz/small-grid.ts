// A small Fortaleza map with anything on it, for both of that game's formats.

import { below, chance, type Random } from '#common/game/random.ts';
import { type RaycastMap, SYMBOLS } from '#common/games/raycast/map.ts';
import { oneOf } from './mutate/draw.ts';

const ANY = Object.values(SYMBOLS);

export function smallGrid(random: Random, longestSide: number): RaycastMap {
  const [width, height] = [2 + below(random, longestSide - 1), 1 + below(random, longestSide - 1)];
  const cells = Array.from({ length: width * height }, () =>
    chance(random, 0.3) ? oneOf(random, ANY) : SYMBOLS.floor,
  );
  const text = SYMBOLS.spawn + cells.slice(2).join('') + SYMBOLS.spawn;
  const rows = Array.from({ length: height }, (_, row) => text.slice(row * width, (row + 1) * width));
  return { name: 'Año', width, height, rows };
}
