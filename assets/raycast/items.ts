// What can be picked up. Each is larger than life and has a shape and colour of its own, to read from afar.

import type { ItemName, Sprite, WeaponName } from './catalogue.ts';
import { standing } from './ground.ts';
import { GUNS } from './guns.ts';
import { tone } from './palette.ts';
import { anchored, fromRows, layered } from './pixels.ts';

import { ball, box, type Finish, limb, type Model, pair, place, ring, rod, turned } from './solids.ts';
import {
  BONE,
  BRASS,
  COPPER,
  DARK_WOOD,
  GOLD,
  LEATHER,
  RUBY,
  SAPPHIRE,
  STEEL,
  surface,
  WOOD,
} from './surfaces.ts';

const EMERALD = surface('moss', 0.7, 0.6);
const ROAST = surface('copper', 0.58, 0.6);

const FOOD: Model = [
  ...turned(STEEL, [0, 9], [1.6, 13]),
  ball(ROAST, [-1, 6, 0], [8, 5.6, 6]),
  ...pair((side) => [
    ball(ROAST, [3, 7 - side, side * 4.5], [4.4, 3.2, 2.6]),
    ...limb(BONE, 1, [6, 8 - side, side * 4.5], [10.5, 12 - side * 1.5, side * 4.5]),
    ball(BONE, [11, 12.5 - side * 1.5, side * 4.5], 1.7),
  ]),
  ball(EMERALD, [-9, 3, 5], [3, 1.8, 2.4]),
  ball(RUBY, [-4, 3.4, 8], 2.1),
];

const satchel: Finish = (x, y, z) => {
  const [across, up] = [Math.abs(x * 10), Math.abs(y * 7)];
  const marked = z > 0.99 && Math.min(across, up) < 1.6 && Math.max(across, up) < 5;
  return marked ? surface('moss', 0.66) : surface('bone', 0.98);
};

const MEDKIT: Model = [
  box(satchel, [0, 7, 0], [10, 7, 4]),
  ...pair((side) => box(surface('moss', 0.55), [side * 9, 7, 0], [1.3, 7.3, 4.3])),
  ...limb(LEATHER, 1.1, [-4, 14, 0], [-3, 17.5, 0], [3, 17.5, 0], [4, 14, 0]),
];

const BLOOD: Model = [
  ball((_x, y) => (y > 0.5 ? surface('water', 0.8, 1) : surface('red', 0.55, 1)), [0, 5, 0], 5.2),
  ...turned(surface('water', 0.8, 1), [9, 1.8], [12.5, 1.8], [13.2, 2.8]),
  ...turned(WOOD, [13, 1.5], [15.4, 1.9]),
];

const BULLETS: Model = [
  box((_x, y) => (Math.abs(y) < 0.25 ? GOLD : surface('moss', 0.5, 0.3)), [0, 3.5, 0], [8.6, 3.5, 3.4]),
  ...[-6, -2, 2, 6].flatMap((x) =>
    place([...turned(GOLD, [6, 1.6], [12, 1.6]), ...turned(COPPER, [12, 1.6], [16, 0.4])], { at: [x, 0, 0] }),
  ),
];

const KEY: Model = [
  ...ring(18, (cos, sin) => ball(GOLD, [cos * 4 - 7, sin * 4, 0], 1.6)),
  rod(GOLD, [-3, 0, 0], [12, 0, 0], 1.5),
  ball(GOLD, [-1.5, 0, 0], [1.2, 2.6, 2]),
  ...[6.5, 10.5].map((x) => box(GOLD, [x, -3, 0], [1.2, 2.6, 1])),
];

const CROSS: Model = [
  ...turned(GOLD, [0, 5], [3, 2]),
  box(GOLD, [0, 11, 0], [2, 10, 1.4]),
  box(GOLD, [0, 15, 0], [6.5, 2, 1.4]),
  ...pair((side) => ball(GOLD, [side * 7, 15, 0], [1.8, 3, 2])),
  ball(GOLD, [0, 21.5, 0], [3, 1.8, 2]),
  ball(SAPPHIRE, [0, 15, 1.6], 2.1),
];

