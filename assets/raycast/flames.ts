// Fire, which glows in the dark: the flame of a torch, and the flash of a gun.

import type { Sprite } from './catalogue.ts';
import { hash } from './noise.ts';
import { tone } from './palette.ts';
import { around } from './pixels.ts';

export const FLICKER_FRAMES = 4;

/** Anchored at its foot. */
export function flame(height: number, frame: number): Sprite {
  const phase = (frame / FLICKER_FRAMES) * 2 * Math.PI;
  return around(height + 2, (x, y) => {
    const up = -y / (height * (1 + 0.1 * Math.cos(phase)));
    if (up < 0 || up > 1) return 0;
    const sway = Math.sin(up * 6 - phase) * up * height * 0.12;
    const girth = height * 0.3 * Math.sin(Math.PI * (0.06 + up * 0.94) ** 0.62) + 0.3;
    const heat = 1 - Math.abs(x - sway) / (girth * (1 + 0.2 * Math.sin(up * 11 - phase + Math.sign(x))));
    return heat > 0 ? tone('fire', 0.3 + heat * 0.9 - up * 0.45) : 0;
  });
}

/** A ragged star, anchored at its centre. */
export function flash(radius: number, seed: number): Sprite {
  const points = radius > 12 ? 11 : 7;
  return around(radius, (x, y) => {
    const turn = ((Math.atan2(y, x) / (2 * Math.PI) + 1 + hash(seed, 0)) % 1) * points;
    const spike = (1 - Math.abs((turn % 1) * 2 - 1)) ** 1.5;
    const reach = radius * (0.46 + 0.54 * spike * (0.3 + 0.7 * hash(Math.floor(turn), seed)));
    const heat = 1 - Math.hypot(x, y * 1.1) / reach;
    return heat > 0 ? tone('fire', 0.25 + heat * 1.45) : 0;
  });
}
