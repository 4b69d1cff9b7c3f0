// The street, in a round or behind the title. Its art is made for one size, so a new size starts it afresh.

import Phaser from 'phaser';
import { onSceneEnd } from 'sala/page';
import type { Sprite } from '#assets/noodle/gallery.ts';
import { OVERLAYS } from '#assets/noodle/overlays.ts';
import { art } from '../art.ts';
import { Painter } from './painter.ts';

/** The poses of each thing, roughly in the order that a round first needs them. */
function everyDrawing(): (readonly Sprite[])[] {
  const { ninjas, samurai, hero, layers } = art;
  return [
    ...ninjas.map(({ moves }) => Object.values(moves).flat()),
    [...samurai.run, ...samurai.reach, ...samurai.grab, ...samurai.triumph],
    ...Object.values(OVERLAYS).map((overlay) => [overlay]),
    ...[art.dust, art.steam, art.platforms, art.impact, art.stars, art.pickup],
    [...hero.fly, ...hero.punch],
    ...layers.map(({ tiles }) => tiles),
    ...[art.cutIn, art.moon, art.gate].map((one) => [one]),
  ];
}

export class StreetScene extends Phaser.Scene {
  readonly #paint: (painter: Painter) => void;
  readonly #following: boolean;
  #painter: Painter | undefined;

  /** `following` says that one ninja matters most, so that an upright window may come closer. */
  constructor(paint: (painter: Painter) => void, following = false) {
    super('street');
    this.#following = following;
    this.#paint = paint;
  }

  create(): void {
    const painter = new Painter(this, everyDrawing(), this.#following);
    const { width, height } = this.scale;
    const resized = (): unknown =>
      (this.scale.width !== width || this.scale.height !== height) && this.scene.restart();
    this.#painter = painter;
    this.scale.on(Phaser.Scale.Events.RESIZE, resized);
    onSceneEnd(this, () => {
      this.scale.off(Phaser.Scale.Events.RESIZE, resized);
      this.#painter = undefined;
      painter.destroy();
    });
  }

  override update(): void {
    this.#painter?.frame(this.#paint);
  }
}
