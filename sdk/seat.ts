// A program's seat at one match: the views of its feed, and the commands that it sends there.

import { Follower } from '#common/client/follower.ts';
import type { Command } from '#common/client/line.ts';
import type { Answer, Joined } from '#common/protocol/answers.ts';
import { printable } from '#common/protocol/printable.ts';
import type { Refusal } from '#common/protocol/refusals.ts';
import { topics } from '#common/protocol/topics.ts';
import type { BotLevel, Mark } from '#common/protocol/view.ts';
import type { Connection } from './connection.ts';
import { SalaError } from './error.ts';
import type { GameId, GameMap, Input, Order, Result, View } from './games.ts';
import type { Player, PlayerOptions } from './player.ts';
import { Round } from './round.ts';

/** The `ref` of a command that may cross with a change of phase. The line's own are above 0. */
const MAY_BE_LATE = 0;

function printRefusal({ code, message }: Refusal): void {
  console.error(printable(`Refused (${code}): ${message}`));
}

export class Seat<G extends GameId> implements Player<G> {
  readonly game: G;
  match = '';
  seat = -1;

  readonly #connection: Connection;
  readonly #lost: (reason: SalaError) => void;
  readonly #onRefusal: (refusal: Refusal) => void;
  readonly #onMark: PlayerOptions['onMark'];
  /** By `ref`, the commands whose caller is waiting to hear of a refusal. */
  readonly #awaited = new Map<number, Refusal | undefined>();
  #lastRef = MAY_BE_LATE;
  #follower: Follower | undefined;
  #map: unknown;
  #view: View<G> | undefined;
  #round: Round<G> | undefined;

  /** `lost` hears that the seat was taken away. */
  constructor(game: G, connection: Connection, options: PlayerOptions, lost: (reason: SalaError) => void) {
    this.game = game;
    this.#connection = connection;
    this.#onRefusal = options.onRefusal ?? printRefusal;
    this.#onMark = options.onMark;
    this.#lost = lost;
  }

  play(think: (view: View<G>, map: GameMap<G>) => void | Promise<void>): Promise<Result<G>> {
    return new Promise((resolve, reject) => {
      if (this.#connection.reason) throw this.#connection.reason;
      if (this.#round?.over === false)
        throw new SalaError('already_playing', 'the last play() has not ended');
      this.#round = new Round({
        think: (view) => think(view, this.#map as GameMap<G>),
        waiting: ({ players }) => {
          const ready = players.some(({ seat, ready }) => seat === this.seat && ready);
          if (!ready) this.#follower?.send({ type: 'ready', ref: MAY_BE_LATE });
        },
        resolve,
        reject,
      });
      if (this.#view) this.#round.see(this.#view);
    });
  }

  input(input: Input<G>): void {
    this.#act({ ...input, type: 'input' });
  }

  send(order: Order<G>): void {
    this.#act(order);
  }

  mark({ x, y }: Pick<Mark, 'x' | 'y'>): void {
    this.#act({ type: 'mark', x, y });
  }

  addBot(level?: BotLevel, team?: number): Promise<void> {
    return this.#insist({ type: 'add_bot', level, team });
  }

  joinTeam(team: number): Promise<void> {
    return this.#insist({ type: 'team', team });
  }

  async leave(): Promise<void> {
    await this.#confirm({ type: 'leave' });
    this.#connection.end(new SalaError('left', 'the player has left the match'));
  }

  /** For each `joined` of its match. */
  follow(joined: Joined): void {
    this.match = joined.match;
    this.seat = joined.seat;
    this.#follower?.stop();
    this.#follower = new Follower(this.#connection.line, joined, joined.seat, {
      answered: (answer) => this.#answered(answer),
      ended: (reason) => this.#lost(new SalaError(reason, `the seat was taken away (${reason})`)),
    });
  }

  /** Any round that is being played rejects with that. */
  stop(reason: SalaError): void {
    this.#follower?.stop();
    this.#round?.fail(reason);
  }

  #act(command: Command): void {
    this.#follower?.send(this.#view?.phase === 'playing' ? { ...command, ref: MAY_BE_LATE } : command);
  }

  async #insist(command: Command): Promise<void> {
    const refusal = await this.#confirm(command);
    if (refusal) throw this.#connection.reason ?? new SalaError(refusal.code, refusal.message);
  }

  /** Only a refusal is answered. A match takes its commands in turn, so none can come after the pong. */
  async #confirm(command: Command): Promise<Refusal | undefined> {
    const ref = --this.#lastRef;
    this.#awaited.set(ref, undefined);
    this.#follower?.send({ ...command, ref });
    const pong = await this.#connection.line.ask(topics.commands(this), { type: 'ping' });
    const refusal = this.#awaited.get(ref);
    this.#awaited.delete(ref);
    return refusal ?? (pong.type === 'error' ? pong : undefined);
  }

  #answered(answer: Answer): void {
    if (answer.type === 'map') {
      this.#map = answer.map;
    } else if (answer.type === 'view') {
      this.#view = answer as View<GameId> as View<G>;
      this.#round?.see(this.#view);
    } else if (answer.type === 'mark') {
      this.#onMark?.(answer);
    } else if (answer.type === 'error') {
      this.#refused({ code: answer.code, message: answer.message }, answer.ref);
    }
  }

  #refused(refusal: Refusal, ref: number | undefined): void {
    const late = ref === MAY_BE_LATE && ['not_playing', 'match_started'].includes(refusal.code);
    if (ref !== undefined && this.#awaited.has(ref)) this.#awaited.set(ref, refusal);
    else if (!late) this.#onRefusal(refusal);
  }
}
