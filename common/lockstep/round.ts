// One round in lock-step: a `Match` with no clock, which moves only when it is told to play a turn. One seed and one
// list of turns always give one round.

import type { Game } from '../game/contract.ts';
import { Match, type MatchSetup } from '../match/match.ts';
import type { MatchOptions } from '../match/options.ts';
import { type Reservation, ReservedPolicy } from '../match/policies/reserved.ts';
import { check } from '../protocol/check.ts';
import { refuse } from '../protocol/refusals.ts';
import type { Result, Table } from '../protocol/view.ts';
import type { Snapshot } from '../sync/snapshot.ts';
import { plainly, type RefusedOrder, type StartMessage, type Turn, type ViewMessage } from './messages.ts';

const CODE = 'lockstep';

export interface LockstepSetup {
  readonly game: Game;
  readonly options: MatchOptions;
  readonly seed: number;
  /** By seat. One without a `level` is a program. */
  readonly lineup: readonly Reservation[];
}

export function startMessage(
  { game, settings, players }: Pick<Table, 'game' | 'settings' | 'players'>,
  map: unknown,
  seat: number,
  ticksPerTurn: number,
): StartMessage {
  const seated = players.map((one) => ({ seat: one.seat, team: one.team, name: one.name }));
  return { type: 'start', game, seat, map, settings, ticksPerTurn, players: seated };
}

export class LockstepRound {
  /** How many have been played. */
  turn = 0;

  readonly #setup: LockstepSetup;
  readonly #match: Match;
  /** By seat, as are the next two: a checkpoint holds no input. */
  #inputs: (object | undefined)[] = [];
  #refused: RefusedOrder[][] = [];
  #refusedBefore: RefusedOrder[][] = [];

  /** `saved` is for `copy`. */
  constructor(setup: LockstepSetup, saved?: MatchSetup['saved']) {
    const { game, options, seed, lineup } = setup;
    const maps = { find: () => options.map };
    const match = new Match({
      game,
      code: CODE,
      options,
      maps,
      seed,
      now: 0,
      policy: new ReservedPolicy(lineup),
      saved,
    });
    this.#setup = setup;
    this.#match = match;
    for (const [seat, { name, level }] of lineup.entries()) {
      if (level) continue;
      const { refusal } = match.table.join(`${seat}`, name, name);
      if (refusal) throw new Error(`${name} has no seat: ${refusal.message}`);
      if (!saved) match.table.commands.run(`${seat}`, { type: 'ready', ready: true });
    }
    if (match.table.view.phase === 'waiting') throw new Error('too few are seated for a round');
    match.skipCountdown();
  }

  /** The whole, secrets included. */
  get snapshot(): Snapshot {
    return this.#match.snapshot;
  }

  /** Null until the round is over. */
  get result(): Result | null {
    return this.#match.table.view.result;
  }

  start(seat: number): StartMessage {
    const { table, map } = this.snapshot;
    return startMessage(table, map, seat, this.#setup.game.ticksPerTurn);
  }

  view(seat: number): ViewMessage {
    const { tick, state } = this.#match.seenBy(seat, this.snapshot);
    return { type: 'view', turn: this.turn, tick, state, refused: this.refusedOf(seat) };
  }

  /** In the turn that was played last. */
  refusedOf(seat: number): readonly RefusedOrder[] {
    return this.#refusedBefore[seat] ?? [];
  }

  /** Give each seat's in the order of the seats. An input holds until the next one. */
  take(seat: number, { commands, input }: Pick<Turn, 'commands' | 'input'>): void {
    const { id, commands: known, steering } = this.#setup.game;
    for (const command of commands ?? []) {
      const type = (command as { type?: unknown } | null)?.type;
      const schema =
        typeof type === 'string' && Object.hasOwn(known?.schemas ?? {}, type) && known?.schemas[type];
      const order = schema ? check(schema, command) : { refusal: unknownCommand(this.#setup.game) };
      if (order.refusal)
        this.refuse(seat, { ...order.refusal, message: plainly(order.refusal.message), command });
      else this.#match.order(`${seat}`, order.value, (refusal) => this.refuse(seat, { ...refusal, command }));
    }
    if (input === undefined || input === null) return;
    const held = steering
      ? check(steering.schema, input)
      : { refusal: refuse('bad_message', `${id} takes commands, and no input`) };
    if (held.refusal) this.refuse(seat, { ...held.refusal, command: input });
    else this.#inputs[seat] = held.value;
  }

  /** The seat's next view says so. */
  refuse(seat: number, refusal: RefusedOrder): void {
    this.#refused[seat] ??= [];
    this.#refused[seat].push(refusal);
  }

  forfeit(seat: number): void {
    this.#match.table.remove(`${seat}`, 'kicked');
  }

  /** `each` is given every tick. */
  play(each?: (snapshot: Snapshot) => void): void {
    for (const [seat, input] of this.#inputs.entries()) if (input) this.#match.hold(`${seat}`, input);
    this.#match.turn(each);
    this.turn++;
    [this.#refusedBefore, this.#refused] = [this.#refused, []];
  }

  /** Between two turns: one that goes on exactly as this would, and shares nothing that changes. */
  copy(): LockstepRound {
    const match = JSON.parse(JSON.stringify(this.#match.save()));
    const copy = new LockstepRound(this.#setup, { match, map: this.snapshot.map });
    copy.#match.takeSightFrom(this.#match);
    copy.turn = this.turn;
    copy.#refusedBefore = this.#refusedBefore;
    copy.#inputs = [...this.#inputs];
    return copy;
  }
}

export function unknownCommand({ id, commands }: Game): RefusedOrder {
  const types = Object.keys(commands?.schemas ?? {}).join(', ');
  return refuse(
    'bad_message',
    types ? `type: a command of ${id} is one of ${types}` : `${id} takes an input, and no commands`,
  );
}
