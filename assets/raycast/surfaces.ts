// What the castle's things are made of.

import { hash } from './noise.ts';
import type { RampName } from './palette.ts';
import type { Finish, Surface } from './solids.ts';

export function surface(ramp: RampName, tone: number, gloss = 0): Surface {
  return { ramp, tone, gloss };
}

export const STEEL = surface('steel', 0.58, 1);
export const GUNMETAL = surface('iron', 0.62, 0.9);
export const BLACK = surface('iron', 0.1);
export const GOLD = surface('gold', 0.7, 1);
export const BRASS = surface('gold', 0.54, 0.9);
export const COPPER = surface('copper', 0.55, 0.9);
export const WOOD = surface('wood', 0.62, 0.2);
export const DARK_WOOD = surface('wood', 0.4, 0.2);
export const LEATHER = surface('leather', 0.48, 0.25);
export const CLOTH = surface('livery', 0.7);
export const DARK_CLOTH = surface('livery', 0.45);
export const SKIN = surface('skin', 0.78, 0.1);
export const BONE = surface('bone', 0.85, 0.2);
export const RUBY = surface('red', 0.66, 0.8);
export const SAPPHIRE = surface('water', 0.66, 1);
export const FLAME = surface('fire', 1);

/** How far round a rod a point is, from 0 to 1. */
export function bearing(x: number, z: number): number {
  return Math.atan2(x, z) / (2 * Math.PI) + 0.5;
}

/** Stripes that run along a rod. `share` is how much of each the second surface takes. */
export function fluted(main: Surface, groove: Surface, count: number, share = 0.5): Finish {
  return (x, _y, z) => ((bearing(x, z) * count) % 1 < share ? groove : main);
}

/** Rings round a rod. */
export function ribbed(main: Surface, groove: Surface, count: number): Finish {
  return (_x, y) => (((y + 1) * count * 0.5) % 1 < 0.35 ? groove : main);
}

/** Walnut, with its grain along a rod. */
export const GRAINED: Finish = (x, y, z) =>
  hash(Math.floor(bearing(x, z) * 36), Math.floor(y + x)) < 0.3 ? surface('wood', 0.46, 0.3) : WOOD;

/** A tube with a dark bore at its far end. */
export function bored(metal: Surface): Finish {
  return (x, y, z) => (y > 0.99 && x * x + z * z < 0.45 ? BLACK : metal);
}
