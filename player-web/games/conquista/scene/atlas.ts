// Every piece that stands or moves on the map, in one texture at the screen's density. Each is drawn when it is first
// wanted, since a round begins with few. Colours are baked in, since the Canvas renderer cannot tint.

import type Phaser from 'phaser';
import { CanvasTexture, TEXT_FONT } from 'sala/page';
import { CITIES } from '#assets/conquista/cities.ts';
import { type Drawing, paint, place } from '#assets/conquista/drawing.ts';
import { banner } from '#assets/conquista/heraldry.ts';
import {
  DUST,
  gauge,
  halo,
  medallion,
  OWN_MARK,
  PIN,
  SPARK,
  UPGRADE_MARK,
  WARNING_MARK,
} from '#assets/conquista/marks.ts';
import { PALETTE } from '#assets/conquista/palette.ts';
import { boat, soldier } from '#assets/conquista/troops.ts';
import { SEATS } from '#common/games/conquista/tuning.ts';
import type { Rect } from '../board.ts';
import { createCanvas } from '../land/canvas.ts';
import type { Liveries } from '../livery.ts';

export const GAUGE_STEPS = 32;
/** Ground units from one digit to the next. */
export const DIGIT_WIDTH = 11.6;

type Owner = number | null;

export type FrameName =
  | `city ${number} ${Owner}`
  | `${'medallion' | 'banner' | 'halo'} ${Owner}`
  | `${'stride' | 'stand' | 'boat'} ${Owner} ${'left' | 'right'}`
  | `halo ${'cream' | 'gold' | 'alarm'}`
  | `gauge ${number}`
  | `digit ${string}`
  | 'own'
  | 'pin'
  | 'upgrade'
  | 'warning'
  | 'spark'
  | 'dust';

interface Piece {
  readonly name: FrameName;
  /** What it covers, about its own (0, 0). */
  readonly box: Rect;
  draw(context: CanvasRenderingContext2D): void;
}

const PADDING = 2;
/** How far each level of city rises. */
const CITY_HEIGHTS = [50, 54, 70, 73, 89];

function piece(name: FrameName, drawing: () => Drawing, side: number, up = side, down = up): Piece {
  const box = { x: -side, y: -up, width: 2 * side, height: up + down };
  return { name, box, draw: (context) => paint(context, drawing()) };
}

/** Facing each way, since mirroring it at every copy would cost more. */
function mover(
  name: `${'stride' | 'stand' | 'boat'} ${Owner}`,
  drawing: () => Drawing,
  side: number,
  up: number,
  down: number,
): Piece[] {
  const right = piece(`${name} right`, drawing, side, up, down);
  function draw(context: CanvasRenderingContext2D): void {
    context.scale(-1, 1);
    right.draw(context);
  }
  return [right, { ...right, name: `${name} left`, draw }];
}

function digit(glyph: string): Piece {
  return {
    ...piece(`digit ${glyph}`, () => [], 9, 11),
    draw(context: CanvasRenderingContext2D): void {
      Object.assign(context, { font: `800 20px ${TEXT_FONT}`, textAlign: 'center', lineJoin: 'round' });
      Object.assign(context, { strokeStyle: PALETTE.ink, lineWidth: 2.6, fillStyle: PALETTE.cream });
      context.strokeText(glyph, 0, 7);
      context.fillText(glyph, 0, 7);
    },
  };
}

function piecesOf(owner: Owner, liveries: Liveries): Piece[] {
  const livery = liveries(owner);
  return [
    ...CITIES.map((city, index) =>
      piece(`city ${index + 1} ${owner}`, () => city(livery), 56, CITY_HEIGHTS[index], 27),
    ),
    piece(`medallion ${owner}`, () => medallion(livery), 40, 22, 24),
    piece(`banner ${owner}`, () => banner(livery), 33, 55, 2),
    ...mover(`stride ${owner}`, () => [place(soldier(livery, true), 0, 0, 1.25)], 11, 34, 3),
    ...mover(`stand ${owner}`, () => [place(soldier(livery, false), 0, 0, 1.25)], 11, 34, 3),
    ...mover(`boat ${owner}`, () => boat(livery), 32, 29, 8),
    piece(`halo ${owner}`, () => halo(livery.main), 60, 34),
  ];
}

