// One round of a game, from its deal to its outcome. Whatever is asked of it waits for the next tick.

import type { Emit, Game, GameTypes, Round, SeatInput } from '#common/game/contract.ts';
import { createRandom, nextSeed, type Random } from '#common/game/random.ts';
import type { NumberedInput } from '#common/netcode/input-packet.ts';
import { MAX_REWIND_MS, MAX_STINTS } from '#common/protocol/limits.ts';
import type { Refusal } from '#common/protocol/refusals.ts';
import { ABANDONED, type LeaveReason } from '#common/protocol/view.ts';
import type { Ack } from '#common/sync/snapshot.ts';
import { type Memories, Outlooks } from '../game/outlooks.ts';
import { type Attendance, type Conclusion, conclude } from './conclusion.ts';
import { InputQueue } from './input-queue.ts';
import type { MatchOptions } from './options.ts';
import { type Entry, entryOf, type Participant, RoundRecord } from './round-record.ts';
import type { Identity, Seat } from './seating.ts';

export interface Order {
  readonly seat: number;
  readonly command: GameTypes['command'];
  refused(refusal: Refusal): void;
}

type Action =
  | ({ kind: 'order' } & Order)
  | { kind: 'enter'; who: Entry }
  | { kind: 'forfeit'; who: Entry; reason: LeaveReason };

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
  tick: number;

  readonly #game: Game;
  readonly #record: RoundRecord;
  readonly #random: Random;
  readonly #minds: Map<number, unknown>;
  readonly #inputs = new Map<number, InputQueue>();
  /** The tick at which each seat was first found to be out. */
  readonly #outSince = new Map<number, number>();
  #actions: Action[];

  static deal(
    game: Game,
    { map: source, settings }: MatchOptions,
    taken: readonly Seat[],
    seed: number,
  ): Play {
    const random = createRandom(seed);
    const seats = taken.map(({ seat }) => seat).sort((a, b) => a - b);
    const map = source.generate(nextSeed(random), Math.max(seats.length, game.seats.min));
    // Another deal, or a waiting room that hid nothing a moment ago would have shown this one.
    if (game.sight?.hides(settings)) nextSeed(random);
    const state = game.setup({ map, settings, seats, seed: nextSeed(random) });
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

  formerSeat(person: Identity): number | undefined {
    return this.#record.find(person)?.seat;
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

  /** Plays one tick, and gives its events. */
  step(): unknown[] {
    const events: unknown[] = [];
    const emit: Emit<GameTypes> = (event) => void events.push(event);
    const actions = this.#actions;
    this.#actions = [];
    for (const action of actions) this.#act(action, emit);

    for (const [seat, mind] of this.#minds) {
      const { commands = [], input } = this.#game.bots.think(mind, this.outlooks.of(seat), seat);
      for (const command of commands) this.#game.commands?.apply(this.round, seat, command, emit);
      if (input) this.hold(seat, input);
    }

    this.tick++;
    this.#game.step(this.round, this.#dueInputs(), emit);
    this.outlooks.look(this.tick, events);
    return events;
  }

  /** Undefined while it is in the round. */
  outSince(seat: number): number | undefined {
    if (!this.#game.isOut?.(this.round, seat)) this.#outSince.delete(seat);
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

  /** Nothing until the round is over. One that is `abandoned` is judged as it stands. */
  conclusion(table: { readonly attendance: Attendance }, abandoned = false): Conclusion | undefined {
    const game = this.#game;
    const decided = game.outcome(this.round);
    const outcome = decided ?? (abandoned ? game.outcome(this.round, true) : null);
    if (!outcome) return undefined;
    const finish = {
      winner: outcome.winner,
      ending: decided?.ending ?? ABANDONED,
      ranking: this.#record.ranking(outcome, game.lateEntry?.merits),
      tickRate: game.tickRate,
      ticks: this.tick,
      timeLimit: game.timeLimit?.(this.round.settings),
    };
    return conclude(finish, table.attendance);
  }

  #enlist({ seat, level }: Seat): void {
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
    } else if (action.kind === 'enter') {
      const earlier = this.#record.join(action.who, this.tick);
      this.#game.lateEntry?.enter(this.round, action.who.seat, emit, earlier);
    } else {
      this.#leave(action.who, action.reason, emit);
    }
  }

  #leave(who: Entry, reason: LeaveReason, emit: Emit<GameTypes>): void {
    const { round, tick } = this;
    const { lateEntry } = this.#game;
    const forfeit = !this.#game.isOut?.(round, who.seat);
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
