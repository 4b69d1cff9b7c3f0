// The names and shapes of everything in the gallery. Names are spelled as the rules spell them.

import type { Bitmap } from './art.ts';

/** A cropped picture, and the point (in pixels from its top left, maybe outside it) by which it is placed. */
export interface Sprite extends Bitmap {
  readonly anchorX: number;
  readonly anchorY: number;
}

/** One or more. */
export type Frames<T = Sprite> = readonly [T, ...T[]];

export type WallName = 'grey_wall' | 'blue_wall' | 'wood_wall';
export type WeaponName = 'knife' | 'pistol' | 'machine_gun' | 'chain_gun' | 'rocket_launcher';
export type DecorationName = 'table' | 'barrel' | 'tank' | 'puddle' | 'lamp' | 'skeleton';
export type ItemName =
  | 'food'
  | 'medkit'
  | 'blood'
  | 'bullets'
  | 'machine_gun'
  | 'chain_gun'
  | 'rocket_launcher'
  | 'key'
  | 'cross'
  | 'cup'
  | 'chest'
  | 'crown';
export type IconName = 'heart' | 'life' | 'bullets' | 'key' | 'treasure' | 'skull' | ControlIcon | WeaponName;
type ControlIcon = 'door' | 'walk' | 'turn' | 'sights' | 'pin';

export interface WallTextures {
  /** For most faces. Any of a wall's textures tiles with any other. */
  readonly plain: Frames<Bitmap>;
  /** A banner, a shield, a window and the like: for about one face in six. */
  readonly adorned: Frames<Bitmap>;
  /** A burning torch, as frames of a loop. */
  readonly torch: Frames<Bitmap>;
}

/**
 * The sides from which figures and rockets are drawn. From side 0 it faces the viewer, from 2 the viewer's
 * right, from 4 away, and from 6 the viewer's left.
 */
export const SIDES = 8;

export const WALK_POSES = ['walk0', 'walk1', 'walk2', 'walk3'] as const;
/** The last is the body that stays. */
export const FALL_POSES = ['fall0', 'fall1', 'fall2', 'fall3'] as const;
export const POSES = ['stand', ...WALK_POSES, 'fire', 'flinch', ...FALL_POSES] as const;
export type Pose = (typeof POSES)[number];

/** Weapons in hand are drawn for a view this many pixels high. */
export const HAND_VIEW_HEIGHT = 200;

/** Anchored at the middle of the view's bottom edge. They run on a little below it, to allow for bobbing. */
export interface HeldWeapon {
  readonly idle: Sprite;
  /** In order, from the instant of the shot. A gun's are drawn when they are first asked for. */
  readonly firing: Frames;
}

/** From unhurt (0) to nearly dead. */
export const FACE_STAGES = 5;
export const EXPRESSIONS = ['ahead', 'left', 'right', 'wince', 'grin', 'dead'] as const;
export type Expression = (typeof EXPRESSIONS)[number];