function allPieces(liveries: Liveries): Piece[] {
  const owners = [null, ...Array.from({ length: SEATS.max }, (_, seat) => seat)];
  return [
    ...owners.flatMap((owner) => piecesOf(owner, liveries)),
    ...(['cream', 'gold', 'alarm'] as const).map((name) =>
      piece(`halo ${name}`, () => halo(PALETTE[name]), 60, 34),
    ),
    ...Array.from({ length: GAUGE_STEPS + 1 }, (_, step) =>
      piece(`gauge ${step}`, () => gauge(step / GAUGE_STEPS), 20),
    ),
    ...[...'0123456789+−?'].map(digit),
    piece('own', () => OWN_MARK, 28),
    piece('pin', () => PIN, 16, 46, 2),
    piece('upgrade', () => UPGRADE_MARK, 12),
    piece('warning', () => WARNING_MARK, 15),
    piece('spark', () => SPARK, 8),
    piece('dust', () => DUST, 13),
  ];
}

/** Its place and size are in the atlas's pixels. */
interface Cell extends Piece, Rect {
  frame?: Phaser.Textures.Frame | null;
}

/** In rows, the tallest first. */
function pack(pieces: readonly Piece[], density: number, rowWidth: number): Cell[] {
  const cursor = { x: 0, y: 0, bottom: 0 };
  return pieces
    .toSorted((a, b) => b.box.height - a.box.height)
    .map((piece) => {
      const [width, height] = [Math.ceil(piece.box.width * density), Math.ceil(piece.box.height * density)];
      if (cursor.x + width > rowWidth) Object.assign(cursor, { x: 0, y: cursor.bottom });
      const cell = { ...piece, x: cursor.x, y: cursor.y, width, height };
      cursor.x += width + PADDING;
      cursor.bottom = Math.max(cursor.bottom, cursor.y + height + PADDING);
      return cell;
    });
}

export class Atlas {
  readonly picture: CanvasTexture;
  readonly #context: CanvasRenderingContext2D;
  readonly #density: number;
  readonly #cells: ReadonlyMap<FrameName, Cell>;
  #grown = false;
  #frozen: { bitmap?: ImageBitmap } | undefined;

  constructor(scene: Phaser.Scene, density: number, liveries: Liveries) {
    const rowWidth = Math.ceil(1100 * density);
    const cells = pack(allPieces(liveries), density, rowWidth);
    this.#cells = new Map(cells.map((cell) => [cell.name, cell]));
    this.#density = density;
    this.#context = createCanvas(rowWidth, Math.max(...cells.map(({ y, height }) => y + height + PADDING)));
    this.picture = new CanvasTexture(scene, 'pieces', this.#context.canvas);
  }

  /** Its pivot is its drawing's (0, 0). */
  frame(name: FrameName): Phaser.Textures.Frame {
    const cell = this.#cells.get(name);
    if (cell) cell.frame ??= this.#draw(cell);
    if (!cell?.frame) throw new Error(`The atlas has no "${name}".`);
    return cell.frame;
  }

  /** Call it before the frames are shown. */
  upload(): void {
    if (!this.#grown) return;
    this.#grown = false;
    this.picture.refresh();
    this.#frozen?.bitmap?.close();
    this.#frozen = undefined;
  }

  /** To copy from. It is a bitmap as soon as one is ready, since a copy from a canvas takes a third longer. */
  get source(): CanvasImageSource {
    if (!this.#frozen) {
      const frozen = {};
      this.#frozen = frozen;
      void createImageBitmap(this.#context.canvas).then((bitmap) => Object.assign(frozen, { bitmap }));
    }
    return this.#frozen.bitmap ?? this.#context.canvas;
  }

  #draw({ name, box, draw, x, y, width, height }: Cell): Phaser.Textures.Frame | null {
    const density = this.#density;
    const [pivotX, pivotY] = [Math.round(-box.x * density), Math.round(-box.y * density)];
    this.#context.setTransform(density, 0, 0, density, x + pivotX, y + pivotY);
    draw(this.#context);
    this.#grown = true;
    const frame = this.picture.texture.add(name, 0, x, y, width, height);
    return (
      frame && Object.assign(frame, { customPivot: true, pivotX: pivotX / width, pivotY: pivotY / height })
    );
  }
}
