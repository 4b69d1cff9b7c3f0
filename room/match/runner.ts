// A match on the bus: its commands in, one at a time, and its ticks from the room's clock. If anything
// in it throws, it ends alone.

import type { Game } from '#common/game/contract.ts';
import type { PlayerCommand } from '#common/match/check-command.ts';
import type { MatchOptions } from '#common/match/options.ts';
import type { PlayerId } from '#common/match/seating.ts';
import { type Refusal, refuse } from '#common/protocol/refusals.ts';
import { MAIN_TABLE, type MatchAddress } from '#common/protocol/topics.ts';
import type { LeaveReason, MatchListing } from '#common/protocol/view.ts';
import { SerialQueue } from '#common/serial-queue.ts';
import type { Snapshot } from '#common/sync/snapshot.ts';
import type { Delivery } from '../people/clients.ts';
import { NO_SUCH_MATCH } from '../people/command-reader.ts';
import type { Request } from '../people/request.ts';
import { MatchChannels } from './channels.ts';
import type { HostOrder, MatchHandle, MatchPlan, MatchReport } from './handle.ts';
import { follow, listingOf, reportOn } from './host-actions.ts';
import { Admission } from './load/admission.ts';
import { MatchPersistence } from './persistence/match-persistence.ts';
import { ANSWERED, join, obey } from './player-commands.ts';
import type { MatchServices } from './services.ts';

export const MATCH_FAILED = refuse('no_such_match', 'the match met a fault in the server, and was ended');

export class MatchRunner implements MatchHandle {
  readonly game: Game;
  readonly address: MatchAddress;

  readonly #channels: MatchChannels;
  readonly #persistence: MatchPersistence;
  readonly #admission: Admission;
  readonly #turns = new SerialQueue();
  /** Gone once the match has closed. */
  #stopTicking: (() => void) | undefined;
  #regrouping = false;

  constructor(services: MatchServices, plan: MatchPlan) {
    const { game, address } = plan;
    this.game = game;
    this.address = address;
    this.#channels = new MatchChannels(services, plan, (work) => this.#guard(work));
    const { match, live } = this.#channels;
    this.#persistence = new MatchPersistence(
      { services, game, match, address, feeds: () => live.feeds },
      plan.recovered?.kept,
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

  handle(request: Request<PlayerCommand>): void {
    // Most commands are pings, which need a turn only to keep their place behind others.
    if (request.command.type === 'ping' && this.#turns.idle && this.#stopTicking) {
      // What `regroup` sent may have been lost.
      if (this.#regrouping) this.#channels.fetchBack(request.player);
      request.answer({ type: 'pong' });
      return;
    }
    void this.#inTurn(async () => {
      // Within its turn, so that the refusal comes before the answer to any later command.
      const refusal = await obey(this.#channels, this.#admission, request);
      if (refusal) request.refuse(refusal);
      else if (!ANSWERED.includes(request.command.type)) request.confirm();
      return undefined;
    }).then((gone) => gone && request.refuse(gone));
  }

  seat(request: Request, name: string, delivery: Delivery): Promise<Refusal | undefined> {
    return this.#inTurn(() => join(this.#channels, this.#admission, request, name, delivery));
  }

  evict(player: PlayerId, isElsewhere: () => boolean): void {
    void this.#run(() => isElsewhere() && this.#channels.match.table.remove(player, 'left'));
  }

  direct(order: HostOrder): Promise<Refusal | undefined> {
    if (!this.#stopTicking) return Promise.resolve(NO_SUCH_MATCH);
    // It waits for the disk, which the players' commands must not.
    if (order.type === 'delete_line') return follow(this.#channels, order);
    return this.#inTurn(async () => {
      const refusal = await follow(this.#channels, order);
      if (order.type === 'rename' || order.type === 'finish') this.#persistence.checkpoint();
      return refusal;
    });
  }

  end(reason: 'ended' | 'left'): Promise<void> {
    return this.#run(() => this.#close(reason));
  }

  fail(error: unknown): void {
    this.#close('failed', error);
  }

  shutDown(): void {
    for (const player of this.players) this.#channels.services.tell(player, { type: 'closing' });
    this.suspend();
  }

  /** For one that was recovered while its players stayed connected: gives them its new topics. */
  regroup(): void {
    this.#regrouping = true;
    void this.#run(() => {
      for (const player of this.#channels.strays) this.#channels.fetchBack(player);
    });
  }

  /** Stops it where it stands, with a last checkpoint. */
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
      this.fail(error);
      return undefined;
    }
  }

  /** The same, in its turn. */
  #run<T>(job: () => T | Promise<T>): Promise<T | undefined> {
    return this.#turns.run(job).catch((error: unknown) => void this.fail(error));
  }

  /** A job that comes too late for the match, or that ends it by throwing, gives a refusal. */
  async #inTurn(job: () => Promise<Refusal | undefined>): Promise<Refusal | undefined> {
    const done = await this.#run(async () => ({
      refusal: this.#stopTicking ? await job() : NO_SUCH_MATCH,
    }));
    return done ? done.refusal : MATCH_FAILED;
  }

  #tick(now: number): void {
    this.#guard(() => this.#admission.tick(now, () => this.#play(now)));
    const { seats, policy, kept } = this.#channels.match.table;
    const deserted = policy.needsPeople && seats.length === 0 && !kept && this.#turns.idle;
    if (policy.brokenOff) this.#close('failed');
    else if (deserted && this.address.match !== MAIN_TABLE) this.#close('left');
  }

  /** At a faster pace, the replay and the policy get every tick, and the feeds only the last. */
  #play(now: number): void {
    const { policy } = this.#channels.match.table;
    let snapshot: Snapshot | undefined;
    for (let played = 0; played < policy.pace; played++) {
      snapshot = this.#persistence.tick(now);
      if (snapshot) policy.ticked(snapshot);
      if (!snapshot || policy.brokenOff) return;
    }
    if (!snapshot) return;
    this.#channels.live.tick(snapshot, this.#channels.public.latest, now);
    this.#channels.public.tick(snapshot, now);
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
    channels.services.closed(this.address, fault);
  }
}
