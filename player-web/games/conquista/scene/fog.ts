// The fog of war: parchment where the viewer has not been, which thins where they once saw, and lifts where they see.

import type Phaser from 'phaser';
import { CanvasTexture } from 'sala/page';
import { placeOfColumn } from '#common/games/conquista/fog.ts';
import { CITY_SIGHT, COLUMN_SIGHT, TICK_RATE } from '#common/games/conquista/tuning.ts';
import type { Point, Rect } from '../board.ts';
import { createCanvas } from '../land/canvas.ts';
import type { Country } from '../land/country.ts';
import { paintParchment } from '../land/parchment.ts';
import type { Moment } from './moment.ts';

/** It is uploaded whenever its edge moves, so it is coarser than the land under it. */
const MAX_PIXELS = 700_000;
/** Its thickness is worked out on a grid of about so many squares, and smoothed. */
const SQUARES = 9000;
/** It is repainted in blocks of so many squares a side, and only where it has changed. */
const BLOCK = 8;
const REPAINT_MS = 50;
/** The edge comes two thirds of the way in this time. */
const EASE_MS = 220;
/** The outer share of a circle of sight, over which it fades. */
const FEATHER = 0.22;
/** Of the fog's thickness, what is left where the viewer once saw. */
const FADED = 0.5;
/** In map units: round whatever is in sight, whoever's it is, and round a city that was seen before. */
const GLIMPSE = { city: 95, column: 60 };

interface Circle extends Point {
  readonly radius: number;
}

export class Fog {
  readonly #area: Rect;
  readonly #context: CanvasRenderingContext2D;
  readonly #picture: CanvasTexture;
  readonly #parchment: CanvasRenderingContext2D;
  /** A pixel for each square, whose alpha is how much of the parchment to rub out. */
  readonly #mask: CanvasRenderingContext2D;
  readonly #thinning: ImageData;
  /** For each square, from 0 to 1: how well it has ever been seen, and how thick the fog is drawn. */
  readonly #explored: Float32Array;
  readonly #thickness: Float32Array;
  #painted = { now: -Infinity, tick: 0 };

