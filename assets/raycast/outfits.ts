// What a guard wears with each weapon, so that his outline tells what he carries.

import type { WeaponName } from './catalogue.ts';
import { ball, box, type Finish, limb, type Model, pair, rod, type Surface, turned } from './solids.ts';
import {
  BLACK,
  BONE,
  BRASS,
  CLOTH,
  COPPER,
  DARK_CLOTH,
  FLAME,
  GOLD,
  GUNMETAL,
  LEATHER,
  RUBY,
  SKIN,
  STEEL,
  surface,
} from './surfaces.ts';

export interface Outfit {
  /** About the middle of the head. */
  readonly head: Model;
  /** About the hips. */
  readonly trunk: Model;
  /** Half the width of the chest. */
  readonly build: number;
  /** Forearms and shins. */
  readonly armour: Surface;
}

const HAIR = surface('leather', 0.26);

const FACE: Model = [
  ball((_x, _y, z) => (z < -0.1 ? HAIR : SKIN), [0, 0, 0], [4.6, 5, 4.6]),
  ...pair((side) => box(BLACK, [side * 2, 0.4, 4], [0.6, 0.9, 0.5])),
  ball(SKIN, [0, -0.7, 4.6], 1.1),
  ...pair((side) => rod(HAIR, [0, -2, 4.4], [side * 3, -3, 3.6], 0.9, 0.6)),
];

/** The upper part of a ball. */
function dome(finish: Surface, from: number): Finish {
  return (_x, y) => (y > from ? finish : undefined);
}

function pauldrons(finish: Surface, build: number, size: number): Model {
  return pair((side) =>
    ball(dome(finish, -0.45), [side * (build + 1.2), 14.4, 0], [size, size * 0.85, size]),
  );
}

const CUTTHROAT: Outfit = {
  head: [
    ...FACE,
    ball(
      (x, y, z) => (z > 0.4 && Math.abs(x) < 0.62 && y < 0.36 ? undefined : CLOTH),
      [0, 0.4, 0],
      [5.8, 6.2, 5.8],
    ),
    rod(CLOTH, [0, 3, -2], [0, 7, -7.5], 3.6, 0.4),
    ball(GUNMETAL, [0, -3, 1.4], [4.3, 2.4, 4.2]),
  ],
  trunk: [ball(DARK_CLOTH, [0, 14.5, -0.5], [8.4, 3.4, 5.4]), rod(LEATHER, [-5, 14, 4], [5, 3, 4.4], 1.2)],
  build: 6,
  armour: LEATHER,
};

const SENTRY: Outfit = {
  head: [
    ...FACE,
    ball(dome(STEEL, 0), [0, 2.4, 0], [5.1, 5, 5.3]),
    ...turned(STEEL, [2.3, 7.8], [3.6, 4.8]),
    ...turned(CLOTH, [3.4, 5.4], [4.8, 4.9]),
  ],
  trunk: [...pauldrons(LEATHER, 6.6, 3.4), ...turned(STEEL, [15.4, 5], [18, 3])],
  build: 6.6,
  armour: LEATHER,
};

const MUSKETEER: Outfit = {
  head: [
    ...FACE,
    ball(
      (x, y, z) => (z > 0.2 && y < 0.2 && Math.abs(x) < 0.66 ? undefined : STEEL),
      [0, 0.8, -0.2],
      [5.5, 5.6, 5.6],
    ),
    ball(dome(CLOTH, -0.1), [0, 4.6, -1], [1.8, 5, 6.4]),
    ...limb(CLOTH, 1.6, [0, 4, -6], [0, -1, -7.4]),
  ],
  trunk: [...pauldrons(STEEL, 7, 4), ball(STEEL, [0, 13.4, 1], [6, 3.8, 4.9])],
  build: 7,
  armour: STEEL,
};

const greatHelm: Finish = (x, y, z) => {
  if (z > 0.4 && y > -0.02 && y < 0.3) return BLACK;
  if (z > 0.6 && y < -0.3 && y > -0.75 && Math.abs(x) % 0.3 > 0.22 && Math.abs(x) > 0.3) return BLACK;
  return z > 0 && (Math.abs(x) < 0.2 || (y >= 0.3 && y < 0.55)) ? GOLD : STEEL;
};

const JUGGERNAUT: Outfit = {
  head: [
    rod(greatHelm, [0, -4.6, 0], [0, 4.6, 0], 5.3, 5),
    ball(CLOTH, [0, 4.6, 0], [4.8, 2.2, 4.8]),
    ...pair((side) => [
      rod(BONE, [side * 4, 2.5, 0], [side * 8.2, 4.4, 0], 1.8, 1.5),
      rod(BONE, [side * 7.8, 3.6, 0], [side * 8.6, 9, 1], 1.6, 0.3),
    ]),
  ],
  trunk: [
    ...pauldrons(surface('livery', 0.66, 0.8), 8.6, 5.4),
    ...pair((side) => rod(GOLD, [side * 9.8, 11.6, 0], [side * 9.8, 12.8, 0], 5.3)),
    ...turned(STEEL, [14.6, 6.6], [18, 4.6]),
    ...pair((side) => rod(GOLD, [side * 11, 17, 0], [side * 14, 21, 0], 1.6, 0.2)),
    rod(BRASS, [-4.6, 9, -7], [4.6, 9, -7], 4),
  ],
  build: 8.6,
  armour: STEEL,
};

const BOMBARDIER: Outfit = {
  head: [
    ball(GUNMETAL, [0, 0, 0], 5.2),
    ...turned(COPPER, [1.8, 6], [5, 4.6], [9.5, 0.4]),
    ...turned(CLOTH, [1.8, 6.3], [3.4, 5.8]),
    ...pair((side) => ball(FLAME, [side * 2.2, 0, 4.3], 1.3)),
    rod(BRASS, [0, -2.4, 3.5], [0, -3.8, 6.8], 2, 1.4),
  ],
  trunk: [
    ...pauldrons(COPPER, 7.6, 4.2),
    ...pair((side) => [
      rod(BONE, [side * 3, 4, -6.6], [side * 6, 20, -6.6], 2),
      rod(RUBY, [side * 6, 20, -6.6], [side * 7, 26, -6.6], 2.4, 0.2),
    ]),
  ],
  build: 7.6,
  armour: COPPER,
};

export const OUTFITS: Readonly<Record<WeaponName, Outfit>> = {
  knife: CUTTHROAT,
  pistol: SENTRY,
  machine_gun: MUSKETEER,
  chain_gun: JUGGERNAUT,
  rocket_launcher: BOMBARDIER,
};
