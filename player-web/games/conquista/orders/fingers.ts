// Reads fingers as gestures. One that lands on the player's own city aims, one elsewhere taps or pans, and
// two pinch. Places are CSS pixels.

import { distance } from '#common/games/conquista/geometry.ts';
import { type Board, CITY_REACH, cityAt, type Layout, type Point, toGround } from '../board.ts';
import type { Gesture } from './hand.ts';

/** However small a city is drawn, a finger this near is on it. */
const REACH = 30;
/** How far a tap may wander. */
const SLOP = 10;

export interface Surface {
  readonly board: Board;
  readonly view: Layout;
  owns(city: number): boolean;
  act(gesture: Gesture): void;
  /** Brings the ground under `from` to `to`, and `factor` times closer. */
  pull(from: Point, to: Point, factor: number): void;
}

function middleOf(a: Point, b: Point): Point {
  return { x: (a.x + b.x) / 2, y: (a.y + b.y) / 2 };
}

export class Fingers {
  readonly #surface: Surface;
  readonly #down = new Map<number, Point>();
  #doing: 'aiming' | 'tapping' | 'panning' = 'tapping';

  constructor(surface: Surface) {
    this.#surface = surface;
  }

  land(finger: number, at: Point, time: number): void {
    this.#down.set(finger, at);
    const { city, spot } = this.#under(at);
    if (this.#down.size > 1) {
      this.#doing = 'panning';
      this.#surface.act({ type: 'leave' });
    } else if (city !== null && this.#surface.owns(city)) {
      this.#doing = 'aiming';
      this.#surface.act({ type: 'press', at: spot, time, adding: false });
    } else this.#doing = 'tapping';
  }

  move(finger: number, to: Point): void {
    const from = this.#down.get(finger);
    if (!from || (this.#doing === 'tapping' && distance(from, to) < SLOP)) return;
    this.#down.set(finger, to);
    if (this.#doing === 'aiming') {
      this.#surface.act({ type: 'move', at: this.#under(to).spot });
      return;
    }
    this.#doing = 'panning';
    const [, other] = [...this.#down].find(([id]) => id !== finger) ?? [];
    if (!other) this.#surface.pull(from, to, 1);
    else {
      const factor = Math.max(SLOP, distance(to, other)) / Math.max(SLOP, distance(from, other));
      this.#surface.pull(middleOf(from, other), middleOf(to, other), factor);
    }
  }

  lift(finger: number, time: number): void {
    const last = this.#down.get(finger);
    this.#down.delete(finger);
    if (!last || this.#doing === 'panning') return;
    const at = this.#under(last).spot;
    if (this.#doing === 'tapping') this.#surface.act({ type: 'press', at, time, adding: false });
    this.#surface.act({ type: 'release', at, time });
    // A finger does not hover.
    this.#surface.act({ type: 'leave' });
  }

  /** Whatever they were doing is called off. */
  cancel(): void {
    this.#down.clear();
    this.#surface.act({ type: 'leave' });
  }

  /** On the ground, and in the very middle of a city that is within reach. */
  #under(at: Point): { city: number | null; spot: Point } {
    const { board, view } = this.#surface;
    const spot = toGround(view, at);
    const city = cityAt(board, spot, Math.max(CITY_REACH, REACH / view.zoom));
    return { city, spot: board.cities[city ?? -1] ?? spot };
  }
}
