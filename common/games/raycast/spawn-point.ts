// Where a player appears: far from opponents, out of their sight if possible, and facing open space.

import { between, type Random } from 'sala/game';
import { type Cell, cellAt, type Layout, OPEN } from './layout.ts';
import { canSee, distanceBetween, trace } from './sight.ts';
import { SPAWNING } from './tuning.ts';
import { type Ground, middleOf, type Point } from './walk.ts';

const FACINGS = [0, 90, 180, 270, 45, 135, 225, 315];
/** Degrees. A fan of looks prefers a room or a corridor to a glimpse past a corner. */
const FAN = [-12, 0, 12];

export function chooseSpawn(
  ground: Ground,
  spawns: readonly Cell[],
  { opponents, allies }: Readonly<Record<'opponents' | 'allies', readonly Point[]>>,
  random: Random,
): Point & { readonly angle: number } {
  const points = sample(spawns, random);
  const isApart = (place: Point): boolean => allies.every((ally) => distanceBetween(ally, place) >= 1);
  const free = points.filter(
    (cell) =>
      isApart(middleOf(cell)) &&
      opponents.every((opponent) => distanceBetween(opponent, middleOf(cell)) > SPAWNING.crowded),
  );
  const floor = (free.length > 0 ? free : floorAround(ground.layout, points)).map(middleOf);
  const places = floor.some(isApart) ? floor.filter(isApart) : floor;
  const place = best(places, (one) => safety(ground, one, opponents) * between(random, 1 - SPAWNING.luck, 1));
  const angle = best(FACINGS, (facing) =>
    FAN.reduce((space, turn) => space + trace(ground, place, facing + turn), 0),
  );
  return { ...place, angle };
}

/** All of them, or so many as are worth weighing, spread evenly from a place that chance picks. */
function sample(points: readonly Cell[], random: Random): readonly Cell[] {
  const spacing = points.length / SPAWNING.weighed;
  if (spacing <= 1) return points;
  const first = between(random, 0, spacing);
  return Array.from(
    { length: SPAWNING.weighed },
    (_, at) => points[Math.floor(first + at * spacing)] ?? [],
  ).flat();
}

function safety(ground: Ground, place: Point, opponents: readonly Point[]): number {
  const distances = opponents.map((opponent) => distanceBetween(opponent, place));
  let least = Math.min(ground.layout.width + ground.layout.height, ...distances);
  for (const opponent of opponents) {
    const ifSeen = distanceBetween(opponent, place) * SPAWNING.seen;
    // A look across a large map is dear, so it is taken only where it could matter.
    if (ifSeen < least && canSee(ground, opponent, place)) least = ifSeen;
  }
  return least;
}

/** Nearest first. It passes no door, so that nobody appears in a vault. */
function floorAround(layout: Layout, points: readonly Cell[]): Cell[] {
  const found = new Map(points.map((cell) => [cell.row * layout.width + cell.column, cell]));
  for (const { row, column } of found.values()) {
    if (found.size >= SPAWNING.overflow) break;
    const neighbours = [-1, 1].flatMap((step) => [
      { row: row + step, column },
      { row, column: column + step },
    ]);
    for (const next of neighbours) {
      if (cellAt(layout, next.row, next.column) === OPEN)
        found.set(next.row * layout.width + next.column, next);
    }
  }
  return [...found.values()];
}

function best<T>(options: readonly T[], score: (option: T) => number): T {
  const scored = options.map((option) => ({ option, score: score(option) }));
  return scored.reduce((leader, next) => (next.score > leader.score ? next : leader)).option;
}
