// What a ninja stands on, 200 by 32 from (0, 0). Nothing else in the street has their outline and pale top.

import { type Art, art, fill, inked, line, oval, place, rect, times } from './drawing.ts';
import { PALETTE } from './palette.ts';
import type { Frames } from './skeleton.ts';

const { ink, cream, jade, pine, pink, red, wine, gold, amber, wood, steel, violet } = PALETTE;

function slab(colour: string, face: Art): Art {
  return art(
    fill(rect(2, 8, 200, 31, 5), ink, 0.35),
    fill(rect(0, 0, 200, 32, 4), colour),
    face,
    fill(rect(0, 0, 200, 8, 3), cream),
    line('M1 8.5H199', ink, 1.5),
    line(rect(0, 0, 200, 32, 4), ink, 3.5),
  );
}

const EAVE = slab(
  pine,
  times(10, (tile) => {
    const x = 10 + tile * 20;
    return (
      inked(rect(x - 6, 6, 12, 18), jade, 1.5) +
      inked(oval(x, 23, 7), jade, 1.5) +
      fill(oval(x, 23, 2.6), pine)
    );
  }),
);

const NEON_SIGN = slab(
  pink,
  art(
    fill(rect(0, 27, 200, 5), wine, 0.6),
    line(
      times(7, (arrow) => `M${61 + arrow * 12} 14l5 5l-5 5`),
      cream,
      3.6,
    ),
    inked(
      times(3, (bulb) => oval(15 + bulb * 14, 19, 4.4) + oval(185 - bulb * 14, 19, 4.4)),
      gold,
      1.5,
    ),
  ),
);

const LACQUERED_BEAM = slab(
  red,
  art(
    fill(rect(0, 25, 200, 7), wine),
    inked('M0 6H24L17 19L24 32H0ZM200 6H176L183 19L176 32H200Z', gold, 1.5),
    times(3, (stud) => place(inked('M0-7L9 0L0 7L-9 0Z', gold, 1.5), 58 + stud * 42, 19)),
  ),
);

const BOARDWALK = slab(
  amber,
  art(
    fill(rect(0, 26, 200, 6), wood),
    line('M48 15h44M70 21h56M112 15h36M4 18h10M184 19h10', wood, 1.6),
    inked(rect(20, 6, 16, 26) + rect(164, 6, 16, 26), steel, 1.5),
    fill(oval(28, 15, 2) + oval(28, 25, 2) + oval(172, 15, 2) + oval(172, 25, 2), violet),
  ),
);

export const PLATFORMS: Frames<Art> = [EAVE, NEON_SIGN, LACQUERED_BEAM, BOARDWALK];
