// What a table has agreed to play, and how a request changes it.

import type { Game, MapGenerator } from '#common/game/contract.ts';
import { type Checked, check } from '#common/protocol/check.ts';
import type { TableOptions } from '#common/protocol/commands.ts';
import { refuse } from '#common/protocol/refusals.ts';
import type { StartRule } from '#common/protocol/view.ts';
import { type Mode, modeOf, suits } from '../protocol/modes.ts';
import type { TeamCount } from '../protocol/view.ts';
import type { Titled } from './renaming.ts';

export interface MatchOptions extends Titled {
  readonly mapId: string;
  readonly map: MapGenerator<unknown>;
  readonly seats: number;
  readonly teams: TeamCount;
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
  return {
    title,
    mapId: game.maps.default,
    map,
    seats: mostSeats(game, map),
    teams: 0,
    start: 'ready',
    settings,
  };
}

/** Whatever the request leaves out stays. `author` is the person who asks. */
export function changeOptions(
  game: Game,
  maps: MapFinder,
  current: MatchOptions,
  request: TableOptions,
  author: string | null = null,
): Checked<MatchOptions> {
  const settings = check(game.settings, { ...current.settings, ...request.settings });
  if (settings.refusal) return settings;
  const mode = modeOf(game, settings.value);

  const mapId = request.map ?? (mode && !suits(current.map, mode) ? mode.map : current.mapId);
  const map = mapId === current.mapId ? current.map : maps.find(game.id, mapId);
  if (!map) return { refusal: refuse('no_such_map', `${game.id} has no map with that id`) };
  if (mode && !suits(map, mode))
    return badOption(`map: ${nameOf(mode)} needs one with ${mode.needs}, such as ${mode.map}`);

  const most = mostSeats(game, map);
  const seats = request.seats ?? seatsOn(game, map, current);
  if (seats < game.seats.min || seats > most)
    return badOption(`seats: this map takes ${game.seats.min} to ${most} players`);

  const teams = request.teams ?? mode?.teams ?? current.teams;
  if (teams > 0 && !game.teams) return badOption(`teams: ${game.id} is not played in teams`);
  if (mode && teams !== mode.teams) return badOption(`teams: ${nameOf(mode)} is played by ${mode.teams}`);
  if (teams > seats) return badOption(`teams: ${seats} seats are too few for ${teams}`);

  const { title = current.title, start = current.start } = request;
  const titledBy = title === current.title ? current.titledBy : { person: author, typed: true };
  return { value: { title, titledBy, mapId, map, seats, teams, start, settings: settings.value } };
}

function badOption(message: string): Checked<never> {
  return { refusal: refuse('bad_message', message) };
}

function nameOf({ when }: Mode): string {
  return Object.entries(when).flat().join(' ');
}

/** The same object, unless the library has another map under that id. One that has gone from it, or no longer suits the mode, stays. */
export function withLatestMap(game: Game, maps: MapFinder, current: MatchOptions): MatchOptions {
  const map = maps.find(game.id, current.mapId) ?? current.map;
  const usable = map !== current.map && suits(map, modeOf(game, current.settings));
  return usable ? { ...current, map, seats: seatsOn(game, map, current) } : current;
}

/** A map that has gone from the library is played on as it was saved. */
export function restoreOptions(
  game: Game,
  maps: MapFinder,
  saved: SavedOptions,
  dealt: unknown,
): MatchOptions {
  const found = maps.find(game.id, saved.mapId);
  const mode = modeOf(game, saved.settings);
  const map =
    found && found.seats >= saved.seats && suits(found, mode)
      ? found
      : { name: saved.mapId, seats: saved.seats, features: mode && [mode.needs], generate: () => dealt };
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
