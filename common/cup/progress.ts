// How a cup goes from round to round. Each function gives a new cup, and `advance` follows every one of them.

import { createRandom, shuffled } from '../game/random.ts';
import { rank } from '../game/ranking.ts';
import type { CupPhase, TableResult } from '../protocol/cups.ts';
import { drawKnockout, groupsByRound, knockoutLength } from './knockout.ts';
import { pair } from './pairing.ts';
import {
  activeEntrants,
  begunRounds,
  type Cup,
  type CupTable,
  type Draw,
  isComplete,
  planOf,
} from './record.ts';
import { standingsOf } from './standings.ts';

/** Both count from 0. */
export interface TableIndex {
  readonly round: number;
  readonly table: number;
}

export function phaseOf({ rounds, endedAt }: Cup): CupPhase {
  if (endedAt !== null) return 'finished';
  return rounds.at(-1)?.begun ? 'playing' : 'waiting';
}

/** How many rounds it will have had at its end. */
export function lengthOf(cup: Cup): number {
  if (cup.endedAt !== null || cup.closing) return cup.rounds.length;
  return cup.format === 'knockout' ? knockoutLength(cup) : cup.plan.length;
}

/** Draws the next round, or ends the cup, unless a round is being played. Only a knockout draws those who are `away`. */
export function advance(cup: Cup, away: ReadonlySet<number>, now: number): Cup {
  const played = { ...cup, rounds: begunRounds(cup) };
  if (!played.rounds.every(isComplete)) return { ...played, endedAt: null };
  const next = cup.closing ? undefined : draw(played, away);
  if (!next) return { ...played, endedAt: cup.endedAt ?? now };
  return { ...played, rounds: [...played.rounds, { ...next, begun: false }], endedAt: null };
}

function draw(cup: Cup, away: ReadonlySet<number>): Draw | undefined {
  const round = cup.rounds.length;
  if (cup.format === 'knockout') return drawKnockout(cup, groupsByRound(cup).at(-1) ?? [], round);
  const active = new Set(activeEntrants(cup));
  if (round >= cup.plan.length || active.size < 2) return undefined;
  const swiss = cup.format === 'swiss';
  const order = swiss
    ? standingsOf(cup).map(({ entrant }) => entrant)
    : shuffled(createRandom(cup.seed + round), [...cup.entrants.keys()]);
  const present = order.filter((entrant) => active.has(entrant) && !away.has(entrant));
  return pair(present, planOf(cup, round).size, cup.rounds, swiss);
}

export function begin(cup: Cup): Cup {
  return { ...cup, rounds: cup.rounds.map((round) => ({ ...round, begun: true })) };
}

export function changeTable(cup: Cup, at: TableIndex, change: Omit<CupTable, 'entrants'>): Cup {
  const rounds = cup.rounds.map((round, index) => {
    const table = index === at.round ? round.tables[at.table] : undefined;
    return table ? { ...round, tables: round.tables.with(at.table, { ...table, ...change }) } : round;
  });
  return { ...cup, rounds };
}

/** Closes the gaps in them, such as those that bots left. */
export function renumbered(places: TableResult['places']): (number | null)[] {
  const ranked = rank(
    places.flatMap((place) => place ?? []),
    (place) => [-place],
  );
  return places.map((place) => ranked.find(([was]) => was === place)?.[1] ?? null);
}

/** The result of a table whose round has no result of its own. */
export function brokenOff({ entrants }: CupTable, replay?: string): TableResult {
  return { places: entrants.map(() => 1), by: 'broken_off', replay };
}

/** No other round is drawn. One in which nothing was decided by play is dropped, and any other's open tables are draws. */
export function close(cup: Cup): Cup {
  const rounds = begunRounds(cup).flatMap((round) => {
    if (!isComplete(round) && !round.tables.some(({ result }) => result && result.by !== 'walkover'))
      return [];
    return {
      ...round,
      tables: round.tables.map((table) => ({ ...table, result: table.result ?? brokenOff(table) })),
    };
  });
  return { ...cup, rounds, closing: true };
}
