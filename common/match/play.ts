// One round of a game, from its deal to its outcome. Whatever is asked of it waits for the next tick.

import type { Emit, Game, GameTypes, Round, SeatInput } from '#common/game/contract.ts';
import { createRandom, nextSeed, type Random } from '#common/game/random.ts';
import type { NumberedInput } from '#common/netcode/input-packet.ts';
import { MAX_REWIND_MS, MAX_STINTS } from '#common/protocol/limits.ts';
import type { Refusal } from '#common/protocol/refusals.ts';
import { ABANDONED, type LeaveReason } from '#common/protocol/view.ts';
import type { Ack } from '#common/sync/snapshot.ts';
import { type Memories, Outlooks } from '../game/outlooks.ts';
import { rank } from '../game/ranking.ts';
import type { TeamStanding } from '../protocol/view.ts';
import { type Attendance, type Conclusion, conclude } from './conclusion.ts';
import { InputQueue } from './input-queue.ts';
import { Marks } from './marks.ts';
import type { MatchOptions } from './options.ts';
import { type Entry, entryOf, type Participant, RoundRecord } from './round-record.ts';
import type { Identity, Place, Seat } from './seating.ts';

export interface Order {
  readonly seat: number;
  readonly command: GameTypes['command'];
  refused(refusal: Refusal): void;
  applied?(): void;
}

type Action =
  | ({ kind: 'order' } & Order)
  | { kind: 'enter'; who: Entry }
  | { kind: 'forfeit'; who: Entry; reason: LeaveReason };

/** By the leaving of its last person, or by the host. */
export type CutShort = 'abandoned' | 'finished';

/** Orders that were waiting for their tick are not in it. */
export interface SavedPlay extends Omit<Round<GameTypes>, 'map'> {
  readonly tick: number;
  readonly random: Random;
  readonly participants: readonly Participant[];
  readonly minds: readonly (readonly [seat: number, mind: unknown])[];
  readonly memories: Memories;
  readonly actions: readonly Action[];
}

export class Play {
  readonly round: Round<GameTypes>;
  readonly outlooks: Outlooks;
  /** They are not saved, since they stand only for seconds. */
  readonly marks: Marks;
  tick: number;

  readonly #game: Game;
  readonly #record: RoundRecord;
  readonly #random: Random;
  readonly #minds: Map<number, unknown>;
  readonly #inputs = new Map<number, InputQueue>();
  readonly #teams = new Map<number, number | undefined>();
  /** The tick at which each seat was first found to be out. */
  readonly #outSince = new Map<number, number>();
  #actions: Action[];
  /** Ticks that have passed since the last one that was played. */
  #slept = 0;

  static deal(
    game: Game,
    {
      map: source,
      settings,
      teams: count,
    }: Pick<MatchOptions, 'map' | 'settings' | 'teams'> & Partial<MatchOptions>,
    taken: readonly Seat[],
    seed: number,
    redeals = 0,
  ): Play {
    const random = createRandom(seed);
    const seats = taken.map(({ seat }) => seat).sort((a, b) => a - b);
    const map = source.generate(nextSeed(random), Math.max(seats.length, game.seats.min));
    // Another deal each time, or the waiting room would have shown this one: from another seat, or before it hid anything.
    const hides = game.sight?.hides(settings);
    if (hides) nextSeed(random);
    const setupSeed = hides ? (nextSeed(random) + redeals) >>> 0 : nextSeed(random);
    const bySeat = Object.fromEntries(taken.map(({ seat, team }) => [seat, team]));
    const teams = count > 0 ? { count, bySeat } : undefined;
    const state = game.setup({ map, settings, seats, teams, seed: setupSeed });
    const start = {
      settings,
      state,
      tick: 0,
      random,
      participants: [],
      minds: [],
      memories: [],
      actions: [],
    };
    const play = new Play(game, map, start, taken);
    for (const seat of taken) play.#record.join(entryOf(seat), 0);
    return play;
  }

  constructor(game: Game, map: unknown, saved: SavedPlay, taken: readonly Seat[]) {
    this.round = { map, settings: saved.settings, state: saved.state };
    this.#record = new RoundRecord(saved.participants);
    this.tick = saved.tick;
    this.outlooks = new Outlooks(game, this.round, saved.tick, saved.memories);
    this.marks = new Marks(game.tickRate);
    this.#game = game;
    this.#random = saved.random;
    this.#minds = new Map(saved.minds);
    this.#actions = [...saved.actions];
    for (const seat of taken) this.#enlist(seat);
  }

