// Turns a model into pixel art: lit from the upper left, with a dark line wherever one part overlaps another.

import { FIRST_GLOWING } from './art.ts';
import type { Sprite } from './catalogue.ts';
import { RAMPS, shade, tone } from './palette.ts';
import { anchored, cropped, outlined, paint } from './pixels.ts';
import { facing, MEET, type Point } from './rays.ts';
import { lengthOf, type Model, plus, type Solid, type Surface, sized, type Vector } from './solids.ts';

export interface Camera {
  /** Pixels to a unit, where z is 0. */
  readonly scale: number;
  /** The eye's z. */
  readonly distance: number;
  /** Pixels below the origin at which the picture is cut off. */
  readonly bottom: number;
}

/** Far enough away to show no perspective. */
export const DISTANT: Camera = { scale: 1, distance: 2000, bottom: Infinity };

const LIGHT = sized([-0.5, 0.7, 0.55], 1);
const GLINT = sized(plus(LIGHT, [0, 0, 1]), 1);

/** Pixels right of and below the origin. */
export function project([x, y, z]: Vector, { scale, distance }: Camera): [number, number] {
  const zoom = (scale * distance) / (distance - z);
  return [x * zoom, -y * zoom];
}

interface Bounds {
  left: number;
  top: number;
  right: number;
  bottom: number;
}

/** A rectangle of pixels that is sure to hold the solid. */
function boundsOf({ centre, axes, taper }: Solid, { scale, distance, bottom }: Camera): Bounds {
  const bounds = { left: 2 ** 20, top: 2 ** 20, right: -(2 ** 20), bottom: -(2 ** 20) };
  for (let corner = 0; corner < 8; corner++) {
    const v = corner & 1 ? 1 : -1;
    const u = (corner & 2 ? 1 : -1) * (1 + taper * v);
    const w = (corner & 4 ? 1 : -1) * (1 + taper * v);
    const zoom =
      (scale * distance) / (distance - centre[2] - axes[0][2] * u - axes[1][2] * v - axes[2][2] * w);
    const x = (centre[0] + axes[0][0] * u + axes[1][0] * v + axes[2][0] * w) * zoom;
    const y = (centre[1] + axes[0][1] * u + axes[1][1] * v + axes[2][1] * w) * -zoom;
    bounds.left = Math.min(bounds.left, Math.floor(x)) | 0;
    bounds.top = Math.min(bounds.top, Math.floor(y)) | 0;
    bounds.right = Math.max(bounds.right, Math.ceil(x)) | 0;
    bounds.bottom = Math.min(bottom, Math.max(bounds.bottom, Math.ceil(y))) | 0;
  }
  return bounds;
}

/** The colour of a surface that faces along the unit vector (x, y, z). */
function lit({ ramp, tone: base, gloss }: Surface, x: number, y: number, z: number): number {
  if (RAMPS[ramp].first >= FIRST_GLOWING) return tone(ramp, base * (0.4 + 0.6 * z));
  const diffuse = Math.max(-0.2, x * LIGHT[0] + y * LIGHT[1] + z * LIGHT[2]);
  const glint = x * GLINT[0] + y * GLINT[1] + z * GLINT[2];
  const shine = glint > 0.965 ? 0.36 : glint > 0.88 ? 0.13 : 0;
  const rim = x + y * 0.15 > 0.86 ? 0.1 + 0.12 * gloss : 0;
  return tone(ramp, base * (0.85 + (0.55 + 0.25 * gloss) * (diffuse - 0.35)) + gloss * shine + rim);
}

/** The picture so far, with how far each pixel is from the eye (in pixels), and which solid it shows. */
interface Film extends Bounds {
  readonly colours: Uint8Array;
  readonly depths: Float32Array;
  readonly owners: Uint16Array;
}

function direction(axis: Vector, length: number): Point {
  return { x: axis[0] / length, y: axis[1] / length, z: axis[2] / length };
}

