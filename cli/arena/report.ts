// What a contest has to tell: the shape of `--json` and of results.json, and how the points are counted.

import { rank as byMerit } from '#common/game/ranking.ts';
import type { Result } from '#common/protocol/view.ts';
import type { Fault } from '../programs/faults.ts';
import type { Entrant } from './entrants.ts';
import type { ProgramSeat } from './game-parts.ts';
import type { OutputFolder } from './output-folder.ts';
import type { Pairing } from './schedule.ts';
import type { Verdict } from './verdict.ts';

export interface SideReport {
  readonly name: string;
  /** Null if it forfeited. */
  readonly place: number | null;
  readonly fault: Fault | null;
  /** Of a program that takes turns: how many it was late for, how many of its orders were refused, and its first slips. */
  readonly late: number;
  readonly refused: number;
  readonly warnings: readonly string[];
  /** A team's is that of its first copy. */
  readonly log: string | null;
}

export interface GameReport {
  readonly number: number;
  readonly seed: number;
  readonly map: string;
  /** By seat, or by team. */
  readonly players: readonly SideReport[];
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
  readonly late: number;
  /** Where its share of the points lies with 95% confidence, from 0 to 1. */
  readonly range: readonly [low: number, high: number];
}

export interface ContestReport {
  readonly game: string;
  /** The first of `maps`. */
  readonly map: string;
  readonly maps: readonly string[];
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
  seats: readonly ProgramSeat[],
  { places, ending, faults, seconds, result }: Verdict,
  folder: OutputFolder,
  recorded: boolean,
): GameReport {
  const { number, seed, sides, options } = pairing;
  const players = sides.map(({ name }, side): SideReport => {
    const own = seats.filter((one) => one.side === side);
    const fault = faults.get(side) ?? null;
    return {
      name,
      place: places[side] ?? null,
      fault,
      late: sum(own.map(({ taker }) => taker?.late ?? 0)),
      refused: sum(own.map(({ conduct }) => conduct.refused)),
      // Such a fault says all that there is to say.
      warnings:
        fault?.reason === 'never_joined' ? [] : [...new Set(own.flatMap(({ conduct }) => conduct.warnings))],
      log: own[0] ? folder.logOf(pairing, own[0].name) : null,
    };
  });
  const [first, second] = players.filter(({ place }) => place === 1);
  const winner = first && !second ? first.name : null;
  return {
    number,
    seed,
    map: options.mapId,
    players,
    winner,
    ending,
    seconds,
    result,
    replay: recorded ? folder.replayOf(pairing) : null,
  };
}

function sum(figures: readonly number[]): number {
  return figures.reduce((total, figure) => total + figure, 0);
}

/** 1 for being ahead of the other, and a half for a draw. One that forfeits gets nothing. */
export function scoreAgainst({ place }: SideReport, other: SideReport): number {
  if (place === null) return 0;
  return place === other.place ? 0.5 : Number(other.place === null || place < other.place);
}

/** Each entrant's part in each of its games. */
export function gamesByEntrant(
  games: readonly GameReport[],
): Map<string, { game: GameReport; own: SideReport }[]> {
  const parts = new Map<string, { game: GameReport; own: SideReport }[]>();
  for (const game of games) {
    for (const own of game.players) {
      const known = parts.get(own.name) ?? [];
      known.push({ game, own });
      parts.set(own.name, known);
    }
  }
  return parts;
}

/** A game is worth a point, of which an entrant gets the share of its rivals that it beat. Wins break ties. */
export function rank(
  entrants: readonly Pick<Entrant, 'name'>[],
  games: readonly GameReport[],
): EntrantRecord[] {
  const parts = gamesByEntrant(games);
  const records = entrants.map(({ name }) => {
    const own = parts.get(name) ?? [];
    const scores = own.map(({ game: { players }, own: side }) => {
      const rivals = players.filter((other) => other !== side);
      return sum(rivals.map((other) => scoreAgainst(side, other))) / rivals.length;
    });
    const [played, points] = [own.length, Math.round(100 * sum(scores)) / 100];
    const won = own.filter(({ game }) => game.winner === name).length;
    const drawn = own.filter((part) => part.own.place === 1).length - won;
    const forfeited = own.filter((part) => part.own.fault).length;
    const late = sum(own.map((part) => part.own.late));
    return {
      name,
      points,
      played,
      won,
      drawn,
      lost: played - won - drawn,
      forfeited,
      late,
      range: wilson(points, played),
    };
  });
  return byMerit(records, ({ points, won }) => [points, won]).map(([record, place]) => ({
    place,
    ...record,
  }));
}

/** Wilson's score interval, which stays honest for few games and for a clean sweep. */
function wilson(points: number, games: number): [number, number] {
  const z = 1.96;
  const middle = (points + z ** 2 / 2) / (games + z ** 2);
  const spread = (z * Math.sqrt((points * (games - points)) / (games || 1) + z ** 2 / 4)) / (games + z ** 2);
  return [Math.abs(Math.round(100 * (middle - spread))) / 100, Math.round(100 * (middle + spread)) / 100];
}
