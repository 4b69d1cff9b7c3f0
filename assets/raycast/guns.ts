// The five weapons, as the same models on the floor, in a guard's hands and in your own.
// Each points along z, with the middle of its grip at the origin. Its left is +x.

import type { WeaponName } from './catalogue.ts';
import {
  ball,
  box,
  type Finish,
  gem,
  limb,
  type Model,
  pair,
  place,
  ring,
  rod,
  type Vector,
} from './solids.ts';
import {
  BLACK,
  BRASS,
  bearing,
  bored,
  COPPER,
  DARK_WOOD,
  fluted,
  GOLD,
  GRAINED,
  GUNMETAL,
  LEATHER,
  RUBY,
  ribbed,
  STEEL,
  surface,
  WOOD,
} from './surfaces.ts';

export interface Gun {
  /** `cycle` is how far through a shot its moving parts are, from 0 to 1. */
  model(cycle: number): Model;
  readonly muzzle: Vector;
  /** Where the left hand goes, if it takes two. */
  readonly foregrip?: Vector;
}

const GROOVE = surface('iron', 0.3, 0.4);
const BLUED = surface('steel', 0.42, 1);
const GRIP: Model = [
  rod(GRAINED, [0, -2.6, -0.7], [0, 2, 0.3], 1.3, 1),
  ball(BRASS, [0, -2.7, -0.7], [1.4, 0.6, 1.5]),
];

/** A round part along the line of fire. */
function tube(
  finish: Finish,
  y: number,
  from: number,
  to: number,
  radius: number,
  endRadius = radius,
): Model {
  return [rod(finish, [0, y, from], [0, y, to], radius, endRadius)];
}

function knife(): Model {
  const blade: Finish = (x, _y, z) => {
    if (z < 0) return undefined;
    if (Math.abs(x) < 0.13 && z < 0.55) return surface('steel', 0.34);
    return Math.abs(x) + z > 0.84 ? surface('steel', 0.95) : surface('steel', x > 0 ? 0.78 : 0.5, 0.3);
  };
  return [
    ...tube(ribbed(LEATHER, DARK_WOOD, 6), 0, -2.8, 2.6, 0.85),
    ball(GOLD, [0, 0, -3.2], 1.2),
    ...limb(GOLD, 0.5, [-3, 0, 3.8], [-1.6, 0, 3], [1.6, 0, 3], [3, 0, 3.8]),
    ...pair((side) => ball(GOLD, [side * 3.1, 0, 3.9], 0.72)),
    ball(GOLD, [0, 0, 3.1], [1.2, 0.8, 1.1]),
    ball(RUBY, [0, 0.6, 3.1], 0.6),
    gem(blade, [0, 0, 3], [2.1, 0.5, 12.5]),
  ];
}

function pistol(cycle: number): Model {
  const chambers = tube(fluted(STEEL, GROOVE, 6, 0.3), 0, 1.6, 4.8, 1.65);
  return [
    ...GRIP,
    box(BLUED, [0, 2.9, 0.7], [0.75, 1.4, 1]),
    box(BLUED, [0, 1.5, 3], [0.6, 0.4, 2.6]),
    ...tube(BRASS, 3.2, 1.1, 1.6, 1.3, 1.6),
    ...place(chambers, { roll: cycle * 60, at: [0, 3.2, 0] }),
    box(BLUED, [0, 4.85, 3.1], [0.5, 0.25, 2.5]),
    ...pair((side) => box(GUNMETAL, [side * 0.4, 5.25, 0.9], [0.18, 0.25, 0.25])),
    box(BLUED, [0, 3.3, 5.4], [0.8, 1.6, 0.55]),
    ...tube(STEEL, 4.1, 5, 12.5, 0.85),
    ...tube(GUNMETAL, 2.8, 5, 10, 0.5),
    ...tube(bored(BRASS), 4.1, 11.6, 12.8, 1.05),
    box(GOLD, [0, 5.4, 12], [0.16, 0.5, 0.5]),
    ...limb(
      BRASS,
      0.34,
      [0, 3.4, -0.2],
      [0, 4.4, -0.5 - cycle * 0.5],
      [0, 4.7 - cycle * 0.6, -1.2 - cycle * 0.5],
    ),
    ...limb(BRASS, 0.25, [0, 1.3, 3.4], [0, -0.1, 2.8], [0, -0.1, 1]),
  ];
}

