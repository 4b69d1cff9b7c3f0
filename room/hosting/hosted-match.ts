// A match on the bus: its commands in, one at a time, and its ticks from the room's clock. If anything
// in it throws, it ends alone.

import type { Game } from '#common/game/contract.ts';
import type { MatchOptions } from '#common/match/options.ts';
import type { PlayerId } from '#common/match/seating.ts';
import { type Refusal, refuse } from '#common/protocol/refusals.ts';
import { MAIN_TABLE, type MatchAddress } from '#common/protocol/topics.ts';
import type { LeaveReason, MatchListing } from '#common/protocol/view.ts';
import type { Snapshot } from '#common/sync/snapshot.ts';
import { InTurn } from '../in-turn.ts';
import type { Request } from '../intake.ts';
import { Keeper } from '../keeping/keeper.ts';
import { Admission } from './admission.ts';
import { type Direction, follow, listingOf, type MatchReport, reportOn } from './directions.ts';
import type { Host } from './host.ts';
import type { Delivery } from './live-feed.ts';
import { dispatch, join } from './player-commands.ts';
import type { Refereeing } from './refereeing.ts';
import type { RunningMatch } from './running-match.ts';
import { type Origin, Stage } from './stage.ts';

export const NO_SUCH_MATCH = refuse('no_such_match', 'there is no such match');
export const MATCH_FAILED = refuse('no_such_match', 'the match met a fault in the server, and was ended');

export class HostedMatch implements RunningMatch {
  readonly address: MatchAddress;

  readonly #stage: Stage;
  readonly #keeper: Keeper;
  readonly #admission: Admission;
  readonly #refereeing: Refereeing | undefined;
  readonly #turns = new InTurn((error) => this.#close('failed', error));
  /** Gone once the match has closed. */
  #stopTicking: (() => void) | undefined;
  #regrouping = false;

