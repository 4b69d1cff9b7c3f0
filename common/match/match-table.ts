// A match's life apart from the game itself: who may sit, who owns it, and what phase it is in.

import type { Game } from '#common/game/contract.ts';
import type { UnseatReason } from '#common/protocol/answers.ts';
import type { Checked } from '#common/protocol/check.ts';
import type { TableCommand, TableOptions } from '#common/protocol/commands.ts';
import { READY_WITHIN_MS } from '#common/protocol/limits.ts';
import { type Refusal, refuse } from '#common/protocol/refusals.ts';
import type { Result, Table } from '#common/protocol/view.ts';
import {
  changeOptions,
  type MapFinder,
  type MatchOptions,
  restoreOptions,
  type SavedOptions,
} from './options.ts';
import { afterTick, countdownTicks, type PhaseState, phaseView, recovered } from './phase.ts';
import { holdLeft, type PersonSeat, type PlayerId, type Seat, Seating } from './seating.ts';

export type LeaveReason = UnseatReason | 'left';

export interface TableSetup {
  readonly game: Game;
  readonly code: string;
  readonly options: MatchOptions;
  readonly maps: MapFinder;
  /** Milliseconds, on the clock that `tick` is given. */
  readonly now: number;
}

export interface SavedTable {
  readonly seats: readonly Seat[];
  readonly options: SavedOptions;
  readonly phase: PhaseState;
  readonly hurried: boolean;
}

export interface TableListener {
  seated(seat: Seat): void;
  unseated(seat: Seat, reason: LeaveReason): void;
  /** The player has gone silent, or has come back on another connection. */
  interrupted(seat: Seat): void;
  /** The next round has to be dealt anew. */
  reopened(): void;
}

export const NOT_SEATED = refuse('not_seated', 'this key has no seat here: join first');
const STARTED = refuse('match_started', 'the match is being played');

export class MatchTable {
  readonly #setup: TableSetup;
  readonly #listener: TableListener;
  readonly #seating: Seating;
  #options: MatchOptions;
  #phase: PhaseState;
  #now: number;
  /** At a matched table, until its first round: when those who are not ready lose their seats. */
  #readyBy: number | undefined;
  #lostSomeone = false;
  /** Dropped at every change, and built again when it is next read. */
  #view: Table | undefined;

  constructor(setup: TableSetup, listener: TableListener, saved?: SavedTable, savedMap?: unknown) {
    const { game, maps, options, now } = setup;
    this.#setup = setup;
    this.#listener = listener;
    this.#now = now;
    this.#seating = new Seating(saved?.seats, now);
    this.#options = saved ? restoreOptions(game, maps, saved.options, savedMap) : options;
    this.#phase = saved ? recovered(saved.phase, game.tickRate) : { name: 'waiting' };
    if (saved ? saved.hurried : options.matched) this.#readyBy = now + READY_WITHIN_MS;
  }

  save(): SavedTable {
    const { map: _map, ...options } = this.#options;
    return {
      seats: this.#seating.save(this.#now),
      options,
      phase: this.#phase,
      hurried: this.#readyBy !== undefined,
    };
  }

  get options(): MatchOptions {
    return this.#options;
  }

  get seats(): readonly Seat[] {
    return this.#seating.all;
  }

  /** Whether a round is under way, even one that waits to resume. */
  get playing(): boolean {
    return this.running || this.#phase.name === 'resuming';
  }

  get running(): boolean {
    return this.#phase.name === 'playing';
  }

  /** The same object for as long as nothing changes. */
  get view(): Table {
    this.#view ??= {
      match: this.#setup.code,
      game: this.#setup.game.id,
      title: this.#options.title,
      ...phaseView(this.#phase, this.#setup.game.tickRate),
      readyWithin: this.#readyWithin,
      map: this.#options.mapId,
      seats: this.#options.seats,
      start: this.#options.start,
      settings: this.#options.settings,
      owner: this.#seating.owner?.seat ?? null,
      players: this.#seating.view(),
    };
    return this.#view;
  }

  seatOf(player: PlayerId): number | undefined {
    return this.#seating.of(player)?.seat;
  }

