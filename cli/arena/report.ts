// What a contest has to tell: the shape of `--json` and of results.json, and how the points are counted.

import type { Result } from '#common/protocol/view.ts';
import type { Entrant } from './entrants.ts';
import type { Fault } from './faults.ts';
import type { OutputFolder } from './output-folder.ts';
import type { Verdict } from './referee.ts';
import type { Pairing, Starter } from './schedule.ts';

export interface GameReport {
  readonly number: number;
  readonly seed: number;
  /** By seat, or by team. A team's `log` is that of its first copy. */
  readonly players: readonly { name: string; fault: Fault | null; log: string | null }[];
  readonly winner: string | null;
  readonly ending: string;
  readonly seconds: number;
  readonly result: Result | null;
  readonly replay: string | null;
}

export interface EntrantRecord {
  readonly place: number;
  readonly name: string;
  readonly points: number;
  readonly played: number;
  readonly won: number;
  readonly drawn: number;
  readonly lost: number;
  /** Of those lost. */
  readonly forfeited: number;
}

export interface ContestReport {
  readonly game: string;
  readonly map: string;
  readonly settings: object;
  readonly seed: number;
  readonly speed: number;
  /** More than there are `games` if the contest was stopped. */
  readonly planned: number;
  readonly folder: string;
  readonly standings: readonly EntrantRecord[];
  readonly games: readonly GameReport[];
}

export function reportGame(
  pairing: Pairing,
  lineup: readonly Starter[],
  { winner, ending, faults, seconds, result }: Verdict,
  folder: OutputFolder,
  recorded: boolean,
): GameReport {
  const { number, seed, sides } = pairing;
  return {
    number,
    seed,
    players: sides.map(({ name, command }, side) => ({
      name,
      fault: faults.get(side) ?? null,
      log:
        command === undefined
          ? null
          : folder.logOf(pairing, lineup.find((one) => one.side === side)?.name ?? name),
    })),
    winner: sides[winner ?? -1]?.name ?? null,
    ending,
    seconds,
    result,
    replay: recorded ? folder.replayOf(pairing) : null,
  };
}

/** A win is a point, and a draw a half. Wins break ties, and those still level share a place. */
export function rank(entrants: readonly Entrant[], games: readonly GameReport[]): EntrantRecord[] {
  const records = entrants.map(({ name }) => recordOf(name, games));
  const order = (a: Omit<EntrantRecord, 'place'>, b: typeof a): number =>
    b.points - a.points || b.won - a.won;
  records.sort(order);
  return records.map((one) => ({ place: 1 + records.findIndex((other) => order(one, other) === 0), ...one }));
}

function recordOf(name: string, games: readonly GameReport[]): Omit<EntrantRecord, 'place'> {
  const own = games.flatMap(({ players, winner }) =>
    players.flatMap((player) => (player.name === name ? [{ winner, fault: player.fault }] : [])),
  );
  const won = own.filter(({ winner }) => winner === name).length;
  const drawn = own.filter(({ winner, fault }) => winner === null && !fault).length;
  const forfeited = own.filter(({ fault }) => fault).length;
  const played = own.length;
  return { name, points: won + drawn / 2, played, won, drawn, lost: played - won - drawn, forfeited };
}
