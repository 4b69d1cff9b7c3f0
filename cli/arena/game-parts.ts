// What the ways of playing a game of a contest have in common.

import type { Logger } from 'pino';
import type { BotLog } from '../programs/bot-log.ts';
import type { Fault } from '../programs/faults.ts';
import type { Program } from '../programs/program.ts';
import type { TurnTaker } from '../programs/turn-taker.ts';
import type { ProgramEntrant } from './entrants.ts';
import type { OutputFolder } from './output-folder.ts';
import type { Rules } from './rules.ts';

export interface Contest {
  readonly rules: Rules;
  readonly folder: OutputFolder;
  readonly sandbox: boolean;
  /** By name, for each entrant that takes turns: how it has failed to answer at all, or null once it has answered. */
  readonly silences: Map<string, Fault[] | null>;
  readonly log: Logger;
  readonly stop: AbortSignal;
}

/** What a seat's program has done wrong without forfeiting. */
export interface Conduct {
  refused: number;
  readonly warnings: string[];
}

export interface ProgramSeat {
  readonly seat: number;
  readonly side: number;
  readonly name: string;
  readonly entrant: ProgramEntrant;
  readonly output: BotLog;
  readonly conduct: Conduct;
  program?: Program;
  /** Once it is known to take turns. */
  taker?: TurnTaker;
}

/** What to undo, in the order in which it was done. */
export type Undo = (() => unknown)[];
