// What one frame of a round shows.

import type { Course } from '#common/games/noodle/course.ts';
import type { NinjaView, NoodleView, SumashuView } from '#common/games/noodle/view.ts';

export interface Runner extends NinjaView {
  readonly name: string;
  /** Steered at this keyboard. */
  readonly mine: boolean;
}

export interface Shot {
  readonly course: Course;
  readonly state: NoodleView;
  /** One's own are predicted, and come last so that they are drawn in front. */
  readonly runners: readonly Runner[];
  readonly sumashu: SumashuView | null;
  /** The camera's tick, and where that puts the left edge. */
  readonly tick: number;
  readonly scroll: number;
  /** For what moves whether or not the round does. */
  readonly seconds: number;
  /** Seconds since the round ended, or null. */
  readonly over: number | null;
  readonly winner: number | null;
  /** Reduced motion. */
  readonly calm: boolean;
}
