// A cup as it is stored. It is plain data that is never changed in place, and all else is worked out from it.

import type { Correction, CupFormat, RoundRules, TableResult } from '../protocol/cups.ts';
import type { BotLevel } from '../protocol/view.ts';

export interface PlannedRound extends RoundRules {
  /** The most entrants at a table. */
  readonly size: number;
}

/** A person, or a fixed team. Elsewhere an entrant is its index in `entrants`, which is also its seed. */
export interface CupEntrant {
  readonly people: readonly string[];
  /** The index of the first round that it can be drawn in. */
  readonly since: number;
}

export interface CupTable {
  readonly entrants: readonly number[];
  /** The code of the match that plays it, or did. */
  readonly match?: string;
  readonly result?: TableResult;
}

/** An entrant who is at no table and has no bye was away, or is out. */
export interface Draw {
  readonly tables: readonly CupTable[];
  readonly byes: readonly number[];
}

export interface CupRound extends Draw {
  /** Until then it is drawn anew at every change. */
  readonly begun: boolean;
}

export interface Cup {
  readonly id: string;
  readonly title: string;
  readonly format: CupFormat;
  readonly league: string | null;
  readonly plan: readonly PlannedRound[];
  /** 0 when persons enter alone. */
  readonly teamSize: number;
  /** In a knockout, those who are out play for the lower places. */
  readonly playOn: boolean;
  /** Seconds between rounds. Null when the host starts each. */
  readonly auto: number | null;
  /** Of the bots that fill seats. */
  readonly level: BotLevel;
  /** Decides all that is left to chance. */
  readonly seed: number;
  readonly entrants: readonly CupEntrant[];
  /** Persons. */
  readonly withdrawn: readonly string[];
  readonly rounds: readonly CupRound[];
  readonly corrections: readonly Correction[];
  /** The host has ended it, so no other round is drawn. */
  readonly closing: boolean;
  /** Milliseconds since 1970. */
  readonly startedAt: number;
  readonly endedAt: number | null;
}

/** The last of the plan repeats. */
export function planOf({ plan }: Pick<Cup, 'plan'>, round: number): PlannedRound {
  const planned = plan[round] ?? plan.at(-1);
  if (!planned) throw new Error('a cup has no plan');
  return planned;
}

export function isComplete({ begun, tables }: CupRound): boolean {
  return begun && tables.every(({ result }) => result);
}

export function begunRounds({ rounds }: Cup): CupRound[] {
  return rounds.filter(({ begun }) => begun);
}

/** Those of an entrant who have not been withdrawn. */
export function membersOf({ entrants, withdrawn }: Cup, entrant: number): string[] {
  return entrants[entrant]?.people.filter((person) => !withdrawn.includes(person)) ?? [];
}

export function activeEntrants(cup: Cup): number[] {
  return [...cup.entrants.keys()].filter((entrant) => membersOf(cup, entrant).length > 0);
}
