// The castle's furniture and ornaments.

import { TEXELS } from './art.ts';
import type { DecorationName, Frames, Sprite } from './catalogue.ts';
import { FLICKER_FRAMES, flame } from './flames.ts';
import { standing } from './ground.ts';
import { tone } from './palette.ts';
import { around, frames, layered, shifted } from './pixels.ts';
import { sculpt } from './sculpt.ts';
import { ball, box, type Finish, limb, type Model, pair, place, rod, turned } from './solids.ts';
import {
  BLACK,
  BONE,
  BRASS,
  DARK_WOOD,
  fluted,
  GUNMETAL,
  RUBY,
  ribbed,
  STEEL,
  surface,
  WOOD,
} from './surfaces.ts';

const TABLE: Model = [
  box((x) => (Math.abs(x) < 0.4 ? surface('red', 0.45) : WOOD), [0, 18, 0], [20, 1.8, 11]),
  box((_x, y) => (y < -0.55 ? BRASS : surface('red', 0.45)), [0, 14.5, 11], [8, 4, 0.4]),
  ...pair((x) =>
    pair((z) => place(turned(WOOD, [0, 2], [5, 1.4], [11, 2.6], [17, 1.8]), { at: [x * 16, 0, z * 8] })),
  ),
  box(DARK_WOOD, [0, 5, 0], [16, 1, 1]),
  rod(STEEL, [-13, 20, 2], [-13, 26, 2], 2.6, 2.2),
  ball(surface('copper', 0.7), [12, 22, 3], [5, 2.6, 3]),
  ball(RUBY, [-7, 21.6, 6], 2),
  ...turned(BRASS, [20, 3], [22, 1]),
  ...turned(BONE, [22, 1.2], [28, 1.2]),
];

const STAVES = fluted(WOOD, surface('wood', 0.34), 14, 0.2);

const BARREL: Model = [
  ...turned(STAVES, [0, 10], [7, 12.4], [14, 13], [21, 12.4], [28, 10]),
  ...turned(DARK_WOOD, [28, 8.4], [28.2, 8.4]),
  ...turned(GUNMETAL, [2, 11.2], [4.4, 12]),
  ...turned(GUNMETAL, [9, 13], [11, 13.2]),
  ...turned(GUNMETAL, [17, 13.2], [19, 13]),
  ...turned(GUNMETAL, [23.6, 12], [26, 11.2]),
];

function tank(frame: number): Sprite {
  const water: Finish = (x, _y, z) =>
    surface('water', (Math.hypot(x, z) * 2.5 + 1 - frame / FLICKER_FRAMES) % 1 < 0.25 ? 0.8 : 0.52);
  const tub = [
    ...turned(STAVES, [0, 16], [18, 18.5]),
    ...turned(GUNMETAL, [2.5, 16.8], [5, 17.1]),
    ...turned(GUNMETAL, [12.5, 18.2], [15, 18.5]),
    ...turned(water, [18, 16.4], [18.3, 16.4]),
  ];
  return standing(tub, 20, { pitch: 5 });
}

function puddle(frame: number): Sprite {
  return around(22, (x, y) => {
    const out = Math.hypot(x / 19, (y + 1) / 4) + Math.sin(x * 0.45 + y) * 0.1;
    if (out > 1) return 0;
    const ripple = Math.abs(out - (frame + 0.8) * 0.17) < 0.07;
    return tone('water', out > 0.86 ? 0.16 : ripple ? 0.7 : 0.36 - y * 0.025);
  });
}

const CHAIN = ribbed(surface('steel', 0.45, 0.6), GUNMETAL, 3);

/** It hangs above the guards' heads. */
function lamp(): Frames {
  const candles = [-11, -4, 4, 11];
  const wheel = sculpt([
    ball(GUNMETAL, [0, TEXELS - 2, 0], [3.4, 1.2, 3]),
    rod(CHAIN, [0, 50, 0], [0, TEXELS - 2, 0], 0.9),
    ball(BRASS, [0, 48.5, 0], [2.6, 2.8, 2.6]),
    ...pair((side) => limb(BRASS, 1, [0, 49, 0], [side * 7, 48, 0], [side * 11, 50, 0])),
    ...candles.flatMap((x) => [
      ball(BRASS, [x, 50.5, 1], [2.4, 1, 2]),
      rod(BONE, [x, 51, 1], [x, 55, 1], 1.2),
    ]),
  ]);
  return frames(FLICKER_FRAMES, (frame) =>
    layered(wheel, ...candles.map((x, candle) => shifted(flame(7, frame + candle), x, -55))),
  );
}

function skeleton(): Sprite {
  const bones = [
    rod(CHAIN, [0, 55, 0], [0, TEXELS - 1, 0], 1),
    ball(BONE, [0.5, 44.5, 2], [4, 4, 3.6]),
    box(BONE, [0.5, 40.4, 3], [2, 1.4, 1.6]),
    box(BLACK, [0.5, 40.5, 4.6], [1.6, 0.4, 0.3]),
    rod(BONE, [0, 26, 0], [0, 40, 0], 1),
    ball(BONE, [0, 25, 0], [4, 2, 2]),
    ...pair((side) => [
      ball(BLACK, [0.5 + side * 1.7, 44, 5], 1.25),
      box(GUNMETAL, [side * 2, 55, 1], [1.8, 1.2, 1.5]),
      ...limb(BONE, 0.85, [0, 38, 0], [side * 5.5, 38.5, 0], [side * 7.5, 47, 0], [side * 2, 55, 0]),
      ...[0, 1, 2].map((rib) =>
        rod(BONE, [0, 35.5 - rib * 3, 2], [side * (5.4 - rib), 35.5 - rib * 3, 1], 0.7),
      ),
      ...limb(
        BONE,
        0.95,
        [side * 2.8, 24, 0],
        [side * 3.6, 16 + side, 1],
        [side * 2.4, 8 + side, 0],
        [side * 4, 5 + side, 2],
      ),
      ball(BONE, [side * 3.6, 16 + side, 1], 1.6),
    ]),
  ];
  return sculpt(bones);
}

export function drawDecorations(): Record<DecorationName, Frames> {
  const table = standing(TABLE, 22);
  return {
    table: frames(FLICKER_FRAMES, (frame) => layered(table, shifted(flame(6, frame), 0, -29))),
    barrel: [standing(BARREL, 14)],
    tank: frames(FLICKER_FRAMES, tank),
    puddle: frames(FLICKER_FRAMES, puddle),
    lamp: lamp(),
    skeleton: [skeleton()],
  };
}
