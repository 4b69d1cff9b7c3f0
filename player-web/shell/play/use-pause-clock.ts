// The clock that a game's screen is given, which stands still while the host has its table paused.

import { useLayoutEffect, useState } from 'preact/hooks';
import type { Visit } from '#common/client/visit.ts';
import { PauseClock } from './pause-clock.ts';

export function usePauseClock(visit: Visit): PauseClock {
  const [clock] = useState(() => new PauseClock(() => performance.now()));
  useLayoutEffect(
    () => visit.table.subscribe(({ paused = false }) => clock.setPaused(paused)),
    [visit, clock],
  );
  return clock;
}
