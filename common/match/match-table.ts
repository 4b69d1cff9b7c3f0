// A match's life apart from the game itself: who may sit, who owns it, and what phase it is in.

import type { Checked } from '#common/protocol/check.ts';
import { EMPTY_TABLE_MS, MAX_STINTS, PING_INTERVAL_MS } from '#common/protocol/limits.ts';
import { type Refusal, refuse } from '#common/protocol/refusals.ts';
import { MAIN_TABLE } from '#common/protocol/topics.ts';
import {
  type BotLevel,
  DEFAULT_BOT_LEVEL,
  type LeaveReason,
  type Result,
  type Table,
} from '#common/protocol/view.ts';
import type { Attendance } from './conclusion.ts';
import { KickList } from './kick-list.ts';
import type { MatchOptions } from './options.ts';
import { restorePolicy } from './policies/restore.ts';
import { TablePolicy } from './policies/table-policy.ts';
import { Progress } from './progress.ts';
import type { Renaming } from './renaming.ts';
import { RoundPlan } from './round-plan.ts';
import { holdLeft, type PersonSeat, type PlayerId, type Seat, Seating } from './seating.ts';
import { type CommandedTable, STARTED, TableCommands } from './table-commands.ts';
import type { SavedTable, TableListener, TableSetup } from './table-setup.ts';
import { balanced, hasRivals, smallestTeam } from './teams.ts';

const CLOSED = refuse('match_full', `a round seats people ${MAX_STINTS} times at most: wait for the next`);
/** A round can end before a silence has lasted long enough to count as a disconnection. */
const MISSED_PING_MS = 2 * PING_INTERVAL_MS;

export class MatchTable {
  readonly commands: TableCommands;

  readonly #setup: TableSetup;
  readonly #listener: TableListener;
  readonly #seating: Seating;
  readonly #plan: RoundPlan;
  readonly #progress: Progress;
  readonly #kicked = new KickList();
  /** The table as its policy and its commands see it. */
  readonly #state: CommandedTable;
  #policy: TablePolicy;
  /** Nobody has been heard since it was recovered. */
  #unattended: boolean;
  #now: number;
  #held = false;
  #roundId: string | undefined;
  #keptFor: number;
  /** Dropped at every change, and built again when it is next read. */
  #view: Table | undefined;

  constructor(setup: TableSetup, listener: TableListener, saved?: SavedTable, savedMap?: unknown) {
    const { game, now } = setup;
    this.#setup = setup;
    this.#listener = listener;
    this.#now = now;
    this.#unattended = saved !== undefined;
    this.#keptFor = saved?.keptFor ?? 0;
    this.#seating = new Seating(saved?.seats, now);
    this.#plan = new RoundPlan(setup, this.#seating, saved, savedMap);
    const changed = (): void => {
      this.#view = undefined;
    };
    this.#progress = new Progress(game.tickRate, changed, saved);
    this.#policy = saved ? restorePolicy(saved.policy) : (setup.policy ?? new TablePolicy());
    const table = this;
    this.#state = {
      game,
      get options() {
        return table.options;
      },
      get policy() {
        return table.#policy;
      },
      get owner() {
        return table.#owner;
      },
      get begun() {
        return table.#begun;
      },
      get now() {
        return table.#now;
      },
      seating: this.#seating,
      progress: this.#progress,
      unseat: (seat, reason) => this.#unseat(seat, reason),
      changed,
      settle: () => this.#settle(false),
      entryRefusal: () => this.entryRefusal(),
      admit: (seat) => this.#admit(seat),
      ready: (person, ready) => this.#ready(person, ready),
      force: () => this.#force(),
      redeal: () => this.#redeal(),
    };
    this.commands = new TableCommands(this.#state, this.#plan, this.#kicked);
    if (saved) return;
    this.#policy.open(this.#state);
    this.#settle(false);
  }

