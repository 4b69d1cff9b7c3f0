// A program that waits in the lobby as a person does, and plays whatever a cup, a deal or the ladder seats it at.

import type { Joined } from '#common/protocol/answers.ts';
import { sameMatch, topics } from '#common/protocol/topics.ts';
import { Connection } from './connection.ts';
import { playerName } from './environment.ts';
import { SalaError } from './error.ts';
import type { GameId, GameMap, Result, View } from './games.ts';
import type { Player, PlayerOptions } from './player.ts';
import { Seat } from './seat.ts';

/** How to play each game. In one that is left out, the program takes its seat and does nothing. */
export type Strategies = {
  readonly [G in GameId]?: (view: View<G>, map: GameMap<G>, player: Player<G>) => void | Promise<void>;
};

export interface EnterOptions extends PlayerOptions {
  /** A game whose ladder it is to climb, whenever it has no other seat. */
  readonly ladder?: GameId;
  readonly onResult?: (result: Result<GameId>, player: Player<GameId>) => void;
  /** Makes it give up its name and any seat. */
  readonly signal?: AbortSignal;
}

/** It resolves once `signal` has stopped it. It rejects with a `SalaError`, or with what a strategy has thrown. */
export function enter(strategies: Strategies, options: EnterOptions = {}): Promise<void> {
  return new Promise((resolve, reject) => {
    const { ladder, onResult, signal } = options;
    const guest = { name: playerName(options.name), feed: true };
    let seat: Seat<GameId> | undefined;
    const connection = new Connection(options, (reason) => {
      seat?.stop(reason);
      if (reason.code === 'left') resolve();
      else reject(reason);
    });

    async function quit(): Promise<void> {
      connection.line.send(topics.lobbyCommands, { type: 'goodbye' });
      await connection.line.ask(topics.lobbyCommands, { type: 'ping' });
      connection.end(new SalaError('left', 'the program has left'));
    }

    async function climb(): Promise<void> {
      if (ladder)
        await connection.insist(topics.lobbyCommands, {
          type: 'queue',
          game: ladder,
          ladder: true,
          ...guest,
        });
    }

    async function play<G extends GameId>(player: Seat<G>): Promise<void> {
      try {
        const result = await player.play((view, map) => strategies[player.game]?.(view, map, player));
        onResult?.(result, player);
      } catch (error) {
        // The end of a seat is not the end of the program.
        if (error instanceof SalaError) return;
        reject(error);
        await quit();
      }
    }

    function take(joined: Joined): Seat<GameId> {
      seat?.stop(new SalaError('moved', 'the program was given another seat'));
      const taken = new Seat(joined.game as GameId, connection, options, (reason) => {
        taken.stop(reason);
        seat = undefined;
        if (reason.code !== 'requeued') void climb();
      });
      void play(taken);
      return taken;
    }

    connection.line.listen({
      async opened() {
        const welcome = await connection.insist(topics.lobbyCommands, {
          type: 'hello',
          lists: false,
          ...guest,
        });
        if (welcome?.type !== 'welcome') return;
        if (welcome.seated)
          await connection.line.ask(topics.commands(welcome.seated), { type: 'join', ...guest });
        else await climb();
      },
      seated(joined) {
        if (!seat || !sameMatch(seat, joined)) seat = take(joined);
        seat.follow(joined);
      },
      answered({ type }) {
        if (type === 'unqueued') void climb();
        if (['removed', 'not_listed', 'erased', 'signed_out'].includes(type))
          connection.end(new SalaError(type, `the program has lost its name (${type})`));
      },
    });
    if (signal?.aborted) void quit();
    signal?.addEventListener('abort', quit);
  });
}
