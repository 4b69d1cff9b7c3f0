// Fixes a round's record at its end: the result that every screen, file and route shows, and whom it rates.

import { EARLY_FORFEIT_SECONDS, RATED_TIME_LIMIT_SECONDS } from '#common/protocol/limits.ts';
import { hasWon, type RankingLine, type Result, type UnratedReason } from '#common/protocol/view.ts';
import type { Awards } from '../game/contract.ts';
import type { TeamStanding } from '../protocol/view.ts';
import { awardsFor } from './awards.ts';
import { departureOf, type Entry, type Participant } from './round-record.ts';
import type { Seat } from './seating.ts';

/** Someone whom a round rates. */
export interface Entrant {
  /** A built-in bot's is `level N`, which no person's id can be. */
  readonly person: string;
  readonly place: number;
  readonly won: boolean;
  readonly team?: number;
  /** Left a team that played on. */
  readonly deserted?: boolean;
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
  /** None when everyone played alone. */
  readonly teams: readonly TeamStanding[];
  readonly awards: Awards | undefined;
  readonly tickRate: number;
  readonly ticks: number;
  /** Seconds, in a game that has one. */
  readonly timeLimit: number | undefined;
}

export function conclude(finish: Finish, attendance: Attendance): Conclusion {
  const { ending, teams } = finish;
  const lines = finish.ranking
    .map(([who, standing]) => {
      const place = who.team === undefined ? standing.place : placeOnTeam(who, teams);
      return { who, line: lineOf(who, { ...standing, place }, finish.tickRate, attendance) };
    })
    .sort((a, b) => a.line.place - b.line.place || (a.who.team ?? 0) - (b.who.team ?? 0));
  const ranking = lines.map(({ line }) => line);
  const awards = awardsFor(finish.awards ?? {}, ranking);
  const outcome = { ...winnersOf(finish, ranking), ranking, ...(awards.length > 0 && { awards }), ending };
  const entrants = lines.map(({ who, line }) => ({
    person: ratingHolder(who),
    place: line.place,
    won: hasWon(outcome, line),
    ...(who.team !== undefined && { team: who.team, deserted: line.place > teams.length }),
  }));
  const alone = entrants.every(({ person }) => person === entrants[0]?.person);
  const unrated = alone ? 'same_player' : whyUnrated(finish, attendance);
  if (unrated) return { result: { ...outcome, rated: false, unrated }, entrants: [] };
  return { result: { ...outcome, rated: true }, entrants };
}

/** Whose rating a seat plays with. */
export function ratingHolder({ person, level }: Pick<Entry, 'person' | 'level'>): string {
  return person ?? `level ${level}`;
}

function placeOnTeam(who: Participant, teams: Finish['teams']): number {
  const standing = departureOf(who)?.forfeit ? undefined : teams.find(({ team }) => team === who.team);
  return standing?.place ?? teams.length + 1;
}

function winnersOf(
  { winner, teams }: Finish,
  ranking: readonly RankingLine[],
): Pick<Result, 'winner' | 'winners' | 'winningTeam' | 'teams'> {
  const [first, second] = teams;
  if (!first) return { winner, winners: winner === null ? [] : [winner] };
  const best = second?.place === 1 ? [] : ranking.filter(({ team, left }) => team === first.team && !left);
  const winners = best.map(({ seat }) => seat);
  return { winner: winners[0] ?? null, winners, winningTeam: best.length > 0 ? first.team : null, teams };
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
    ...(who.team !== undefined && { team: who.team }),
    place,
    ...figures,
    ...(left && { left }),
    ...(!left && silent.includes(seat) && { away: true }),
    ...(!throughout && { stints }),
  };
}
