// What a plan may show of a map: all that can be reached without passing a secret wall that is not known.

import { type Cell, cellAt, layoutOf, WALL } from '#common/games/raycast/layout.ts';
import { isOneOf, type RaycastMap, tileAt, WALLS, type WallKind } from '#common/games/raycast/map.ts';
import type { Point } from '#common/games/raycast/walk.ts';

const SIDES = [
  [0, -1],
  [0, 1],
  [-1, 0],
  [1, 0],
] as const;
const AROUND = [...SIDES, [-1, -1], [-1, 1], [1, -1], [1, 1]] as const;

export class Chart {
  readonly map: RaycastMap;
  /** The cells that can be walked on or furnished, doors among them. */
  readonly floor: Cell[] = [];
  readonly #reached = new Set<number>();
  /** Indices of doors. */
  readonly #known = new Set<number>();

  constructor(map: RaycastMap) {
    this.map = map;
    for (const spawn of layoutOf(map).spawns) this.#flood(spawn);
  }

  shows({ x, y }: Point): boolean {
    return this.has(Math.floor(y), Math.floor(x));
  }

  has(row: number, column: number): boolean {
    return column >= 0 && column < this.map.width && this.#reached.has(row * this.map.width + column);
  }

  /** A door has been seen open. If it is a secret wall, what lies behind it is secret no more. */
  discover(door: number): void {
    const cell = layoutOf(this.map).doors[door];
    this.#known.add(door);
    if (cell) this.#flood(cell);
  }

  /** Someone stands here, however they got in. */
  visit({ x, y }: Point): void {
    this.#flood({ row: Math.floor(y), column: Math.floor(x) });
  }

  /** The walls around the floor. A secret one is of the same stuff as its neighbours. */
  walls(): (Cell & { readonly kind: WallKind })[] {
    const walls = new Map<string, Cell & { kind: WallKind }>();
    for (const cell of this.floor) {
      for (const [down, across] of AROUND) {
        const [row, column] = [cell.row + down, cell.column + across];
        if (this.has(row, column)) continue;
        const tiles = [[0, 0] as const, ...SIDES].map(([y, x]) => tileAt(this.map, row + y, column + x));
        const kind = tiles.find((tile) => isOneOf(WALLS, tile)) ?? 'grey_wall';
        walls.set(`${row} ${column}`, { row, column, kind });
      }
    }
    return [...walls.values()];
  }

  #flood(start: Cell): void {
    const layout = layoutOf(this.map);
    const queue = [start];
    for (const { row, column } of queue) {
      const cell = cellAt(layout, row, column);
      const hidden = layout.doors[cell]?.kind === 'secret_wall' && !this.#known.has(cell);
      if (cell === WALL || hidden || this.has(row, column)) continue;
      this.#reached.add(row * layout.width + column);
      this.floor.push({ row, column });
      for (const [down, across] of SIDES) queue.push({ row: row + down, column: column + across });
    }
  }
}
