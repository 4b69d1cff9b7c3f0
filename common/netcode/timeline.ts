// Shows the world a little in the past, so that there is nearly always a later tick to move toward.
// How far depends on how unevenly the frames have been arriving.

import type { Field } from '#common/sync/fields.ts';
import type { Snapshot } from '#common/sync/snapshot.ts';
import { blend } from './blend.ts';

/** The frames by which the link is judged, and the most that are kept for a page that is not drawing. */
const MEMORY_SECONDS = 2;
/** A frame that is later than this is not worth waiting for. */
const MAX_JITTER_MS = 120;
/** Shown time runs at most this much fast or slow to find its place, which the eye does not notice. */
const MAX_DRIFT = 0.1;
/** Further out than this it jumps, and what happened in between makes no sound. */
const JUMP_MS = 500;
/** A hole this long, in the stream or between two drawn frames, is a cut. */
const CUT_MS = 1500;

export interface Moment<View, Event> {
  /** With its fraction. */
  readonly tick: number;
  readonly state: View;
  /** Those that shown time has passed since the last moment. */
  readonly events: readonly Event[];
  /**
   * This moment does not follow from the last, as after a hidden tab, a stalled link, a recovery or a
   * seek. What differs between the two has not just happened, and should make no sound.
   */
  readonly cut: boolean;
}

export class Timeline<View, Event> {
  readonly #field: Field<View>;
  readonly #tickRate: number;
  readonly #tickMs: number;
  /** Oldest first. The first is the one being moved away from. */
  #frames: [Snapshot<View, Event>, ...Snapshot<View, Event>[]];
  /** For each recent frame: when tick 0 would have arrived, had it been as late as that one. */
  #origins: number[] = [];
  #origin: number | undefined;
  #shownAt: number | undefined;
  #restarted = false;

  constructor(field: Field<View>, tickRate: number, first: Snapshot<View, Event>) {
    this.#field = field;
    this.#tickRate = tickRate;
    this.#tickMs = 1000 / tickRate;
    this.#frames = [first];
  }

  add(snapshot: Snapshot<View, Event>, now: number): void {
    const newest = this.#frames.at(-1);
    const ahead = newest?.round === snapshot.round ? snapshot.tick - newest.tick : -1;
    if (ahead < 0 || ahead * this.#tickMs > CUT_MS) {
      this.#restarted = true;
      this.#frames = [snapshot];
      this.#origins = [];
      this.#origin = undefined;
    } else if (ahead > 0) {
      this.#frames.push(snapshot);
      this.#origins.push(now - snapshot.tick * this.#tickMs);
      if (this.#frames.length > MEMORY_SECONDS * this.#tickRate) this.#frames.shift();
      if (this.#origins.length > MEMORY_SECONDS * this.#tickRate) this.#origins.shift();
    }
  }

  at(now: number): Moment<View, Event> {
    const elapsed = now - (this.#shownAt ?? now);
    const paused = elapsed > CUT_MS;
    const cut = paused || this.#restarted;
    this.#shownAt = now;
    this.#restarted = false;
    const wanted = this.#tickAt(now, elapsed);
    const events: Event[] = [];
    for (let next = this.#frames[1]; next && next.tick <= wanted; next = this.#frames[1]) {
      this.#frames.shift();
      if (!paused && (wanted - next.tick) * this.#tickMs < JUMP_MS) events.push(...next.events);
    }

    const [from, to] = this.#frames;
    if (!to || wanted <= from.tick) return { tick: from.tick, state: from.state, events, cut };
    const share = (wanted - from.tick) / (to.tick - from.tick);
    return { tick: wanted, state: blend(this.#field, from.state, to.state, share), events, cut };
  }

  #tickAt(now: number, elapsed: number): number {
    if (this.#origins.length === 0) return Number.NEGATIVE_INFINITY;

    const latest = Math.min(Math.max(...this.#origins), Math.min(...this.#origins) + MAX_JITTER_MS);
    const target = latest + this.#tickMs;
    const error = target - (this.#origin ?? Number.NEGATIVE_INFINITY);
    const limit = Math.abs(error) > JUMP_MS ? Number.POSITIVE_INFINITY : MAX_DRIFT * elapsed;
    this.#origin = Math.abs(error) <= limit ? target : target - error + Math.sign(error) * limit;
    return (now - this.#origin) / this.#tickMs;
  }
}
