// From where a bot wants to look and go to what it presses. Turning and walking both ease in and
// out, as a hand does, which also makes a bot pleasant to follow in first person.

import { quantise } from 'sala/game';
import { partWay, stepFrom, turnBetween } from './bot-geometry.ts';
import type { Scene } from './bot-scene.ts';
import { wireAngle } from './movement.ts';
import { TICK_RATE } from './tuning.ts';
import type { RaycastInput } from './view.ts';

/** Its eyes trail a moving target by this many ticks. */
export const TURNING_LAG = 4;
/** Degrees a second, at most, with nobody about. */
const CALM_TURNING = 220;
/** How much of a change in turning or walking it makes in one tick. */
const EASING = { spin: 0.5, stride: 0.45 } as const;
/** Steps from standing to full speed, on the wire. */
const STRIDE_STEPS = 16;
const STILL = { x: 0, y: 0 } as const;

export interface Intent {
  readonly gaze: number;
  /** Whether to turn as fast as it can. */
  readonly urgent: boolean;
  readonly heading: number | null;
  /** Its share of its usual pace. */
  readonly haste: number;
}

function eased(share: number, ticks: number): number {
  return ticks === 1 ? share : 1 - (1 - share) ** ticks;
}

export function move(
  { mind, me, skill, span }: Scene,
  { gaze, urgent, heading, haste }: Intent,
): Pick<RaycastInput, 'forward' | 'strafe' | 'angle'> {
  const limit = Math.min(skill.turning, urgent ? Infinity : CALM_TURNING) / TICK_RATE;
  const spin = Math.max(-limit, Math.min(limit, turnBetween(me.angle, gaze) / TURNING_LAG));
  mind.spin += (spin - mind.spin) * eased(EASING.spin, span);
  const angle = wireAngle(me.angle + span * mind.spin);

  const stride = heading === null ? STILL : stepFrom(STILL, heading, skill.pace * haste);
  mind.stride = partWay(mind.stride, stride, eased(EASING.stride, span));
  const along = (direction: number): number => {
    const { x, y } = stepFrom(STILL, direction, 1);
    return quantise(mind.stride.x * x + mind.stride.y * y, STRIDE_STEPS);
  };
  return { forward: along(angle), strafe: along(angle - 90), angle };
}
