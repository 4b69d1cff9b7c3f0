// Walking: one axis at a time, so that a player slides along whatever is in the way.

import { quantise } from 'sala/game';
import { type Cell, cellAt, FURNISHED, type Layout, OPEN } from './layout.ts';
import {
  BODY_RADIUS,
  DOOR_PASSABLE,
  FURNITURE_INSET,
  POSITION_STEPS,
  TICK_RATE,
  WALK_SPEED,
} from './tuning.ts';
import type { DoorView, RaycastInput } from './view.ts';

export interface Point {
  readonly x: number;
  readonly y: number;
}

export interface Ground {
  readonly layout: Layout;
  readonly doors: readonly Pick<DoorView, 'open'>[];
  /** A door that stops no look. */
  readonly seeThrough?: number;
}

export function middleOf({ row, column }: Cell): Point {
  return { x: column + 0.5, y: row + 0.5 };
}

/** Whether a body here would overlap a wall, furniture, or a door that is not open enough. */
export function isBlocked({ layout, doors }: Ground, x: number, y: number): boolean {
  for (let row = Math.floor(y - BODY_RADIUS); row < y + BODY_RADIUS; row++) {
    for (let column = Math.floor(x - BODY_RADIUS); column < x + BODY_RADIUS; column++) {
      const cell = cellAt(layout, row, column);
      // A negative index is no element, and looking for one is slow.
      if (cell === OPEN || (cell >= 0 && (doors[cell]?.open ?? 0) >= DOOR_PASSABLE)) continue;
      const reach = 0.5 + BODY_RADIUS - (cell === FURNISHED ? FURNITURE_INSET : 0);
      if (Math.abs(x - column - 0.5) < reach && Math.abs(y - row - 0.5) < reach) return true;
    }
  }
  return false;
}

export function walk(
  ground: Ground,
  from: Point,
  { forward, strafe, angle }: Pick<RaycastInput, 'forward' | 'strafe' | 'angle'>,
): Point {
  const stride = WALK_SPEED / TICK_RATE / Math.max(1, Math.sqrt(forward * forward + strafe * strafe));
  const cos = Math.cos((angle * Math.PI) / 180);
  const sin = Math.sin((angle * Math.PI) / 180);
  const x = advance(from.x, stride * (forward * cos + strafe * sin), (to) => isBlocked(ground, to, from.y));
  const y = advance(from.y, stride * (strafe * cos - forward * sin), (to) => isBlocked(ground, x, to));
  return { x, y };
}

/** As much of a step as is free. A step is far shorter than any obstacle, so it cannot cross one. */
function advance(from: number, step: number, blocked: (to: number) => boolean): number {
  for (let steps = Math.round(Math.abs(step) * POSITION_STEPS); steps > 0; steps--) {
    const to = quantise(from + (Math.sign(step) * steps) / POSITION_STEPS, POSITION_STEPS);
    if (!blocked(to)) return to;
  }
  return from;
}
