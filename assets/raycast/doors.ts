// Doors, which must stand out from every wall, and the frame that they slide into.

import type { Bitmap } from './art.ts';
import { boards } from './masonry.ts';
import { blotch } from './noise.ts';
import { INK, type RampName, tone } from './palette.ts';
import { anchored, fromRows, mounted, texture } from './pixels.ts';
import { sculpt } from './sculpt.ts';
import { ball, box, type Finish, gem, limb, type Model, pair, place, ring, rod } from './solids.ts';
import { BRASS, GOLD, STEEL } from './surfaces.ts';

/** A riveted strip of metal, six pixels across. */
function strap(metal: RampName, across: number, along: number): number {
  const rivet = along % 8;
  if (across === 2 && rivet === 3) return tone(metal, 1);
  if ((across === 2 || across === 3) && (rivet === 3 || rivet === 4)) {
    return tone(metal, across === 3 && rivet === 4 ? 0.15 : 0.62);
  }
  const edge = across === 0 ? 0.25 : across === 5 ? -0.22 : 0;
  return tone(metal, 0.38 + edge + blotch(along, across, 4, 2, 1) * 0.12);
}

function leaf(timber: RampName, brightness: number, metal: RampName): Bitmap {
  return texture((x, y) => {
    if (x < 6 || x >= 58) return strap(metal, x % 58, y);
    const top = [0, 14, 44, 58].findLast((start) => start <= y) ?? 0;
    if (y - top < 6) return strap(metal, y - top, x);
    const shadow = y - top === 6 || x === 6 ? 0.2 : 0;
    return tone(timber, brightness + boards(x + 7, y, 13, 7) - shadow);
  });
}

export function drawDoor(): Bitmap {
  const hoop = ring(20, (cos, sin) => ball(GOLD, [cos * 5, sin * 5 - 3, 2], 1.3));
  const pull = sculpt([gem(STEEL, [0, 2, 0], [6, 6, 2]), ...hoop, ball(BRASS, [0, 2, 3], 2.2)]);
  return mounted(leaf('wood', 0.7, 'steel'), pull, 32, 30, 1);
}

export function drawLockedDoor(): Bitmap {
  const eyelet: Finish = (x, y) => (x * x + y * y < 0.3 ? undefined : STEEL);
  const links: Model = Array.from({ length: 15 }, (_, link) =>
    link % 2
      ? ball(STEEL, [link * 5 - 35, 0, 3], [3.4, 1.1, 1])
      : ball(eyelet, [link * 5 - 35, 0, 0], [3.8, 2.9, 1]),
  );
  const padlock = sculpt([
    ...pair((side) => place(links, { roll: side * 38 })),
    ...limb(STEEL, 1.8, [-6, 4, 6], [-6, 10, 6], [-3, 14, 6], [3, 14, 6], [6, 10, 6], [6, 4, 6]),
    box(GOLD, [0, -3, 8], [10, 8, 3]),
    ...pair((side) => rod(BRASS, [-10, side * 7 - 3, 11], [10, side * 7 - 3, 11], 1.2)),
  ]);
  const keyhole = fromRows('.##. #### #### .##. .##. .##. ####', { '#': INK });
  return mounted(mounted(leaf('red', 0.32, 'gold'), padlock, 32, 31, 2), anchored(keyhole, 2, 3), 32, 34);
}

/** Dressed stone, with the slot for the door down its middle. */
export function drawJamb(): Bitmap {
  return texture((x, y) => {
    const fromSlot = Math.abs(x - 31.5) - 0.5;
    if (fromSlot < 3) return tone('iron', fromSlot * 0.06);
    if (fromSlot < 9) return strap('steel', x < 32 ? x - 23 : x - 35, y);
    const edge =
      y % 16 === 0 || fromSlot === 9 ? -0.32 : y % 16 === 1 || x === 0 ? 0.16 : y % 16 === 15 ? -0.13 : 0;
    return tone('stone', 0.52 + edge + blotch(x, y, 4, 4, 6) * 0.14);
  });
}
