// Draws a frame from scratch. What uses it keeps no game objects, and so can never
// disagree with the room. Places are in ground units.

import Phaser from 'phaser';
import { PALETTE } from '#assets/conquista/palette.ts';
import { distance } from '#common/games/conquista/geometry.ts';
import { along, type Point, type Rect } from '../board.ts';
import type { Liveries } from '../livery.ts';
import { Atlas, DIGIT_WIDTH, type FrameName } from './atlas.ts';
import { type Stamp, stamper } from './stamps.ts';

/** From back to front. Within a layer, what is lower on the map is in front. */
const LAYERS = { ground: 0, standing: 1, banners: 2, labels: 3, air: 4 } as const;

export interface Style {
  readonly layer: keyof typeof LAYERS;
  /** Where it counts as standing, if not at its own y. Equals are drawn in the order given. */
  readonly depth?: number;
  readonly scale?: number;
  readonly alpha?: number;
  /** For what stays put: it is set on whole pixels, where it is sharpest. */
  readonly still?: boolean;
}

export interface LineStyle {
  readonly colour: string;
  readonly width: number;
  readonly alpha: number;
}

function colourNumber(colour: string): number {
  return Number.parseInt(colour.slice(1), 16);
}

export class Brush {
  readonly #view: Rect;
  readonly #density: number;
  readonly #fineness: number;
  readonly #atlas: Atlas;
  readonly #lines: Phaser.GameObjects.Graphics;
  readonly #show: (stamps: readonly Stamp[]) => void;
  #stamps: (Stamp & { readonly order: number })[] = [];

  /** `fineness` is how many times closer the camera can come before the pieces blur. */
  constructor(scene: Phaser.Scene, view: Rect, density: number, fineness: number, liveries: Liveries) {
    this.#view = view;
    this.#density = density;
    this.#fineness = fineness;
    this.#atlas = new Atlas(scene, density * fineness, liveries);
    this.#lines = scene.add.graphics({ x: -view.x * density, y: -view.y * density }).setScale(density);
    this.#show = stamper(scene, this.#atlas);
  }

  begin(): void {
    this.#stamps = [];
    this.#lines.clear();
  }

  stamp(frame: FrameName, at: Point, style: Style): void {
    const x = (at.x - this.#view.x) * this.#density;
    const y = (at.y - this.#view.y) * this.#density;
    this.#stamps.push({
      frame: this.#atlas.frame(frame),
      x: style.still ? Math.round(x) : x,
      y: style.still ? Math.round(y) : y,
      scale: (style.scale ?? 1) / this.#fineness,
      alpha: style.alpha ?? 1,
      order: LAYERS[style.layer] * 1e5 + (style.depth ?? at.y),
    });
  }

  /** Centred, and shrunk if need be to `room` ground units. */
  number(value: number | string, at: Point, room: number, style: Style): void {
    const glyphs = [...String(value)];
    const scale = (style.scale ?? 1) * Math.min(1, room / (glyphs.length * DIGIT_WIDTH));
    for (const [index, glyph] of glyphs.entries()) {
      const x = at.x + (index - (glyphs.length - 1) / 2) * DIGIT_WIDTH * scale;
      this.stamp(`digit ${glyph}`, { x, y: at.y }, { ...style, scale });
    }
  }

  /** Lines lie on the ground, under every stamp. */
  line(from: Point, to: Point, { colour, width, alpha }: LineStyle): void {
    this.#lines.lineStyle(width, colourNumber(colour), alpha).lineBetween(from.x, from.y, to.x, to.y);
  }

  arrow(from: Point, to: Point, { colour, width, alpha }: LineStyle): void {
    const [length, head] = [distance(from, to), 3.4 * width];
    if (length < head) return;
    const half = (side: number): Point[] => [
      along(from, to, 0, side * width * 0.25),
      along(from, to, length - head * 0.85, side * width * 0.55),
      along(from, to, length - head, side * width * 1.7),
    ];
    const outline = [...half(1), to, ...half(-1).reverse()].map(({ x, y }) => new Phaser.Math.Vector2(x, y));
    this.#lines.fillStyle(colourNumber(colour), alpha).fillPoints(outline, true);
    this.#lines.lineStyle(1.6, colourNumber(PALETTE.ink), alpha).strokePoints(outline, true);
  }

  box({ x, y, width, height }: Rect, colour: string): void {
    this.#lines.fillStyle(colourNumber(colour), 0.2).fillRect(x, y, width, height);
    this.#lines.lineStyle(2.5, colourNumber(colour)).strokeRect(x, y, width, height);
  }

  end(): void {
    this.#stamps.sort((a, b) => a.order - b.order);
    this.#atlas.upload();
    this.#show(this.#stamps);
  }

  destroy(): void {
    this.#atlas.picture.destroy();
  }
}
