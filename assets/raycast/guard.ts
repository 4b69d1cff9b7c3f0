// A castle guard: a jointed model, posed, and drawn from any side. A unit is a pixel, and his left is +x.

import { type Pose, SIDES, type Sprite, type WeaponName } from './catalogue.ts';
import { flash } from './flames.ts';
import { shadow } from './ground.ts';
import { GUNS } from './guns.ts';
import { OUTFITS, type Outfit } from './outfits.ts';
import { layered, shifted } from './pixels.ts';
import { DISTANT, project, sculpt } from './sculpt.ts';
import {
  ball,
  box,
  type Finish,
  limb,
  type Model,
  moved,
  type Placement,
  pair,
  place,
  plus,
  rod,
  type Vector,
} from './solids.ts';
import { CLOTH, DARK_CLOTH, fluted, GOLD, LEATHER, surface } from './surfaces.ts';

/** Degrees that the thigh swings forward, and that the knee bends. */
type Leg = readonly [swing: number, bend: number];

interface Stance {
  /** The height of the hips. */
  readonly hips: number;
  readonly left: Leg;
  readonly right: Leg;
  /** Degrees that the trunk leans back, and that the whole of him has toppled. */
  readonly lean?: number;
  readonly topple?: number;
  /** Where the left hand is flung once he has let go of the weapon. The right mirrors it. */
  readonly flung?: Vector;
  /** The radius of the blood on the floor. */
  readonly pool?: number;
}

const STANCES: Readonly<Record<Pose, Stance>> = {
  stand: { hips: 20, left: [12, 10], right: [-4, 6] },
  walk0: { hips: 18.6, left: [36, 12], right: [-22, 34], lean: -7 },
  walk1: { hips: 20.4, left: [0, 2], right: [38, 95], lean: -5 },
  walk2: { hips: 18.6, left: [-22, 34], right: [36, 12], lean: -7 },
  walk3: { hips: 20.4, left: [38, 95], right: [0, 2], lean: -5 },
  fire: { hips: 19.3, left: [26, 24], right: [-14, 8] },
  flinch: { hips: 19, left: [34, 36], right: [-4, 22], lean: 20 },
  fall0: { hips: 19.5, left: [30, 30], right: [0, 20], lean: 16, topple: 8, flung: [16, 22, 5] },
  fall1: { hips: 14, left: [44, 70], right: [20, 70], lean: 10, topple: 28, flung: [18, 20, 5] },
  fall2: { hips: 8, left: [40, 50], right: [20, 24], topple: 62, flung: [17, 17, 7], pool: 9 },
  fall3: { hips: 4.5, left: [24, 52], right: [0, 2], topple: 88, flung: [17, 14, -1], pool: 17 },
};

function leg(side: number, [swing, bend]: Leg, { armour, build }: Outfit): Model {
  const hip: Vector = [side * build * 0.48, 0, 0];
  const knee = moved([side * 0.7, -9, 0], { pitch: -swing, at: hip });
  const shin = [
    ball(armour, [0, 0, 0.5], 2.8),
    rod(armour, [0, 0, 0], [0, -8.5, 0], 2.7, 2.1),
    ball(LEATHER, [0, -9.2, 1.4], [2.8, 2.1, 4.3]),
  ];
  return [rod(DARK_CLOTH, hip, knee, 2.9, 2.5), ...place(shin, { pitch: bend - swing, at: knee })];
}

function arm(side: number, hand: Vector, { armour, build }: Outfit): Model {
  const shoulder: Vector = [side * (build + 1), 13.5, 0];
  const elbow = plus(plus(shoulder, plus(hand, shoulder, -1), 0.45), [side * 2.6, -2.6, -1]);
  return [...limb(CLOTH, 2.5, shoulder, elbow), rod(armour, elbow, hand, 2.3, 1.8), ball(LEATHER, hand, 2.2)];
}

/** A gold chevron, front and back. */
const TABARD: Finish = (x, y) => (Math.abs(y + Math.abs(x) * 0.8 - 0.1) < 0.11 ? GOLD : CLOTH);