function machineGun(cycle: number): Model {
  const jacket: Finish = (x, y, z) =>
    Math.hypot(((bearing(x, z) * 8) % 1) - 0.5, (((y + 1) * 2.5) % 1) - 0.5) < 0.29 ? BLACK : STEEL;
  return [
    ...GRIP,
    rod(GRAINED, [0, 0.8, -6.5], [0, 2.8, -1], 1.9, 1.1),
    box(GUNMETAL, [0, 2.8, 3], [1.35, 1.2, 4.6]),
    ...tube(BLUED, 3.8, -1.4, 8, 1.25),
    ...tube(BRASS, 3.8, -2, -1.2, 0.9, 1.4),
    ...pair((side) => box(GUNMETAL, [side * 0.5, 5.3, 0.2], [0.22, 0.45, 0.3])),
    box(BLACK, [1.1, 4.2, 2.4], [0.15, 0.2, 2]),
    ...limb(GOLD, 0.42, [1, 4.2, 4 - cycle * 3], [2.1, 4.5, 4 - cycle * 3]),
    rod(fluted(BRASS, surface('gold', 0.36, 0.6), 14, 0.3), [0, 0.4, 5.6], [0, 0.4, 7.6], 3.5),
    ...tube(GUNMETAL, 0.4, 5.3, 7.9, 2.5),
    ...tube(BRASS, 3.8, 7.6, 8.6, 1.6),
    ...tube(jacket, 3.8, 8.6, 17, 1.35),
    ...tube(GRAINED, 2, 8, 14.5, 1.25),
    ...tube(BRASS, 3.8, 16.6, 17.6, 1.55),
    ...tube(bored(GUNMETAL), 3.8, 17.6, 20, 0.7, 1),
    box(GOLD, [0, 5.9, 17], [0.2, 0.7, 0.35]),
  ];
}

function chainGun(cycle: number): Model {
  const barrels = ring(6, (cos, sin) =>
    rod(bored(STEEL), [cos * 2, sin * 2, 7], [cos * 2, sin * 2, 21], 0.8),
  );
  const belt = [0, 1, 2, 3, 4, 5, 6].flatMap((round) => {
    const along = round + 1 - cycle;
    const [x, y] = [3 + Math.sin(along * 0.3) * 3.2, 4 - along ** 1.5 * 0.38];
    return [rod(GOLD, [x, y, 2], [x, y, 4.6], 0.5), rod(COPPER, [x, y, 4.6], [x, y, 6], 0.48, 0.1)];
  });
  return [
    ...GRIP,
    ...tube(GUNMETAL, 3, -1.6, 0, 1.9, 3.1),
    ...tube(BRASS, 3, -2, -1.5, 1.1),
    ...ring(8, (cos, sin) => ball(BRASS, [cos * 2.4, 3 + sin * 2.4, -0.9], 0.36)),
    ...tube(ribbed(GUNMETAL, GROOVE, 5), 3, 0, 7, 3.1),
    ...tube(BRASS, 3, 0, 0.8, 3.3),
    ...tube(fluted(BRASS, GOLD, 16), 3, 6.2, 7.6, 3.45),
    box(BLUED, [2.7, 4.1, 3.8], [0.9, 0.9, 2.3]),
    ...limb(GUNMETAL, 0.35, [0, 6, 1.2], [0, 7.4, 1.6], [0, 7.4, 5.4], [0, 6, 5.8]),
    ...tube(GRAINED, 7.4, 2, 5, 0.65),
    ...belt,
    ...place(barrels, { roll: cycle * 60, at: [0, 3, 0] }),
    ...tube(BLACK, 3, 7, 20, 1.5),
    ...tube(GUNMETAL, 3, 13, 14, 3),
    ...tube(BRASS, 3, 18.6, 19.8, 3),
    ...tube(GRAINED, -0.4, 8, 15, 1.1),
  ];
}

function rocketLauncher(cycle: number): Model {
  const enamel = surface('moss', 0.52, 0.6);
  const warning: Finish = (x, y, z) => ((bearing(x, z) * 9 + y * 0.4 + 1) % 1 < 0.5 ? GOLD : GROOVE);
  return [
    ...GRIP,
    ...tube(COPPER, 4.2, -5.5, -3, 3, 2.3),
    ...tube(BLACK, 4.2, -5.6, -5, 2.3),
    ...tube(enamel, 4.2, -3, 14, 2.5),
    ...tube(fluted(WOOD, DARK_WOOD, 16, 0.2), 4.2, 0, 5, 2.75),
    ...[-0.6, 5].flatMap((z) => tube(BRASS, 4.2, z, z + 0.7, 2.95)),
    ...ring(10, (cos, sin) => ball(STEEL, [cos * 2.5, 4.2 + sin * 2.5, 7.4], 0.3)),
    ...tube(warning, 4.2, 10.6, 12.8, 2.62),
    ...tube(bored(COPPER), 4.2, 13.4, 16.4, 2.6, 3.3),
    ...tube(bored(BRASS), 4.2, 16.4, 17, 3.5),
    ...(cycle === 0 ? tube(RUBY, 4.2, 17, 21, 2.2, 0.2) : []),
    rod(GUNMETAL, [1.8, 5.6, 6], [3.3, 7, 6], 0.3),
    ...ring(16, (cos, sin) => ball(BRASS, [4 + cos * 1.1, 7.8 + sin * 1.1, 6], 0.28)),
    ball(RUBY, [4, 7.8, 6], 0.25),
    ...tube(WOOD, 1, 7, 12, 1.1),
  ];
}

export const GUNS: Readonly<Record<WeaponName, Gun>> = {
  knife: { model: knife, muzzle: [0, 0, 16] },
  pistol: { model: pistol, muzzle: [0, 4.1, 14] },
  machine_gun: { model: machineGun, muzzle: [0, 3.8, 21], foregrip: [0, 1.6, 11.5] },
  chain_gun: { model: chainGun, muzzle: [0, 3.6, 23], foregrip: [0.4, 0, 13] },
  rocket_launcher: { model: rocketLauncher, muzzle: [0, 4.2, 19], foregrip: [0.4, 1.2, 10.5] },
};
