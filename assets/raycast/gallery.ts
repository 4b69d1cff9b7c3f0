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
import { drawCrests, drawFarCrests } from './crests.ts';
import { drawDecorations } from './decorations.ts';
import { drawDoor, drawJamb, drawLockedDoor } from './doors.ts';
import { drawExplosion, drawPuff, drawRocket, drawShimmer, drawSparks } from './effects.ts';
import { drawFace } from './face.ts';
import { drawFlag, drawStand } from './flags.ts';
import { drawFigure } from './guard.ts';
import { drawHeld } from './held.ts';
import { drawIcons } from './icons.ts';
import { drawItems } from './items.ts';
import { flagstones, rafters } from './masonry.ts';
import { drawWalls } from './walls.ts';

export * from './catalogue.ts';
export { LIVERIES, liveryOf, paletteIn, teamLivery } from './liveries.ts';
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
  /** Each seat's shield and emblem, in `LIVERY`, to hang over its guard. */
  readonly crests: readonly Sprite[];
  readonly farCrests: readonly Sprite[];
  /** By team, and in `LIVERY` like the stand. Their frames loop. */
  readonly flags: readonly [Frames, Frames];
  readonly stand: Sprite;

  /** A guard in `LIVERY`, anchored at the floor, from one of the `SIDES`. */
  figure(weapon: WeaponName, pose: Pose, side: number): Sprite;
  /** With cuffs in `LIVERY`. The first call for a weapon can outlast a frame, so make it before play. */
  held(weapon: WeaponName): HeldWeapon;

  /** 32 by 32, in `LIVERY`, at one of the `FACE_STAGES`. */
  face(stage: number, expression: Expression): Bitmap;
  /** About 12 pixels high. Weapons are wider than the rest. */
  readonly icons: Readonly<Record<IconName, Bitmap>>;
}

/** `draw`, called once for each set of arguments. */
function remembered<A extends (string | number)[], T>(draw: (...names: A) => T): (...names: A) => T {
  const drawn = new Map<string, T>();
  return (...names) => {
    const key = names.join();
    const picture = drawn.get(key) ?? draw(...names);
    drawn.set(key, picture);
    return picture;
  };
}

export function createGallery(): Gallery {
  return {
    walls: drawWalls(),
    door: drawDoor(),
    lockedDoor: drawLockedDoor(),
    jamb: drawJamb(),
    floor: flagstones(),
    ceiling: rafters(),
    items: drawItems(),
    decorations: drawDecorations(),
    rocket: drawRocket(),
    explosion: drawExplosion(),
    puff: drawPuff(),
    sparks: drawSparks(),
    shimmer: drawShimmer(),
    crests: drawCrests(),
    farCrests: drawFarCrests(),
    flags: [drawFlag(0), drawFlag(1)],
    stand: drawStand(),
    figure: remembered(drawFigure),
    held: remembered(drawHeld),
    face: remembered(drawFace),
    icons: drawIcons(),
  };
}
