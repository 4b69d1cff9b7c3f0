// Plays the fixtures, so many at a time.

import { setMaxListeners } from 'node:events';
import { playBout, type Venue } from './bout.ts';
import type { Fixture } from './fixtures.ts';
import type { Progress } from './progress.ts';
import type { GameReport } from './report.ts';

export interface Played {
  /** Those that were finished, in the planned order. */
  readonly games: GameReport[];
  /** The arena's own trouble, such as a full disk, which stopped the rest. Never a bot's. */
  readonly failure?: unknown;
}

/** Settles only when every game has been cleared away. */
export async function playContest(
  fixtures: readonly Fixture[],
  parallel: number,
  venue: Venue,
  progress: Progress,
): Promise<Played> {
  const failed = new AbortController();
  const stop = AbortSignal.any([venue.stop, failed.signal]);
  setMaxListeners(parallel, stop);
  const waiting = fixtures.values();
  const games: GameReport[] = [];

  async function lane(): Promise<void> {
    for (const fixture of waiting) {
      if (stop.aborted) return;
      progress.started(fixture);
      const game = await playBout(fixture, { ...venue, stop });
      if (!game) return;
      games.push(game);
      progress.finished(game);
    }
  }

  await Promise.all(Array.from({ length: parallel }, () => lane().catch((error) => failed.abort(error))));
  return { games: games.sort((a, b) => a.number - b.number), failure: failed.signal.reason };
}
