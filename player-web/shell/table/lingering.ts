// The room is back in `waiting` as soon as one player wants a rematch, while the others may still be
// reading the result. This is the visit as they see it: it stays at the end of the round.

import { batch, computed, type ReadonlySignal, signal } from '@preact/signals-core';
import type { Visit } from '#common/client/visit.ts';

export interface Lingering {
  readonly visit: Visit;
  /** False when the waiting room is due. */
  readonly inRound: ReadonlySignal<boolean>;
  /** Rises when one round gives way to the next. */
  readonly roundsSeen: ReadonlySignal<number>;
  /** Keeps up with the live visit, until the function that it returns is called. */
  follow(): () => void;
  /** Puts the result away. */
  moveOn(): void;
}

export function linger(live: Visit): Lingering {
  const snapshot = signal(live.snapshot.peek());
  const table = computed(() => snapshot.value.table);
  const movedOn = signal(false);
  const roundsSeen = signal(0);

  return {
    visit: { ...live, snapshot, table },
    inRound: computed(() => table.value.phase !== 'waiting' && !movedOn.value),
    roundsSeen,
    follow: () =>
      live.snapshot.subscribe((next) => {
        const wasOver = table.peek().phase === 'finished';
        if (wasOver && next.table.phase === 'waiting') return;
        batch(() => {
          if (wasOver && next.table.phase !== 'finished') {
            roundsSeen.value = roundsSeen.peek() + 1;
            movedOn.value = false;
          }
          snapshot.value = next;
        });
      }),
    moveOn(): void {
      movedOn.value = table.peek().phase === 'finished';
    },
  };
}
