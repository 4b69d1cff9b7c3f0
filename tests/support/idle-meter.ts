// For a room on a clock that is moved by hand: nothing costs anything, so the machine's speed decides nothing.

import type { Meter } from '#room/match/load/meter.ts';

export const IDLE_METER: Meter = { time: () => 0, heapShare: () => 0 };
