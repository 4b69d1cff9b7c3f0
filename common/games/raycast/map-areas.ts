// Where one can walk on a map, cell by cell. Doors count as open, and only a lock needs anything.

import type { Cell } from './layout.ts';
import { FURNITURE, isOneOf, type RaycastMap, type Tile, tileAt, WALLS } from './map.ts';

/** A map's tiles, row after row. A cell is known here by its index among them. */
export interface Plan {
  readonly width: number;
  readonly tiles: readonly Tile[];
}

export function planOf(map: RaycastMap): Plan {
  const { width, height } = map;
  const tiles = Array.from({ length: width * height }, (_, index) =>
    tileAt(map, Math.floor(index / width), index % width),
  );
  return { width, tiles };
}

export function cellOf({ width }: Plan, index: number): Cell {
  return { row: Math.floor(index / width), column: index % width };
}

export function cellsWhere({ tiles }: Plan, test: (tile: Tile) => boolean): number[] {
  return tiles.flatMap((tile, index) => (test(tile) ? index : []));
}

export function isWalkable(tile: Tile): boolean {
  return !isOneOf(WALLS, tile) && !isOneOf(FURNITURE, tile);
}

export function needsNoKey(tile: Tile): boolean {
  return isWalkable(tile) && tile !== 'locked_door';
}

/** No body fits between two things that touch at a corner, so there are four at most. */
function neighbours({ width, tiles }: Plan, index: number): number[] {
  const column = index % width;
  const beside = [
    index - width,
    column > 0 ? index - 1 : -1,
    column < width - 1 ? index + 1 : -1,
    index + width,
  ];
  return beside.filter((next) => next >= 0 && next < tiles.length);
}

/** The steps from the nearest of `starts` to each cell that can be reached, nearest first. */
export function flood(
  plan: Plan,
  starts: readonly number[],
  enters: (tile: Tile, index: number) => boolean,
): Map<number, number> {
  const steps = new Map(starts.map((start) => [start, 0]));
  // A Map's iterator also visits what is added on the way, which makes it the queue.
  for (const [index, taken] of steps) {
    for (const next of neighbours(plan, index)) {
      const tile = plan.tiles[next];
      if (tile && !steps.has(next) && enters(tile, next)) steps.set(next, taken + 1);
    }
  }
  return steps;
}

/** The connected groups of the cells that `holds` accepts. Each begins with its top left cell. */
export function areasOf(plan: Plan, holds: (tile: Tile, index: number) => boolean): number[][] {
  const areas: number[][] = [];
  const seen = new Set<number>();
  for (const [index, tile] of plan.tiles.entries()) {
    if (seen.has(index) || !holds(tile, index)) continue;
    const area = [...flood(plan, [index], holds).keys()];
    for (const member of area) seen.add(member);
    areas.push(area);
  }
  return areas;
}

/** Of the areas that need no key to cross, the one with the most of `tile`, and then the largest. */
export function mainArea(plan: Plan, tile: Tile): number[] {
  const ranked = areasOf(plan, needsNoKey)
    .map((area) => ({ area, count: area.filter((index) => plan.tiles[index] === tile).length }))
    .sort((a, b) => b.count - a.count || b.area.length - a.area.length);
  return ranked[0]?.area ?? [];
}
