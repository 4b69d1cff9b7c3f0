// How far a stick leans each way, whether it is a gamepad's or one on the screen.

export const WAYS = ['up', 'down', 'left', 'right'] as const;
export type Way = (typeof WAYS)[number];

/** Few sticks reach the rim all the way round. */
const FULL = 0.92;
/** No thumb pushes quite straight, so an axis with less than this share of the push is left out. */
const CROOKED = 0.17;

/** `x` and `y` are 1 at the rim, to the right and down. Each way rises from 0 at the dead zone to 1. */
export function leanOf(x: number, y: number, deadZone: number): Readonly<Record<Way, number>> {
  const reach = Math.hypot(x, y);
  const push = Math.min(1, (reach - deadZone) / (FULL - deadZone));
  const part = (axis: number): number => (push > 0 && axis > CROOKED * reach ? (push * axis) / reach : 0);
  return { up: part(-y), down: part(y), left: part(-x), right: part(x) };
}
