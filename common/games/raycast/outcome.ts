// When a round is over, and who stands where.

import type { Outcome } from '#common/game/contract.ts';
import { type Player, type RaycastRound, ticksLeft } from './state.ts';
import type { RaycastEnding, RaycastStanding } from './view.ts';

export interface RaycastOutcome extends Outcome {
  readonly ranking: readonly RaycastStanding[];
  readonly ending: RaycastEnding;
}

/** What ranks a player, weightiest first. With unlimited lives only leavers are out, and when is no merit. */
function merits({ avatar, since }: Player): number[] {
  const { status, lives, kills, treasure, deaths } = avatar;
  const out = status === 'out';
  return [Number(!out), out && lives !== null ? since : 0, kills, treasure, -deaths];
}

function isAhead(a: Player, b: Player): boolean {
  const theirs = merits(b);
  const leads = merits(a).map((merit, index) => merit - (theirs[index] ?? 0));
  return (leads.find((lead) => lead !== 0) ?? 0) > 0;
}

function rank(players: readonly Player[]): RaycastStanding[] {
  const standings = players.map((player): RaycastStanding => {
    const { seat, kills, deaths, treasure, fired } = player.avatar;
    const place = 1 + players.filter((other) => isAhead(other, player)).length;
    return { seat, place, kills, deaths, treasure, fired };
  });
  return standings.sort((a, b) => a.place - b.place);
}

export function outcome(round: RaycastRound): RaycastOutcome | null {
  const { players } = round.state;
  const left = players.filter(({ avatar }) => avatar.status !== 'out').length;
  if (left > 1 && ticksLeft(round) > 0) return null;
  const ranking = rank(players);
  const [first, second] = ranking;
  const winner = first && left > 0 && second?.place !== 1 ? first.seat : null;
  return { winner, ranking, ending: left > 1 ? 'time' : 'survivor' };
}
