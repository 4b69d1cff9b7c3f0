// The routes about what can be played: games and maps.

import { Hono } from 'hono';
import type { Game } from '#common/game/contract.ts';
import type { GameListing } from '#common/protocol/api.ts';
import { refused } from '#common/protocol/refusals.ts';
import type { MapLibrary } from '../maps/library.ts';

/** Fixed, so that the sample of a generated map is the same each time. */
const SAMPLE_SEED = 1;

export function catalogueRoutes(games: readonly Game[], maps: MapLibrary): Hono {
  return new Hono()
    .get('/games', (context) => context.json(games.map(listGame)))
    .get('/maps', (context) => context.json(maps.list()))
    .get('/maps/:game/:id', (context) => {
      const game = gameNamed(games, context.req.param('game'));
      const map = maps.find(game.id, context.req.param('id'));
      if (!map) throw refused('no_such_map', 'There is no such map. api/maps lists them.');
      const asked = context.req.query('players') ?? String(map.seats);
      const players = Number(asked);
      if (!/^\d+$/.test(asked) || players < game.seats.min || players > map.seats) {
        throw refused(
          'bad_message',
          `On this map, players must be a whole number from ${game.seats.min} to ${map.seats}.`,
        );
      }
      return context.json<unknown>(map.generate(SAMPLE_SEED, players));
    });
}

export function gameNamed(games: readonly Game[], id: string): Game {
  const game = games.find((candidate) => candidate.id === id);
  if (!game) throw refused('no_such_game', 'There is no such game. api/games lists them.');
  return game;
}

function listGame({ id, seats, maps, settings, teams, modes = [], cupRound }: Game): GameListing {
  return {
    id,
    seats,
    map: maps.default,
    settings: settings.parse({}),
    teams: teams !== undefined,
    modes,
    cupRound,
  };
}
