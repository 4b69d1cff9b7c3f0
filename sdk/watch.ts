// Follows a match's public view, with no seat and no name.

import { EventEmitter, on } from 'node:events';
import { PING_INTERVAL_MS } from '#common/protocol/limits.ts';
import { topics } from '#common/protocol/topics.ts';
import { Connection } from './connection.ts';
import { matchCode } from './environment.ts';
import { SalaError } from './error.ts';
import type { GameId, View } from './games.ts';
import type { WatchOptions } from './player.ts';

/**
 * Yields every public view until the match is removed. Leaving the loop hangs up. It throws a `SalaError`
 * if there is no such match, or the server stays away.
 */
export async function* watch<G extends GameId>(
  game: G,
  options: WatchOptions = {},
): AsyncGenerator<View<G>, void, undefined> {
  const address = { game, match: matchCode(options.match) };
  const arrivals = new EventEmitter();
  const views = on(arrivals, 'view');
  let found = false;

  /** The public topics do not say that a match has gone, but a ping to it does. */
  async function probe(): Promise<void> {
    const answer = await connection.line.ask(topics.commands(address), { type: 'ping' });
    if (answer.type === 'pong') found = true;
    if (answer.type === 'error' && answer.code === 'no_such_match') {
      connection.end(new SalaError(answer.code, answer.message));
    }
  }

  const connection = new Connection(options, () => {
    clearInterval(probing);
    arrivals.emit('view', undefined);
  });
  connection.line.listen({
    opened: () => void connection.line.transport.subscribe(topics.players(address)).then(probe),
    received: (_topic, payload) => arrivals.emit('view', JSON.parse(new TextDecoder().decode(payload))),
  });
  const probing = setInterval(probe, PING_INTERVAL_MS);

  try {
    for await (const [view] of views) {
      if (!view) break;
      found = true;
      yield view;
    }
    if (!found || connection.reason?.code !== 'no_such_match') throw connection.reason;
  } finally {
    connection.end(new SalaError('left', 'the spectator has left'));
  }
}
