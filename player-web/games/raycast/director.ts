// Chooses what a watcher sees: one player's view, or the castle from above.

import { signal } from '@preact/signals';
import type { PlayerView } from '#common/games/raycast/view.ts';

export class Director {
  readonly overhead = signal(false);
  #seats: readonly number[] = [];
  #followed: number | undefined;

  follow(seat: number): void {
    this.#followed = seat;
    this.overhead.value = false;
  }

  /** Whatever was asked, but the view from above may stay. */
  keepTo(seat: number): void {
    this.#followed = seat;
  }

  /** To the next or the previous of those who are still in the round. */
  step(direction: 1 | -1): void {
    const at = this.#seats.indexOf(this.#followed ?? -1);
    const seat = this.#seats.at((at + direction) % this.#seats.length);
    if (seat !== undefined) this.follow(seat);
  }

  toggleOverhead(): void {
    this.overhead.value = !this.overhead.peek();
  }

  /** A player who is out stays in view while `falling`, and then gives way to whoever killed them. */
  choose(
    players: readonly PlayerView[],
    falling: boolean,
    killer: number | undefined,
  ): PlayerView | undefined {
    const inRound = players.filter(
      ({ seat, status }) => status !== 'out' || (falling && seat === this.#followed),
    );
    const seated = (wanted: number | undefined): PlayerView | undefined =>
      inRound.find(({ seat }) => seat === wanted);
    const player = seated(this.#followed) ?? seated(killer) ?? inRound[0];
    this.#seats = inRound.map(({ seat }) => seat);
    this.#followed = player?.seat;
    return this.overhead.peek() ? undefined : player;
  }
}
