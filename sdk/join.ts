// The two ways to a seat.

import { topics } from '#common/protocol/topics.ts';
import { matchCode } from './environment.ts';
import type { GameId } from './games.ts';
import type { CreateOptions, JoinOptions, Player } from './player.ts';
import { Seat } from './seat.ts';

/** Takes a seat at a match that exists. It rejects with a `SalaError`. */
export async function join<G extends GameId>(game: G, options: JoinOptions = {}): Promise<Player<G>> {
  const topic = topics.commands({ game, match: matchCode(options.match) });
  const seat = new Seat(game, options, topic, { type: 'join' });
  await seat.taken;
  return seat;
}

/** Makes a match, and takes its first seat as the owner. It rejects with a `SalaError`. */
export async function create<G extends GameId>(game: G, options: CreateOptions<G> = {}): Promise<Player<G>> {
  const { title, map, seats, teams, start, settings } = options;
  const request = { type: 'create', game, title, map, seats, teams, start, settings };
  const seat = new Seat(game, options, topics.lobbyCommands, request);
  await seat.taken;
  return seat;
}