const CUP: Model = [
  ...turned(GOLD, [0, 5.5], [2.5, 1.6], [8, 1.3], [11, 5], [15, 6.6], [19, 7]),
  ball(GOLD, [0, 5.5, 0], [2.6, 1.4, 2.6]),
  ...turned(surface('red', 0.36), [19, 5.8], [19.2, 5.8]),
  ...ring(8, (cos, sin, at) => ball(at % 2 ? SAPPHIRE : RUBY, [cos * 6.2, 15, sin * 6.2], 1.5)),
];

const coffer: Finish = (x, y) => (Math.abs(x) > 0.78 || y > 0.7 ? BRASS : DARK_WOOD);

const CHEST: Model = [
  box(coffer, [0, 5.5, 0], [12, 5.5, 6]),
  box(
    (x, y) => (Math.max(Math.abs(x), y) > 0.78 ? BRASS : surface('red', 0.42)),
    [0, 16, -7],
    [12, 5.5, 1.5],
  ),
  ball(GOLD, [0, 11, 0], [10, 4.4, 5]),
  ...ring(9, (cos, sin, at) => ball(GOLD, [cos * 7, 13 + (at % 3) * 0.6, sin * 3], 1.9)),
  ball(RUBY, [-4, 15, 3], 1.9),
  ball(SAPPHIRE, [4, 14.5, 4], 1.9),
  box(GOLD, [0, 7, 6.4], [2, 2.6, 0.6]),
];

const CROWN: Model = [
  ball(surface('red', 0.55), [0, 8, 0], [7.4, 7.4, 7.4]),
  ...turned(BONE, [0, 9.6], [2.6, 9.6]),
  ...turned(GOLD, [2.6, 8.8], [7, 9.2]),
  ...ring(8, (cos, sin, at) => [
    rod(GOLD, [cos * 7.6, 6, sin * 7.6], [cos * 10.4, 14, sin * 10.4], 2.5, 0.6),
    ball(GOLD, [cos * 10.6, 14.6, sin * 10.6], 1.4),
    ball(at % 2 ? SAPPHIRE : RUBY, [cos * 8.8, 5, sin * 8.8], 1.6),
  ]),
  ball(GOLD, [0, 17, 0], 2),
];

/** A glint that darkness does not dim, at the upper left. */
function glinting(sprite: Sprite): Sprite {
  const star = fromRows('..o.. ..#.. o###o ..#.. ..o..', { '#': tone('fire', 1), o: tone('fire', 0.7) });
  return layered(sprite, anchored(star, Math.round(sprite.anchorX * 0.55) + 2, sprite.anchorY - 1));
}

/** Weapons and keys float, clear of the floor's pattern. */
function floating(model: Model, radius: number): Sprite {
  return glinting(standing(place(model, { at: [0, 11, 0], roll: 14 }), radius));
}

function weapon(name: WeaponName): Sprite {
  return floating(place(GUNS[name].model(0), { yaw: 90, scale: 1.45, at: [-11, -2, 0] }), 14);
}

export function drawItems(): Record<ItemName, Sprite> {
  return {
    food: standing(FOOD, 13),
    medkit: standing(MEDKIT, 13, { yaw: -14 }),
    blood: standing(BLOOD, 7),
    bullets: standing(BULLETS, 11),
    machine_gun: weapon('machine_gun'),
    chain_gun: weapon('chain_gun'),
    rocket_launcher: weapon('rocket_launcher'),
    key: floating(KEY, 9),
    cross: glinting(standing(CROSS, 8)),
    cup: glinting(standing(CUP, 8)),
    chest: glinting(standing(CHEST, 16, { yaw: -16 })),
    crown: glinting(standing(CROWN, 12)),
  };
}
