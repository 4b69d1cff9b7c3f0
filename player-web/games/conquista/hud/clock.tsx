// The time that is left.

import { useComputed } from '@preact/signals';
import type { JSX } from 'preact';
import type { ConquistaSettings } from '#common/games/conquista/settings.ts';
import { TICK_RATE } from '#common/games/conquista/tuning.ts';
import { text } from '../text.ts';
import type { ConquistaVisit } from '../types.ts';

const URGENT_SECONDS = 30;

export function Clock({ visit }: { readonly visit: ConquistaVisit }): JSX.Element {
  const seconds = useComputed(() => {
    const { table, tick } = visit.snapshot.value;
    const limit = Math.round((table.settings as ConquistaSettings).timeLimit * 60 * TICK_RATE);
    return Math.max(0, Math.ceil((limit - tick) / TICK_RATE));
  }).value;
  return (
    <div
      class="conquista-clock conquista-panel"
      role="timer"
      aria-label={text().timeLeft}
      data-urgent={seconds <= URGENT_SECONDS}
    >
      {Math.floor(seconds / 60)}:{String(seconds % 60).padStart(2, '0')}
    </div>
  );
}
