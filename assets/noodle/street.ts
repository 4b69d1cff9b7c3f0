// The ground that the race is run on, what passes in front of it, and the gate where it ends.

import {
  type Art,
  art,
  blend,
  fill,
  glow,
  inked,
  line,
  oval,
  place,
  rect,
  scatter,
  times,
} from './drawing.ts';
import { lantern, torii } from './fixtures.ts';
import { write } from './kana.ts';
import { PALETTE } from './palette.ts';

const { ink, night, indigo, violet, plum, steel, blossom, amber, pink, cyan, red, wine, gold, cream } =
  PALETTE;

/** 1376 by 80, with the surface at y = 0: a kerb, and paving wet enough to catch the lights. */
export function street(): Art {
  const joints = times(
    16,
    (stone) => `M${stone * 86 + 20} 20l-6 17M${stone * 86 + 60} 37l-8 21M${stone * 86 + 22} 58l-9 22`,
  );
  const gleams = times(9, (index) => {
    const d = times(
      4,
      (row) => `M${50 + index * 148 + scatter(index, row) * 26} ${27 + row * 12}h${58 - row * 13}`,
    );
    return line(d, [amber, pink, cyan][index % 3] ?? amber, 3.4, 0.22);
  });
  return art(
    fill(rect(0, 0, 1376, 80), blend(violet, indigo, night)),
    line(`${joints}M0 37H1376M0 58H1376`, night, 2, 0.6),
    gleams,
    fill(rect(0, 0, 1376, 16), plum),
    line(
      times(16, (stone) => `M${stone * 86 + 43} 4v11`),
      indigo,
      2,
    ),
    fill(rect(0, 0, 1376, 4), steel),
    fill(rect(0, 16, 1376, 4), ink, 0.55),
    fill(
      times(22, (petal) => oval(10 + scatter(petal, 1) * 1350, 24 + scatter(petal, 2) * 50, 3, 1.4)),
      blossom,
      0.5,
    ),
  );
}

/** 1376 wide, standing on y = 0, and too low to hide anyone's feet. */
export function verge(): Art {
  const grass = fill(
    times(
      9,
      (blade) =>
        `M${blade * 7 - 32} 0q0-20 ${(blade - 4) * 7} ${-28 - scatter(blade) * 26}q${(4 - blade) * 4} 24 ${(4 - blade) * 7 + 9} 56Z`,
    ),
    ink,
  );
  const posts =
    fill(rect(-8, -46, 16, 56, 6) + rect(132, -46, 16, 56, 6), ink) + line('M0-34Q70 0 140-34', ink, 5);
  return place(grass, 180, 0) + place(grass, 240, 8, 0.8) + place(posts, 700, 0) + place(grass, 1130, 0, 0.9);
}

/** Stands astride the finish line at (0, 0). */
export function gate(): Art {
  const chequers = times(15, (square) => {
    const [row, column] = [Math.floor(square / 3), square % 3];
    return fill(`M${column * 18 - 27 - row * 5} ${row * 16}h18l-5 16h-18Z`, (row + column) % 2 ? ink : cream);
  });
  const bunting = times(24, (square) => {
    const [row, column] = [square % 2, Math.floor(square / 2)];
    return fill(rect(column * 18 - 108, row * 18 - 296, 18, 18), (row + column) % 2 ? ink : cream);
  });
  return art(
    glow(0, -220, 230, gold, 0.4),
    bunting,
    place(torii(red, wine), 0, 0, 1.45),
    inked(rect(-76, -384, 152, 62, 8), night, 4),
    line(rect(-70, -378, 140, 50, 5), gold, 3),
    place(write('ゴール', 'across', gold, 3.2), 0, -352, 1.55),
    place(lantern(amber), -166, -272, 1.6),
    place(lantern(amber), 166, -272, 1.6),
    chequers,
  );
}
