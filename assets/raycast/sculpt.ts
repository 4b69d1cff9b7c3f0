// Turns a model into pixel art: lit from the upper left, with a dark line wherever one part overlaps another.

import { FIRST_GLOWING } from './art.ts';
import type { Sprite } from './catalogue.ts';
import { RAMPS, shade, tone } from './palette.ts';
import { anchored, cropped, outlined, paint } from './pixels.ts';
import { facing, MEET } from './rays.ts';
import { dot, type Model, plus, type Solid, type Surface, sized, type Vector } from './solids.ts';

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
const RIM = sized([1, 0.15, -0.1], 1);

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

function boundsOf(model: Model, camera: Camera): Bounds {
  const bounds = { left: Infinity, top: Infinity, right: -Infinity, bottom: -Infinity };
  for (const { centre, axes, taper } of model) {
    for (let corner = 0; corner < 8; corner++) {
      const end = corner & 1 ? 1 : -1;
      const radius = 1 + taper * end;
      const across = plus(plus(centre, axes[1], end), axes[0], corner & 2 ? radius : -radius);
      const point = project(plus(across, axes[2], corner & 4 ? radius : -radius), camera);
      bounds.left = Math.min(bounds.left, Math.floor(point[0]));
      bounds.top = Math.min(bounds.top, Math.floor(point[1]));
      bounds.right = Math.max(bounds.right, Math.ceil(point[0]));
      bounds.bottom = Math.min(camera.bottom, Math.max(bounds.bottom, Math.ceil(point[1])));
    }
  }
  return bounds;
}

function lit({ ramp, tone: base, gloss }: Surface, normal: Vector): number {
  if (RAMPS[ramp].first >= FIRST_GLOWING) return tone(ramp, base * (0.4 + 0.6 * normal[2]));
  const diffuse = Math.max(-0.2, dot(normal, LIGHT));
  const glint = dot(normal, GLINT);
  const shine = glint > 0.965 ? 0.36 : glint > 0.88 ? 0.13 : 0;
  const rim = dot(normal, RIM) > 0.8 ? 0.1 + 0.12 * gloss : 0;
  return tone(ramp, base * (0.85 + (0.55 + 0.25 * gloss) * (diffuse - 0.35)) + gloss * shine + rim);
}

/** The picture so far, with how far each pixel is from the eye (in pixels), and which solid it shows. */
interface Film extends Bounds {
  readonly colours: Uint8Array;
  readonly depths: Float32Array;
  readonly owners: Uint16Array;
}

function expose(film: Film, solid: Solid, owner: number, camera: Camera): void {
  const { scale, distance } = camera;
  const { axes, finish, taper } = solid;
  const size: Vector = [Math.hypot(...axes[0]), Math.hypot(...axes[1]), Math.hypot(...axes[2])];
  const [u, v, w] = [sized(axes[0], 1), sized(axes[1], 1), sized(axes[2], 1)];
  const local = (p: Vector): Vector => [dot(p, u) / size[0], dot(p, v) / size[1], dot(p, w) / size[2]];
  const eye = local(plus([0, 0, distance], solid.centre, -1));
  const meet = MEET[solid.shape];
  const { left, top, right, bottom } = boundsOf([solid], camera);
  for (let y = top; y < bottom; y++) {
    for (let x = left; x < right; x++) {
      const ray = local([(x + 0.5) / scale, -(y + 0.5) / scale, -distance]);
      const reach = meet(eye, ray, taper);
      const at = (y - film.top) * (film.right - film.left) + x - film.left;
      const depth = reach * distance * scale;
      if (depth >= (film.depths[at] ?? 0)) continue;
      const point = plus(eye, ray, reach);
      const surface = typeof finish === 'function' ? finish(point[0], point[1], point[2]) : finish;
      if (!surface) continue;
      const out = facing(solid, point, size, 0.7 / Math.sqrt(scale));
      const normal = plus(plus(plus([0, 0, 0], u, out[0]), v, out[1]), w, out[2]);
      film.colours[at] = lit(surface, sized(normal, 1));
      film.depths[at] = depth;
      film.owners[at] = owner;
    }
  }
}

/** Outlined, cropped, and anchored at the model's origin. */
export function sculpt(model: Model, camera: Camera = DISTANT): Sprite {
  const bounds = boundsOf(model, camera);
  const width = bounds.right - bounds.left;
  const height = bounds.bottom - bounds.top;
  const colours = new Uint8Array(width * height);
  const depths = new Float32Array(width * height).fill(Infinity);
  const owners = new Uint16Array(width * height);
  const film: Film = { ...bounds, colours, depths, owners };
  for (const [owner, solid] of model.entries()) expose(film, solid, owner, camera);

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
  return cropped(outlined(anchored(picture, -bounds.left, -bounds.top)));
}