  save(): SavedTable {
    const { map: _map, ...options } = this.options;
    return {
      seats: this.#seating.save(this.#now),
      options,
      ...this.#progress.save(),
      policy: this.#policy.saved,
      ...(this.#plan.voting && { voting: true }),
      ...(this.kept && { keptFor: this.#keptFor }),
    };
  }

  get options(): MatchOptions {
    return this.#plan.options;
  }

  get policy(): TablePolicy {
    return this.#policy;
  }

  get seats(): readonly Seat[] {
    return this.#seating.all;
  }

  /** Whether a round is under way, even one that waits to resume. */
  get playing(): boolean {
    return this.#progress.underWay;
  }

  /** Its last person has timed out, and it stays open for a while for them, and for whoever they invited. */
  get kept(): boolean {
    return this.#keptFor > 0;
  }

  get running(): boolean {
    return this.#progress.name === 'playing' && !this.#progress.paused;
  }

  /** The same object for as long as nothing changes. */
  get view(): Table {
    this.#view ??= {
      match: this.#setup.code,
      game: this.#setup.game.id,
      title: this.options.title,
      ...this.#progress.view,
      ...(this.#held && { held: true }),
      ...this.#policy.view,
      readyWithin: this.#progress.name === 'waiting' ? this.#policy.readyWithin(this.#state) : null,
      map: this.options.mapId,
      ...(this.#plan.voting && { voting: true }),
      seats: this.options.seats,
      teams: this.options.teams,
      start: this.options.start,
      settings: this.options.settings,
      owner: this.#owner?.seat ?? null,
      players: this.#seating.view(),
      ...(this.#roundId !== undefined && { roundId: this.#roundId }),
    };
    return this.#view;
  }

  get attendance(): Attendance {
    const silent = this.#seating.people
      .filter(({ heldFor, heardAt }) => heldFor !== null || this.#now - heardAt >= MISSED_PING_MS)
      .map(({ seat }) => seat);
    return { seats: this.seats, silent, unattended: this.#unattended };
  }

  seatOf(player: PlayerId): number | undefined {
    return this.#seating.of(player)?.seat;
  }

  /** Why a newcomer, or this person, would be given no seat now. */
  entryRefusal(person?: string): Refusal | undefined {
    const barred = this.#kicked.refusal(person, this.#now) ?? this.#policy.refusalOf(person);
    if (barred) return barred;
    const { seats, settings } = this.options;
    if (this.#policy.isSpent(this.#state)) return STARTED;
    if (this.playing && !this.#setup.game.lateEntry?.allowed(settings)) return STARTED;
    if (this.seats.length >= seats) return refuse('match_full', `all ${seats} seats are taken`);
    return this.playing && this.#listener.isClosed() ? CLOSED : undefined;
  }

  /** Gives a seat, or the one that the player holds already. Whoever comes back to a round keeps their team. */
  join(player: PlayerId, name: string, id = player, team = this.#smallestTeam): Checked<number> {
    const held = this.#seating.of(player);
    if (held) {
      this.heard(player, name);
      this.#listener.interrupted(held);
      return { value: held.seat };
    }
    const refusal = this.entryRefusal(id);
    if (refusal) return { refusal };
    const reserved = this.#policy.placeFor(this.#state, { name, person: id });
    if (reserved.refusal) return reserved;
    const identity = { player, person: id };
    const former = this.playing ? this.#listener.formerPlace(identity) : undefined;
    const person = this.#seating.addPerson(identity, name, this.#now, former ?? reserved.value ?? { team });
    if (reserved.value?.seat !== undefined) this.#seating.place(person);
    this.#unattended = false;
    this.#keptFor = 0;
    person.ready = this.playing;
    this.#admit(person);
    return { value: person.seat };
  }

  /** Gives one key's seat to another key of the same person. Nothing else at the table changes. */
  handOver(from: PlayerId, player: PlayerId): void {
    const person = this.#seating.of(from);
    if (person) this.#listener.handedOver(from, Object.assign(person, { player }));
  }

  /** Notes a sign of life, and with it any change of name. */
  heard(player: PlayerId, name?: string): void {
    const person = this.#seating.of(player);
    if (!person) return;
    person.heardAt = this.#now;
    person.returning = false;
    this.#unattended = false;
    this.#notePresence(person);
    if (name === undefined || name === person.name) return;
    person.name = name;
    this.#view = undefined;
  }

  /** Notes that a player has done something, as a ping is not. */
  acted(player: PlayerId): void {
    const person = this.#seating.of(player);
    if (person) this.#policy.acted(person);
  }

  /** Makes teams of even sizes, whose weights add up alike. A round that has begun keeps those that it has. */
  balance(weightOf: (seat: Seat) => number): void {
    if (this.#begun) return;
    const teams = balanced(this.seats.map(weightOf), this.options.teams);
    for (const [at, seat] of this.seats.entries()) seat.team = teams[at];
    // Ratings take a moment to read, in which the owner may have gone on to start the round.
    this.#redeal(this.#progress.forced);
  }

  remove(player: PlayerId, reason: LeaveReason): void {
    const person = this.#seating.of(player);
    if (person) this.#unseat(person, reason);
  }

  rename(renaming: Renaming): void {
    for (const person of this.#seating.people) Object.assign(person, renaming.entry(person));
    this.#plan.options = renaming.title(this.options);
    this.#policy.rename(renaming);
    const { result } = this.#progress.view;
    if (result) this.amendResult(renaming.result(result));
    this.#view = undefined;
  }

  /** Until that many seats are taken. Bots never sit alone. */
  addBots(taken: number, level: BotLevel): void {
    if (this.#seating.people.length === 0) return;
    while (this.seats.length < taken) this.#admit(this.#seating.addBot(level, this.#smallestTeam));
  }

  /** For the host. It ends any pause, and makes up the numbers with bots. */
  startNow(): Refusal | undefined {
    if (this.#begun) return STARTED;
    const lacksTeam = !hasRivals(this.seats) && !this.#policy.openTeams;
    this.addBots(lacksTeam ? this.options.seats : this.#setup.game.seats.min, DEFAULT_BOT_LEVEL);
    if (!hasRivals(this.seats)) this.balance(() => 0);
    this.resume();
    return this.#force();
  }

  pause(): void {
    if (this.seats.length > 0) this.#progress.pause();
    for (const person of this.#seating.people) this.#listener.interrupted(person);
  }

  resume(): void {
    this.#progress.resume();
  }

  /** A held countdown stands still, as when the server cannot afford the round. */
  holdCountdown(held: boolean): void {
    if (held !== this.#held) this.#view = undefined;
    this.#held = held;
  }

  /** The next tick ends it. */
  skipCountdown(): void {
    this.#progress.hurry();
  }

  /** Lets a tick pass: silent players drop, and the countdown runs. In a pause, no time runs out. */
  tick(now: number): void {
    const passed = now - this.#now;
    const newSecond = Math.floor(now / 1000) !== Math.floor(this.#now / 1000);
    if (this.#progress.paused) this.#seating.extendHolds(passed);
    this.#keptFor = Math.max(0, this.#keptFor - passed);
    this.#now = now;
    for (const seat of this.seats) if (seat.player !== undefined) this.#notePresence(seat);
    const waiting = this.#progress.name === 'waiting';
    const due = this.#progress.name === 'countdown' || (waiting && newSecond);
    if (due && this.#plan.takeLatestMap()) this.#reopen(this.#progress.forced);
    if (!this.playing) this.#policy.wait(this.#state, this.#progress.paused ? 0 : passed);

    if (this.#held) return;
    if (!this.#progress.tick(() => this.#seating.people.every(({ heldFor }) => heldFor === null))) return;
    this.#policy = this.#policy.after('started');
    this.#seating.setAllReady(true);
    this.#plan.endVote();
  }

  /** Says under which id the round that is about to be played, or is being played, will be recorded. */
  nameRound(id: string): void {
    this.#roundId = id;
    this.#view = undefined;
  }

  /** Changes the result that is showing, if one is. */
  amendResult(result: Result): void {
    if (this.#progress.name === 'finished') this.#progress.finish(result);
  }

  finish(result: Result): void {
    this.#roundId = undefined;
    this.#seating.setAllReady(false);
    this.#policy = this.#policy.after('finished');
    this.#plan.voting = this.#policy.hasOwner;
    this.#progress.finish(result);
  }

  get #owner(): PersonSeat | undefined {
    return this.#policy.hasOwner ? this.#seating.owner : undefined;
  }

  get #smallestTeam(): number | undefined {
    return smallestTeam(this.seats, this.options.teams);
  }

  get #begun(): boolean {
    return this.playing || this.#policy.isSpent(this.#state);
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
    this.#policy.seated();
    // With no owner, nobody at the table could start it again.
    if (!this.playing) this.#reopen(!this.#policy.hasOwner && this.#progress.forced);
    this.#listener.seated(seat);
  }

  #unseat(seat: Seat, reason: LeaveReason): void {
    this.#seating.remove(seat);
    this.#policy.unseated();
    this.#view = undefined;
    if (this.playing) this.#listener.forfeited(seat, reason);
    if (this.#seating.people.length === 0 && this.#policy.needsPeople) {
      const awaited = reason === 'timeout' && this.#progress.name === 'waiting' && this.#policy.hasOwner;
      if (this.playing) this.#listener.abandoned();
      this.#seating.clear();
      this.#kicked.clear();
      this.#plan.endVote();
      if (awaited && this.#setup.code !== MAIN_TABLE) this.#keptFor = EMPTY_TABLE_MS;
      else this.#plan.options = this.#setup.options;
      this.#policy = this.#policy.after('emptied');
      this.resume();
      this.#reopen(false);
    } else if (this.#progress.name === 'waiting' || this.#progress.name === 'countdown') {
      this.#reopen(this.#progress.forced);
    }
    if (this.#progress.name !== 'countdown' && this.#plan.followVotes()) this.#redeal();
    this.#listener.unseated(seat, reason);
  }

  #ready(person: PersonSeat, ready: boolean): void {
    person.ready = ready;
    if (this.#progress.name !== 'finished') this.#settle(this.#progress.forced);
    else if (ready) this.#reopen(false);
  }

  /** After a change to what the next round will be. A result that is showing stays. */
  #redeal(forced = false): void {
    this.#view = undefined;
    if (this.#progress.name !== 'finished') this.#reopen(forced);
  }

  #force(): Refusal | undefined {
    const { min } = this.#setup.game.seats;
    if (this.seats.length < min) return refuse('not_enough_players', `this game needs ${min} players`);
    if (!hasRivals(this.seats)) return refuse('not_enough_players', 'a round needs players on two teams');
    if (this.#progress.name === 'finished') this.#reopen(true);
    else this.#settle(true);
    return undefined;
  }

  /** Goes back to waiting. If the table is due to start all the same, the countdown starts over. */
  #reopen(forced: boolean): void {
    this.#roundId = undefined;
    this.#progress.wait();
    this.#listener.reopened();
    this.#settle(forced);
  }

  /** Before play: starts, keeps or cancels the countdown. */
  #settle(forced: boolean): void {
    const enough = this.seats.length >= this.#setup.game.seats.min && hasRivals(this.seats);
    if (enough && this.#policy.isDueToStart(this.#state, forced)) this.#progress.countDown(forced);
    else this.#progress.wait();
  }
}
