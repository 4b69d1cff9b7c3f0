// Where the camera is. It depends on the tick alone, which may have a fraction.

import { LEAD_LIMIT, RUN_TICKS, RUN_UP_TICKS, SCROLL_SPEED, TICK_RATE } from './tuning.ts';

/** The world's x at the left edge of the view. */
export function scrollAt(tick: number): number {
  const atFullSpeed = tick < RUN_UP_TICKS ? (tick * tick) / (2 * RUN_UP_TICKS) : tick - RUN_UP_TICKS / 2;
  return (atFullSpeed * SCROLL_SPEED) / TICK_RATE;
}

/** The furthest that a ninja may be, which leaves room to see what is coming. */
export function leadLimitAt(tick: number): number {
  return scrollAt(tick) + LEAD_LIMIT;
}

/** From 0 to 1. */
export function progressAt(tick: number): number {
  return Math.min(1, tick / RUN_TICKS);
}
