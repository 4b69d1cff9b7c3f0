// Which part of a map a viewport shows. Map units are the game's own, such as cells.

import { computed, type ReadonlySignal, signal } from '@preact/signals';
import { clamp } from '#common/game/clamp.ts';

export interface Point {
  readonly x: number;
  readonly y: number;
}

export interface Extent {
  readonly width: number;
  readonly height: number;
}

/** The map's point p is drawn at `(x, y) + p * scale`, in CSS pixels from the viewport's corner. */
export interface Framing extends Point {
  readonly scale: number;
}

/** CSS pixels left around a map that is fitted. */
const MARGIN = 28;
/** How much smaller than fitted a map may be made. */
const LEAST_ZOOM = 0.5;

export class Camera {
  /** The viewport's size in CSS pixels, and its canvas pixels to each. `Viewport` keeps it. */
  readonly screen = signal({ width: 1, height: 1, ratio: 1 });
  /** Until someone zooms or pans, the whole map, whatever becomes of its size or the window's. */
  readonly framing: ReadonlySignal<Framing> = computed(() => this.#chosen.value ?? this.#fitted.value);
  /** 1 when the map just fits. */
  readonly zoom = computed(() => this.framing.value.scale / this.#fitted.value.scale);

  readonly #map: ReadonlySignal<Extent>;
  readonly #maxScale: number;
  readonly #chosen = signal<Framing | null>(null);
  readonly #fitScale = computed(() => {
    const [screen, map] = [this.screen.value, this.#map.value];
    const room = (side: keyof Extent): number => Math.max(1, screen[side] - 2 * MARGIN) / map[side];
    return Math.min(room('width'), room('height'), this.#maxScale);
  });
  readonly #x = computed(() => this.#centred('width'));
  readonly #y = computed(() => this.#centred('height'));
  /** Made of numbers that are computed apart, so that an edit which keeps the size moves nothing. */
  readonly #fitted = computed(() => ({ x: this.#x.value, y: this.#y.value, scale: this.#fitScale.value }));

  /** `maxScale` is the most CSS pixels to a map unit. */
  constructor(map: ReadonlySignal<Extent>, maxScale: number) {
    this.#map = map;
    this.#maxScale = maxScale;
  }

  toMap(pixel: Point): Point {
    const { x, y, scale } = this.framing.peek();
    return { x: (pixel.x - x) / scale, y: (pixel.y - y) / scale };
  }

  fit(): void {
    this.#chosen.value = null;
  }

  pan(by: Point): void {
    const { x, y, scale } = this.framing.peek();
    this.#choose({ x: x + by.x, y: y + by.y, scale });
  }

  /** What is under the pixel `about` stays there. */
  zoomBy(factor: number, about: Point = this.#middle()): void {
    const least = this.#fitScale.peek() * LEAST_ZOOM;
    this.#put(this.toMap(about), about, clamp(this.framing.peek().scale * factor, least, this.#maxScale));
  }

  /** Brings a point of the map to the middle, unless it is in sight at `leastScale` or more. */
  reveal(point: Point, leastScale = 0): void {
    const { x, y, scale } = this.framing.peek();
    const { width, height } = this.screen.peek();
    const inside = (at: number, side: number): boolean => at >= MARGIN && at <= side - MARGIN;
    if (scale >= leastScale && inside(x + point.x * scale, width) && inside(y + point.y * scale, height))
      return;
    this.#put(point, this.#middle(), Math.max(scale, leastScale));
  }

  #centred(side: keyof Extent): number {
    return (this.screen.value[side] - this.#map.value[side] * this.#fitScale.value) / 2;
  }

  #middle(): Point {
    const { width, height } = this.screen.peek();
    return { x: width / 2, y: height / 2 };
  }

  #put(point: Point, pixel: Point, scale: number): void {
    this.#choose({ x: pixel.x - point.x * scale, y: pixel.y - point.y * scale, scale });
  }

  /** Some of the map always stays in sight. */
  #choose({ x, y, scale }: Framing): void {
    const [screen, map] = [this.screen.peek(), this.#map.peek()];
    const hold = (at: number, side: keyof Extent): number =>
      clamp(at, 2 * MARGIN - map[side] * scale, screen[side] - 2 * MARGIN);
    this.#chosen.value = { x: hold(x, 'width'), y: hold(y, 'height'), scale };
  }
}
