// The places that players have pointed out to their teams: each player's latest, for as long as it stands.

import { MARK_REST_SECONDS, MARK_SECONDS } from '#common/protocol/limits.ts';
import type { Mark } from '#common/protocol/view.ts';

export class Marks {
  readonly #tickRate: number;
  /** Oldest first. */
  #placed: readonly { readonly team: number; readonly mark: Mark }[] = [];

  constructor(tickRate: number) {
    this.#tickRate = tickRate;
  }

  get all(): Mark[] {
    return this.#placed.map(({ mark }) => mark);
  }

  latestOf(team: number | undefined): Mark | undefined {
    return this.#placed.findLast((placed) => placed.team === team)?.mark;
  }

  /** False if it comes too soon after that player's last. */
  place(team: number, mark: Mark): boolean {
    const last = this.#placed.find((placed) => placed.mark.seat === mark.seat);
    if (last && mark.tick - last.mark.tick < MARK_REST_SECONDS * this.#tickRate) return false;
    this.#placed = [...this.#placed.filter((placed) => placed !== last), { team, mark }];
    return true;
  }

  expire(tick: number): void {
    const oldest = this.#placed[0];
    if (oldest && tick - oldest.mark.tick > MARK_SECONDS * this.#tickRate)
      this.#placed = this.#placed.slice(1);
  }
}