  constructor(host: Host, game: Game, code: string, options: MatchOptions, origin: Origin = {}) {
    this.#stage = new Stage(host, game, code, options, origin, (work) => this.#guard(work));
    const { match, address, live } = this.#stage;
    this.address = address;
    this.#refereeing = origin.refereeing;
    this.#keeper = new Keeper(
      { host, game, match, address, feeds: () => live.feeds },
      origin.recovered?.kept,
    );
    this.#admission = new Admission(host.load, game, match.table, (refusal) => {
      for (const player of this.players) host.tell(player, { type: 'error', ...refusal, ...address });
    });
    this.#stopTicking = host.clock.every(game.tickRate, (now) => this.#tick(now));
  }

  get options(): MatchOptions {
    return this.#stage.match.table.options;
  }

  get listing(): MatchListing {
    return listingOf(this.#stage, this.#open);
  }

  get report(): MatchReport {
    return reportOn(this.#stage, this.#open);
  }

  get players(): PlayerId[] {
    return this.#stage.match.table.seats.flatMap(({ player }) => player ?? []);
  }

  /** It asks the game, on behalf of lists that every other match is in. */
  get #open(): boolean {
    return this.#guard(() => !this.#stage.match.table.entryRefusal()) ?? false;
  }

  heard(player: PlayerId, name: string | undefined): void {
    this.#stage.match.table.heard(player, name);
  }

  handle(request: Request): void {
    // Most commands are pings, which need a turn only to keep their place behind others.
    if (request.type === 'ping' && this.#turns.idle && this.#stopTicking) {
      // What `regroup` sent may have been lost.
      if (this.#regrouping) this.#stage.fetchBack(request.player);
      return void request.answer({ type: 'pong' });
    }
    void this.#inTurn(async () => {
      const refusal = await dispatch(this.#stage, this.#admission, request);
      return refusal && void request.refuse(refusal);
    }).then((gone) => gone && request.refuse(gone));
  }

  seat(request: Request, name: string, delivery: Delivery): Promise<Refusal | undefined> {
    return this.#inTurn(() => join(this.#stage, this.#admission, request, name, delivery));
  }

  evict(player: PlayerId, isElsewhere: () => boolean): void {
    void this.#turns.run(() => isElsewhere() && this.#stage.match.table.remove(player, 'left'));
  }

  direct(direction: Direction): Promise<Refusal | undefined> {
    if (!this.#stopTicking) return Promise.resolve(NO_SUCH_MATCH);
    // It waits for the disk, which the players' commands must not.
    if (direction.type === 'delete_line') return follow(this.#stage, direction);
    return this.#inTurn(() => follow(this.#stage, direction));
  }

  end(reason: 'ended' | 'left'): Promise<void> {
    return this.#turns.run(() => this.#close(reason));
  }

  /** For a referee. In play the seat forfeits at the next tick. */
  dismiss(seat: number): void {
    this.#stage.match.table.kick(seat);
  }

  /** For a referee. A round that is being played keeps its replay, and has no result. */
  breakOff(): void {
    this.#close('failed');
  }

  regroup(): void {
    this.#regrouping = true;
    void this.#turns.run(() => {
      for (const player of this.#stage.strays) this.#stage.fetchBack(player);
    });
  }

  suspend(): void {
    this.#guard(() => this.#keeper.checkpoint());
    this.#admission.close();
    this.#stopTicking?.();
    this.#stopTicking = undefined;
  }

  /** Gives what the work gives, or nothing if it threw and so ended the match. */
  #guard<T>(work: () => T): T | undefined {
    try {
      return work();
    } catch (error) {
      return void this.#close('failed', error);
    }
  }

  /** A job that comes too late for the match, or that ends it by throwing, gives a refusal. */
  async #inTurn(job: () => Promise<Refusal | undefined>): Promise<Refusal | undefined> {
    const done = await this.#turns.run(async () => ({
      refusal: this.#stopTicking ? await job() : NO_SUCH_MATCH,
    }));
    return done ? done.refusal : MATCH_FAILED;
  }

  #tick(now: number): void {
    // A referee sets its own pace, and may mean to use all the time that there is.
    this.#guard(() =>
      this.#refereeing ? this.#play(now) : this.#admission.tick(now, () => this.#play(now)),
    );
    const deserted = this.#stage.match.table.seats.length === 0 && this.#turns.idle;
    if (deserted && this.address.match !== MAIN_TABLE && !this.#refereeing) this.#close('left');
  }

  #play(now: number): void {
    const snapshot = this.#refereeing ? this.#refereedTurn(this.#refereeing, now) : this.#keeper.tick(now);
    if (!snapshot) return;
    this.#stage.live.tick(snapshot, now);
    this.#stage.public.tick(snapshot, now);
  }

  /** The replay and the referee get every tick of a turn, and the feeds only its last. */
  #refereedTurn({ pace, watch }: Refereeing, now: number): Snapshot | undefined {
    for (let played = 1; ; played++) {
      const snapshot = this.#keeper.tick(now);
      if (snapshot) watch(snapshot);
      if (!this.#stopTicking) return undefined;
      if (!snapshot || played >= pace) return snapshot;
    }
  }

  #close(reason: LeaveReason, error?: unknown): void {
    if (!this.#stopTicking) return;
    this.#admission.close();
    this.#stopTicking();
    this.#stopTicking = undefined;
    const stage = this.#stage;
    stage.over = true;
    let fault = error;
    // Each step is taken whatever became of the last, since the match may be in any state.
    const attempt = (step: () => void): void => {
      try {
        step();
      } catch (another) {
        fault ??= another;
      }
    };
    for (const seat of stage.match.table.seats) attempt(() => stage.seeOff(seat, reason));
    attempt(() => this.#keeper.forget());
    attempt(() => stage.chat.clear());
    attempt(() => stage.public.close(error !== undefined));
    attempt(() => this.#refereeing?.closed(error));
    stage.host.closed(this.address, fault);
  }
}
