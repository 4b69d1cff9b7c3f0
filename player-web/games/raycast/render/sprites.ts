// Paints the sprite list from far to near, each in the light of where it stands.

import { TEXELS } from '#assets/raycast/art.ts';
import { lightAt } from './light-map.ts';
import type { Screen } from './screen.ts';
import { BRIGHTEST_SPRITE, flashAt, keptAt, levelOf } from './shades.ts';
import { type Billboard, MAX_SPRITES, type SpriteList } from './sprite-list.ts';
import { stamp } from './stamp.ts';
import type { World } from './world.ts';

/** Cells. Anything nearer is around the camera, not before it. */
const NEAREST = 0.1;
/** Cells. What stands on the floor has bulk, so a wall that it stands beside does not cut into it. */
const BULK = 0.2;

export function drawSprites(screen: Screen, { art, light }: World, sprites: SpriteList): void {
  const { order, placing } = screen;
  const flash = (screen.viewpoint.flash * 256) | 0;
  const count = sortVisible(screen, sprites);
  for (let rank = 0; rank < count; rank++) {
    const billboard = sprites.billboards[(order[rank] ?? 0) & (MAX_SPRITES - 1)];
    if (!billboard) continue;
    place(screen, billboard);
    const far = (Math.max(placing.depth, 0) * 256) | 0;
    const baked = lightAt(light, (billboard.x * 256) | 0, (billboard.y * 256) | 0);
    const lit = levelOf(baked, keptAt(far), flashAt(far, flash)) >> 8;
    const level = Math.max(Math.min(lit, BRIGHTEST_SPRITE), billboard.glow);
    stamp(screen, billboard.image, art.liveries[billboard.livery] ?? art.shades, level);
  }
}

/** Fills `order`, and says with how many. A key is the depth negated, above the index in the list. */
function sortVisible(screen: Screen, { billboards, count }: SpriteList): number {
  const { order, placing } = screen;
  let sorted = 0;
  for (let index = 0; index < count; index++) {
    const billboard = billboards[index];
    if (!billboard || !place(screen, billboard) || isHidden(screen, billboard)) continue;
    const depth = placing.depth + (billboard.lift === 0 ? BULK : 0);
    const key = Math.imul(-(Math.round(depth * 256) | 0), MAX_SPRITES) | index;
    let low = 0;
    for (let high = sorted; low < high; ) {
      const middle = (low + high) >> 1;
      if ((order[middle] ?? 0) < key) low = middle + 1;
      else high = middle;
    }
    order.copyWithin(low + 1, low, sorted++);
    order[low] = key;
  }
  return sorted;
}

/** Sets `placing`, unless the sprite is behind the camera. */
function place({ width, height, focal, viewpoint, placing }: Screen, billboard: Billboard): boolean {
  const east = billboard.x - viewpoint.x;
  const south = billboard.y - viewpoint.y;
  const depth = east * viewpoint.aheadX + south * viewpoint.aheadY;
  if (!(depth >= NEAREST)) return false;
  const size = focal / depth;
  placing.x = width / 2 + (south * viewpoint.aheadX - east * viewpoint.aheadY) * size;
  placing.y = height / 2 + (viewpoint.eye - billboard.lift) * size;
  placing.scale = size / TEXELS;
  placing.depth = depth - (billboard.lift === 0 ? BULK : 0);
  return true;
}

function isHidden({ width, columns, placing }: Screen, { image }: Billboard): boolean {
  const left = placing.x - image.anchorX * placing.scale;
  const end = Math.min(width, left + image.width * placing.scale);
  for (let column = Math.max(0, left) | 0; column < end; column++) {
    if ((columns.depth[column] ?? 0) > placing.depth) return false;
  }
  return true;
}
