// The time that is left.

import { useComputed } from '@preact/signals';
import type { JSX } from 'preact';
import { Clock } from 'sala/page';
import type { ConquistaSettings } from '#common/games/conquista/settings.ts';
import { TICK_RATE } from '#common/games/conquista/tuning.ts';
import type { ConquistaVisit } from '../types.ts';

export function TimeLeft({ visit }: { readonly visit: ConquistaVisit }): JSX.Element {
  const seconds = useComputed(() => {
    const { table, tick } = visit.snapshot.value;
    const limit = Math.round((table.settings as ConquistaSettings).timeLimit * 60 * TICK_RATE);
    return Math.max(0, Math.ceil((limit - tick) / TICK_RATE));
  }).value;
  return <Clock class="conquista-clock conquista-panel" seconds={seconds} />;
}
