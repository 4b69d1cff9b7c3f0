// Turns drawings into pixels: at once those that a frame asks for, and the rest one at a time, so that frames come in
// between. They are kept for the next round, whose scene is a new one.

import type { Sprite } from '#assets/noodle/gallery.ts';
import { pictureUrl } from '../art.ts';

/** Pixels to a unit. Scenery is large and soft, and at full density would take hundreds of megabytes. */
const MAX_DENSITY = { piece: 2, scenery: 1.25 };
const SCENERY_WIDTH = 1000;

const made = new WeakMap<Sprite, HTMLCanvasElement>();

export class Rasters {
  readonly #density: number;
  /** The next to be made is last. */
  readonly #soon: Sprite[];
  readonly #making = new Set<Sprite>();
  /** Those of one family share the last of them that could be shown. */
  readonly #families = new Map<Sprite, { last?: Sprite }>();

  /** Each family is the poses of one thing. They are made in that order, behind any that is asked for. */
  constructor(density: number, families: readonly (readonly Sprite[])[]) {
    this.#density = density;
    this.#soon = families
      .flat()
      .filter((sprite) => !this.#isMade(sprite))
      .reverse();
    for (const members of families) {
      const family = {};
      for (const sprite of members) this.#families.set(sprite, family);
    }
  }

  /** Until it has been made, one of another density will do, or the pose before, so that nobody blinks out. */
  of(wanted: Sprite): { sprite: Sprite; canvas: HTMLCanvasElement } | undefined {
    this.#make(wanted);
    const family = this.#families.get(wanted) ?? {};
    if (made.has(wanted)) family.last = wanted;
    const canvas = family.last && made.get(family.last);
    return family.last && canvas && { sprite: family.last, canvas };
  }

  /** Call it once a frame, after all is drawn. */
  prepareNext(): void {
    const next = this.#making.size === 0 ? this.#soon.pop() : undefined;
    if (next) this.#make(next);
  }

  #pixels(sprite: Sprite, length: number): number {
    const most = sprite.width > SCENERY_WIDTH ? MAX_DENSITY.scenery : MAX_DENSITY.piece;
    return Math.ceil(length * Math.min(this.#density, most));
  }

  #isMade(sprite: Sprite): boolean {
    return made.get(sprite)?.width === this.#pixels(sprite, sprite.width);
  }

  #make(sprite: Sprite): void {
    if (this.#isMade(sprite) || this.#making.has(sprite)) return;
    this.#making.add(sprite);
    const image = Object.assign(new Image(), { src: pictureUrl(sprite) });
    image.addEventListener('load', () => {
      const [width, height] = [this.#pixels(sprite, sprite.width), this.#pixels(sprite, sprite.height)];
      const canvas = Object.assign(document.createElement('canvas'), { width, height });
      canvas.getContext('2d')?.drawImage(image, 0, 0, width, height);
      made.set(sprite, canvas);
      const family = this.#families.get(sprite);
      if (family) family.last ??= sprite;
      this.#making.delete(sprite);
    });
  }
}
