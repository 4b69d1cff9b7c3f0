// A torch-lit hall in full colour, in which the pictures for the menus are posed.

import { type Bitmap, FIRST_GLOWING, TEXELS } from './art.ts';
import type { Sprite } from './catalogue.ts';
import { PALETTE } from './palette.ts';
import { pixelAt } from './pixels.ts';

/** Red, green and blue, row by row. */
export interface Picture {
  readonly width: number;
  readonly height: number;
  readonly data: Uint8Array;
}

export interface Actor {
  readonly sprite: Sprite;
  /** Where its anchor goes. */
  readonly x: number;
  readonly y: number;
  readonly palette?: readonly number[];
  /** Half the width of its shadow on the floor. */
  readonly shadow?: number;
}

export interface Scene {
  readonly width: number;
  readonly height: number;
  /** The y of eye level, and of the foot of the far wall, which is drawn a texel to a pixel. */
  readonly horizon: number;
  readonly foot: number;
  /** Storeys from the floor up, each from left to right. */
  readonly far: readonly (readonly Bitmap[])[];
  /** The side walls' storeys, each from the far wall forward. */
  readonly sides: readonly (readonly Bitmap[])[];
  readonly floor: Bitmap;
  readonly ceiling: Bitmap;
  /** Pools of warm light. */
  readonly lights: readonly (readonly [x: number, y: number, radius: number])[];
  /** From back to front. */
  readonly actors: readonly Actor[];
}

/** Texels from the eye to the far wall. */
const DEPTH = 170;
const MOONLIGHT = [0.42, 0.42, 0.66];
const TORCHLIGHT = [1.15, 0.74, 0.16];

function wrapped(bitmap: Bitmap | undefined, x: number, y: number): number {
  return bitmap ? pixelAt(bitmap, Math.floor(x) & (TEXELS - 1), Math.floor(y) & (TEXELS - 1)) : 0;
}

function hall({ width, horizon, foot, far, sides, floor, ceiling }: Scene, x: number, y: number): number {
  const [right, down] = [x + 0.5 - width / 2, y + 0.5 - horizon];
  const eye = foot - horizon;
  const halfWidth = ((far[0]?.length ?? 0) * TEXELS) / 2;
  const toLevel = (down > 0 ? eye : eye - far.length * TEXELS) / down;
  const toSide = halfWidth / Math.abs(right);
  const reach = Math.min(1, toLevel, toSide);
  const [across, up, forward] = [halfWidth + right * reach, eye - down * reach, (1 - reach) * DEPTH];
  if (reach === toLevel) return wrapped(down > 0 ? floor : ceiling, across, forward);
  const [storeys, along] = reach === toSide ? [sides, forward] : [far, across];
  const storey = storeys[Math.floor(up / TEXELS)] ?? [];
  return wrapped(storey[Math.floor(along / TEXELS) % storey.length], along, -up);
}

/** From 0 to 1, in a few steps, to look like the rest of the art. */
function warmth({ lights }: Scene, x: number, y: number): number {
  let sum = 0;
  for (const [atX, atY, radius] of lights)
    sum += Math.max(0, 1 - Math.hypot(x - atX, y - atY) / radius) ** 1.4;
  return Math.min(1, Math.round(sum * 8 + ((x + y) % 2) * 0.25) / 8);
}

export function stage(scene: Scene): Picture {
  const { width, height, actors } = scene;
  const data = new Uint8Array(width * height * 3);
  for (let y = 0; y < height; y++) {
    for (let x = 0; x < width; x++) {
      const pixelOf = ({ sprite, ...at }: Actor): number =>
        pixelAt(sprite, x - at.x + sprite.anchorX, y - at.y + sprite.anchorY);
      const actor = actors.findLast(pixelOf);
      const index = actor ? pixelOf(actor) : hall(scene, x, y);
      const colour = (actor?.palette ?? PALETTE)[index] ?? 0;
      const shadowed = actors.some((each) => Math.hypot(x - each.x, (y - each.y) * 4) < (each.shadow ?? 0));
      const warm = warmth(scene, x, y);
      for (let channel = 0; channel < 3; channel++) {
        const light = ((MOONLIGHT[channel] ?? 0) + (TORCHLIGHT[channel] ?? 0) * warm) * (shadowed ? 0.5 : 1);
        const value = (colour >> (16 - channel * 8)) & 255;
        data[(y * width + x) * 3 + channel] = Math.min(
          255,
          actor || index >= FIRST_GLOWING ? value : value * light,
        );
      }
    }
  }
  return { width, height, data };
}
