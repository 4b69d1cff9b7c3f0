// Spawn points for a map that has none.

import { type RaycastMap, SYMBOLS } from './map.ts';
import { flood, mainArea, needsNoKey, type Plan, planOf } from './map-areas.ts';
import { SEATS } from './tuning.ts';

/** Each is the bare floor farthest on foot from those before it. */
function spread(plan: Plan, floor: readonly number[]): Set<number> {
  const chosen = new Set<number>();
  for (let [next] = floor; next !== undefined && chosen.size < SEATS.max; ) {
    chosen.add(next);
    const steps = flood(plan, [...chosen], needsNoKey);
    let farthest = 0;
    next = undefined;
    for (const index of floor) {
      const gap = steps[index] ?? 0;
      if (gap > farthest) [next, farthest] = [index, gap];
    }
  }
  return chosen;
}

/** One for each seat, on the bare floor of the largest area that needs no key. Nothing else changes. */
export function withSpawns(map: RaycastMap): RaycastMap {
  const plan = planOf(map);
  const floor = mainArea(plan, (tile) => tile === 'floor').filter((index) => plan.tiles[index] === 'floor');
  const spawns = spread(plan, floor);
  const rows = map.rows.map((symbols, row) =>
    Array.from(symbols, (symbol, column) =>
      spawns.has(row * map.width + column) ? SYMBOLS.spawn : symbol,
    ).join(''),
  );
  return { ...map, rows };
}