  /** Why a newcomer would be given no seat now. */
  entryRefusal(): Refusal | undefined {
    const { seats, settings } = this.#options;
    if (this.playing && !this.#setup.game.lateEntry?.allowed(settings)) return STARTED;
    return this.seats.length < seats ? undefined : refuse('match_full', `all ${seats} seats are taken`);
  }

  /** Gives a seat, or the one that the player holds already. */
  join(player: PlayerId, name: string, account?: string): Checked<number> {
    const held = this.#seating.of(player);
    if (held) {
      this.heard(player, name);
      this.#listener.interrupted(held);
      return { value: held.seat };
    }
    const refusal = this.entryRefusal();
    if (refusal) return { refusal };
    const person = this.#seating.addPerson(player, name, account, this.#now);
    person.ready = this.playing;
    this.#admit(person);
    return { value: person.seat };
  }

  /** Notes a sign of life, and with it any change of name. */
  heard(player: PlayerId, name?: string): void {
    const person = this.#seating.of(player);
    if (!person) return;
    person.heardAt = this.#now;
    person.returning = false;
    this.#notePresence(person);
    if (name === undefined || name === person.name) return;
    person.name = name;
    this.#view = undefined;
  }

  command(player: PlayerId, command: TableCommand): Refusal | undefined {
    const person = this.#seating.of(player);
    if (!person) return NOT_SEATED;
    if (command.type === 'leave') return void this.#unseat(person, 'left');
    if (command.type !== 'ready' && person !== this.#seating.owner) {
      return refuse('not_owner', `only the owner may send ${command.type}`);
    }
    if (command.type === 'kick') return this.#kick(command.seat);
    if (command.type === 'add_bot') {
      return this.entryRefusal() ?? void this.#admit(this.#seating.addBot(command.level));
    }
    if (this.playing) return STARTED;
    if (command.type === 'ready') return void this.#ready(person, command.ready);
    return command.type === 'start' ? this.#force() : this.#configure(command);
  }

  /** Lets a tick pass: silent players drop, and the countdown runs. */
  tick(now: number): void {
    this.#now = now;
    for (const seat of this.seats) if (seat.player !== undefined) this.#notePresence(seat);
    if (this.#readyBy !== undefined && this.#phase.name === 'waiting') this.#hurry();

    const before = this.#phase;
    this.#phase = afterTick(before, () => this.#seating.people.every(({ heldFor }) => heldFor === null));
    if (this.#phase === before) return;
    if (phaseView(this.#phase, this.#setup.game.tickRate).countdown !== this.#view?.countdown)
      this.#view = undefined;
    if (!this.running) return;
    this.#readyBy = undefined;
    this.#seating.setAllReady(true);
  }

  /** Changes the result that is showing, if one is. */
  amendResult(result: Result): void {
    if (this.#phase.name === 'finished') this.#enter({ name: 'finished', result });
  }

  finish(result: Result): void {
    this.#seating.setAllReady(false);
    this.#enter({ name: 'finished', result });
  }

  get #readyWithin(): number | null {
    if (this.#readyBy === undefined || this.#phase.name !== 'waiting') return null;
    return Math.max(0, Math.ceil((this.#readyBy - this.#now) / 1000));
  }

  /** Drops those who have let the time pass, and sends whoever is left without a game back to the queue. */
  #hurry(): void {
    if (this.#view?.readyWithin !== this.#readyWithin) this.#view = undefined;
    const late = this.#readyWithin === 0 ? this.#seating.people.filter(({ ready }) => !ready) : [];
    for (const person of late) this.#unseat(person, 'not_ready');
    // A tick may fall between the seating of one player and the next.
    const filling = !this.#lostSomeone && this.#readyWithin !== 0;
    if (filling || this.seats.length >= this.#setup.game.seats.min) return;
    for (const person of this.#seating.people) this.#unseat(person, 'requeued');
  }

  #notePresence(person: PersonSeat): void {
    const heldFor = holdLeft(person, this.#now);
    if (heldFor === person.heldFor) return;
    person.heldFor = heldFor;
    this.#view = undefined;
    if (heldFor === 0) this.#unseat(person, 'timeout');
    else if (heldFor !== null) this.#listener.interrupted(person);
  }

  #admit(seat: Seat): void {
    this.#view = undefined;
    if (this.#readyBy !== undefined) this.#readyBy = this.#now + READY_WITHIN_MS;
    if (!this.playing) this.#reopen(false);
    this.#listener.seated(seat);
  }

  #unseat(seat: Seat, reason: LeaveReason): void {
    this.#seating.remove(seat);
    this.#lostSomeone = true;
    this.#view = undefined;
    if (this.#seating.people.length === 0) {
      this.#seating.clear();
      this.#options = this.#setup.options;
      this.#reopen(false);
    } else if (this.#phase.name === 'waiting' || this.#phase.name === 'countdown') {
      this.#reopen(this.#forced);
    }
    this.#listener.unseated(seat, reason);
  }

  #ready(person: PersonSeat, ready: boolean): void {
    person.ready = ready;
    if (this.#phase.name !== 'finished') this.#settle(this.#forced);
    else if (ready) this.#reopen(false);
  }

  #kick(number: number): Refusal | undefined {
    const seat = this.#seating.at(number);
    return seat ? void this.#unseat(seat, 'kicked') : refuse('bad_message', `seat: nobody sits in ${number}`);
  }

  #configure(request: TableOptions): Refusal | undefined {
    const options = changeOptions(this.#setup.game, this.#setup.maps, this.#options, request);
    if (options.refusal) return options.refusal;
    if (options.value.seats < this.seats.length) {
      return refuse('match_full', `${this.seats.length} players do not fit in ${options.value.seats} seats`);
    }
    this.#options = options.value;
    this.#view = undefined;
    return this.#phase.name === 'finished' ? undefined : void this.#reopen(false);
  }

  #force(): Refusal | undefined {
    const { min } = this.#setup.game.seats;
    if (this.seats.length < min) return refuse('not_enough_players', `this game needs ${min} players`);
    return void (this.#phase.name === 'finished' ? this.#reopen(true) : this.#settle(true));
  }

  get #forced(): boolean {
    return this.#phase.name === 'countdown' && this.#phase.forced;
  }

  /** Goes back to waiting. If the table is due to start all the same, the countdown starts over. */
  #reopen(forced: boolean): void {
    this.#enter({ name: 'waiting' });
    this.#listener.reopened();
    this.#settle(forced);
  }

  /** Before play: starts, keeps or cancels the countdown. */
  #settle(forced: boolean): void {
    const { seats, tickRate } = this.#setup.game;
    const agreed =
      this.#options.start === 'full'
        ? this.seats.length === this.#options.seats
        : this.#seating.people.every(({ ready }) => ready);
    const due = this.seats.length >= seats.min && (forced || agreed);
    const ticksLeft = this.#phase.name === 'countdown' ? this.#phase.ticksLeft : countdownTicks(tickRate);
    this.#enter(due ? { name: 'countdown', ticksLeft, forced } : { name: 'waiting' });
  }

  #enter(phase: PhaseState): void {
    this.#phase = phase;
    this.#view = undefined;
  }
}
