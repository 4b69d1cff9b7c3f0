// A match on the bus: its commands in, one at a time, and its ticks from the room's clock. If anything
// in it throws, it ends alone.

import type { Game } from '#common/game/contract.ts';
import type { MatchOptions } from '#common/match/options.ts';
import type { PlayerId } from '#common/match/seating.ts';
import { type Refusal, refuse } from '#common/protocol/refusals.ts';
import { MAIN_TABLE, type MatchAddress } from '#common/protocol/topics.ts';
import type { LeaveReason, MatchListing } from '#common/protocol/view.ts';
import type { Snapshot } from '#common/sync/snapshot.ts';
import type { Request } from '../people/command-reader.ts';
import { SerialQueue } from '../serial-queue.ts';
import { MatchChannels, type Origin } from './channels.ts';
import type { Delivery } from './feeds/live-feed.ts';
import type { MatchHandle } from './handle.ts';
import { follow, type HostOrder, listingOf, type MatchReport, reportOn } from './host-actions.ts';
import { Admission } from './load/admission.ts';
import { MatchPersistence } from './persistence/match-persistence.ts';
import { dispatch, join } from './player-commands.ts';
import type { Refereeing } from './refereeing.ts';
import type { MatchServices } from './services.ts';

export const NO_SUCH_MATCH = refuse('no_such_match', 'there is no such match');
export const MATCH_FAILED = refuse('no_such_match', 'the match met a fault in the server, and was ended');

export class MatchRunner implements MatchHandle {
  readonly address: MatchAddress;

  readonly #channels: MatchChannels;
  readonly #persistence: MatchPersistence;
  readonly #admission: Admission;
  readonly #refereeing: Refereeing | undefined;
  readonly #turns = new SerialQueue((error) => this.#close('failed', error));
  /** Gone once the match has closed. */
  #stopTicking: (() => void) | undefined;
  #regrouping = false;

  constructor(services: MatchServices, game: Game, code: string, options: MatchOptions, origin: Origin = {}) {
    this.#channels = new MatchChannels(services, game, code, options, origin, (work) => this.#guard(work));
    const { match, address, live } = this.#channels;
    this.address = address;
    this.#refereeing = origin.refereeing;
    this.#persistence = new MatchPersistence(
      { services, game, match, address, feeds: () => live.feeds },
      origin.recovered?.kept,
    );
    this.#admission = new Admission(services.load, game, match.table, (refusal) => {
      for (const player of this.players) services.tell(player, { type: 'error', ...refusal, ...address });
    });
    this.#stopTicking = services.clock.every(game.tickRate, (now) => this.#tick(now));
  }

  get options(): MatchOptions {
    return this.#channels.match.table.options;
  }

  get listing(): MatchListing {
    return listingOf(this.#channels, this.#open);
  }

  get report(): MatchReport {
    return reportOn(this.#channels, this.#open);
  }

  get players(): PlayerId[] {
    return this.#channels.match.table.seats.flatMap(({ player }) => player ?? []);
  }

  /** It asks the game, on behalf of lists that every other match is in. */
  get #open(): boolean {
    return this.#guard(() => !this.#channels.match.table.entryRefusal()) ?? false;
  }

  heard(player: PlayerId, name: string | undefined): void {
    this.#channels.match.table.heard(player, name);
  }

  handle(request: Request): void {
    // Most commands are pings, which need a turn only to keep their place behind others.
    if (request.type === 'ping' && this.#turns.idle && this.#stopTicking) {
      // What `regroup` sent may have been lost.
      if (this.#regrouping) this.#channels.fetchBack(request.player);
      return void request.answer({ type: 'pong' });
    }
    void this.#inTurn(async () => {
      const refusal = await dispatch(this.#channels, this.#admission, request);
      return refusal && void request.refuse(refusal);
    }).then((gone) => gone && request.refuse(gone));
  }

  seat(request: Request, name: string, delivery: Delivery): Promise<Refusal | undefined> {
    return this.#inTurn(() => join(this.#channels, this.#admission, request, name, delivery));
  }

  evict(player: PlayerId, isElsewhere: () => boolean): void {
    void this.#turns.run(() => isElsewhere() && this.#channels.match.table.remove(player, 'left'));
  }

  direct(direction: HostOrder): Promise<Refusal | undefined> {
    if (!this.#stopTicking) return Promise.resolve(NO_SUCH_MATCH);
    // It waits for the disk, which the players' commands must not.
    if (direction.type === 'delete_line') return follow(this.#channels, direction);
    return this.#inTurn(() => follow(this.#channels, direction));
  }

  end(reason: 'ended' | 'left'): Promise<void> {
    return this.#turns.run(() => this.#close(reason));
  }

  /** For a referee. In play the seat forfeits at the next tick. */
  dismiss(seat: number): void {
    this.#channels.match.table.kick(seat);
  }

  /** For a referee. A round that is being played keeps its replay, and has no result. */
  breakOff(): void {
    this.#close('failed');
  }

  regroup(): void {
    this.#regrouping = true;
    void this.#turns.run(() => {
      for (const player of this.#channels.strays) this.#channels.fetchBack(player);
    });
  }

  suspend(): void {
    this.#guard(() => this.#persistence.checkpoint());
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
    const deserted = this.#channels.match.table.seats.length === 0 && this.#turns.idle;
    if (deserted && this.address.match !== MAIN_TABLE && !this.#refereeing) this.#close('left');
  }

  #play(now: number): void {
    const snapshot = this.#refereeing
      ? this.#refereedTurn(this.#refereeing, now)
      : this.#persistence.tick(now);
    if (!snapshot) return;
    this.#channels.live.tick(snapshot, now);
    this.#channels.public.tick(snapshot, now);
  }

  /** The replay and the referee get every tick of a turn, and the feeds only its last. */
  #refereedTurn({ pace, watch }: Refereeing, now: number): Snapshot | undefined {
    for (let played = 1; ; played++) {
      const snapshot = this.#persistence.tick(now);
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
    const channels = this.#channels;
    channels.over = true;
    let fault = error;
    // Each step is taken whatever became of the last, since the match may be in any state.
    const attempt = (step: () => void): void => {
      try {
        step();
      } catch (another) {
        fault ??= another;
      }
    };
    for (const seat of channels.match.table.seats) attempt(() => channels.seeOff(seat, reason));
    attempt(() => this.#persistence.forget());
    attempt(() => channels.chat.clear());
    attempt(() => channels.public.close(error !== undefined));
    attempt(() => this.#refereeing?.closed(error));
    channels.services.closed(this.address, fault);
  }
}
