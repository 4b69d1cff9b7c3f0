// How maps reach a worker, which has only its games' generators: each goes with the match that needs it.

import type { Game, MapGenerator } from '#common/game/contract.ts';
import type { MapFinder } from '#common/match/options.ts';
import type { Parcel } from './messages.ts';

/** Nothing for a map that does not exist, or that the worker can generate. */
export function pack(game: Game, id: string, generator: MapGenerator<unknown> | undefined): Parcel[] {
  if (!generator || Object.hasOwn(game.maps.generators, id)) return [];
  const { name, seats } = generator;
  return [{ id, name, seats, map: generator.generate(0, seats) }];
}

/** One match's maps on a worker. A table holds on to the one that it has found, so only the latest are kept. */
export class ParcelShelf implements MapFinder {
  readonly #game: Game;
  #parcels: readonly Parcel[] = [];

  constructor(game: Game) {
    this.#game = game;
  }

  stock(parcels: readonly Parcel[]): void {
    this.#parcels = parcels;
  }

  find(_game: string, id: string): MapGenerator<unknown> | undefined {
    const { generators } = this.#game.maps;
    if (Object.hasOwn(generators, id)) return generators[id];
    const parcel = this.#parcels.find((one) => one.id === id);
    return parcel && { name: parcel.name, seats: parcel.seats, generate: () => parcel.map };
  }
}
