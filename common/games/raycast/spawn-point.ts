// Where a player appears: far from opponents, out of their sight if possible, and facing open space.

import { between, type Random } from '#common/game/random.ts';
import { type Cell, cellAt, type Layout, OPEN } from './layout.ts';
import { canSee, distanceBetween, trace } from './sight.ts';
import { SPAWNING } from './tuning.ts';
import { type Ground, middleOf, type Point } from './walk.ts';

const FACINGS = [0, 90, 180, 270, 45, 135, 225, 315];
/** Degrees. A fan of looks prefers a room or a corridor to a glimpse past a corner. */
const FAN = [-12, 0, 12];

export function chooseSpawn(
  ground: Ground,
  opponents: readonly Point[],
  random: Random,
): Point & { readonly angle: number } {
  const points = ground.layout.things.filter(({ tile }) => tile === 'spawn');
  const free = points.filter((cell) =>
    opponents.every((opponent) => distanceBetween(opponent, middleOf(cell)) > SPAWNING.crowded),
  );
  const places = (free.length > 0 ? free : floorAround(ground.layout, points)).map(middleOf);
  const place = best(places, (one) => safety(ground, one, opponents) * between(random, 1 - SPAWNING.luck, 1));
  const angle = best(FACINGS, (facing) =>
    FAN.reduce((space, turn) => space + trace(ground, place, facing + turn), 0),
  );
  return { ...place, angle };
}

function safety(ground: Ground, place: Point, opponents: readonly Point[]): number {
  const { width, height } = ground.layout;
  const threats = opponents.map(
    (opponent) => distanceBetween(opponent, place) * (canSee(ground, opponent, place) ? SPAWNING.seen : 1),
  );
  return Math.min(width + height, ...threats);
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