  /** `density` is the stage's pixels to a ground unit. */
  constructor(scene: Phaser.Scene, country: Country, area: Rect, density: number) {
    const fine = Math.min(density, Math.sqrt(MAX_PIXELS / (area.width * area.height)));
    const [width, height] = [Math.ceil(area.width * fine), Math.ceil(area.height * fine)];
    this.#area = area;
    this.#context = createCanvas(width, height);
    this.#picture = new CanvasTexture(scene, 'fog', this.#context.canvas);
    scene.add
      .image(0, 0, this.#picture.texture)
      .setOrigin(0)
      .setScale(density / fine);
    this.#parchment = createCanvas(width, height);
    paintParchment(this.#parchment, country, area, fine);
    const side = Math.sqrt((width * height) / SQUARES);
    this.#mask = createCanvas(Math.ceil(width / side), Math.ceil(height / side));
    this.#thinning = new ImageData(this.#mask.canvas.width, this.#mask.canvas.height);
    this.#explored = new Float32Array(this.#mask.canvas.width * this.#mask.canvas.height);
    this.#thickness = new Float32Array(this.#explored.length).fill(1);
  }

  /** `eyes` is the seat whose sight the moment is cut to. */
  update(moment: Moment, eyes: number | null): void {
    const { now, tick, calm, cities, board } = moment;
    const elapsed = now - this.#painted.now;
    if (elapsed < REPAINT_MS) return;
    // A replay has been wound back.
    if (tick < this.#painted.tick - TICK_RATE) this.#explored.fill(0);
    this.#painted = { now, tick };

    const sight = new Float32Array(this.#explored.length);
    if (cities.some(({ hidden }) => hidden))
      for (const circle of circlesOf(moment, eyes)) this.#clear(sight, circle, moment);
    else sight.fill(1);
    for (const { id, seenAt } of cities) {
      const at = board.cities[id];
      if (at && seenAt !== null) this.#clear(this.#explored, { ...at, radius: GLIMPSE.city }, moment);
    }

    const share = calm ? 1 : 1 - Math.exp(-elapsed / EASE_MS);
    const { data, width } = this.#thinning;
    const stale = new Set<number>();
    for (let at = 0; at < sight.length; at++) {
      const seen = sight[at] ?? 0;
      const explored = Math.max(this.#explored[at] ?? 0, seen);
      const was = this.#thickness[at] ?? 1;
      const thickness = was + share * ((1 - seen) * (1 - (1 - FADED) * explored) - was);
      const alpha = Math.round(255 * (1 - thickness));
      this.#explored[at] = explored;
      this.#thickness[at] = thickness;
      if (alpha === data[4 * at + 3] && elapsed !== Infinity) continue;
      data[4 * at + 3] = alpha;
      stale.add(Math.floor(at / width / BLOCK) * width + Math.floor((at % width) / BLOCK));
    }
    if (stale.size > 0) this.#paint(stale);
  }

  destroy(): void {
    this.#picture.destroy();
  }

  #clear(
    squares: Float32Array,
    { x, y, radius }: Circle,
    { board: { scale = { x: 1, y: 1 } } }: Moment,
  ): void {
    const { width, height } = this.#mask.canvas;
    const [across, down] = [width / this.#area.width, height / this.#area.height];
    const middle = { x: (x - this.#area.x) * across - 0.5, y: (y - this.#area.y) * down - 0.5 };
    const reach = {
      x: radius * scale.x * across * (1 + FEATHER / 2),
      y: radius * scale.y * down * (1 + FEATHER / 2),
    };
    for (
      let row = Math.max(0, Math.ceil(middle.y - reach.y));
      row < Math.min(height, middle.y + reach.y);
      row++
    ) {
      for (
        let column = Math.max(0, Math.ceil(middle.x - reach.x));
        column < Math.min(width, middle.x + reach.x);
        column++
      ) {
        const out = Math.sqrt(((column - middle.x) / reach.x) ** 2 + ((row - middle.y) / reach.y) ** 2);
        const at = row * width + column;
        squares[at] = Math.max(squares[at] ?? 0, Math.min(1, (1 - out) / FEATHER));
      }
    }
  }

  /** A block's number is its row times the mask's width, plus its column. */
  #paint(blocks: ReadonlySet<number>): void {
    const context = this.#context;
    const { width, height } = context.canvas;
    const mask = this.#mask.canvas;
    // Smoothing carries a square's change half a square beyond its block.
    const span = (block: number, side: number): [start: number, length: number] => [
      Math.floor((block * BLOCK - 0.5) * side),
      Math.ceil((BLOCK + 1) * side) + 1,
    ];
    this.#mask.putImageData(this.#thinning, 0, 0);
    context.save();
    context.beginPath();
    for (const block of blocks) {
      const [x, across] = span(block % mask.width, width / mask.width);
      const [y, down] = span(Math.floor(block / mask.width), height / mask.height);
      context.rect(x, y, across, down);
    }
    context.clip();
    context.clearRect(0, 0, width, height);
    context.drawImage(this.#parchment.canvas, 0, 0);
    context.globalCompositeOperation = 'destination-out';
    context.drawImage(mask, 0, 0, width, height);
    context.restore();
    this.#picture.refresh();
  }
}

function circlesOf({ cities, moves, board, tick, sideOf }: Moment, eyes: number | null): Circle[] {
  const sees = (owner: number | null): boolean => owner !== null && sideOf(owner) === sideOf(eyes);
  const towers = cities.flatMap(({ id, owner, level, hidden }) => {
    const at = board.cities[id];
    const radius = (sees(owner) && CITY_SIGHT[level - 1]) || GLIMPSE.city;
    return at && !hidden ? { ...at, radius } : [];
  });
  const columns = moves.map((move) => ({
    ...placeOfColumn(board.cities, move, tick),
    radius: sees(move.owner) ? COLUMN_SIGHT : GLIMPSE.column,
  }));
  return [...towers, ...columns];
}
