// What a table has agreed to play, and how a request changes it.

import type { Game, MapGenerator } from '#common/game/contract.ts';
import { type Checked, check } from '#common/protocol/check.ts';
import type { TableOptions } from '#common/protocol/commands.ts';
import { refuse } from '#common/protocol/refusals.ts';
import type { StartRule } from '#common/protocol/view.ts';
import type { Titled } from './renaming.ts';

export interface MatchOptions extends Titled {
  readonly mapId: string;
  readonly map: MapGenerator<unknown>;
  readonly seats: number;
  readonly start: StartRule;
  readonly settings: object;
}

export type SavedOptions = Omit<MatchOptions, 'map'>;

export interface MapFinder {
  find(game: string, id: string): MapGenerator<unknown> | undefined;
}

export function defaultOptions(game: Game, maps: MapFinder, title: string): MatchOptions {
  const map = maps.find(game.id, game.maps.default);
  if (!map) throw new Error(`the default map of ${game.id}, "${game.maps.default}", is missing`);
  const settings = game.settings.parse({});
  return { title, mapId: game.maps.default, map, seats: mostSeats(game, map), start: 'ready', settings };
}

/** Whatever the request leaves out stays. `author` is the person who asks. */
export function changeOptions(
  game: Game,
  maps: MapFinder,
  current: MatchOptions,
  request: TableOptions,
  author: string | null = null,
): Checked<MatchOptions> {
  const mapId = request.map ?? current.mapId;
  const map = mapId === current.mapId ? current.map : maps.find(game.id, mapId);
  if (!map) return { refusal: refuse('no_such_map', `${game.id} has no map with that id`) };

  const most = mostSeats(game, map);
  const seats = request.seats ?? seatsOn(game, map, current);
  if (seats < game.seats.min || seats > most) {
    return { refusal: refuse('bad_message', `seats: this map takes ${game.seats.min} to ${most} players`) };
  }

  const settings = check(game.settings, { ...current.settings, ...request.settings });
  if (settings.refusal) return settings;
  const { title = current.title, start = current.start } = request;
  const titledBy = title === current.title ? current.titledBy : { person: author, typed: true };
  return { value: { title, titledBy, mapId, map, seats, start, settings: settings.value } };
}

/** The same object, unless the library has another map under that id. One that has gone from it stays. */
export function withLatestMap(game: Game, maps: MapFinder, current: MatchOptions): MatchOptions {
  const map = maps.find(game.id, current.mapId) ?? current.map;
  return map === current.map ? current : { ...current, map, seats: seatsOn(game, map, current) };
}

/** A map that has gone from the library is played on as it was saved. */
export function restoreOptions(
  game: Game,
  maps: MapFinder,
  saved: SavedOptions,
  dealt: unknown,
): MatchOptions {
  const found = maps.find(game.id, saved.mapId);
  const map =
    found && found.seats >= saved.seats
      ? found
      : { name: saved.mapId, seats: saved.seats, generate: () => dealt };
  return { ...saved, map };
}

/** A table that was as large as its map follows a new map's size. */
function seatsOn(game: Game, map: MapGenerator<unknown>, current: MatchOptions): number {
  const most = mostSeats(game, map);
  return current.seats === mostSeats(game, current.map) ? most : Math.min(current.seats, most);
}

function mostSeats(game: Game, map: MapGenerator<unknown>): number {
  return Math.min(game.seats.max, map.seats);
}
