// The raycaster: draws what a camera sees into a screen's pixels. It needs no browser, keeps nothing from
// one frame to the next, and allocates nothing.
//
// Once: `prepareArt(gallery)`. For a map: `prepareWorld(art, map)`. For a size: `createScreen(w, h)`.
// Each frame: `cast.fill(...)`, `drawFrame(...)`, then `drawHand(...)` if there is one.

import { castColumns } from './columns.ts';
import { drawPlanes } from './planes.ts';
import type { Doors } from './ray.ts';
import { aim, type Camera, type Screen } from './screen.ts';
import type { SpriteList } from './sprite-list.ts';
import { drawSprites } from './sprites.ts';
import { drawWalls } from './walls.ts';
import type { World } from './world.ts';

/** How long a flame shows each of its frames. */
export const FLICKER_MS = 110;

/** `doors` is in the layout's order, and those that it lacks are shut. `now` is in milliseconds. */
export function drawFrame(
  screen: Screen,
  world: World,
  camera: Camera,
  doors: Doors,
  sprites: SpriteList,
  now: number,
): void {
  aim(screen, camera, world.layout);
  castColumns(screen, world, doors, (now / FLICKER_MS) & 0xffffff);
  drawWalls(screen, world.art);
  drawPlanes(screen, world);
  drawSprites(screen, world, sprites);
}
