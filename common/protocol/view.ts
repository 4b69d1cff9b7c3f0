// What the room says about a match in public.

export type Phase = 'waiting' | 'countdown' | 'playing' | 'finished';

export const START_RULES = ['ready', 'full'] as const;
export type StartRule = (typeof START_RULES)[number];

export const BOT_LEVELS = [1, 2, 3] as const;
export type BotLevel = (typeof BOT_LEVELS)[number];
export const DEFAULT_BOT_LEVEL = 2;

export interface PlayerView {
  readonly seat: number;
  readonly name: string;
  readonly ready: boolean;
  readonly connected: boolean;
  readonly bot: boolean;
  /** Bots only. */
  readonly level?: BotLevel;
  /** While disconnected: the seconds until the seat is freed. */
  readonly heldFor?: number;
}

export interface Standing {
  readonly seat: number;
  readonly place: number;
  /** The game's own figures. */
  readonly [figure: string]: unknown;
}

export interface Result {
  readonly winner: number | null;
  readonly ranking: readonly (Standing & { readonly name: string; readonly bot: boolean })[];
  readonly ending: string;
  /** Of its record and its replay. A round that is played offline has neither. */
  readonly id?: string;
  /** False while the room is still trying to store it. */
  readonly saved?: boolean;
}

/** The part of a match that changes seldom: who sits where, and what they have agreed to play. */
export interface Table {
  readonly match: string;
  readonly game: string;
  readonly title: string;
  readonly phase: Phase;
  /** Whole seconds left while the phase is `countdown`, and otherwise null. */
  readonly countdown: number | null;
  /** A round that was recovered or paused is counting down, or, with no `countdown` yet, waiting for its people. */
  readonly resuming: boolean;
  /** True, or absent. The host has paused it: `phase`, `tick` and `countdown` stand still, and no seat runs out. */
  readonly paused?: boolean;
  /** True, or absent. The host dealt it and starts it, and it has no owner until that round is over. */
  readonly dealt?: boolean;
  /** At a table that the queue made, until its first round: whole seconds left to get ready. */
  readonly readyWithin: number | null;
  readonly map: string;
  readonly seats: number;
  readonly start: StartRule;
  readonly settings: object;
  /** The owner's seat, or null while no person is connected. */
  readonly owner: number | null;
  readonly players: readonly PlayerView[];
  readonly result: Result | null;
}

/** The `players` topic. Before play, `state` previews the round for those seated so far. */
export interface MatchView<State = unknown> extends Table {
  readonly tick: number;
  readonly state: State;
  /** Only in the last view of a match that a fault has ended. */
  readonly failed?: true;
}

export interface NewPlayer {
  readonly match: string;
  readonly seat: number;
  readonly name: string;
  readonly state: unknown;
}

/** A line of `clients/lobby/matches`. */
export interface MatchListing {
  readonly game: string;
  readonly match: string;
  readonly title: string;
  readonly phase: Phase;
  readonly seats: number;
  /** Seats taken. */
  readonly players: number;
  /** Of those, the ones that are connected and are no bots. */
  readonly people: number;
  readonly map: string;
  /** Whether a newcomer would be given a seat now. */
  readonly open: boolean;
  /** True, or absent. */
  readonly paused?: boolean;
}

export interface ChatLine {
  readonly name: string;
  readonly text: string;
  /** Milliseconds since 1970. */
  readonly at: number;
}
