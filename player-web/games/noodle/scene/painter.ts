// Draws each frame from scratch, back to front, in the view's units. A wider window shows more of the
// street ahead, and a taller one more sky. An upright phone may show only part of the view, and follow a ninja.

import type Phaser from 'phaser';
import { CanvasTexture, DISPLAY_FONT, ImagePool } from 'sala/page';
import type { Sprite } from '#assets/noodle/gallery.ts';
import { PALETTE } from '#assets/noodle/palette.ts';
import { VIEW } from '#common/games/noodle/tuning.ts';
import { Rasters } from './rasters.ts';
import { Sky } from './sky.ts';

const SPARE_HEIGHT_ABOVE = 0.7;
const MAX_LABELS = 100;
/** How much of the view an upright window shows when it follows a ninja, and the share of that behind them. */
const NARROW = { width: 840, behind: 0.4 };

export interface Pose {
  /** Negative mirrors it. */
  readonly scaleX?: number;
  readonly scaleY?: number;
  readonly alpha?: number;
}

export interface Lettering {
  readonly size: number;
  readonly colour: string;
  readonly alpha?: number;
}

export class Painter {
  /** What the canvas covers. */
  left = 0;
  readonly top: number;
  readonly width: number;
  readonly bottom: number;
  readonly sky: Sky;

  readonly #scene: Phaser.Scene;
  readonly #zoom: number;
  readonly #rasters: Rasters;
  readonly #textures = new Map<HTMLCanvasElement, CanvasTexture>();
  readonly #images: ImagePool;
  readonly #labels = new Map<string, Phaser.GameObjects.Text>();

  constructor(scene: Phaser.Scene, families: readonly (readonly Sprite[])[], following: boolean) {
    const { width, height } = scene.scale;
    this.#scene = scene;
    this.#images = new ImagePool(scene);
    this.#zoom = Math.min(width / (following && height > width ? NARROW : VIEW).width, height / VIEW.height);
    this.#rasters = new Rasters(this.#zoom, families);
    this.top = (VIEW.height - height / this.#zoom) * SPARE_HEIGHT_ABOVE;
    this.width = width / this.#zoom;
    this.bottom = this.top + height / this.#zoom;
    this.sky = new Sky(scene, (VIEW.height - this.top) * this.#zoom);
  }

  get right(): number {
    return this.left + this.width;
  }

  /** Brings `x` into sight, if not all of the view is. */
  follow(x: number): void {
    this.left = Math.max(0, Math.min(x - NARROW.behind * this.width, VIEW.width - this.width));
  }

  /** Draws one frame with `paint`. */
  frame(paint: (painter: Painter) => void): void {
    for (const [key, label] of this.#labels) {
      // A program's notes may have new words in every turn.
      if (!label.visible && this.#labels.size > MAX_LABELS && this.#labels.delete(key)) label.destroy();
      else label.setVisible(false);
    }
    this.#images.clear();
    paint(this);
    this.#rasters.prepareNext();
  }

  /** By its anchor. */
  draw(wanted: Sprite, x: number, y: number, { scaleX = 1, scaleY = 1, alpha = 1 }: Pose = {}): void {
    const ready = alpha > 0 && this.#rasters.of(wanted);
    if (!ready) return;
    const { sprite, canvas } = ready;
    const image = this.#images.take(this.#textureOf(canvas));

    // A picture that is copied pixel for pixel is sharper, and in software far cheaper.
    const fit = (units: number, pixels: number): number => Math.ceil(units * this.#zoom) / pixels;
    const [left, top] = [x - sprite.anchor.x * scaleX - this.left, y - sprite.anchor.y * scaleY - this.top];
    image.setOrigin(0).setPosition(Math.floor(left * this.#zoom), Math.floor(top * this.#zoom));
    image.setScale(scaleX * fit(sprite.width, canvas.width), scaleY * fit(sprite.height, canvas.height));
    image.setAlpha(alpha);
  }

  /** Stretches a drawing that is anchored at its corner. A negative width mirrors it. */
  cover(sprite: Sprite, x: number, y: number, width: number, height: number, alpha = 1): void {
    this.draw(sprite, x, y, { scaleX: width / sprite.width, scaleY: height / sprite.height, alpha });
  }

  /** Centred, and in front of every drawing. */
  write(words: string, x: number, y: number, { size, colour, alpha = 1 }: Lettering): void {
    const key = `${size} ${colour} ${words}`;
    // Names stay readable in a small window.
    const pixels = Math.max(11, size * this.#zoom);
    const style = {
      fontFamily: DISPLAY_FONT,
      fontSize: pixels,
      color: colour,
      stroke: PALETTE.ink,
      strokeThickness: pixels / 4,
    };
    const label =
      this.#labels.get(key) ?? this.#scene.add.text(0, 0, words, style).setOrigin(0.5).setDepth(1);
    this.#labels.set(key, label);
    label.setPosition(Math.round((x - this.left) * this.#zoom), Math.round((y - this.top) * this.#zoom));
    label.setAlpha(alpha).setVisible(true);
  }

  destroy(): void {
    for (const picture of [this.sky, ...this.#textures.values()]) picture.destroy();
  }

  #textureOf(canvas: HTMLCanvasElement): string {
    const picture =
      this.#textures.get(canvas) ?? new CanvasTexture(this.#scene, `drawing ${this.#textures.size}`, canvas);
    this.#textures.set(canvas, picture);
    return picture.texture.key;
  }
}
