// All that one frame is drawn from.

import type { SideOf } from '#common/games/conquista/sides.ts';
import type { ConquistaView } from '#common/games/conquista/view.ts';
import type { Board, Point } from '../board.ts';
import type { Liveries } from '../livery.ts';
import type { Hand } from '../orders/hand.ts';

export interface Moment extends ConquistaView {
  readonly board: Board;
  /** CSS pixels to a ground unit. */
  readonly zoom: number;
  readonly viewer: number | null;
  readonly liveries: Liveries;
  readonly sideOf: SideOf;
  /** On the ground. */
  readonly marks: readonly (Point & { readonly tick: number })[];
  readonly hand: Hand;
  /** The match's time, with a fraction. */
  readonly tick: number;
  /** The visit's time, in milliseconds. */
  readonly now: number;
  /** Whether to leave out all motion that tells the player nothing. */
  readonly calm: boolean;
}

/** Swings between -1 and 1, or rests at 0 when the moment is calm. */
export function sway({ now, calm }: Moment, periodMs: number): number {
  return calm ? 0 : Math.sin((2 * Math.PI * now) / periodMs);
}
