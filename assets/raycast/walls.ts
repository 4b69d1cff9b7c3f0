// The walls' textures, and what hangs on them.

import type { Bitmap } from './art.ts';
import type { Sprite, WallName, WallTextures } from './catalogue.ts';
import { FLICKER_FRAMES, flame } from './flames.ts';
import { blueStone, greyStone, panelling } from './masonry.ts';
import { blotch, hash } from './noise.ts';
import { type RampName, shade, tone } from './palette.ts';
import { anchored, around, frames, fromRows, mounted, outlined, paint, pixelAt, texture } from './pixels.ts';
import { sculpt } from './sculpt.ts';
import { ball, box, gem, pair, place, rod, turned } from './solids.ts';
import { BRASS, fluted, GOLD, GUNMETAL, LEATHER, STEEL, surface, WOOD } from './surfaces.ts';

const TOWER = fromRows(
  `##..##..## ##..##..## ########## .########. ..######.. ..##..##.. ..##..##.. ..######..
   ..######.. ..##..##.. .###..###. ####..####`,
  { '#': 1 },
);

function banner(wall: Bitmap, dye: RampName): Bitmap {
  const cloth = paint(24, 44, (x, y) => {
    const fromMiddle = Math.abs(x - 11.5);
    const hem = 36 + fromMiddle * 0.7 - y;
    if (hem < 0) return 0;
    const fold = Math.sin(x * 0.8 + y * 0.04) * (0.04 + y * 0.002) - (y < 3 ? 0.1 : 0);
    const gilded = fromMiddle === 9.5 || (hem > 1 && hem < 2.6) || y === 5 || pixelAt(TOWER, x - 7, y - 13);
    return gilded ? tone('gold', 0.66 + fold) : tone(dye, 0.44 + fold);
  });
  const pole = sculpt([
    rod(BRASS, [-15, 0, 0], [15, 0, 0], 1.2),
    ...pair((side) => ball(GOLD, [side * 15, 0, 0], 2)),
  ]);
  return mounted(mounted(wall, outlined(anchored(cloth, 12, 0)), 32, 9, 2), pole, 32, 8, 1);
}

function arms(wall: Bitmap, dye: RampName): Bitmap {
  const sword = [
    gem((_x, y) => (y > -0.5 ? STEEL : undefined), [0, -2, 0], [3.6, 29, 1]),
    box(GOLD, [0, -16, 1], [5, 1, 1]),
    rod(LEATHER, [0, -23, 1], [0, -16, 1], 1.4),
    ball(GOLD, [0, -24, 2], 2),
  ];
  const swords = sculpt(pair((side) => place(sword, { roll: side * 42 })));
  const shield = around(15, (x, y) => {
    const inset = Math.min(y + 12, 11 * (1 - (Math.max(0, y + 2) / 16.5) ** 2.4) - Math.abs(x));
    if (inset < 0) return 0;
    if (inset < 1.8) return tone('steel', x + y < 0 ? 0.8 : 0.42);
    const light = (x < 0 ? 0.08 : -0.06) - y * 0.007 - (inset < 2.8 ? 0.12 : 0);
    return Math.abs(y + 2 - Math.abs(x) * 0.9) < 2.6 ? tone('gold', 0.68 + light) : tone(dye, 0.46 + light);
  });
  return mounted(mounted(wall, swords, 32, 27, 1), outlined(shield), 32, 27, 2);
}

function nightSky(x: number, y: number): number {
  if (Math.hypot(x - 1, y + 3) < 3.8 && Math.hypot(x - 3, y + 4.2) > 3) return tone('magic', 1);
  if (y > 14 + Math.sin(x * 0.4) * 2) return tone('night', 0);
  return hash(Math.floor(x), Math.floor(y), 2) < 0.025 ? tone('magic', 0.7) : tone('night', 0.35 + y * 0.05);
}

function barredWindow(wall: Bitmap): Bitmap {
  const arch: Sprite = around(25, (x, y) => {
    const out = (y < 0 ? Math.hypot(x, y) : Math.abs(x)) - 11;
    if (y > 19) return y < 23 && out < 6 ? tone('stone', y < 20 ? 0.95 : y < 22 ? 0.66 : 0.4) : 0;
    if (out > 4.5) return 0;
    const along = y < 0 ? (Math.atan2(-y, x) / Math.PI) * 7 : y / 6.4;
    if (out > 0) return tone('stone', along % 1 < 0.17 ? 0.3 : out > 3.4 ? 0.56 : 0.74);
    if (out > -1.8) return tone('stone', x < 0 || y < -5 ? 0.12 : 0.34);
    if (Math.abs(Math.abs(x) - 5) < 1 || Math.abs(y - 8) < 1)
      return tone('iron', (x + 20) % 2 < 1 ? 0.6 : 0.3);
    return nightSky(x, y);
  });
  return mounted(wall, arch, 32, 22, 1);
}

/** It thins out toward the sides, to meet bare stone. */
function mossy(wall: Bitmap): Bitmap {
  return texture((x, y) => {
    const damp =
      blotch(x, y, 8, 16, 3) * 0.6 + blotch(x, y, 2, 4, 4) * 0.35 + (Math.abs(y - 24) / 40) ** 2 * 0.4;
    const growth = damp - Math.max(0, Math.abs(x - 32) - 20) * 0.04;
    const stone = pixelAt(wall, x, y);
    if (growth > 0.64) return shade(stone, hash(x, y) * 2 - 1.4, 'moss');
    return growth > 0.58 ? shade(stone, -1) : stone;
  });
}

function torch(wall: Bitmap): WallTextures['torch'] {
  const sconce = sculpt([
    box(GUNMETAL, [0, -11, -3], [3, 5, 1]),
    rod(WOOD, [0, -18, 0], [0, -3, 2], 1.2, 2),
    box(GUNMETAL, [0, -10, 2], [2.6, 1, 2]),
    ...place(turned(fluted(BRASS, surface('iron', 0.4), 8), [-5, 2.2], [0, 4.6]), { at: [0, 0, 2] }),
  ]);
  const glowing = texture((x, y) => {
    const glow = 1 - Math.hypot(x - 31.5, y - 20) / 29 + ((x + y) % 2) * 0.04;
    return shade(
      pixelAt(wall, x, y),
      Math.max(0, glow) * 3,
      glow + ((x + y) % 2) * 0.07 > 0.62 ? 'wood' : undefined,
    );
  });
  const unlit = mounted(glowing, sconce, 32, 25, 1);
  return frames(FLICKER_FRAMES, (frame) => mounted(unlit, flame(17, frame), 32, 25));
}

export function drawWalls(): Record<WallName, WallTextures> {
  const [grey, blue, wood] = [frames(3, greyStone), frames(3, blueStone), frames(2, panelling)];
  return {
    grey_wall: {
      plain: grey,
      adorned: [banner(grey[0], 'red'), mossy(grey[0]), barredWindow(grey[0]), arms(grey[0], 'slate')],
      torch: torch(grey[0]),
    },
    blue_wall: {
      plain: blue,
      adorned: [barredWindow(blue[0]), mossy(blue[0]), arms(blue[0], 'red')],
      torch: torch(blue[0]),
    },
    wood_wall: {
      plain: wood,
      adorned: [banner(wood[0], 'moss'), arms(wood[0], 'red')],
      torch: torch(wood[0]),
    },
  };
}
