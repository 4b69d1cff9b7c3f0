// When a round is over, and who stands where.

import { type Merits, type Outcome, rank, soleLeader, type Teams } from 'sala/game';
import {
  areAllies,
  hasRunOver,
  isOvertime,
  type Player,
  type RaycastRound,
  type RaycastState,
  type RaycastTypes,
  ticksLeft,
} from './state.ts';
import type { RaycastEnding, RaycastStanding, ScoreView, Tally } from './view.ts';

export interface RaycastOutcome extends Outcome {
  readonly ranking: readonly RaycastStanding[];
  readonly ending: RaycastEnding;
}

type Endurance = Pick<ScoreView, 'status' | 'lives' | 'outAt'>;
type Line = Endurance & Pick<Tally, 'kills' | 'treasure' | 'deaths'> & Partial<Pick<Tally, 'captures'>>;

export function tallyOf({ avatar: { kills, deaths, treasure, fired }, captures, defences }: Player): Tally {
  return { kills, deaths, treasure, fired, captures, defences };
}

/** The replays of the first release have no `captures`. */
export function meritsOf({ captures = 0, kills, treasure, deaths }: Omit<Line, keyof Endurance>): Merits {
  return [captures, kills, treasure, -deaths];
}

/** For the result and the scoreboard alike. With unlimited lives only leavers are out, and when is no merit. */
export function rankPlayers<One extends Line>(players: readonly One[]): [player: One, place: number][] {
  return rank(players, (player) => [...endurance(player), ...meritsOf(player)]);
}

/** The replays of the first release have no `outAt`. */
function endurance({ status, lives, outAt }: Endurance): Merits {
  return [Number(status !== 'out'), lives === null ? 0 : (outAt ?? 0)];
}

/** 2 stands for any more. */
function sidesLeft({ players }: RaycastState): number {
  const first = players.find(({ avatar }) => avatar.status !== 'out')?.avatar;
  if (!first) return 0;
  return players.some(
    ({ avatar }) => avatar.status !== 'out' && avatar !== first && !areAllies(avatar, first),
  )
    ? 2
    : 1;
}

function endingOf(round: RaycastRound, left: number): RaycastEnding | undefined {
  const { settings, state } = round;
  if (left < 2) return 'survivor';
  if (state.flags.length > 0 && hasRunOver(round) && !isOvertime(round)) return 'overtime';
  if (state.flags.length > 0 && state.teams.some(({ score }) => score >= settings.captures))
    return 'captures';
  return ticksLeft(round) === 0 ? 'time' : undefined;
}

export function outcome(round: RaycastRound, timeUp = false): RaycastOutcome | null {
  const left = sidesLeft(round.state);
  const ending = endingOf(round, left) ?? (timeUp ? 'time' : undefined);
  if (!ending) return null;
  const lines = round.state.players.map((player) => ({
    ...player.avatar,
    captures: player.captures,
    player,
  }));
  const ranking = rankPlayers(lines).map(([{ seat, player }, place]) => ({
    seat,
    place,
    ...tallyOf(player),
  }));
  return { winner: left > 0 ? soleLeader(ranking) : null, ranking, ending };
}

/** A team lasts as long as its last player. Among those that last alike, the score decides. */
export const teams: Teams<RaycastTypes> = {
  standing({ state }, team) {
    const members = state.players.map(({ avatar }) => avatar).filter((avatar) => avatar.team === team);
    const [[last] = []] = rank(members, endurance);
    const score = state.teams[team]?.score ?? 0;
    return { score, merits: [...(last ? endurance(last) : [0, 0]), score] };
  },
};
