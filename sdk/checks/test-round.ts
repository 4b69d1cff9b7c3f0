// One round of a game, played by hand: no table, no clock and no server.

import type { Game, GameTypes, MapGenerator, Outcome, Seen } from '#common/game/contract.ts';
import type { Outlooks } from '#common/game/outlooks.ts';
import { unknownCommand } from '#common/lockstep/round.ts';
import { Play } from '#common/match/play.ts';
import type { Seat } from '#common/match/seating.ts';
import { check } from '#common/protocol/check.ts';
import type { Refusal } from '#common/protocol/refusals.ts';
import type { BotLevel, TeamCount } from '#common/protocol/view.ts';

export interface RoundOptions<T extends GameTypes> {
  /** By seat: a person, a bot's level, or null for a seat that is free. By default, as few people as can play. */
  readonly players?: readonly ('person' | BotLevel | null)[];
  /** How many. The seats take them in turn. */
  readonly teams?: TeamCount;
  readonly settings?: Partial<T['settings']>;
  readonly map?: MapGenerator<T['map']>;
  readonly seed?: number;
}

export class TestRound<T extends GameTypes> {
  /** Of the latest `tick` or `send`. */
  events: T['event'][] = [];

  readonly #game: Game;
  #seats: Seat[];
  #play: Play;

  constructor(rules: Game<T>, options: RoundOptions<T> = {}) {
    const game = rules as unknown as Game;
    const { players = Array<'person'>(game.seats.min).fill('person'), teams = 0, seed = 1 } = options;
    const { map = game.maps.generators[game.maps.default] } = options;
    if (!map) throw new Error('Give a `map`, since the default one is a file.');
    const taken = players.flatMap((player, seat) => (player === null ? [] : { player, seat }));
    this.#game = game;
    this.#seats = taken.map(({ player, seat }, at): Seat => {
      const shared = { seat, name: `Seat ${seat}`, team: teams > 0 ? at % teams : undefined };
      if (player !== 'person') return { ...shared, level: player };
      return { ...shared, player: `${seat}`, person: `${seat}`, ready: true, heardAt: 0, heldFor: null };
    });
    const settings = game.settings.parse(options.settings ?? {});
    this.#play = Play.deal(game, { map, settings, teams }, this.#seats, seed);
  }

  /** A test may change it, to set a scene. */
  get state(): T['state'] {
    return this.#play.round.state;
  }

  get ticks(): number {
    return this.#play.tick;
  }

  get map(): T['map'] {
    return this.#play.round.map;
  }

  /** Null until the round is over. */
  get outcome(): Outcome | null {
    return this.#game.outcome(this.#play.round);
  }

  /** As of the latest tick: what a seat sees, what a spectator does for null, or else the whole. */
  seen(seat?: number | null): Seen<T> {
    const outlooks = this.#play.outlooks as unknown as Outlooks<T>;
    if (seat === undefined) return outlooks.whole;
    return seat === null ? outlooks.seenByAnyone() : outlooks.seenBy(seat);
  }

  /** Plays a tick with that command in it, and gives the refusal if there is one. */
  send(seat: number, command: T['command']): Refusal | undefined {
    const schema = this.#game.commands?.schemas[command.type];
    const order = schema ? check(schema, command) : { refusal: unknownCommand(this.#game) };
    let { refusal } = order;
    if (!order.refusal)
      this.#play.order({ seat, command: order.value, refused: (given) => (refusal = given) });
    this.tick();
    return refusal;
  }

  /** The input holds until the next one. */
  hold(seat: number, input: Partial<T['input']>): void {
    this.#play.hold(seat, input);
  }

  /** It takes effect in the next tick. */
  leave(seat: number): void {
    for (const taken of this.#seats) if (taken.seat === seat) this.#play.forfeit(taken, 'left');
    this.#seats = this.#seats.filter((taken) => taken.seat !== seat);
  }

  /** It stops early if the round ends. */
  tick(count = 1): void {
    this.events = [];
    for (let left = count; left > 0 && !this.outcome; left--) this.events.push(...this.#play.step());
  }

  /** The outcome if the host had it judged now. */
  judge(): Outcome | null {
    return this.#game.outcome(this.#play.round, true);
  }

  /** The game's own part of a checkpoint. It shares the live state. */
  save(): { readonly state: T['state']; readonly minds: readonly T['mind'][] } {
    const { state, minds } = this.#play.save();
    return { state, minds: minds.map(([, mind]) => mind) };
  }

  /** As after a crash: it goes on from its checkpoint, with no input held. */
  recover(): void {
    const [map, saved] = JSON.parse(JSON.stringify([this.map, this.#play.save()]));
    const { outlooks } = this.#play;
    this.#play = new Play(this.#game, map, saved, this.#seats);
    this.#play.outlooks.takeFrom(outlooks);
  }
}
