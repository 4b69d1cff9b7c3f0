// What the room says about cups and leagues.

import type { TeamCount } from './view.ts';

export const CUP_FORMATS = ['points', 'knockout', 'swiss'] as const;
export type CupFormat = (typeof CUP_FORMATS)[number];

/** Of a cup, and of each of its rounds. A round that is `waiting` has been drawn. */
export type CupPhase = 'waiting' | 'playing' | 'finished';

export interface RoundRules {
  readonly game: string;
  readonly map: string;
  readonly settings: object;
  readonly teams: TeamCount;
}

export interface TableResult {
  /** For each of the table's entrants, counted among them alone. Null for one who did not come. */
  readonly places: readonly (number | null)[];
  /** Of an entrant who had nobody but bots to play. */
  readonly beatBots?: boolean;
  /** The id of the round's record and replay, if one was played. */
  readonly replay?: string;
  /** Absent when play decided it. */
  readonly by?: 'walkover' | 'broken_off' | 'host';
}

/** `at` is in milliseconds since 1970. Rounds and tables count from 1. */
export type Correction = { readonly at: number } & (
  | {
      readonly type: 'result' | 'replay';
      readonly round: number;
      readonly table: number;
      readonly before: TableResult | null;
      /** Of a `result`. */
      readonly places?: TableResult['places'];
    }
  | { readonly type: 'enter' | 'withdraw'; readonly person: string }
);

export interface CupPerson {
  readonly person: string;
  readonly name: string;
}

/** What a knockout's table plays for. */
export interface Stake {
  /** The best place that is still open to its entrants, and how many entrants are after that place. */
  readonly place: number;
  readonly field: number;
  /** How many of the table stay in the running for it. */
  readonly through: number;
}

export interface CupTableView {
  /** Indexes into the cup's `entrants`. */
  readonly entrants: readonly number[];
  /** The code of its match, while that is open. */
  readonly match?: string;
  readonly result?: TableResult;
  /** What the result gave each entrant. A knockout has `order` instead: its entrants, best first, with no ties. */
  readonly points?: readonly number[];
  readonly order?: readonly number[];
  readonly stake?: Stake;
}

export interface CupRoundView extends RoundRules {
  readonly phase: CupPhase;
  readonly tables: readonly CupTableView[];
  readonly byes: readonly number[];
}

export interface CupStanding extends CupPerson {
  /** Equals share one, as do those of one team. */
  readonly place: number;
  readonly points: number;
  /** What separates equal points, weightiest first. */
  readonly tieBreaks: readonly number[];
  readonly entrant: number;
  /** The place and the points before the latest round that has begun. */
  readonly before: { readonly place: number; readonly points: number };
}

/** `api/cups/ID`, a line of `api/cups`, and `clients/lobby/cup`. */
export interface CupView {
  readonly id: string;
  readonly title: string;
  readonly format: CupFormat;
  readonly phase: CupPhase;
  readonly league: string | null;
  /** Milliseconds since 1970. */
  readonly startedAt: number;
  readonly endedAt: number | null;
  /** By seed. Each is one person, or a fixed team. */
  readonly entrants: readonly (readonly (CupPerson & { readonly withdrawn?: boolean })[])[];
  /** Those that have been drawn. */
  readonly rounds: readonly CupRoundView[];
  /** The game of each round that is still to be drawn. */
  readonly ahead: readonly string[];
  /** Best first, with a line for each person. */
  readonly standings: readonly CupStanding[];
  readonly corrections: readonly Correction[];
}

/** What changes too often to be part of the view. */
export interface CupStatus {
  readonly id: string;
  /** Another one whenever the view is. */
  readonly revision: string;
  /** Whole seconds until the round that is waiting begins by itself. Null if none is going to. */
  readonly startsIn: number | null;
  readonly paused: boolean;
}

export interface LeagueStanding extends CupPerson {
  readonly place: number;
  readonly points: number;
  /** What each of the league's cups gave them. Null for one that they were not in. */
  readonly cups: readonly (number | null)[];
}

/** `api/league?name=NAME` */
export interface League {
  readonly name: string;
  /** Those that have finished, oldest first. */
  readonly cups: readonly Pick<CupView, 'id' | 'title' | 'startedAt'>[];
  readonly standings: readonly LeagueStanding[];
}

/** A round of a game that suits a cup, from which the presets are made. */
export interface ShortRound {
  /** People at a table. */
  readonly size: number;
  readonly settings: object;
  /** The longest that it lasts, or the name of the setting that says so. */
  readonly minutes: number | string;
}
