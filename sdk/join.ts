// The two ways to a seat.

import type { Command } from '#common/client/line.ts';
import { topics } from '#common/protocol/topics.ts';
import { Connection } from './connection.ts';
import { matchCode, playerName } from './environment.ts';
import type { GameId } from './games.ts';
import type { CreateOptions, JoinOptions, Player, PlayerOptions } from './player.ts';
import { Seat } from './seat.ts';

/** Takes a seat at a match that exists. It rejects with a `SalaError`. */
export async function join<G extends GameId>(game: G, options: JoinOptions = {}): Promise<Player<G>> {
  return sit(game, options, topics.commands({ game, match: matchCode(options.match) }), { type: 'join' });
}

/** Makes a match, and takes its first seat as the owner. It rejects with a `SalaError`. */
export function create<G extends GameId>(game: G, options: CreateOptions<G> = {}): Promise<Player<G>> {
  const { title, map, seats, teams, start, settings } = options;
  return sit(game, options, topics.lobbyCommands, {
    type: 'create',
    game,
    title,
    map,
    seats,
    teams,
    start,
    settings,
  });
}

/** It returns to the seat on each new connection, and makes again a request that was lost with the last. */
function sit<G extends GameId>(
  game: G,
  options: PlayerOptions,
  topic: string,
  request: Command,
): Promise<Player<G>> {
  return new Promise((resolve, reject) => {
    const name = playerName(options.name);
    const connection = new Connection(options, (reason) => {
      seat.stop(reason);
      reject(reason);
    });
    const seat = new Seat(game, connection, options, (reason) => connection.end(reason));
    connection.line.listen({
      async opened() {
        const [to, asking] = seat.match ? [topics.commands(seat), { type: 'join' }] : [topic, request];
        if (await connection.insist(to, { ...asking, name, feed: true })) resolve(seat);
      },
      seated: (joined) => seat.follow(joined),
    });
  });
}
