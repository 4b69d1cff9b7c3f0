// The places that a player's team has pointed out, for as long as they stand. Each arrives with a chime.

import { computed, type ReadonlySignal, signal } from '@preact/signals';
import { sounds } from '#assets/shell/sounds.ts';
import type { Visit } from '#common/client/visit.ts';
import { MARK_SECONDS } from '#common/protocol/limits.ts';
import type { Mark } from '#common/protocol/view.ts';
import { speaker } from '#web/audio/speaker.ts';

export class MarkBoard {
  /** Each player's latest, oldest first. */
  readonly marks: ReadonlySignal<readonly Mark[]>;
  /** Whether this player has a team to point things out to. */
  readonly open: ReadonlySignal<boolean>;

  readonly #visit: Visit;
  readonly #tickRate: number;
  readonly #marks = signal<readonly Mark[]>([]);

  constructor(visit: Visit, tickRate: number) {
    this.#visit = visit;
    this.#tickRate = tickRate;
    this.marks = this.#marks;
    this.open = computed(() => visit.seat !== null && visit.table.value.teams > 0);
  }

  /** Returns the way to stop. */
  follow(): () => void {
    const { mark, snapshot } = this.#visit;
    const earlier = mark?.peek();
    const stopMarks = mark?.subscribe((latest) => {
      if (!latest || latest === earlier) return;
      this.#marks.value = [...this.#marks.peek().filter(({ seat }) => seat !== latest.seat), latest];
      speaker.play(sounds.mark);
    });
    const stopAgeing = snapshot.subscribe(({ tick, table }) => {
      const [oldest, ...others] = this.#marks.peek();
      if (oldest && (table.phase !== 'playing' || tick - oldest.tick > MARK_SECONDS * this.#tickRate))
        this.#marks.value = others;
    });
    return () => {
      stopMarks?.();
      stopAgeing();
    };
  }

  /** In the units of the game's map. */
  place(x: number, y: number): void {
    if (this.open.peek() && this.#visit.table.peek().phase === 'playing')
      this.#visit.send({ type: 'mark', x: Math.max(0, x), y: Math.max(0, y) });
  }
}