  /** It shares the live state, so serialise it at once. */
  save(): SavedPlay {
    const { settings, state } = this.round;
    const actions = this.#actions.filter(({ kind }) => kind !== 'order');
    return {
      settings,
      state,
      tick: this.tick,
      random: this.#random,
      participants: this.#record.participants,
      minds: [...this.#minds],
      memories: this.outlooks.memories,
      actions,
    };
  }

  /** Whether its record is full. */
  get closed(): boolean {
    return this.#record.stints + this.#actions.filter(({ kind }) => kind === 'enter').length >= MAX_STINTS;
  }

  /** Until the next tick, the state still has whoever sat there before. */
  isEntering(seat: number): boolean {
    return this.#actions.some((action) => action.kind === 'enter' && action.who.seat === seat);
  }

  formerPlace(person: Identity): Place | undefined {
    return this.#record.find(person);
  }

  enter(taken: Seat): void {
    this.#enlist(taken);
    this.#actions.push({ kind: 'enter', who: entryOf(taken) });
  }

  forfeit(taken: Seat, reason: LeaveReason): void {
    this.#minds.delete(taken.seat);
    this.#inputs.delete(taken.seat);
    this.outlooks.forget(taken.seat);
    this.#actions.push({ kind: 'forfeit', who: entryOf(taken), reason });
  }

  /** Changes who those in the round are known as, leavers included. */
  amend(change: <T extends Entry>(who: T) => T): void {
    this.#record.amend(change);
    this.#actions = this.#actions.map((action) =>
      action.kind === 'order' ? action : { ...action, who: change(action.who) },
    );
  }

  order(order: Order): void {
    this.#actions.push({ kind: 'order', ...order });
  }

  /** What it leaves out is at rest anew in each tick, and so follows an avatar that the game turns. */
  hold(seat: number, partial: object): void {
    this.#inputs.get(seat)?.hold(partial);
  }

  steer(seat: number, input: NumberedInput): void {
    this.#inputs.get(seat)?.push(input);
  }

  /** Stops a seat's avatar. */
  release(seat: number): void {
    this.#inputs.get(seat)?.release();
  }

  /** Lets a tick pass unplayed, if the game can spare it. */
  sleep(): boolean {
    const sleeps = this.#actions.length === 0 && this.#slept < (this.#game.sleep?.ticks(this.round) ?? 0);
    if (sleeps) this.#slept++;
    return sleeps;
  }

