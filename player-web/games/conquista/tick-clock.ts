// Tells the match's time between ticks, from when they arrive. The tick that came quickest sets the
// clock, so one that is held up on the way makes nothing stutter.

import { TICK_RATE } from '#common/games/conquista/tuning.ts';

const TICK_MS = 1000 / TICK_RATE;
/** How far the clock may run past the room's latest word. */
const MAX_LEAD_TICKS = 3;
/** The clock gives way by this much a tick, to follow a route that has grown slower. */
const GIVE_MS = 0.5;
/** A tick this late is old news. */
const STALE_MS = 400;
/** When every tick for this long has been late, it was the room that paused. */
const PATIENCE_MS = 1000;

export class TickClock {
  /** When tick 0 would have arrived. */
  #origin = Infinity;
  #latest = 0;
  #lateSince: number | undefined;

  /** Stands at a tick that says nothing of the time, as in a countdown, until the next is heard. */
  hold(tick: number): void {
    this.#origin = Infinity;
    this.#latest = tick;
    this.#lateSince = undefined;
  }

  /** Returns whether the tick is fresh, as opposed to part of a backlog. */
  heard(tick: number, now: number): boolean {
    const origin = now - tick * TICK_MS;
    if (now - (this.#lateSince ?? now) > PATIENCE_MS) this.#origin = origin;
    this.#origin = Math.min(origin, this.#origin + GIVE_MS);
    this.#latest = tick;
    const fresh = origin - this.#origin < STALE_MS;
    this.#lateSince = fresh ? undefined : (this.#lateSince ?? now);
    return fresh;
  }

  /** In ticks, with a fraction. */
  read(now: number): number {
    return Math.max(this.#latest, Math.min((now - this.#origin) / TICK_MS, this.#latest + MAX_LEAD_TICKS));
  }
}
