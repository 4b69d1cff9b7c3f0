// Every map that a match can be played on: the games' generators, the files found at start, and what
// players have published.

import type { Game, MapGenerator } from '#common/game/contract.ts';
import type { MapFacts } from '#common/maps/format.ts';
import { FILE_START, formatProblem, type MapProblem } from '#common/maps/problem.ts';
import type { MapListing } from '#common/protocol/api.ts';
import { mapId, readMapFile } from './file.ts';
import { findMapFiles } from './search.ts';

interface Shelved {
  readonly game: string;
  readonly id: string;
  readonly generator: MapGenerator<unknown>;
  readonly origin: 'generated' | 'file' | 'published';
  readonly file?: string;
}

export class MapLibrary {
  #maps: readonly Shelved[];

  constructor(maps: readonly Shelved[]) {
    this.#maps = maps;
  }

  list(): MapListing[] {
    return this.#maps.map(({ game, id, generator: { name, seats, features = [] }, origin }) => ({
      game,
      id,
      name,
      seats,
      features,
      generated: origin === 'generated',
      published: origin === 'published',
    }));
  }

  /** Adds a published map, or replaces it. A table that has found the old one keeps that. */
  offer(game: string, id: string, map: unknown, facts: MapFacts): void {
    this.withdraw(game, id);
    this.#maps = [...this.#maps, { game, id, origin: 'published', generator: fixed(map, facts) }];
  }

  /** Only a published map can go. */
  withdraw(game: string, id: string): void {
    this.#maps = this.#maps.filter((map) => map.origin !== 'published' || map.game !== game || map.id !== id);
  }

  /** A file's map comes as a generator that always gives the same object. */
  find(game: string, id: string): MapGenerator<unknown> | undefined {
    return lookUp(this.#maps, game, id.normalize())?.generator;
  }
}

function fixed(map: unknown, { name, seats, features }: MapFacts): MapGenerator<unknown> {
  return { name, seats, features, generate: () => map };
}

function lookUp(maps: readonly Shelved[], game: string, id: string): Shelved | undefined {
  return maps.find((map) => map.game === game && map.id === id);
}

/**
 * Where two maps of a game share an id, the one in the earlier folder stays. Each problem is a line
 * for the terminal, and none keeps another map from loading.
 */
export async function loadMapLibrary(
  games: readonly Game[],
  folders: readonly string[],
): Promise<{ library: MapLibrary; problems: string[] }> {
  const maps = games.flatMap((game): Shelved[] =>
    Object.entries(game.maps.generators).map(([id, generator]) => ({
      game: game.id,
      id,
      origin: 'generated',
      generator,
    })),
  );
  const problems: string[] = [];
  const report = (file: string, problem: MapProblem): void => {
    problems.push(formatProblem(file, problem));
  };

  for (const file of await findMapFiles(folders, report)) {
    const result = await readMapFile(games, file);
    for (const error of result.errors) report(file, error);
    if (!result.ok) continue;
    const { game, map, facts, warnings } = result;
    const id = mapId(file);
    const holder = lookUp(maps, game, id);
    if (holder) {
      const message = `the id "${id}" is taken by ${holder.file ?? 'a generated map'}: rename this file`;
      report(file, { ...FILE_START, message });
      continue;
    }
    for (const warning of warnings) report(file, { ...warning, message: `warning: ${warning.message}` });
    maps.push({ game, id, origin: 'file', file, generator: fixed(map, facts) });
  }
  return { library: new MapLibrary(maps), problems };
}
