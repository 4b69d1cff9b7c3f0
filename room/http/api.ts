// The routes under `api/`, as a function from a path to an answer.

import type { Game } from '#common/game/contract.ts';
import type { GameListing, ServerInfo } from '#common/protocol/api.ts';
import type { MapLibrary } from '../maps/library.ts';
import type { Store } from '../store/store.ts';

/** Fixed, so that the sample of a generated map is the same each time. */
const SAMPLE_SEED = 1;

export interface ApiSources {
  readonly games: readonly Game[];
  readonly maps: MapLibrary;
  readonly store: Store;
  serverInfo(): ServerInfo;
}

export interface ApiAnswer {
  readonly status: number;
  readonly headers?: Readonly<Record<string, string>>;
  /** Sent as JSON, unless it is a `Readable` whose `Content-Type` is among the headers. */
  readonly body: unknown;
}

/** `path` is the decoded segments after `api`. */
export function answerApi(sources: ApiSources, path: readonly string[], query: URLSearchParams): ApiAnswer {
  const [route, game, id] = path;
  if (path.length === 1 && route === 'server') return { status: 200, body: sources.serverInfo() };
  if (path.length === 1 && route === 'games') return { status: 200, body: sources.games.map(listGame) };
  if (path.length === 1 && route === 'maps') return { status: 200, body: sources.maps.list() };
  if (path.length === 3 && route === 'maps' && game && id) return answerMap(sources, game, id, query);
  return failure(
    404,
    'There is no such route. Try api/server, api/games, api/maps, api/results or api/asyncapi.json.',
  );
}

function listGame({ id, seats, maps, settings }: Game): GameListing {
  return { id, seats, map: maps.default, settings: settings.parse({}) };
}

function answerMap(sources: ApiSources, gameId: string, id: string, query: URLSearchParams): ApiAnswer {
  const game = sources.games.find((candidate) => candidate.id === gameId);
  if (!game) return failure(404, 'There is no such game. api/games lists them.');
  const map = sources.maps.find(gameId, id);
  if (!map) return failure(404, 'There is no such map. api/maps lists them.');

  const asked = query.get('players') ?? String(map.seats);
  const players = Number(asked);
  if (!/^\d+$/.test(asked) || players < game.seats.min || players > map.seats) {
    return failure(
      400,
      `On this map, players must be a whole number from ${game.seats.min} to ${map.seats}.`,
    );
  }
  return { status: 200, body: map.generate(SAMPLE_SEED, players) };
}

export function failure(status: number, error: string): ApiAnswer {
  return { status, body: { error } };
}
