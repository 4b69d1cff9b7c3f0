// The way in to Fortaleza's art. A gallery draws its pictures once, so make one and keep it.

import type { Bitmap } from './art.ts';
import type {
  DecorationName,
  Expression,
  Frames,
  HeldWeapon,
  IconName,
  ItemName,
  Pose,
  Sprite,
  WallName,
  WallTextures,
  WeaponName,
} from './catalogue.ts';
import { type RampName, tone } from './palette.ts';

export * from './catalogue.ts';
export { LIVERIES, type Livery, paletteIn } from './liveries.ts';
export { PALETTE } from './palette.ts';

/** Methods draw on the first call, and give the same object ever after. */
export interface Gallery {
  readonly walls: Readonly<Record<WallName, WallTextures>>;
  readonly door: Bitmap;
  readonly lockedDoor: Bitmap;
  /** The wall on either side of a recessed door. */
  readonly jamb: Bitmap;
  readonly floor: Bitmap;
  readonly ceiling: Bitmap;

  /** Anchored at the floor in the middle of their cell, even those that hang. Decorations' frames loop. */
  readonly items: Readonly<Record<ItemName, Sprite>>;
  readonly decorations: Readonly<Record<DecorationName, Frames>>;

  /** Anchored at their centres. The rocket has a frame for each of the `SIDES`; the others play once. */
  readonly rocket: Frames;
  readonly explosion: Frames;
  readonly puff: Frames;
  readonly sparks: Frames;
  /** Anchored at the floor, to be drawn over a figure that has just appeared. */
  readonly shimmer: Frames;

  /** A guard in `LIVERY`, anchored at the floor, from one of the `SIDES`. */
  figure(weapon: WeaponName, pose: Pose, side: number): Sprite;
  /** With cuffs in `LIVERY`. */
  held(weapon: WeaponName): HeldWeapon;

  /** 32 by 32, in `LIVERY`, at one of the `FACE_STAGES`. */
  face(stage: number, expression: Expression): Bitmap;
  /** About 12 pixels high. Weapons are wider than the rest. */
  readonly icons: Readonly<Record<IconName, Bitmap>>;
}

function block(ramp: RampName, width: number, height: number, anchorY = height): Sprite {
  const pixels = Uint8Array.from({ length: width * height }, (_, at) =>
    tone(ramp, (at % width) % 16 === 0 || Math.floor(at / width) % 16 === 0 ? 0.2 : 0.55),
  );
  return { width, height, pixels, anchorX: width / 2, anchorY };
}

export function createGallery(): Gallery {
  const wall = (ramp: RampName): WallTextures => {
    const frames: Frames = [block(ramp, 64, 64)];
    return { plain: frames, adorned: frames, torch: frames };
  };
  const s = block('gold', 14, 12);
  const f: Frames = [block('fire', 14, 14, 7)];
  const d: Frames = [block('wood', 24, 28)];
  const guard = block('livery', 22, 50);
  const gun = block('iron', 30, 70);
  const held: HeldWeapon = { idle: gun, firing: [gun] };
  const face = block('skin', 32, 32);
  const guns = { machine_gun: s, chain_gun: s, rocket_launcher: s, bullets: s, key: s };
  return {
    walls: { grey_wall: wall('stone'), blue_wall: wall('slate'), wood_wall: wall('wood') },
    door: block('leather', 64, 64),
    lockedDoor: block('gold', 64, 64),
    jamb: block('iron', 64, 64),
    floor: block('flagstone', 64, 64),
    ceiling: block('leather', 64, 64),
    items: { ...guns, food: s, medkit: s, blood: s, cross: s, cup: s, chest: s, crown: s },
    decorations: { table: d, barrel: d, tank: d, puddle: d, lamp: d, skeleton: d },
    rocket: [s, s, s, s, s, s, s, s],
    explosion: f,
    puff: f,
    sparks: f,
    shimmer: f,
    figure: () => guard,
    held: () => held,
    face: () => face,
    icons: { ...guns, heart: s, life: s, treasure: s, skull: s, knife: s, pistol: s },
  };
}
