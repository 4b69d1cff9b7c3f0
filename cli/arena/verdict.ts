// How a game of a contest ended, for each of its sides.

import { renumbered } from '#common/cup/progress.ts';
import type { Result } from '#common/protocol/view.ts';
import type { Fault } from '../programs/faults.ts';
import { lineupOf, type Pairing } from './schedule.ts';

export interface Verdict {
  /** By side, which is a seat unless teams play. Null for one that forfeited. */
  readonly places: readonly (number | null)[];
  /** The game's own word, `forfeit` or `time`. */
  readonly ending: string;
  /** By side. The fault of any of its programs forfeits the game. */
  readonly faults: ReadonlyMap<number, Fault>;
  /** Of play, by the game's clock. */
  readonly seconds: number;
  readonly result: Result | null;
}

export function tooFewLeft({ sides }: Pairing, faults: Verdict['faults']): boolean {
  return sides.length - faults.size < 2;
}

/** With no result, all who have not forfeited draw. */
export function verdictOf(
  pairing: Pairing,
  faults: Verdict['faults'],
  result: Result | null,
  seconds: number,
): Verdict {
  const lineup = lineupOf(pairing);
  const placeOf = (side: number): number =>
    result?.ranking.find(({ seat }) => lineup[seat]?.side === side)?.place ?? 1;
  const places = renumbered(pairing.sides.map((_, side) => (faults.has(side) ? null : placeOf(side))));
  const forfeit = faults.size > 0 && (!result || tooFewLeft(pairing, faults));
  return {
    places,
    ending: forfeit ? 'forfeit' : (result?.ending ?? 'time'),
    faults,
    seconds: Math.round(seconds),
    result,
  };
}
