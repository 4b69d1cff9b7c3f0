// The key art and the lessons' pictures. The menus show them as files in pictures/, which
// `npx vitest run assets/raycast --update` draws again.

import { encode } from 'fast-png';
import type { Bitmap } from './art.ts';
import { type Actor, type Scene, stage } from './backdrop.ts';
import type { Pose, Sprite, WeaponName } from './catalogue.ts';
import { createGallery, type Gallery } from './gallery.ts';
import { poseGuard } from './guard.ts';
import { LIVERIES, paletteIn } from './liveries.ts';
import { PALETTE, tone } from './palette.ts';
import { around, outlined, pixelAt, texture } from './pixels.ts';

function nth<T>(list: readonly [T, ...T[]], at: number): T {
  return list[at] ?? list[0];
}

function dyed(name: string): readonly number[] {
  const livery = LIVERIES.find((each) => each.name === name);
  return livery ? paletteIn(livery) : PALETTE;
}

function prop(sprite: Sprite, x: number, y: number): Actor {
  return { sprite, x, y };
}

/** `at` is where he stands, and how many times his usual size he is. */
function guard(
  dye: string,
  weapon: WeaponName,
  pose: Pose,
  yaw: number,
  at: [number, number, number],
): Actor {
  const [x, y, scale] = at;
  return { sprite: poseGuard(weapon, pose, yaw, scale), x, y, palette: dyed(dye), shadow: 14 * scale };
}

function keyArt({ walls, floor, ceiling, door, items, explosion }: Gallery): Scene {
  const { plain, adorned, torch } = walls.grey_wall;
  return {
    width: 240,
    height: 180,
    horizon: 98,
    foot: 126,
    far: [
      [torch[0], door, nth(torch, 2)],
      [adorned[0], nth(adorned, 2), adorned[0]],
    ],
    sides: [[nth(adorned, 1), plain[0]], plain],
    floor,
    ceiling,
    lights: [
      [56, 78, 80],
      [184, 78, 80],
      [165, 135, 90],
    ],
    actors: [
      prop(nth(explosion, 2), 20, 128),
      guard('yellow', 'pistol', 'fall1', -30, [40, 166, 1.25]),
      guard('blue', 'machine_gun', 'fire', -66, [214, 152, 1.35]),
      prop(items.chest, 180, 174),
      prop(items.crown, 216, 177),

      guard('red', 'chain_gun', 'fire', 44, [100, 176, 2.55]),
    ],
  };
}

function lesson(gallery: Gallery, far: Bitmap[], lights: Scene['lights'], actors: Actor[]): Scene {
  const { floor, ceiling } = gallery;
  return {
    width: 144,
    height: 96,
    horizon: 30,
    foot: 62,
    far: [far],
    sides: [far],
    floor,
    ceiling,
    lights,
    actors,
  };
}

function fight(gallery: Gallery): Scene {
  const { plain, torch } = gallery.walls.grey_wall;
  const sights = around(8, (x, y) => {
    const [near, far] = [Math.min(Math.abs(x), Math.abs(y)), Math.max(Math.abs(x), Math.abs(y))];
    return near < 1 && far > 3 ? tone('bone', 1) : 0;
  });
  return lesson(
    gallery,
    [plain[0], nth(plain, 1), torch[0]],
    [[75, 45, 95]],
    [
      guard('red', 'machine_gun', 'flinch', 20, [34, 80, 1.3]),
      prop(outlined(sights), 32, 40),
      { ...prop(gallery.held('pistol').firing[0], 40, 124), palette: dyed('blue') },
    ],
  );
}

function supplies(gallery: Gallery): Scene {
  const { items, walls } = gallery;
  const { plain, adorned } = walls.wood_wall;
  return lesson(
    gallery,
    [plain[0], nth(adorned, 1), plain[0]],
    [[72, 62, 100]],
    [
      prop(items.machine_gun, 32, 70),
      prop(items.chain_gun, 74, 71),
      prop(items.rocket_launcher, 117, 70),
      prop(items.medkit, 22, 92),
      prop(items.food, 57, 92),
      prop(items.bullets, 90, 92),
      prop(items.crown, 122, 92),
    ],
  );
}

function doors(gallery: Gallery): Scene {
  const { walls, lockedDoor, items } = gallery;
  const { plain, torch } = walls.blue_wall;
  const ajar = texture((x, y) => (x < 30 ? tone('iron', y > 50 ? 0.3 : 0.1) : pixelAt(plain[0], x - 30, y)));
  return lesson(
    gallery,
    [torch[0], lockedDoor, ajar],
    [[60, 50, 100]],
    [
      prop(items.cup, 119, 60),
      prop(items.key, 80, 92),
      guard('yellow', 'pistol', 'walk0', 80, [28, 90, 1.15]),
    ],
  );
}

function survive(gallery: Gallery): Scene {
  const { plain, torch } = gallery.walls.grey_wall;
  return lesson(
    gallery,
    [torch[0], plain[0], torch[0]],
    [[72, 50, 85]],
    [
      guard('red', 'pistol', 'fall3', 20, [32, 78, 1]),
      guard('green', 'knife', 'fall3', 190, [112, 80, 1]),
      guard('blue', 'machine_gun', 'stand', 12, [72, 90, 1.4]),
      prop(gallery.items.crown, 72, 22),
    ],
  );
}

/** A PNG is far smaller than paths would be, and the SVG round it keeps its pixels crisp at any size. */
function svgFile(scene: Scene): string {
  const { width, height, data } = stage(scene);
  const png = encode({ width, height, data, channels: 3 }, { zlib: { level: 9 } });
  const base64 = btoa(Array.from(png, (byte) => String.fromCharCode(byte)).join(''));
  return `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 ${width} ${height}">
<image width="${width}" height="${height}" style="image-rendering:pixelated" href="data:image/png;base64,${base64}"/>
</svg>
`;
}

/** By file name, without the ending. */
export function drawPictures(): Record<string, string> {
  const gallery = createGallery();
  return {
    'key-art': svgFile(keyArt(gallery)),
    'lesson-fight': svgFile(fight(gallery)),
    'lesson-supplies': svgFile(supplies(gallery)),
    'lesson-doors': svgFile(doors(gallery)),
    'lesson-survive': svgFile(survive(gallery)),
  };
}
