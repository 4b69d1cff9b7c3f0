// What a program hands to the client, and the player that it gets back.

import type { Refusal } from '#common/protocol/refusals.ts';
import type { BotLevel, Mark, StartRule, TeamCount } from '#common/protocol/view.ts';
import type { GameId, GameMap, Input, Order, Result, Settings, View } from './games.ts';

export interface ConnectOptions {
  /** Defaults to `SALA_BROKER`, and then to `mqtt://localhost:1883`. */
  readonly broker?: string;
  /** That of a Sala on an outside broker. Defaults to `SALA_TOPIC_PREFIX`, and then to none. */
  readonly prefix?: string;
  /** For how many seconds to keep trying a server that has stopped answering. Defaults to 60. */
  readonly patience?: number;
}

export interface WatchOptions extends ConnectOptions {
  /** The match's code. Defaults to `SALA_MATCH`, and then to `main`. */
  readonly match?: string;
}

export interface PlayerOptions extends ConnectOptions {
  /** Defaults to `SALA_NAME`, and then to one that is made up. */
  readonly name?: string;
  /** The secret that is the player. With the same one, a new process returns to its seat and its name. */
  readonly key?: string;
  /** Hears of each `send` or `input` that is refused, and of a round that must wait. By default it is printed on standard error. */
  readonly onRefusal?: (refusal: Refusal) => void;
  /** Hears of each place that someone on its team points out. */
  readonly onMark?: (mark: Mark) => void;
}

export interface JoinOptions extends PlayerOptions, WatchOptions {}

export interface CreateOptions<G extends GameId> extends PlayerOptions {
  readonly title?: string;
  /** A map's id. */
  readonly map?: string;
  readonly seats?: number;
  /** How many teams play. */
  readonly teams?: TeamCount;
  readonly start?: StartRule;
  readonly settings?: Partial<Settings<G>>;
}

/** A seat at a match. It keeps the process alive until `leave`, or until the seat is lost. */
export interface Player<G extends GameId> {
  readonly game: G;
  /** The match's code. */
  readonly match: string;
  readonly seat: number;

  /**
   * Gets ready, calls `think` with each view in play, and resolves to the round's result. A `think` that
   * is slow or asynchronous is next given the newest view. Call it again for another round.
   */
  play(think: (view: View<G>, map: GameMap<G>) => void | Promise<void>): Promise<Result<G>>;
  /** Steers. It holds until the next one, or until the connection is lost. */
  input(input: Input<G>): void;
  send(order: Order<G>): void;
  /** Seats a built-in bot, of level 2 by default. Only the match's owner may. */
  addBot(level?: BotLevel, team?: number): Promise<void>;
  /** Changes teams, between rounds. They are counted from 0. */
  joinTeam(team: number): Promise<void>;
  /** Points out a place to its team. */
  mark(place: Pick<Mark, 'x' | 'y'>): void;
  /** Frees the seat, which forfeits a round in play, and hangs up. It never rejects. */
  leave(): Promise<void>;
}
