// What each seat sees of a round, from tick to tick. In a game that hides nothing, they all see one object.

import type { Game, GameTypes, Outlook, Round, Seen, Sight, Sighting } from './contract.ts';

export type Memories = readonly (readonly [seat: number, memory: unknown])[];

export class Outlooks<T extends GameTypes = GameTypes> {
  /** As of the latest `look`. */
  whole: Outlook<T>;

  readonly #game: Game<T>;
  readonly #round: Round<T>;
  readonly #sight: Sight<T> | undefined;
  /** Of each seat that has been asked about. */
  readonly #sightings = new Map<number, Sighting<T>>();

  constructor(game: Game<T>, round: Round<T>, tick = 0, memories: Memories = []) {
    this.#game = game;
    this.#round = round;
    this.#sight = game.sight?.hides(round.settings) ? game.sight : undefined;
    this.whole = this.#wholeAt(tick, []);
    for (const [seat, memory] of memories) this.#see(seat, memory as T['memory']);
  }

  get hides(): boolean {
    return this.#sight !== undefined;
  }

  get memories(): Memories {
    return [...this.#sightings].flatMap(([seat, { memory }]) =>
      memory === undefined ? [] : [[seat, memory]],
    );
  }

  /** Call it after every tick, with that tick's events. */
  look(tick: number, events: readonly T['event'][]): void {
    this.whole = this.#wholeAt(tick, events);
    for (const [seat, { memory }] of this.#sightings) this.#see(seat, memory);
  }

  seenBy(seat: number): Seen<T> {
    return this.#sightings.get(seat) ?? this.#see(seat, undefined);
  }

  seenByAnyone(): Seen<T> {
    return this.#sight?.spectator(this.whole) ?? this.whole;
  }

  of(seat: number): Outlook<T> {
    if (!this.#sight) return this.whole;
    const [{ map, settings, tick }, { state, events }] = [this.whole, this.seenBy(seat)];
    return { map, settings, tick, state, events };
  }

  /** For a copy of a round. Memories alone would not show what a seat saw only in passing. */
  takeFrom(original: Outlooks<T>): void {
    this.whole = original.whole;
    for (const [seat, sighting] of original.#sightings) this.#sightings.set(seat, sighting);
  }

  /** The seat's next player knows nothing of what its last one saw. */
  forget(seat: number): void {
    this.#sightings.delete(seat);
  }

  #see(seat: number, memory: T['memory'] | undefined): Seen<T> {
    if (!this.#sight) return this.whole;
    const sighting = this.#sight.seat(this.whole, seat, memory);
    this.#sightings.set(seat, sighting);
    return sighting;
  }

  #wholeAt(tick: number, events: readonly T['event'][]): Outlook<T> {
    const { map, settings } = this.#round;
    return { map, settings, tick, state: this.#game.view(this.#round), events };
  }
}
