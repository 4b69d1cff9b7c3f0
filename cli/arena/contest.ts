// Plays the fixtures, so many at a time.

import { setMaxListeners } from 'node:events';
import type { Contest } from './game-parts.ts';
import { playGame } from './play-game.ts';
import type { Progress } from './progress.ts';
import type { GameReport } from './report.ts';
import type { Pairing } from './schedule.ts';

export interface Played {
  /** Those that were finished. */
  readonly games: GameReport[];
  /** The arena's own trouble, such as a full disk, which stopped the rest. Never a bot's. */
  readonly failure?: unknown;
}

/** Settles only when every game has been cleared away. */
export async function playContest(
  pairings: readonly Pairing[],
  parallel: number,
  contest: Contest,
  progress: Progress,
): Promise<Played> {
  const failed = new AbortController();
  const stop = AbortSignal.any([contest.stop, failed.signal]);
  setMaxListeners(2 * parallel, stop);
  const waiting = pairings.values();
  const games: GameReport[] = [];

  async function lane(): Promise<void> {
    for (const pairing of waiting) {
      if (stop.aborted) return;
      progress.started(pairing);
      const game = await playGame(pairing, { ...contest, stop });
      if (!game) return;
      await contest.folder.journal(game);
      games.push(game);
      progress.finished(game);
    }
  }

  await Promise.all(Array.from({ length: parallel }, () => lane().catch((error) => failed.abort(error))));
  return { games, failure: failed.signal.reason };
}
