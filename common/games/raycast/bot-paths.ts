// One bounded breadth-first search tells a bot how far away everything around it is, and the way there.

import { shuffled } from 'sala/game';
import { cellOf } from './bot-geometry.ts';
import type { Scene } from './bot-scene.ts';
import { type Cell, cellAt, OPEN } from './layout.ts';
import { distanceBetween } from './sight.ts';
import { middleOf, type Point } from './walk.ts';

/** The most cells that one search visits, whatever the size of the map. */
const SEARCH_LIMIT = 1600;

export const SIDES: readonly Cell[] = [
  { row: 0, column: 1 },
  { row: 1, column: 0 },
  { row: 0, column: -1 },
  { row: -1, column: 0 },
];

export interface Reach {
  /** Nearest first. */
  readonly cells: readonly Cell[];
  /** In the order that settles ties. It is drawn by lot, or one end of a symmetric map would be the better. */
  readonly sides: readonly Cell[];
  /** Infinity for a cell that the search did not come to. */
  stepsTo(cell: Cell): number;
}

/** Whether it believes that it can get through a cell, opening it if need be. */
export function isPassable(
  { mind, me, skill, ground: { layout } }: Scene,
  row: number,
  column: number,
): boolean {
  const cell = cellAt(layout, row, column);
  if (cell < 0) return cell === OPEN;
  const kind = layout.doors[cell]?.kind;
  if (kind === 'secret_wall') return skill.knowsSecrets;
  return kind === 'door' || me.key || mind.unlocked.includes(cell);
}

export function search(scene: Scene): Reach {
  const { width, height } = scene.ground.layout;
  const start = cellOf(scene.me);
  /** One more than the steps to each cell, so that 0 is unvisited. */
  const marks = new Uint16Array(width * height);
  marks[start.row * width + start.column] = 1;
  const [cells, sides] = [[start], shuffled(scene.mind.random, SIDES)];
  for (const cell of cells) {
    if (cells.length >= SEARCH_LIMIT) break;
    const mark = (marks[cell.row * width + cell.column] ?? 0) + 1;
    for (const side of sides) {
      const row = cell.row + side.row;
      const column = cell.column + side.column;
      if (marks[row * width + column] || !isPassable(scene, row, column)) continue;
      marks[row * width + column] = mark;
      cells.push({ row, column });
    }
  }
  const stepsTo = ({ row, column }: Cell): number =>
    ((column >= 0 && column < width && marks[row * width + column]) || Infinity) - 1;
  return { cells, sides, stepsTo };
}

/** From the middle of the bot's own cell to a place in reach. Of equal ways it takes the straightest. */
export function routeTo(reach: Reach, from: Point, to: Point): Point[] {
  const route = [to];
  let cell: Cell | undefined = cellOf(to);
  while (cell) {
    const { row, column }: Cell = cell;
    const steps: number = reach.stepsTo(cell);
    route.push(middleOf(cell));
    [cell] = reach.sides
      .map((side) => ({ row: row + side.row, column: column + side.column }))
      .filter((next) => reach.stepsTo(next) < steps)
      .sort((a, b) => distanceBetween(from, middleOf(a)) - distanceBetween(from, middleOf(b)));
  }
  return route.reverse();
}

/** The place itself if it is in reach, and otherwise the middle of the nearest cell that is. */
export function nearestTo(reach: Reach, { x, y }: Point): Point {
  if (reach.stepsTo(cellOf({ x, y })) < Infinity) return { x, y };
  const gap = (place: Point): number => distanceBetween(place, { x, y });
  return reach.cells.map(middleOf).reduce((best, place) => (gap(place) < gap(best) ? place : best));
}
