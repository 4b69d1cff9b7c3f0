// Players as others see them: from which side, and in which pose.

import {
  FALL_POSES,
  type Gallery,
  liveryOf,
  POSES,
  type Pose,
  SIDES,
  type Sprite,
  WALK_POSES,
} from '#assets/raycast/gallery.ts';
import { SEATS, TICK_RATE, WEAPON_NAMES, type WeaponName } from '#common/games/raycast/tuning.ts';
import type { BodyView, PlayerView, RaycastEvent } from '#common/games/raycast/view.ts';
import type { Camera } from './screen.ts';
import { FULL_LIGHT } from './shades.ts';
import type { Billboard, SpriteList } from './sprite-list.ts';

/** The moment being shown, as one object, since a fraction that is passed alone gets allocated. */
export interface Instant {
  readonly now: number;
  readonly tick: number;
}

/** What the view does not say of a player. Times are in milliseconds. */
class Gait {
  x = Number.NaN;
  y = Number.NaN;
  /** Cells. */
  walked = 0;
  movedAt = Number.NEGATIVE_INFINITY;
  firedAt = Number.NEGATIVE_INFINITY;
  hurtAt = Number.NEGATIVE_INFINITY;
}

/** Cells to each walking pose. */
const PACE = 0.45;
/** Cells. A longer move in one frame is a respawn. */
const LEAP = 1.5;
/** How long each lasts. The shot is shorter than the chain gun's interval, so that it flickers. */
const MS = { step: 120, shot: 80, flinch: 160, fallPose: 110, shimmerFrame: 80 } as const;
/** Cells from the floor to the point of the shield over a guard. */
const CREST_LIFT = 0.81;
/** Cells within which the emblem on a shield can be read. */
const CREST_RANGE = 4;
/** No corner is dark enough to hide in. */
const LEAST_LEVEL = Math.round(FULL_LIGHT * 0.88);
/** By their own shot, or by a hit. */
const LIT_UP = Math.round(FULL_LIGHT * 1.35);

/** The side that shows of something at `place`, which faces `angle` in whole degrees. */
export function sideShown(place: Billboard, angle: number, camera: Camera): number {
  const toCamera = (Math.atan2(place.y - camera.y, camera.x - place.x) * 180) / Math.PI;
  return Math.round(((angle - toCamera) * SIDES) / 360) & (SIDES - 1);
}

export class Figures {
  readonly #gallery: Gallery;
  readonly #pictures = new Array<Sprite | null>(WEAPON_NAMES.length * POSES.length * SIDES).fill(null);
  readonly #gaits = Array.from({ length: SEATS.max }, () => new Gait());

  constructor(gallery: Gallery) {
    this.#gallery = gallery;
  }

  notice(event: RaycastEvent, now: number): void {
    const gait = 'seat' in event ? this.#gaits[event.seat] : undefined;
    if (gait && event.type === 'fired') gait.firedAt = now;
    if (gait && event.type === 'hurt') gait.hurtAt = now;
  }

  showPlayer(sprites: SpriteList, player: PlayerView, camera: Camera, instant: Instant): void {
    const gait = this.#gaits[player.seat];
    if (!gait) return;
    const { now } = instant;
    const moved = Math.sqrt((player.x - gait.x) ** 2 + (player.y - gait.y) ** 2);
    if (moved > 0 && moved < LEAP) {
      gait.walked += moved;
      gait.movedAt = now;
    }
    gait.x = player.x;
    gait.y = player.y;

    let pose: Pose = 'stand';
    if (now - gait.firedAt < MS.shot) pose = 'fire';
    else if (now - gait.hurtAt < MS.flinch) pose = 'flinch';
    else if (now - gait.movedAt < MS.step)
      pose = WALK_POSES[((gait.walked / PACE) | 0) % WALK_POSES.length] ?? pose;

    const { shimmer } = this.#gallery;
    const figure = sprites.add(shimmer[0]);
    figure.x = player.x;
    figure.y = player.y;
    figure.image = this.#picture(player.weapon, pose, sideShown(figure, player.angle | 0, camera));
    figure.livery = liveryOf(player);
    figure.glow = pose === 'fire' || pose === 'flinch' ? LIT_UP : LEAST_LEVEL;
    this.#showCrest(sprites, player, camera);
    if (!player.shielded) return;
    const veil = sprites.add(shimmer[((now / MS.shimmerFrame) & 0xffffff) % shimmer.length] ?? shimmer[0]);
    veil.x = player.x;
    veil.y = player.y;
  }

  showBody(sprites: SpriteList, body: BodyView, livery: number, instant: Instant): void {
    const ms = Math.max(0, ((instant.tick - body.fell) * 1000) / TICK_RATE);
    const billboard = sprites.add(this.#fallen(Math.min(ms / MS.fallPose, FALL_POSES.length - 1) | 0));
    billboard.x = body.x;
    billboard.y = body.y;
    billboard.livery = livery;
  }

  #showCrest(sprites: SpriteList, player: PlayerView, camera: Camera): void {
    const far = (player.x - camera.x) ** 2 + (player.y - camera.y) ** 2 > CREST_RANGE ** 2;
    const image = (far ? this.#gallery.farCrests : this.#gallery.crests)[liveryOf(player)];
    if (!image) return;
    const crest = sprites.add(image);
    crest.x = player.x;
    crest.y = player.y;
    crest.lift = CREST_LIFT;
    crest.livery = liveryOf(player);
    crest.glow = FULL_LIGHT;
  }

  /** The gallery remembers its figures too, but allocates a key to find one. */
  #picture(weapon: WeaponName, pose: Pose, side: number): Sprite {
    const index = (WEAPON_NAMES.indexOf(weapon) * POSES.length + POSES.indexOf(pose)) * SIDES + side;
    this.#pictures[index] ??= this.#gallery.figure(weapon, pose, side);
    return this.#pictures[index];
  }

  /** A body has dropped its weapon, and falls away from whoever looks. */
  #fallen(stage: number): Sprite {
    return this.#picture('knife', FALL_POSES[stage] ?? FALL_POSES[0], 0);
  }
}
