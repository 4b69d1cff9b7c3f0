// Turns drawings into pixels, one at a time so that frames come in between. They are kept for the
// next round, whose scene is a new one.

import type { Sprite } from '#assets/noodle/gallery.ts';
import { pictureUrl } from '../art.ts';

/** Pixels to a unit. Scenery is large and soft, and at full density would take hundreds of megabytes. */
const MAX_DENSITY = { piece: 2, scenery: 1.25 };
const SCENERY_WIDTH = 1000;

const made = new WeakMap<Sprite, HTMLCanvasElement>();

export class Rasters {
  readonly #density: number;
  /** The next to be made is last. */
  readonly #wanted: Sprite[];
  #working = false;

  /** `soon` are made in that order, behind any that is asked for. */
  constructor(density: number, soon: readonly Sprite[]) {
    this.#density = density;
    this.#wanted = soon.toReversed();
  }

  /** Undefined until it has been made. Meanwhile one of another density will do. */
  of(sprite: Sprite): HTMLCanvasElement | undefined {
    if (!this.#isMade(sprite) && !this.#wanted.slice(-32).includes(sprite)) this.#wanted.push(sprite);
    if (!this.#working && this.#wanted.length > 0) void this.#work();
    return made.get(sprite);
  }

  stop(): void {
    this.#wanted.length = 0;
  }

  #pixels(sprite: Sprite, length: number): number {
    const most = sprite.width > SCENERY_WIDTH ? MAX_DENSITY.scenery : MAX_DENSITY.piece;
    return Math.ceil(length * Math.min(this.#density, most));
  }

  #isMade(sprite: Sprite): boolean {
    return made.get(sprite)?.width === this.#pixels(sprite, sprite.width);
  }

  async #work(): Promise<void> {
    this.#working = true;
    for (let sprite = this.#wanted.pop(); sprite; sprite = this.#wanted.pop()) {
      if (this.#isMade(sprite)) continue;
      const image = Object.assign(new Image(), { src: pictureUrl(sprite) });
      await new Promise((resolve) => image.addEventListener('load', resolve));
      const [width, height] = [this.#pixels(sprite, sprite.width), this.#pixels(sprite, sprite.height)];
      const canvas = Object.assign(document.createElement('canvas'), { width, height });
      canvas.getContext('2d')?.drawImage(image, 0, 0, width, height);
      made.set(sprite, canvas);
    }
    this.#working = false;
  }
}
