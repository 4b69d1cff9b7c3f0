// A pixel buffer with its lens, and the working memory of a frame, so that drawing allocates nothing.

import { Band } from './band.ts';
import { Ray } from './ray.ts';
import { MAX_SPRITES } from './sprite-list.ts';
import { Stretch } from './stretch.ts';

/** Walls are one cell high, and a standing player's eyes are halfway up. */
export const EYE_HEIGHT = 0.5;

export interface Camera {
  readonly x: number;
  readonly y: number;
  /** Degrees, where 0 is +x and 90 is -y. */
  readonly angle: number;
  /** The height of the eyes, between the floor at 0 and the ceiling at 1. */
  readonly eye: number;
  /** How much a muzzle flash lights what is near, from 0 to 1. */
  readonly flash: number;
}

/** The camera of the frame last drawn. It faces (aheadX, aheadY), and its right is (-aheadY, aheadX). */
interface Viewpoint {
  x: number;
  y: number;
  aheadX: number;
  aheadY: number;
  eye: number;
  flash: number;
}

/** The wall that each column of pixels shows. */
export interface Columns {
  /** Cells along the line of sight, not along the ray, which keeps straight walls straight. */
  readonly depth: Float32Array;
  /** Its first row, and the row after its last. */
  readonly top: Int32Array;
  readonly bottom: Int32Array;
  /** Where its strip of texels starts in the atlas, and its colours in the shades. */
  readonly strip: Int32Array;
  readonly shade: Int32Array;
  /** Texels down the strip at row 0, and to a row, both with 16 bits of fraction. */
  readonly start: Int32Array;
  readonly step: Int32Array;
}

/** Where the picture being painted goes: its anchor in pixels, its pixels to a texel, and its depth. */
interface Placing {
  x: number;
  y: number;
  scale: number;
  depth: number;
}

export interface Screen {
  readonly width: number;
  readonly height: number;
  /** Row by row, over RGBA bytes as `ImageData` has them. */
  readonly pixels: Uint32Array;
  /** The size in pixels of one cell, one cell away. */
  readonly focal: number;
  readonly viewpoint: Viewpoint;
  readonly ray: Ray;
  readonly band: Band;
  readonly stretch: Stretch;
  readonly placing: Placing;
  readonly columns: Columns;
  /** For each row, the column where its unfinished run of floor or ceiling began. */
  readonly runStarts: Int32Array;
  /** The sprites in sight, as sort keys. */
  readonly order: Int32Array;
}

/** Degrees. A wider screen sees more, until the edges would stretch or a tall one would be a slit. */
const FIELD = { vertical: 52, narrowest: 60, widest: 108 } as const;

/** Keeps the eyes off the floor and the ceiling, and the camera off the rim of the map. */
const MARGIN = 1 / 64;

/** The size of one cell, one cell away, in the unit of the sides. */
export function focalFor(width: number, height: number): number {
  const fit = (side: number, degrees: number): number => side / 2 / Math.tan((degrees * Math.PI) / 360);
  return Math.min(
    Math.max(fit(height, FIELD.vertical), fit(width, FIELD.widest)),
    fit(width, FIELD.narrowest),
  );
}

export function createScreen(width: number, height: number, buffer?: Uint32Array): Screen {
  if (![width, height].every((side) => Number.isInteger(side) && side > 0)) {
    throw new RangeError(`A screen needs whole, positive sides, not ${width}x${height}.`);
  }
  const pixels = buffer ?? new Uint32Array(width * height);
  if (pixels.length !== width * height) {
    throw new RangeError(`A ${width}x${height} screen needs ${width * height} pixels, not ${pixels.length}.`);
  }
  const perColumn = (): Int32Array => new Int32Array(width);
  return {
    width,
    height,
    pixels,
    focal: focalFor(width, height),
    viewpoint: { x: 0.5, y: 0.5, aheadX: 1, aheadY: 0, eye: EYE_HEIGHT, flash: 0 },
    ray: new Ray(),
    band: new Band(),
    stretch: new Stretch(),
    placing: { x: 0, y: 0, scale: 1, depth: 0 },
    columns: {
      depth: new Float32Array(width),
      top: perColumn(),
      bottom: perColumn(),
      strip: perColumn(),
      shade: perColumn(),
      start: perColumn(),
      step: perColumn(),
    },
    runStarts: new Int32Array(height),
    order: new Int32Array(MAX_SPRITES),
  };
}

/** A camera outside the map is brought to its edge. */
export function aim({ viewpoint }: Screen, camera: Camera, map: { width: number; height: number }): void {
  if (!Number.isFinite(camera.x + camera.y + camera.angle + camera.eye + camera.flash)) {
    throw new RangeError(`A camera needs finite numbers, not ${Object.entries(camera).join(' ')}.`);
  }
  const radians = ((camera.angle % 360) * Math.PI) / 180;
  viewpoint.x = Math.min(Math.max(camera.x, MARGIN), map.width - MARGIN);
  viewpoint.y = Math.min(Math.max(camera.y, MARGIN), map.height - MARGIN);
  viewpoint.aheadX = Math.cos(radians);
  viewpoint.aheadY = -Math.sin(radians);
  viewpoint.eye = Math.min(Math.max(camera.eye, MARGIN), 1 - MARGIN);
  viewpoint.flash = Math.min(Math.max(camera.flash, 0), 1);
}