function expose(film: Film, solid: Solid, bounds: Bounds, owner: number, { scale, distance }: Camera): void {
  const { axes, centre, finish, taper } = solid;
  const size = { x: lengthOf(axes[0]), y: lengthOf(axes[1]), z: lengthOf(axes[2]) };
  const u = direction(axes[0], size.x);
  const v = direction(axes[1], size.y);
  const w = direction(axes[2], size.z);
  const local = (x: number, y: number, z: number): Point => ({
    x: (x * u.x + y * u.y + z * u.z) / size.x,
    y: (x * v.x + y * v.y + z * v.z) / size.y,
    z: (x * w.x + y * w.y + z * w.z) / size.z,
  });
  const eye = local(-centre[0], -centre[1], distance - centre[2]);
  const meet = MEET[solid.shape];
  const bevel = 0.7 / Math.sqrt(scale);
  for (let row = bounds.top; row < bounds.bottom; row++) {
    for (let column = bounds.left; column < bounds.right; column++) {
      const ray = local((column + 0.5) / scale, -(row + 0.5) / scale, -distance);
      const reach = meet(eye, ray, taper);
      const at = (row - film.top) * (film.right - film.left) + column - film.left;
      const depth = reach * distance * scale;
      if (depth >= (film.depths[at] ?? 0)) continue;
      const point = { x: eye.x + ray.x * reach, y: eye.y + ray.y * reach, z: eye.z + ray.z * reach };
      const surface = typeof finish === 'function' ? finish(point.x, point.y, point.z) : finish;
      if (!surface) continue;
      const { x, y, z } = facing(solid, point, size, bevel);
      const unit = 1 / Math.sqrt(x * x + y * y + z * z);
      film.colours[at] = lit(
        surface,
        (u.x * x + v.x * y + w.x * z) * unit,
        (u.y * x + v.y * y + w.y * z) * unit,
        (u.z * x + v.z * y + w.z * z) * unit,
      );
      film.depths[at] = depth;
      film.owners[at] = owner;
    }
  }
}

/** Outlined, cropped, and anchored at the model's origin. */
export function sculpt(model: Model, camera: Camera = DISTANT): Sprite {
  const parts = model.map((solid) => ({ solid, within: boundsOf(solid, camera) }));
  const edges = (edge: keyof Bounds): number[] => parts.map(({ within }) => within[edge]);
  const bounds: Bounds = {
    left: Math.min(...edges('left')),
    top: Math.min(...edges('top')),
    right: Math.max(...edges('right')),
    bottom: Math.max(...edges('bottom')),
  };
  const width = bounds.right - bounds.left;
  const height = bounds.bottom - bounds.top;
  const colours = new Uint8Array(width * height);
  const depths = new Float32Array(width * height).fill(Infinity);
  const owners = new Uint16Array(width * height);
  const film: Film = { colours, depths, owners, ...bounds };
  for (const [owner, { solid, within }] of parts.entries()) expose(film, solid, within, owner, camera);

  const gap = 2 + camera.scale * 0.6;
  const behind = (at: number, other: number): boolean =>
    owners[at] !== owners[other] &&
    (colours[other] ?? 0) < FIRST_GLOWING &&
    (depths[at] ?? 0) - (depths[other] ?? Infinity) > gap;
  const large = camera.scale > 2;
  const picture = paint(width, height, (x, y) => {
    const at = y * width + x;
    const colour = colours[at] ?? 0;
    if (colour === 0) return 0;
    if (behind(at, at - width) || (x > 0 && behind(at, at - 1))) return shade(colour, large ? -5 : -3);
    if (!large) return colour;
    if (behind(at, at + width) || (x < width - 1 && behind(at, at + 1))) return shade(colour, -4);
    return x > 0 && behind(at, at - 3 * width - 1) ? shade(colour, -2) : colour;
  });
  return outlined(cropped(anchored(picture, -bounds.left, -bounds.top)));
}
