// With nothing better to do a bot goes where it has not been for longest, and so combs the whole map.

import { between } from 'sala/game';
import { cellOf } from './bot-geometry.ts';
import { trimMemory } from './bot-mind.ts';
import { type Reach, SIDES } from './bot-paths.ts';
import type { Scene } from './bot-scene.ts';
import { ticks } from './bot-skills.ts';
import { type Cell, cellAt, type Layout, OPEN, WALL } from './layout.ts';
import { middleOf, type Point } from './walk.ts';

/** The side of the squares by which it remembers where it has been, in cells. */
const DISTRICT = 4;
/** When it is taken to have been in a district that it has never seen. */
const LONG_AGO = -ticks(60);
/** How many of the cells in reach it considers. */
const SAMPLE = 48;
/** Up to this many steps, farther is better. */
const STROLL = 16;
/** What a dead end counts for, since walking past shows nothing of who hides there. */
const NOOK = 3;
const DISTRICTS_REMEMBERED = 512;

export function noteVisit({ mind, me, ground }: Scene): void {
  mind.visited[districtOf(ground.layout, cellOf(me))] = mind.clock;
}

export function forgetOldVisits({ mind: { visited }, ground }: Scene): void {
  if (ground.layout.cells.length <= DISTRICTS_REMEMBERED * DISTRICT ** 2) return;
  trimMemory(visited, DISTRICTS_REMEMBERED, (district) => -(visited[district] ?? 0));
}

/** Where it was already roaming to, if it has yet to get there. */
export function placeToRoam({ mind, me, ground: { layout } }: Scene, reach: Reach): Point {
  const goal = mind.errand?.purpose === 'roam' ? mind.errand.route.at(-1) : undefined;
  if (goal && reach.stepsTo(cellOf(goal)) < Infinity) return goal;

  let best = { cell: cellOf(me), appeal: 0 };
  const spacing = Math.max(1, reach.cells.length / SAMPLE);
  for (let index = between(mind.random, 0, spacing); index < reach.cells.length; index += spacing) {
    const cell = reach.cells[Math.floor(index)];
    if (!cell || cellAt(layout, cell.row, cell.column) !== OPEN) continue;
    const absence = 1 + mind.clock - (mind.visited[districtOf(layout, cell)] ?? LONG_AGO);
    const novelty = absence * Math.min(reach.stepsTo(cell), STROLL) * (isDeadEnd(layout, cell) ? NOOK : 1);
    const appeal = novelty * between(mind.random, 0.5, 1);
    if (appeal > best.appeal) best = { cell, appeal };
  }
  return middleOf(best.cell);
}

function isDeadEnd(layout: Layout, { row, column }: Cell): boolean {
  return SIDES.filter((side) => cellAt(layout, row + side.row, column + side.column) === WALL).length === 3;
}

function districtOf({ width }: Layout, { row, column }: Cell): number {
  return Math.floor(row / DISTRICT) * Math.ceil(width / DISTRICT) + Math.floor(column / DISTRICT);
}
