// Explosions, and the dust and sparks where shots end: each plays once, from an event.

import type { Frames, Gallery } from '#assets/raycast/gallery.ts';
import type { RaycastEvent, RaycastView } from '#common/games/raycast/view.ts';
import { FULL_LIGHT } from './shades.ts';
import type { SpriteList } from './sprite-list.ts';

interface Effect {
  readonly frames: Frames;
  readonly began: number;
  readonly ms: number;
  readonly x: number;
  readonly y: number;
  readonly lift: number;
  /** Cells that it drifts up by. */
  readonly rise: number;
}

const MAX_EFFECTS = 64;
/** Cells toward the shooter, so that it shows before what was hit. */
const STAND_OFF = { wall: 0.12, player: 0.3 } as const;
/** Cells. A hit on the viewer would fill the screen. */
const TOO_NEAR = 0.45;

export class Effects {
  readonly #gallery: Gallery;
  /** Oldest first. */
  #playing: Effect[] = [];

  constructor(gallery: Gallery) {
    this.#gallery = gallery;
  }

  notice(event: RaycastEvent, { players }: RaycastView, now: number): void {
    if (event.type === 'exploded') {
      const { x, y } = event;
      this.#start({ frames: this.#gallery.explosion, began: now, ms: 520, x, y, lift: 0.42, rise: 0.08 });
    } else if (event.type === 'fired' && event.struck !== 'nothing') {
      const from = players.find(({ seat }) => seat === event.seat) ?? event;
      const range = Math.hypot(from.x - event.x, from.y - event.y);
      const share = range > 0 ? Math.min(STAND_OFF[event.struck] / range, 0.5) : 0;
      const onWall = event.struck === 'wall';
      this.#start({
        frames: onWall ? this.#gallery.puff : this.#gallery.sparks,
        began: now,
        ms: onWall ? 300 : 200,
        x: event.x + (from.x - event.x) * share,
        y: event.y + (from.y - event.y) * share,
        lift: 0.48,
        rise: onWall ? 0.06 : 0,
      });
    }
  }

  show(sprites: SpriteList, camera: { readonly x: number; readonly y: number }, now: number): void {
    for (const effect of this.#playing) {
      const progress = (now - effect.began) / effect.ms;
      if (progress < 0 || progress >= 1) continue;
      const near = (effect.x - camera.x) ** 2 + (effect.y - camera.y) ** 2 < TOO_NEAR ** 2;
      if (near && effect.frames === this.#gallery.sparks) continue;
      const billboard = sprites.add(effect.frames[(progress * effect.frames.length) | 0] ?? effect.frames[0]);
      billboard.x = effect.x;
      billboard.y = effect.y;
      billboard.lift = effect.lift + effect.rise * progress;
      billboard.glow = FULL_LIGHT;
    }
  }

  #start(effect: Effect): void {
    const playing = this.#playing.filter(({ began, ms }) => effect.began < began + ms);
    this.#playing = [...playing.slice(1 - MAX_EFFECTS), effect];
  }
}
