// What the room says about a match in public.

export type Phase = 'waiting' | 'countdown' | 'playing' | 'finished';

export const START_RULES = ['ready', 'full'] as const;
export type StartRule = (typeof START_RULES)[number];

export const BOT_LEVELS = [1, 2, 3] as const;
export type BotLevel = (typeof BOT_LEVELS)[number];
export const DEFAULT_BOT_LEVEL = 2;

/** What the table option `teams` may be. With 0, everyone plays alone. */
export const TEAM_COUNTS = [0, 2, 3, 4] as const;
export type TeamCount = (typeof TEAM_COUNTS)[number];
export const MAX_TEAMS = 4;

export interface PlayerView {
  readonly seat: number;
  /** From 0. Null at a table without teams. */
  readonly team: number | null;
  readonly name: string;
  /** Their lasting public id. Null for a built-in bot. */
  readonly person: string | null;
  readonly ready: boolean;
  readonly connected: boolean;
  readonly bot: boolean;
  /** Bots only. */
  readonly level?: BotLevel;
  /** While disconnected: the seconds until the seat is freed. */
  readonly heldFor?: number;
  /** While they keep someone who is ready waiting: the seconds until the seat is freed. */
  readonly readyWithin?: number;
  /** The id of the map that they want next. */
  readonly vote?: string;
}

export interface Standing {
  readonly seat: number;
  readonly place: number;
  /** The game's own figures. */
  readonly [figure: string]: unknown;
}

/** Why a seat was taken away, when its player did not ask to leave. */
export type UnseatReason =
  | 'kicked'
  | 'timeout'
  | 'failed'
  | 'upgraded'
  | 'not_ready'
  // Another key of the same person, such as a second tab, plays on in their place.
  | 'moved'
  // At a table that the queue made.
  | 'requeued'
  // By the host.
  | 'ended'
  | 'removed';

/** A player is told of neither `left` nor `dealt`, which is the host's moving them to another table. */
export type LeaveReason = UnseatReason | 'left' | 'dealt';

/** A stretch of a round in one seat. Times are seconds of play. */
export interface Stint {
  readonly seat: number;
  readonly joined: number;
  readonly left?: number;
  readonly reason?: LeaveReason;
}

/** Someone who took part. `seat` is where they last sat, which another line may share. */
export interface RankingLine extends Standing {
  readonly name: string;
  /** Their lasting public id. Null for a built-in bot. */
  readonly person: string | null;
  /** A built-in bot. */
  readonly bot: boolean;
  /** In a round of teams. `place` is then the team's, but one who forfeited is behind every team. */
  readonly team?: number;
  /** True, or absent. They were no longer in the round at its end. */
  readonly left?: boolean;
  /** True, or absent. They still had their seat at the end, but had gone silent. */
  readonly away?: boolean;
  /** Absent for someone who was there from start to end. */
  readonly stints?: readonly Stint[];
}

export interface TeamStanding {
  readonly team: number;
  readonly place: number;
  /** In the game's own unit. */
  readonly score: number;
}

/** Goes to one who stayed to the end, so `seat` names one line. */
export interface Award {
  readonly award: string;
  readonly seat: number;
  /** The figure that earned it. */
  readonly value: number;
}

export type UnratedReason = 'time_limit' | 'early_forfeit' | 'kicked' | 'dealt' | 'outage' | 'same_player';

/** The `ending` of a round that was judged as it stood, because its last person left. */
export const ABANDONED = 'abandoned';

export interface Result {
  /** The first of `winners`. */
  readonly winner: number | null;
  /** Seats. None for a draw. */
  readonly winners: readonly number[];
  /** In a round of teams: the one that won, or null for a draw, and all that had a player, best first. */
  readonly winningTeam?: number | null;
  readonly teams?: readonly TeamStanding[];
  readonly ranking: readonly RankingLine[];
  /** Absent when nobody earned one. */
  readonly awards?: readonly Award[];
  readonly ending: string;
  readonly rated: boolean;
  /** Why not, when `rated` is false. */
  readonly unrated?: UnratedReason;
  /** Of its record and its replay. A round that is played offline has neither. */
  readonly id?: string;
  /** False while the room is still trying to store it. */
  readonly saved?: boolean;
}

/** The seat alone does not tell, since the winner may have taken it from someone who left. */
export function hasWon(
  { winner, winningTeam }: Pick<Result, 'winner' | 'winningTeam'>,
  { seat, team, left }: RankingLine,
): boolean {
  return !left && (team === undefined ? seat === winner : team === winningTeam);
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
  /** True, or absent. The countdown stands still until the server has room for the round. */
  readonly held?: boolean;
  /** True, or absent. The host dealt it and starts it, and it has no owner until that round is over. */
  readonly dealt?: boolean;
  /** True, or absent. The queue made it, and its first round has not begun. */
  readonly matched?: boolean;
  /** The id of the cup that it is a table of. It plays one round, and seats only those who were drawn for it. */
  readonly cup?: string;
  /** True, or absent. It plays one round for the ladder, and then sends its players back there. */
  readonly ladder?: boolean;
  /** Whole seconds until someone who is not ready loses their seat. Null while nobody is about to. */
  readonly readyWithin: number | null;
  readonly map: string;
  /** True, or absent. A round has been played here, and until the next begins, `vote` chooses its map. */
  readonly voting?: boolean;
  readonly seats: number;
  readonly teams: TeamCount;
  readonly start: StartRule;
  readonly settings: object;
  /** The owner's seat, or null while no person is connected. */
  readonly owner: number | null;
  readonly players: readonly PlayerView[];
  /** From the countdown until play ends: the `id` that the round's result will have. */
  readonly roundId?: string;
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
  /** For a line that only this team, and the host, were sent. */
  readonly team?: number;
}

/** A place that a player has pointed out to their team, in the units of the game's map. */
export interface Mark {
  readonly seat: number;
  readonly x: number;
  readonly y: number;
  readonly tick: number;
}
