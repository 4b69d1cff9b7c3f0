// Casts a ray for each column of pixels, and notes how the wall that it meets is to be painted.

import { TEXELS } from '#assets/raycast/art.ts';
import { textureStart } from './atlas.ts';
import { lightAt } from './light-map.ts';
import { type Doors, trace } from './ray.ts';
import type { Screen } from './screen.ts';
import { flashAt, keptAt, levelOf } from './shades.ts';
import { EAST, NORTH, SOUTH, WEST, type World } from './world.ts';

/** Cells. A wall that touches the camera would be infinitely tall. */
const NEAREST = 1 / 256;
/** The 256ths of their light that north and south faces keep, so that a corner reads as one. */
const SIDE_LIGHT = 228;

/** `beat` counts the frames of moving textures. */
export function castColumns(screen: Screen, world: World, doors: Doors, beat: number): void {
  const { width, height, focal, ray, columns } = screen;
  const { x, y, aheadX, aheadY, eye } = screen.viewpoint;
  const flash = (screen.viewpoint.flash * 256) | 0;
  const { frames } = world.art.atlas;
  const horizon = (height - 1) / 2;
  const perPixel = 1 / focal;
  ray.x = x;
  ray.y = y;
  for (let column = 0; column < width; column++) {
    const right = (column + 0.5 - width / 2) * perPixel;
    ray.dx = aheadX - aheadY * right;
    ray.dy = aheadY + aheadX * right;
    trace(ray, world, doors);
    const { face, recess, dx, dy } = ray;
    const depth = Math.max(ray.depth, NEAREST);
    const size = focal / depth;
    columns.depth[column] = depth;
    columns.top[column] = Math.max(0, Math.ceil(horizon - (1 - eye) * size));
    columns.bottom[column] = Math.min(height, Math.ceil(horizon + eye * size));

    const step = TEXELS * depth * perPixel;
    columns.step[column] = step * 0x10000;
    columns.start[column] = ((1 - eye) * TEXELS - horizon * step) * 0x10000 + height;

    const slant = Math.abs(face <= EAST ? dx : dy);
    const density = Math.min(Math.max(step * 1.4, (step * 0.8) / slant), TEXELS) | 0;
    const frameCount = frames[ray.texture] ?? 1;
    const texture = ray.texture + (frameCount > 1 ? beat % frameCount : 0);
    const texel = Math.min(Math.max((ray.across * TEXELS) | 0, 0), TEXELS - 1);
    columns.strip[column] = textureStart(texture, density) + texel * TEXELS;

    const litX = x + ray.depth * dx + (face === WEST ? -recess : face === EAST ? recess : 0);
    const litY = y + ray.depth * dy + (face === NORTH ? -recess : face === SOUTH ? recess : 0);
    const light = lightAt(world.light, (litX * 256 + 0.5) | 0, (litY * 256 + 0.5) | 0);
    const far = (depth * 256) | 0;
    const kept = face <= EAST ? keptAt(far) : (keptAt(far) * SIDE_LIGHT) >> 8;
    columns.shade[column] = levelOf(light, kept, flash > 0 ? flashAt(far, flash) : 0) & ~255;
  }
}
