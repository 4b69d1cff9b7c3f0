// When a round is over, and who stands where.

import type { Outcome } from '#common/game/contract.ts';
import { type Merits, rank, soleLeader } from '#common/game/ranking.ts';
import { type RaycastRound, ticksLeft } from './state.ts';
import type { RaycastEnding, RaycastStanding, ScoreView, Tally } from './view.ts';

export interface RaycastOutcome extends Outcome {
  readonly ranking: readonly RaycastStanding[];
  readonly ending: RaycastEnding;
}

export function tallyOf({ kills, deaths, treasure, fired }: Tally): Tally {
  return { kills, deaths, treasure, fired };
}

export function meritsOf({ kills, treasure, deaths }: Omit<Tally, 'fired'>): Merits {
  return [kills, treasure, -deaths];
}

/** For the result and the scoreboard alike. With unlimited lives only leavers are out, and when is no merit. */
export function rankPlayers<Line extends ScoreView>(
  players: readonly Line[],
): [player: Line, place: number][] {
  return rank(players, (player) => [
    Number(player.status !== 'out'),
    // The replays of the first release have no `outAt`.
    player.lives === null ? 0 : (player.outAt ?? 0),
    ...meritsOf(player),
  ]);
}

export function outcome(round: RaycastRound, timeUp = false): RaycastOutcome | null {
  const { players } = round.state;
  const left = players.filter(({ avatar }) => avatar.status !== 'out').length;
  if (left > 1 && ticksLeft(round) > 0 && !timeUp) return null;
  const ranking = rankPlayers(players.map(({ avatar }) => avatar)).map(([player, place]) => ({
    seat: player.seat,
    place,
    ...tallyOf(player),
  }));
  return { winner: left > 0 ? soleLeader(ranking) : null, ranking, ending: left > 1 ? 'time' : 'survivor' };
}
