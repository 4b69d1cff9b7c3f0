// How the weapon in hand moves: it is raised, sways with each stride, lags behind a turn, kicks and flashes.

import { turnBetween } from 'sala/game';
import { type Gallery, liveryOf } from '#assets/raycast/gallery.ts';
import { distanceBetween } from '#common/games/raycast/sight.ts';
import { WALK_SPEED, type WeaponName } from '#common/games/raycast/tuning.ts';
import type { PlayerView } from '#common/games/raycast/view.ts';
import type { Pose } from './bearing.ts';
import { type News, STRIDE } from './news.ts';
import type { Hand } from './render/hand.ts';

/** `ms` is how long the firing frames take, `kick` is in the picture's pixels, and `light` is from 0 to 1. */
const RECOIL: Readonly<Record<WeaponName, { ms: number; kick: number; light: number }>> = {
  knife: { ms: 260, kick: 0, light: 0 },
  pistol: { ms: 200, kick: 7, light: 0.7 },
  machine_gun: { ms: 130, kick: 5, light: 0.7 },
  chain_gun: { ms: 110, kick: 6, light: 0.85 },
  rocket_launcher: { ms: 380, kick: 18, light: 1 },
};
const FLASH_MS = 90;
const RAISE = { ms: 200, depth: 70 } as const;
/** In the picture's pixels, at a full run. */
const SWAY = { across: 7, down: 5 } as const;
/** The pixels that it trails by for each degree turned, and the most. */
const LAG = { perDegree: 0.35, most: 9 } as const;
/** Sway and lag come two thirds of the way to rest in this time. */
const SETTLE_MS = 110;

export interface Wielded {
  readonly hand: Hand;
  readonly flash: number;
}

export class Wielding {
  readonly #gallery: Gallery;
  #shot: { readonly weapon: WeaponName; readonly at: number } | undefined;
  #raisedAt = Number.NEGATIVE_INFINITY;
  #last: { readonly pose: Pose; readonly at: number } | undefined;
  #walked = 0;
  #pace = 0;
  #lag = 0;

  constructor(gallery: Gallery) {
    this.#gallery = gallery;
  }

  notice(news: News, now: number): void {
    if (news.type === 'shot') this.#shot = { weapon: news.weapon, at: now };
    if (news.type === 'drew') this.#raisedAt = now;
  }

  /** When `calm` it keeps still, and a shot does not light the room. */
  at(player: PlayerView, pose: Pose, now: number, calm: boolean): Wielded {
    const [{ weapon }, livery] = [player, liveryOf(player)];
    this.#follow(pose, now);
    const shot = this.#shot ?? { weapon, at: Number.NEGATIVE_INFINITY };
    const { ms, kick, light } = RECOIL[shot.weapon];
    const progress = Math.min(1, (now - shot.at) / ms);
    const firing = progress < 1 ? this.#gallery.held(shot.weapon).firing : [];
    const image = firing[Math.floor(progress * firing.length)] ?? this.#gallery.held(weapon).idle;
    if (calm) return { hand: { image, livery, offsetX: 0, offsetY: 0 }, flash: 0 };

    const stride = (this.#walked / STRIDE) * Math.PI;
    const lowered = Math.max(0, 1 - (now - this.#raisedAt) / RAISE.ms) ** 2;
    const offsetX = this.#pace * SWAY.across * Math.cos(stride) + this.#lag;
    const dip = this.#pace * SWAY.down * Math.sin(stride) ** 2;
    const offsetY = dip + kick * (1 - progress) ** 2 + RAISE.depth * lowered;
    return {
      hand: { image, livery, offsetX, offsetY },
      flash: light * Math.max(0, 1 - (now - shot.at) / FLASH_MS),
    };
  }

  #follow(pose: Pose, now: number): void {
    const last = this.#last;
    this.#last = { pose, at: now };
    if (!last || now <= last.at) return;
    const moved = distanceBetween(last.pose, pose);
    const kept = Math.exp((last.at - now) / SETTLE_MS);
    const pace = Math.min(1, (1000 * moved) / (now - last.at) / WALK_SPEED);
    const lag = this.#lag * kept + LAG.perDegree * turnBetween(last.pose.angle, pose.angle);
    this.#walked += moved;
    this.#pace = pace + (this.#pace - pace) * kept;
    this.#lag = Math.max(-LAG.most, Math.min(LAG.most, lag));
  }
}
