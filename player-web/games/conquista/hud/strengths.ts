// How each side stands.

import type { ConquistaView } from '#common/games/conquista/view.ts';

/** By seat, the population in cities and on the road. A player who is out has no entry. */
export function strengthsOf({ cities, moves }: ConquistaView): Map<number, number> {
  const strengths = new Map<number, number>();
  const add = (seat: number, troops: number): unknown =>
    strengths.set(seat, (strengths.get(seat) ?? 0) + troops);
  for (const { owner, population } of cities) if (owner !== null) add(owner, population ?? 0);
  for (const { owner, troops } of moves) add(owner, troops);
  return strengths;
}