function trunk({ build, trunk: worn }: Outfit): Model {
  return [
    ball(TABARD, [0, 10, 0], [build + 0.4, 8, 5.4]),
    rod(fluted(CLOTH, DARK_CLOTH, 7, 0.22), [0, -5.5, 0], [0, 3, 0], build + 0.6, build - 1.6),
    rod(GOLD, [0, -5.8, 0], [0, -4.8, 0], build + 0.8),
    rod(LEATHER, [0, 1.8, 0], [0, 4, 0], build - 0.9),
    box(GOLD, [0, 2.9, build - 1], [1.5, 1.3, 0.6]),
    ...worn,
  ];
}

/** Where the right hand holds the weapon, from the hips. */
function grip(weapon: WeaponName, firing: boolean): Placement {
  if (weapon === 'knife') {
    return firing
      ? { at: [-8, 15, 13], pitch: 12, yaw: 42, roll: 90, scale: 1.15 }
      : { at: [-12, 8, 7], pitch: -62, yaw: -30, roll: 30 };
  }
  if (weapon === 'pistol') return firing ? { at: [-3, 12, 12] } : { at: [-10, 8, 7], pitch: -38, yaw: -32 };
  if (weapon === 'rocket_launcher')
    return { at: [-8.5, 12.5, 3], pitch: firing ? 0 : -16, yaw: firing ? 4 : -6 };
  const height = weapon === 'chain_gun' ? 3 : 6;
  return firing
    ? { at: [-3.5, height + 1.5, 6], yaw: 6 }
    : { at: [-7, height - 2, 6.5], pitch: -17, yaw: 38 };
}

function upperBody(weapon: WeaponName, pose: Pose): Model {
  const { flung, lean = 0, left } = STANCES[pose];
  const outfit = OUTFITS[weapon];
  const body = [...trunk(outfit), ...place(outfit.head, { at: [0, 22.4, 0.6], pitch: -Math.max(0, lean) })];
  if (flung)
    return [...body, ...pair((side) => arm(side, [side * flung[0], flung[1] + side * 3, flung[2]], outfit))];
  const { model, foregrip } = GUNS[weapon];
  const held = grip(weapon, pose === 'fire');
  const leftHand: Vector = foregrip ? moved(foregrip, held) : [outfit.build + 3.4, 2.5, 3 - left[0] * 0.14];
  return [
    ...body,
    ...place(model(0), held),
    ...arm(-1, moved([0, 0, 0], held), outfit),
    ...arm(1, leftHand, outfit),
  ];
}

/** The eye is at about the height of his chest, so only a body on the floor is seen much from above. */
function tilt({ topple = 0 }: Stance): number {
  return 3 + topple * 0.17;
}

/** Anchored at the floor. `yaw` is in degrees from facing the viewer. */
export function poseGuard(weapon: WeaponName, pose: Pose, yaw: number, scale: number): Sprite {
  const stance = STANCES[pose];
  const { hips, lean = 0, topple = 0, pool } = stance;
  const outfit = OUTFITS[weapon];
  const whole = [
    ...place(upperBody(weapon, pose), { pitch: -lean }),
    ...leg(1, stance.left, outfit),
    ...leg(-1, stance.right, outfit),
  ];
  // He twists as he falls, so that the body has some length to it when seen from where the shot came.
  const posture: Placement = { pitch: -topple, yaw: yaw + topple * 0.7, at: [0, hips, 0] };
  const blood = pool ? [ball(surface('red', 0.3, 0.3), [0, 0, 0], [pool * 1.2, 0.5, pool * 0.8])] : [];
  const view: Placement = { pitch: tilt(stance) };
  const camera = { ...DISTANT, scale };
  const sprite = sculpt(place([...blood, ...place(whole, posture)], view), camera);
  if (pose !== 'fire' || weapon === 'knife') return sprite;
  const muzzle = moved(moved(moved(GUNS[weapon].muzzle, grip(weapon, true)), posture), view);
  const fire = shifted(
    flash(Math.round((weapon === 'pistol' ? 7 : 9) * scale), 3),
    ...project(muzzle, camera),
  );
  return muzzle[2] > -4 ? layered(sprite, fire) : layered(fire, sprite);
}

export function drawFigure(weapon: WeaponName, pose: Pose, side: number): Sprite {
  return shifted(layered(shadow(11), poseGuard(weapon, pose, (side * 360) / SIDES, 1)), 0, -1);
}
