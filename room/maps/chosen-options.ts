// A table's options from what someone has typed, for the commands that play without a server.

import type { Game, MapGenerator } from '#common/game/contract.ts';
import { formatProblem } from '#common/maps/problem.ts';
import { changeOptions, defaultOptions, type MatchOptions } from '#common/match/options.ts';
import type { TableOptions } from '#common/protocol/commands.ts';
import { refused } from '#common/protocol/refusals.ts';
import { SHIPPED_MAPS } from '../installation.ts';
import { MAP_ENDING, mapId, readMapFile } from './file.ts';
import { loadMapLibrary, type MapLibrary } from './library.ts';

export class OptionChooser {
  readonly maps: MapLibrary;
  readonly #games: readonly Game[];

  private constructor(games: readonly Game[], maps: MapLibrary) {
    this.#games = games;
    this.maps = maps;
  }

  static async open(games: readonly Game[]): Promise<OptionChooser> {
    return new OptionChooser(games, (await loadMapLibrary(games, [SHIPPED_MAPS])).library);
  }

  game(id: string): Game {
    const game = this.#games.find((one) => one.id === id);
    if (game) return game;
    throw refused(
      'bad_option',
      `there is no game ${id}. The games are ${this.#games.map((one) => one.id).join(', ')}.`,
    );
  }

  /** `map` is a shipped map's id, or a file. What cannot be played throws a `RefusalError`. */
  async choose(game: Game, { map: given, ...request }: TableOptions): Promise<MatchOptions> {
    const usual = defaultOptions(game, this.maps, 'Arena');
    const wanted = given ?? usual.mapId;
    const isFile = MAP_ENDING.test(wanted);
    const map = isFile ? await this.#fromFile(game, wanted) : this.maps.find(game.id, wanted);
    if (!map) {
      const ids = this.maps.list().flatMap((listed) => (listed.game === game.id ? [listed.id] : []));
      throw refused('bad_option', `${game.id} has no map ${wanted}. It has ${ids.join(', ')}.`);
    }

    const known = Object.keys(usual.settings);
    const unknown = Object.keys(request.settings ?? {}).find((name) => !known.includes(name));
    if (unknown !== undefined)
      throw refused(
        'bad_option',
        `${game.id} has no setting ${unknown}. It has ${known.join(', ') || 'none'}.`,
      );
    const { value, refusal } = changeOptions(
      game,
      this.maps,
      { ...usual, map, mapId: isFile ? mapId(wanted) : wanted },
      request,
    );
    if (refusal)
      throw refused('bad_option', `${game.id} cannot be played so on ${wanted}: ${refusal.message}.`);
    if (given !== undefined && value.map !== map)
      throw refused('bad_option', `the map ${wanted} does not suit those settings. Try ${value.mapId}.`);
    return value;
  }

  async #fromFile(game: Game, file: string): Promise<MapGenerator<unknown>> {
    const read = await readMapFile(this.#games, file);
    if (!read.ok)
      throw refused('bad_option', read.errors.map((error) => formatProblem(file, error)).join('\n'));
    if (read.game !== game.id)
      throw refused('bad_option', `${file} is a map of ${read.game}. Add --game ${read.game}.`);
    const { name, seats, features } = read.facts;
    return { name, seats, features, generate: () => read.map };
  }
}
