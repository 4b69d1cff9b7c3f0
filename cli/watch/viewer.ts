// Chooses which match to show, from the views that pass on the `players` topics.

import type { Game } from '#common/game/contract.ts';
import { SILENCE_MS } from '#common/protocol/limits.ts';
import { sameMatch } from '#common/protocol/topics.ts';
import type { MatchView } from '#common/protocol/view.ts';
import type { Scene } from './frame.ts';
import { Picture } from './picture.ts';

/** How long a result stays up while another match is being played. */
const MOVE_ON_MS = 5000;

export class Viewer {
  readonly #games: readonly Game[];
  #scene: Scene | undefined;
  #heardAt = 0;
  #playedAt = Number.NEGATIVE_INFINITY;

  constructor(games: readonly Game[]) {
    this.#games = games;
  }

  /** Nothing once the match has gone quiet: a live one sends a view every second. */
  sceneAt(now: number): Scene | undefined {
    return now - this.#heardAt < SILENCE_MS ? this.#scene : undefined;
  }

  /** Throws, and changes nothing, if the view is not one. */
  see(view: MatchView, now: number): void {
    const game = this.#games.find(({ id }) => id === view.game);
    const shown = this.sceneAt(now);
    const same = shown !== undefined && sameMatch(shown.view, view);
    if (!game || !(same || this.#prefers(view, shown?.view, now))) return;

    const sketch = game.sketch?.(view.state, view.tick);
    // Before play, each view may be of another map.
    const sameRound = same && shown.view.tick > 0 && view.tick >= shown.view.tick;
    const picture = sameRound ? shown.picture : new Picture();
    if (sketch) picture.add(sketch);
    this.#scene = { view, tickRate: game.tickRate, sketch, picture };
    this.#heardAt = now;
    if (view.phase === 'playing') this.#playedAt = now;
  }

  #prefers(view: MatchView, shown: MatchView | undefined, now: number): boolean {
    if (!shown) return true;
    if (now - this.#playedAt < MOVE_ON_MS) return false;
    return view.phase === 'playing' || view.players.length > shown.players.length;
  }
}