  /** Plays one tick, and gives its events. */
  step(): unknown[] {
    if (this.#slept > 0) this.#game.sleep?.skip(this.round, this.#slept);
    this.tick += this.#slept;
    this.#slept = 0;
    const events: unknown[] = [];
    const emit: Emit<GameTypes> = (event) => void events.push(event);
    this.#prepare(emit, false);
    this.#advance(emit);
    this.outlooks.look(this.tick, events);
    return events;
  }

  /**
   * Plays one turn of lock-step, or as much of it as the round lasts, and gives its last tick's events. Unless `each`
   * wants the earlier ticks, or seats must remember them, no view of those is built.
   */
  turn(each?: (events: unknown[]) => void): unknown[] {
    let events: unknown[] = [];
    const emit: Emit<GameTypes> = (event) => void events.push(event);
    const game = this.#game;
    this.#prepare(emit, true);
    for (let left = game.ticksPerTurn - 1; ; left--) {
      this.#advance(emit);
      const last = left === 0 || game.outcome(this.round) !== null;
      if (last || each || this.outlooks.hides) this.outlooks.look(this.tick, events);
      if (last) return events;
      each?.(events);
      events = [];
    }
  }

  /** Undefined while it, or its team, is in the round. */
  outSince(seat: number): number | undefined {
    if (!this.#isOut(seat, this.#teams.get(seat))) this.#outSince.delete(seat);
    else if (!this.#outSince.has(seat)) this.#outSince.set(seat, this.tick);
    return this.#outSince.get(seat);
  }

  acks(): Ack[] {
    const acks: Ack[] = [];
    for (const [seat, { acknowledged }] of this.#inputs) {
      if (acknowledged > 0) acks.push({ seat, input: acknowledged });
    }
    return acks;
  }

  /** Nothing until the round is over. One that is `cutShort` is judged as it stands. */
  conclusion(table: { readonly attendance: Attendance }, cutShort?: CutShort): Conclusion | undefined {
    const game = this.#game;
    const decided = game.outcome(this.round);
    const outcome = decided ?? (cutShort ? game.outcome(this.round, true) : null);
    if (!outcome) return undefined;
    const finish = {
      winner: outcome.winner,
      ending: !decided && cutShort === 'abandoned' ? ABANDONED : outcome.ending,
      ranking: this.#record.ranking(outcome, game.lateEntry?.merits),
      teams: this.#teamStandings(),
      awards: game.awards,
      tickRate: game.tickRate,
      ticks: this.tick,
      timeLimit:
        !decided && cutShort === 'finished'
          ? this.tick / game.tickRate
          : game.timeLimit?.(this.round.settings),
    };
    return conclude(finish, table.attendance);
  }

  /** Carries out what was asked for, and lets the bots act. In lock-step they get a view with no events, as programs do. */
  #prepare(emit: Emit<GameTypes>, lockstep: boolean): void {
    const actions = this.#actions;
    this.#actions = [];
    for (const action of actions) this.#act(action, emit);

    this.marks.expire(this.tick);
    const { bots, commands: orders, ticksPerTurn } = this.#game;
    for (const [seat, mind] of this.#minds) {
      const mark = this.marks.latestOf(this.#teams.get(seat));
      const outlook = this.outlooks.of(seat);
      const { commands = [], input } = lockstep
        ? bots.think(mind, { ...outlook, events: [] }, seat, mark, ticksPerTurn)
        : bots.think(mind, outlook, seat, mark);
      for (const command of commands) orders?.apply(this.round, seat, command, emit);
      if (input) this.hold(seat, input);
    }
  }

  #advance(emit: Emit<GameTypes>): void {
    this.tick++;
    this.#game.step(this.round, this.#dueInputs(), emit);
  }

  /** Best first. None when everyone plays alone. */
  #teamStandings(): TeamStanding[] {
    const teams = [...new Set(this.#record.participants.flatMap(({ team }) => team ?? []))].sort();
    const standings = teams.map((team) => ({
      team,
      score: 0,
      ...this.#game.teams?.standing(this.round, team),
    }));
    return rank(standings, ({ merits = [] }) => merits).map(([{ team, score }, place]) => ({
      team,
      place,
      score,
    }));
  }

  /** Someone whose team plays on is not. */
  #isOut(seat: number, team: number | undefined): boolean {
    const isOut = (one: number): boolean => this.#game.isOut?.(this.round, one) ?? false;
    return (
      isOut(seat) && (team === undefined || this.#record.membersOf(team).every((ally) => isOut(ally.seat)))
    );
  }

  #enlist({ seat, team, level }: Seat): void {
    this.#teams.set(seat, team);
    // From now on it remembers, whether or not anyone is following it.
    this.outlooks.seenBy(seat);
    if (level && !this.#minds.has(seat))
      this.#minds.set(seat, this.#game.bots.create(level, nextSeed(this.#random)));
    if (this.#game.steering) this.#inputs.set(seat, new InputQueue(this.#game.tickRate));
  }

  #act(action: Action, emit: Emit<GameTypes>): void {
    if (action.kind === 'order') {
      const refusal = this.#game.commands?.apply(this.round, action.seat, action.command, emit);
      if (refusal) action.refused(refusal);
      else action.applied?.();
    } else if (action.kind === 'enter') {
      const earlier = this.#record.join(action.who, this.tick);
      this.#game.lateEntry?.enter(this.round, action.who.seat, emit, earlier, action.who.team);
    } else {
      this.#leave(action.who, action.reason, emit);
    }
  }

  #leave(who: Entry, reason: LeaveReason, emit: Emit<GameTypes>): void {
    const { round, tick } = this;
    const { lateEntry } = this.#game;
    const forfeit = !this.#isOut(who.seat, who.team);
    this.#game.forfeit(round, who.seat, emit);
    const figures = lateEntry?.allowed(round.settings) ? lateEntry.figures(round, who.seat) : undefined;
    this.#record.leave(who, { tick, reason, forfeit }, figures);
  }

  #dueInputs(): SeatInput<GameTypes>[] {
    const { steering, tickRate } = this.#game;
    if (!steering) return [];
    const maxLag = (MAX_REWIND_MS / 1000) * tickRate;
    const due: SeatInput<GameTypes>[] = [];
    for (const [seat, queue] of this.#inputs) {
      const rest = (): object => steering.rest(this.round, seat);
      for (const { input, seen } of queue.take(rest)) {
        // A numbered input has every field, and a held one perhaps only some.
        if (seen === undefined) due.push({ seat, input: { ...rest(), ...input }, lag: 0 });
        else due.push({ seat, input, lag: Math.min(maxLag, Math.max(0, this.tick - seen)) });
      }
    }
    return due;
  }
}
