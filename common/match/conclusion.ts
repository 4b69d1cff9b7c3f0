// Fixes a round's record at its end: the result that every screen, file and route shows, and whom it rates.

import { EARLY_FORFEIT_SECONDS, RATED_TIME_LIMIT_SECONDS } from '#common/protocol/limits.ts';
import { hasWon, type RankingLine, type Result, type UnratedReason } from '#common/protocol/view.ts';
import { departureOf, type Participant } from './round-record.ts';
import type { Seat } from './seating.ts';

/** A rating that a round changes. */
export interface Entrant {
  /** A built-in bot's is `level N`, which no person's id can be. */
  readonly person: string;
  readonly place: number;
  readonly won: boolean;
}

export interface Conclusion {
  readonly result: Result;
  /** Best first. None if the round is not rated. */
  readonly entrants: readonly Entrant[];
}

/** The table as the round ended. */
export interface Attendance {
  readonly seats: readonly Seat[];
  /** The numbers of those whose people had gone silent. */
  readonly silent: readonly number[];
  /** Nobody has been heard since the match was recovered. */
  readonly unattended: boolean;
}

export interface Finish extends Pick<Result, 'winner' | 'ending'> {
  readonly ranking: readonly (readonly [Participant, Pick<RankingLine, 'seat' | 'place'>])[];
  readonly tickRate: number;
  readonly ticks: number;
  /** Seconds, in a game that has one. */
  readonly timeLimit: number | undefined;
}

export function conclude(finish: Finish, attendance: Attendance): Conclusion {
  const { winner, ending } = finish;
  const lines = finish.ranking.map(([who, standing]) => ({
    who,
    line: lineOf(who, standing, finish.tickRate, attendance),
  }));
  const outcome = {
    winner,
    winners: winner === null ? [] : [winner],
    ranking: lines.map(({ line }) => line),
  };
  const everyone = lines.map(({ who, line }) => ({
    person: who.person ?? `level ${who.level}`,
    place: line.place,
    won: hasWon(outcome, line),
  }));
  // Two keys of one person, or two bots of one level, count once, at the better place.
  const entrants = everyone.filter((one) => one === everyone.find(({ person }) => person === one.person));
  const unrated = entrants.length < 2 ? 'same_player' : whyUnrated(finish, attendance);
  if (unrated) return { result: { ...outcome, ending, rated: false, unrated }, entrants: [] };
  return { result: { ...outcome, ending, rated: true }, entrants };
}

/** A round is rated unless something other than play could have decided it. */
function whyUnrated(
  { ranking, ticks, tickRate, timeLimit = Infinity }: Finish,
  { silent, unattended }: Attendance,
): UnratedReason | undefined {
  const everyone = ranking.map(([who]) => who);
  const forfeits = everyone
    .flatMap(({ stints }) => stints)
    .flatMap(({ departure }) => (departure?.forfeit ? departure.reason : []));
  if (timeLimit < RATED_TIME_LIMIT_SECONDS) return 'time_limit';
  if (forfeits.length > 0 && ticks <= EARLY_FORFEIT_SECONDS * tickRate) return 'early_forfeit';
  if (forfeits.includes('kicked')) return 'kicked';
  if (forfeits.includes('dealt')) return 'dealt';

  // One who falls silent loses as one who leaves does. When all do, it was the network or the server.
  const stayers = everyone.filter(
    (who) => who.player !== undefined && (departureOf(who)?.reason ?? 'timeout') === 'timeout',
  );
  const allSilent = stayers.every((who) => departureOf(who) ?? silent.includes(who.seat));
  return allSilent && stayers.length >= (unattended ? 1 : 2) ? 'outage' : undefined;
}

function lineOf(
  who: Participant,
  { seat, place, ...figures }: Pick<RankingLine, 'seat' | 'place'>,
  tickRate: number,
  { seats, silent }: Attendance,
): RankingLine {
  const left = departureOf(who) !== undefined;
  const name = (left ? undefined : seats.find((taken) => taken.seat === seat)?.name) ?? who.name;
  const seconds = (tick: number): number => Math.round((10 * tick) / tickRate) / 10;
  const stints = who.stints.map(({ seat: sat, joined, departure }) => ({
    seat: sat,
    joined: seconds(joined),
    ...(departure && { left: seconds(departure.tick), reason: departure.reason }),
  }));
  const throughout = who.stints.every(({ joined, departure }) => joined === 0 && !departure);
  return {
    seat,
    name,
    person: who.person ?? null,
    bot: who.level !== undefined,
    place,
    ...figures,
    ...(left && { left }),
    ...(!left && silent.includes(seat) && { away: true }),
    ...(!throughout && { stints }),
  };
}
