import type { Deal, GameTypes } from '#common/game/contract.ts';

/** Puts the seats on so many teams in turn. With 0, everyone plays alone. */
export function inTurn(seats: readonly number[], count: number): Deal<GameTypes>['teams'] {
  return count > 0
    ? { count, bySeat: Object.fromEntries(seats.map((seat) => [seat, seat % count])) }
    : undefined;
}
