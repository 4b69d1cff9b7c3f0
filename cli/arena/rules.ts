// What every game of a contest has in common: the game, its map and settings, and the limits.

import type { Game, MapGenerator } from '#common/game/contract.ts';
import { games } from '#common/games/index.ts';
import { formatProblem } from '#common/maps/problem.ts';
import { changeOptions, defaultOptions, type MapFinder, type MatchOptions } from '#common/match/options.ts';
import { refused } from '#common/protocol/refusals.ts';
import { SHIPPED_MAPS } from '#room/installation.ts';
import { MAP_ENDING, mapId, readMapFile } from '#room/maps/file.ts';
import { loadMapLibrary } from '#room/maps/library.ts';
import type { ArenaFlags } from './flags.ts';

/** A game that has this setting judges for itself who is ahead when the time is up. */
const TIME_SETTING = 'timeLimit';

export interface Rules {
  readonly game: Game;
  readonly maps: MapFinder;
  readonly options: MatchOptions;
  readonly speed: number;
  readonly joinWithinMs: number;
  /** When a game that has no time limit of its own is broken off as a draw. */
  readonly lastTick: number;
}

export async function readRules(flags: ArenaFlags): Promise<Rules> {
  const game = games.find(({ id }) => id === flags.game);
  if (!game) throw refused('bad_option', `there is no game ${flags.game}.`);
  const { library: maps } = await loadMapLibrary(games, [SHIPPED_MAPS]);
  const usual = defaultOptions(game, maps, 'Arena');

  const { map: wanted = usual.mapId, timeLimit } = flags;
  const isFile = MAP_ENDING.test(wanted);
  const map = isFile ? await fromFile(game, wanted) : maps.find(game.id, wanted);
  if (!map) {
    const ids = maps.list().flatMap((listed) => (listed.game === game.id ? [listed.id] : []));
    throw refused('bad_option', `--map: ${game.id} has no map ${wanted}. It has ${ids.join(', ')}.`);
  }

  const known = Object.keys(usual.settings);
  const unknown = Object.keys(flags.set ?? {}).find((name) => !known.includes(name));
  if (unknown !== undefined) {
    throw refused(
      'bad_option',
      `--set: ${game.id} has no setting ${unknown}. It has ${known.join(', ') || 'none'}.`,
    );
  }
  const judges = known.includes(TIME_SETTING);
  const settings = { ...flags.set, ...(judges && timeLimit ? { [TIME_SETTING]: timeLimit } : {}) };
  const onMap = { ...usual, map, mapId: isFile ? mapId(wanted) : wanted };
  const { teamSize } = flags;
  const request = { seats: 2 * (teamSize ?? 1), settings, ...(teamSize && { teams: 2 as const }) };
  const options = changeOptions(game, maps, onMap, request);
  if (flags.map && options.value && options.value.map !== map)
    throw refused('bad_option', `--map: ${wanted} does not suit those settings. Try ${options.value.mapId}.`);
  if (options.refusal)
    throw refused('bad_option', `${game.id} cannot be played so: ${options.refusal.message}.`);

  return {
    game,
    maps,
    options: options.value,
    speed: flags.speed,
    joinWithinMs: 1000 * flags.joinWithin,
    lastTick: judges || !timeLimit ? Number.POSITIVE_INFINITY : Math.ceil(timeLimit * 60 * game.tickRate),
  };
}

async function fromFile(game: Game, file: string): Promise<MapGenerator<unknown>> {
  const read = await readMapFile(games, file);
  if (!read.ok)
    throw refused('bad_option', read.errors.map((error) => formatProblem(file, error)).join('\n'));
  if (read.game !== game.id)
    throw refused('bad_option', `${file} is a map of ${read.game}. Add --game ${read.game}.`);
  const { name, seats, features } = read.facts;
  return { name, seats, features, generate: () => read.map };
}
