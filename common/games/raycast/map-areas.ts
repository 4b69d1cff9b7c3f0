// Where one can walk on a map, cell by cell. Doors count as open, and only a lock needs anything.

import type { Cell } from './layout.ts';
import { FURNITURE, type RaycastMap, type Tile, tileAt, WALLS } from './map.ts';

/** A map's tiles, row after row. A cell is known here by its index among them. */
export interface Plan {
  readonly width: number;
  readonly tiles: readonly Tile[];
}

export function planOf(map: RaycastMap): Plan {
  const { width, height } = map;
  const tiles: Tile[] = [];
  for (let row = 0; row < height; row++) {
    for (let column = 0; column < width; column++) tiles.push(tileAt(map, row, column));
  }
  return { width, tiles };
}

export function cellOf({ width }: Plan, index: number): Cell {
  return { row: Math.floor(index / width), column: index % width };
}

export function cellsWhere({ tiles }: Plan, test: (tile: Tile) => boolean): number[] {
  const cells: number[] = [];
  tiles.forEach((tile, index) => {
    if (test(tile)) cells.push(index);
  });
  return cells;
}

const SOLID: ReadonlySet<Tile> = new Set([...WALLS, ...FURNITURE]);

export function isWalkable(tile: Tile): boolean {
  return !SOLID.has(tile);
}

export function needsNoKey(tile: Tile): boolean {
  return isWalkable(tile) && tile !== 'locked_door';
}

/** The steps of a cell that a walk has not come to. */
export const UNREACHED = -1;

/** The cells that it comes to, nearest first. It marks them in `steps`, and passes over those marked before. */
function walk(
  { width, tiles }: Plan,
  starts: readonly number[],
  enters: (tile: Tile, index: number) => boolean,
  steps: Int32Array,
): number[] {
  const cells = [...starts];
  for (const start of starts) steps[start] = 0;
  const visit = (index: number, taken: number): void => {
    const tile = steps[index] === UNREACHED && tiles[index];
    if (!tile || !enters(tile, index)) return;
    steps[index] = taken;
    cells.push(index);
  };
  // An array's iterator also visits what is added on the way, which makes it the queue.
  for (const index of cells) {
    const taken = (steps[index] ?? 0) + 1;
    const column = index % width;
    // No body fits between two things that touch at a corner, so there are four ways at most.
    if (index >= width) visit(index - width, taken);
    if (column > 0) visit(index - 1, taken);
    if (column < width - 1) visit(index + 1, taken);
    if (index + width < tiles.length) visit(index + width, taken);
  }
  return cells;
}

/** For each cell, the steps from the nearest of `starts`. */
export function flood(
  plan: Plan,
  starts: readonly number[],
  enters: (tile: Tile, index: number) => boolean,
): Int32Array {
  const steps = new Int32Array(plan.tiles.length).fill(UNREACHED);
  walk(plan, starts, enters, steps);
  return steps;
}

/** The connected groups of the cells that `holds` accepts. Each begins with its top left cell. */
export function areasOf(plan: Plan, holds: (tile: Tile, index: number) => boolean): number[][] {
  const areas: number[][] = [];
  const steps = new Int32Array(plan.tiles.length).fill(UNREACHED);
  plan.tiles.forEach((tile, index) => {
    if (steps[index] === UNREACHED && holds(tile, index)) areas.push(walk(plan, [index], holds, steps));
  });
  return areas;
}

/** Of the areas that need no key to cross, the one with the most tiles that `counts`, and then the largest. */
export function mainArea(plan: Plan, counts: (tile: Tile) => boolean): number[] {
  const ranked = areasOf(plan, needsNoKey)
    .map((area) => ({ area, count: area.filter((index) => counts(plan.tiles[index] ?? 'floor')).length }))
    .sort((a, b) => b.count - a.count || b.area.length - a.area.length);
  return ranked[0]?.area ?? [];
}
