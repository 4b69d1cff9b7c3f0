// Chooses the resolution from how long the raycaster takes, so that a frame's script keeps within its budget.

import { clamp } from 'sala/game';

/** The most pixels that are raycast, and the fewest. */
const FINEST = 960 * 540;
const COARSEST = 300 * 170;
/** For all of a frame's script. What is not raycasting takes about as long as so many more pixels would. */
const BUDGET_MS = 9;
const OTHER_WORK = 200_000;
/** A finer picture is tried only if it would leave this share of the budget spare, so that the size seldom changes. */
const MARGIN = 0.2;
/** So many frames are judged by their median, so that a hiccup changes nothing. */
const SPELL = 31;
/** A finer picture must have been affordable for so many spells, so that a lull in a fight changes nothing either. */
const CALM_SPELLS = 8;

export class Governor {
  readonly #times = new Float32Array(SPELL);
  #count = 0;
  /** The milliseconds that a pixel took in the last spell, and in the dearest of the last few. */
  #cost = 0;
  #dearest = 0;
  #costs: number[] = [];
  #zoom = 1;

  /** How many pixels of a screen of so many go to the side of one of the picture. It is whole, so all are alike. */
  zoomFor(pixels: number): number {
    const within = (ms: number, cost: number): number =>
      Math.ceil(Math.sqrt(pixels / clamp(ms / cost - OTHER_WORK, 1, FINEST)));
    const most = Math.max(within(Infinity, 0), Math.floor(Math.sqrt(pixels / COARSEST)));
    const roomy = within((1 - MARGIN) * BUDGET_MS, this.#dearest);
    this.#zoom = Math.min(most, clamp(this.#zoom, within(BUDGET_MS, this.#cost), roomy));
    return this.#zoom;
  }

  /** A picture of so many pixels has been drawn in so many milliseconds. */
  record(pixels: number, ms: number): void {
    this.#times[this.#count++] = ms / pixels;
    if (this.#count < SPELL) return;
    this.#cost = this.#times.sort()[SPELL >> 1] ?? 0;
    this.#costs = [...this.#costs, this.#cost].slice(-CALM_SPELLS);
    this.#dearest = Math.max(...this.#costs);
    this.#count = 0;
  }
}
