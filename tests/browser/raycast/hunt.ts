// Plays a little, for a screenshot: fetches a gun by the shortest way, and finds someone to face.

import { type Cell, cellAt, layoutOf, OPEN } from '#common/games/raycast/layout.ts';
import type { RaycastMap } from '#common/games/raycast/map.ts';
import { canSee, distanceBetween, trace } from '#common/games/raycast/sight.ts';
import type { PlayerView, RaycastView } from '#common/games/raycast/view.ts';
import { middleOf, type Point } from '#common/games/raycast/walk.ts';

export function angleTo(from: Point, to: Point): number {
  return (Math.atan2(from.y - to.y, to.x - from.x) * 180) / Math.PI;
}

/** The middle of the next cell on the way to the nearest goal. */
export function nextStep(map: RaycastMap, from: Point, goals: readonly Point[]): Point | undefined {
  const layout = layoutOf(map);
  const queue = goals.map(({ x, y }): Cell => ({ row: Math.floor(y), column: Math.floor(x) }));
  const seen = new Set<string>();
  for (const cell of queue) {
    for (const [down, across] of [
      [0, 1],
      [1, 0],
      [0, -1],
      [-1, 0],
    ] as const) {
      const [row, column] = [cell.row + down, cell.column + across];
      if (row === Math.floor(from.y) && column === Math.floor(from.x)) return middleOf(cell);
      const content = cellAt(layout, row, column);
      if (seen.has(`${row} ${column}`) || (content !== OPEN && layout.doors[content]?.kind !== 'door'))
        continue;
      seen.add(`${row} ${column}`);
      queue.push({ row, column });
    }
  }
  return undefined;
}

/** Whether the view is of a room, and not of a wall or a door post close by. */
export function hasVista(map: RaycastMap, { doors }: RaycastView, own: PlayerView): boolean {
  const ground = { layout: layoutOf(map), doors };
  return [-36, -24, -12, 0, 12, 24, 36].every((aside) => trace(ground, own, own.angle + aside) > 2.4);
}

/** Nearest first. */
export function opponentsInSight(
  map: RaycastMap,
  { players, doors }: RaycastView,
  own: PlayerView,
): PlayerView[] {
  const ground = { layout: layoutOf(map), doors };
  return players
    .filter((other) => other.seat !== own.seat && other.status === 'alive' && canSee(ground, own, other))
    .sort((a, b) => distanceBetween(own, a) - distanceBetween(own, b));
}
