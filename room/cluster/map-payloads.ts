// How maps reach a worker, which has only its games' generators: each goes with the match that needs it.

import { isDeepStrictEqual } from 'node:util';
import type { Game, MapGenerator } from '#common/game/contract.ts';
import type { MapFinder } from '#common/match/options.ts';
import { sharedMap } from '../maps/shared-maps.ts';
import type { MapPayload } from './messages.ts';

/** Nothing for a map that does not exist, or that the worker can generate. */
export function pack(game: Game, id: string, generator: MapGenerator<unknown> | undefined): MapPayload[] {
  if (!generator || Object.hasOwn(game.maps.generators, id)) return [];
  const { name, seats } = generator;
  return [{ id, name, seats, map: generator.generate(0, seats) }];
}

/** One match's maps on a worker. A table holds on to the one that it has found, so only the latest are kept. */
export class WorkerMaps implements MapFinder {
  readonly #game: Game;
  #stock: readonly { readonly mapPayload: MapPayload; readonly generator: MapGenerator<unknown> }[] = [];

  constructor(game: Game) {
    this.#game = game;
  }

  /** A map that comes again unchanged keeps its generator, by which a table tells that it is the same. */
  stock(mapPayloads: readonly MapPayload[]): void {
    this.#stock = mapPayloads.map((mapPayload) => {
      const known = this.#stock.find((one) => isDeepStrictEqual(one.mapPayload, mapPayload));
      if (known) return known;
      const { name, seats } = mapPayload;
      const map = sharedMap(JSON.stringify(mapPayload.map));
      return { mapPayload: { ...mapPayload, map }, generator: { name, seats, generate: () => map } };
    });
  }

  find(_game: string, id: string): MapGenerator<unknown> | undefined {
    const { generators } = this.#game.maps;
    if (Object.hasOwn(generators, id)) return generators[id];
    return this.#stock.find(({ mapPayload }) => mapPayload.id === id)?.generator;
  }
}
