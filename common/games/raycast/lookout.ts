// What several allies can see between them.

import type { Vantage } from './vantage.ts';
import type { Ground, Point } from './walk.ts';

/** One player's vantage, or a team's. */
export interface Lookout {
  /** Whether any part of a figure at that place is in sight. */
  shows(ground: Ground, place: Point): boolean;
  /** Out of range an item is a speck, which the page does not draw. */
  showsItem(ground: Ground, place: Point): boolean;
  showsDoor(ground: Ground, index: number, place: Point): boolean;
}

export class JointLookout implements Lookout {
  readonly #vantages: readonly Vantage[];

  /** `last` itself, if it is of the same. */
  static of(vantages: readonly Vantage[], last: Lookout | undefined): Lookout {
    const known = last instanceof JointLookout ? last.#vantages : undefined;
    const same = known?.length === vantages.length && vantages.every((one, at) => one === known[at]);
    return (same && last) || new JointLookout(vantages);
  }

  private constructor(vantages: readonly Vantage[]) {
    this.#vantages = vantages;
  }

  shows(ground: Ground, place: Point): boolean {
    return this.#vantages.some((vantage) => vantage.shows(ground, place));
  }

  showsItem(ground: Ground, place: Point): boolean {
    return this.#vantages.some((vantage) => vantage.showsItem(ground, place));
  }

  showsDoor(ground: Ground, index: number, place: Point): boolean {
    return this.#vantages.some((vantage) => vantage.showsDoor(ground, index, place));
  }
}
