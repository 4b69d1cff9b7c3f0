// The weapon in your own hands, seen from the eye.

import { type Frames, HAND_VIEW_HEIGHT, type HeldWeapon, type Sprite, type WeaponName } from './catalogue.ts';
import { flash } from './flames.ts';
import { GUNS } from './guns.ts';
import { frames, layered, shifted } from './pixels.ts';
import { type Camera, project, sculpt } from './sculpt.ts';
import {
  ball,
  type Finish,
  limb,
  type Model,
  moved,
  type Placement,
  place,
  plus,
  rod,
  sized,
  type Vector,
} from './solids.ts';
import { bearing, CLOTH, DARK_CLOTH, GOLD, ribbed, STEEL, surface } from './surfaces.ts';

/** How far a weapon runs on below the view, in pixels. */
const OVERHANG = 14;
const EYE: Camera = { scale: 7.6, distance: 60, bottom: HAND_VIEW_HEIGHT / 2 + OVERHANG };
const GLOVE = surface('leather', 0.52, 0.7);

const QUILTING: Finish = (x, y, z) => {
  const seam = (slope: number): boolean => (bearing(x, z) * 8 + y * slope + 4) % 1 < 0.14;
  return surface('livery', seam(3) || seam(-3) ? 0.32 : 0.58);
};

/** A glove's wrist, a cuff in livery, and a quilted sleeve. */
function forearm(wrist: Vector, toward: Vector): Model {
  const at = (distance: number): Vector => plus(wrist, sized(toward, distance));
  return [
    rod(GLOVE, at(-0.8), at(1.4), 1.5, 1.6),
    rod(STEEL, at(0.3), at(1.2), 1.6, 1.85),
    rod(GOLD, at(1.1), at(1.6), 1.95),
    rod(ribbed(CLOTH, DARK_CLOTH, 1), at(1.6), at(4.2), 1.9, 2.6),
    rod(GOLD, at(4.2), at(4.6), 2.7),
    rod(QUILTING, at(4.6), at(22), 2.3, 3.5),
  ];
}

/** The right hand, closed round an upright grip. */
function fist(): Model {
  const fingers = [0.9, -0.3, -1.5, -2.6].flatMap((y) => {
    const z = y * 0.2;
    return limb(GLOVE, 0.62, [-1.6, y, z + 0.6], [-0.5, y, z + 1.7], [1.1, y, z + 1.4], [1.6, y, z + 0.2]);
  });
  return [
    ball(GLOVE, [-0.8, -0.5, -0.8], [1.6, 2.3, 2]),
    ball(GLOVE, [0.1, -0.2, -1.1], [1.4, 1.9, 1.4]),
    ...fingers,
    ...limb(GLOVE, 0.72, [0.6, 0.8, -1.4], [1.5, 1.5, -0.1], [1.5, 1.6, 1.4]),
  ];
}

/** The left hand, cupped under a foregrip. */
function support(): Model {
  const fingers = [-0.4, 0.8, 2].flatMap((z) =>
    limb(GLOVE, 0.66, [1.6, -1, z - 0.4], [2.4, 0.4, z], [1.8, 1.6, z + 0.3]),
  );
  return [
    ball(GLOVE, [1.4, -1.1, -0.4], [1.8, 1.5, 2.3]),
    ...fingers,
    ...[-0.4, 0.8, 2].map((z) => ball(STEEL, [2.75, 0.5, z], 0.5)),
    ...limb(GLOVE, 0.74, [2, -0.8, -1.6], [2.3, 0.7, -1.9], [1.6, 1.6, -1.5]),
    ...forearm([2.9, -1.1, -1], [0.9, -0.46, -0.16]),
  ];
}

interface Carry extends Placement {
  readonly at: Vector;
  readonly pitch: number;
  /** The flash's radius in pixels. */
  readonly flash: number;
  /** Degrees that a shot throws the muzzle up. */
  readonly kick: number;
}

const CARRIES: Readonly<Record<Exclude<WeaponName, 'knife'>, Carry>> = {
  pistol: { at: [9.8, -9.6, 3], yaw: 204, pitch: -8, scale: 1.08, flash: 24, kick: 11 },
  machine_gun: { at: [12.6, -13.2, 3], yaw: 203, pitch: -11, scale: 1.12, flash: 27, kick: 2.5 },
  chain_gun: { at: [14.6, -15.2, 3], yaw: 204, pitch: -13, scale: 1.12, flash: 35, kick: 1.5 },
  rocket_launcher: { at: [14.6, -15, 3], yaw: 204, pitch: -13, scale: 1.04, flash: 46, kick: 6 },
};

/** How much of the kick, and of the flash, each firing frame shows. */
const SHOT = { kick: [0.6, 1, 0.4], flash: [1, 0.62, 0] } as const;

function fromBottom(sprite: Sprite): Sprite {
  return shifted(sprite, 0, -HAND_VIEW_HEIGHT / 2);
}

function gun(weapon: keyof typeof CARRIES): HeldWeapon {
  const { model, muzzle, foregrip } = GUNS[weapon];
  const carry = CARRIES[weapon];
  const hands = [
    ...fist(),
    ...forearm([-0.8, -0.8, -2], [-0.3, -0.26, -0.8]),
    ...(foregrip ? place(support(), { at: foregrip }) : []),
  ];
  const draw = (cycle: number, kick: number, blaze: number): Sprite => {
    const at = plus(carry.at, [0.7, -0.6, 1.6], kick);
    const placement: Placement = { ...carry, at, pitch: carry.pitch - carry.kick * kick };
    const sprite = sculpt(place([...model(cycle), ...hands], placement), EYE);
    if (blaze === 0) return fromBottom(sprite);
    const fire = flash(Math.round(carry.flash * blaze), Math.round(cycle * 4));
    return fromBottom(layered(shifted(fire, ...project(moved(muzzle, placement), EYE)), sprite));
  };
  let firing: Frames | undefined;
  return {
    idle: draw(0, 0, 0),
    get firing(): Frames {
      firing ??= frames(3, (frame) => draw((frame + 1) / 4, SHOT.kick[frame] ?? 0, SHOT.flash[frame] ?? 0));
      return firing;
    },
  };
}

function knife(): HeldWeapon {
  const armed = [
    ...place(GUNS.knife.model(0), { pitch: -90, yaw: -34, at: [0, -0.3, 0] }),
    ...place(fist(), { yaw: -20 }),
  ];
  const draw = (reach: number): Sprite => {
    const at = plus([12, -10.4, 3], [-6.4, 2.6, -8], reach);
    const placement: Placement = { at, yaw: 228 - reach * 14, pitch: 30 + reach * 26 };
    const arm = forearm(moved([-0.5, -1.2, -1.6], placement), [0.62, -0.66, 0.5]);
    return fromBottom(sculpt([...place(armed, placement), ...arm], EYE));
  };
  return { idle: draw(0), firing: [draw(0.7), draw(1), draw(0.4)] };
}

export function drawHeld(weapon: WeaponName): HeldWeapon {
  return weapon === 'knife' ? knife() : gun(weapon);
}
