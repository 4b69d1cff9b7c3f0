// How maps reach a worker, which has only its games' generators: each goes with the match that needs it.

import { isDeepStrictEqual } from 'node:util';
import type { Game, MapGenerator } from '#common/game/contract.ts';
import type { MapFinder } from '#common/match/options.ts';
import { sharedMap } from '../maps/shared-maps.ts';
import type { MapPayload } from './messages.ts';

/** Nothing for a map that does not exist, or that the worker can generate. */
export function pack(game: Game, id: string, generator: MapGenerator<unknown> | undefined): MapPayload[] {
  if (!generator || Object.hasOwn(game.maps.generators, id)) return [];
  const { name, seats, features } = generator;
  return [{ id, name, seats, features: features && [...features], map: generator.generate(0, seats) }];
}

/** One match's maps on a worker. A table holds on to the one that it has found, so only the latest are kept: one for each seat's vote. */
export class WorkerMaps implements MapFinder {
  readonly #game: Game;
  #stock: readonly { readonly mapPayload: MapPayload; readonly generator: MapGenerator<unknown> }[] = [];

  constructor(game: Game) {
    this.#game = game;
  }

  /** A map that comes again unchanged keeps its generator, by which a table tells that it is the same. Any that was `asked` for and has not come is gone. */
  stock(mapPayloads: readonly MapPayload[], asked = mapPayloads.map(({ id }) => id)): void {
    const others = this.#stock.filter(({ mapPayload }) => !asked.includes(mapPayload.id));
    const fresh = mapPayloads.map((mapPayload) => {
      const known = this.#stock.find((one) => isDeepStrictEqual(one.mapPayload, mapPayload));
      if (known) return known;
      const { name, seats, features } = mapPayload;
      const map = sharedMap(JSON.stringify(mapPayload.map));
      return {
        mapPayload: { ...mapPayload, map },
        generator: { name, seats, features, generate: () => map },
      };
    });
    this.#stock = [...fresh, ...others].slice(0, this.#game.seats.max + 1);
  }

  find(_game: string, id: string): MapGenerator<unknown> | undefined {
    const { generators } = this.#game.maps;
    if (Object.hasOwn(generators, id)) return generators[id];
    return this.#stock.find(({ mapPayload }) => mapPayload.id === id)?.generator;
  }
}
