// The author's hand: the tool, the symmetry and the selection, and what a press or a key does with them.

import { computed, signal } from '@preact/signals';
import type { Drag, MapDocument, MapPointer } from 'sala/page';
import { distance, type Point } from '#common/games/conquista/geometry.ts';
import type { ConquistaMap } from '#common/games/conquista/map.ts';
import { boundsOf, type Rect } from '../board.ts';
import { changeCities, moveCities, placeCity, removeCities, type Traits } from './edits.ts';
import { type Symmetry, symmetryOf } from './symmetry.ts';
import { text } from './text.ts';

export interface ConquistaEditorTypes {
  map: ConquistaMap;
  /** The ids of the cities at fault. */
  place: readonly number[];
}

/** Traits are those of the cities that it places. */
export type Tool = 'select' | 'erase' | 'pan' | Traits;

/** In map units: the grid, how near a city a press must be, and how far it must go to be a drag. */
export const GRID = 10;
const REACH = 46;
const SLOP = 4;

const draftings = new WeakMap<MapDocument<ConquistaMap>, Drafting>();

export class Drafting {
  readonly document: MapDocument<ConquistaMap>;
  readonly tool = signal<Tool>('select');
  readonly symmetry = signal<Symmetry>('none');
  readonly snapping = signal(true);
  readonly pointer = signal<Point | null>(null);
  readonly box = signal<Rect | null>(null);

  /** Ids mean other cities once the count has changed, as by an undo. */
  readonly #picked = signal({ ids: [] as readonly number[], among: 0 });
  readonly selection = computed(() => {
    const { ids, among } = this.#picked.value;
    return among === this.document.map.value.cities.length ? ids : [];
  });
  readonly hovered = computed(() => (this.pointer.value ? this.#cityAt(this.pointer.value) : undefined));

  constructor(document: MapDocument<ConquistaMap>) {
    this.document = document;
    this.symmetry.value = symmetryOf(document.map.peek());
  }

  /** A map's tool and symmetry wait for it while it is being tested. */
  static of(document: MapDocument<ConquistaMap>): Drafting {
    const drafting = draftings.get(document) ?? new Drafting(document);
    draftings.set(document, drafting);
    return drafting;
  }

  select(ids: readonly number[]): void {
    this.#picked.value = { ids, among: this.#map.cities.length };
  }

  snap(point: Point): Point {
    const step = this.snapping.value ? GRID : 1;
    return { x: Math.round(point.x / step) * step, y: Math.round(point.y / step) * step };
  }

  press(at: MapPointer): Drag<MapPointer> | 'pan' | undefined {
    const [tool, city] = [this.tool.value, this.#cityAt(at)];
    if (tool === 'pan') return 'pan';
    if (at.secondary || tool === 'erase') return this.#erase(at);
    if (city !== undefined) return this.#grab(city, at);
    return tool === 'select' || at.shift ? this.#enclose(at) : this.#plant(at, tool);
  }

  place(point: Point, traits: Traits): void {
    this.#plant(point, traits).end?.(point);
  }

  change(traits: Partial<Traits>, run?: string): void {
    const changed = changeCities(this.#map, this.symmetry.value, this.selection.value, traits);
    this.document.apply(() => text().steps.change, changed, run && `${run} ${this.selection.value}`);
  }

  nudge(by: Point): void {
    const moved = moveCities(this.#map, this.symmetry.value, this.selection.value, by);
    this.document.apply(() => text().steps.move, moved, `nudge ${this.selection.value}`);
  }

  remove(): void {
    this.document.apply(
      () => text().steps.remove,
      removeCities(this.#map, this.symmetry.value, this.selection.value),
    );
    this.select([]);
  }

  get #map(): ConquistaMap {
    return this.document.map.value;
  }

  #cityAt(point: Point): number | undefined {
    const gaps = this.#map.cities.map((city) => distance(city, point));
    const least = Math.min(...gaps);
    return least <= REACH ? gaps.lastIndexOf(least) : undefined;
  }

  /** The city follows the pointer until it is let go. */
  #plant(from: Point, traits: Traits): Drag<Point> {
    const before = this.#map;
    const gesture = this.document.begin(() => text().steps.place);
    const move = (at: Point): void => {
      gesture.update(placeCity(before, this.symmetry.value, this.snap(at), traits));
      this.select(this.#map === before ? [] : [before.cities.length]);
    };
    move(from);
    return { move, end: gesture.commit, cancel: gesture.cancel };
  }

  #grab(id: number, from: MapPointer): Drag<Point> | undefined {
    const [before, selected] = [this.#map, this.selection.value];
    const others = selected.filter((other) => other !== id);
    if (from.shift) {
      this.select(selected.includes(id) ? others : [...others, id]);
      return undefined;
    }
    const ids = selected.includes(id) ? [id, ...others] : [id];
    const city = before.cities[id] ?? from;
    const gesture = this.document.begin(() => text().steps.move);
    let dragged = false;
    this.select(ids);
    return {
      move: (at) => {
        dragged ||= distance(at, from) > SLOP;
        if (!dragged) return;
        const to = this.snap({ x: city.x + at.x - from.x, y: city.y + at.y - from.y });
        gesture.update(moveCities(before, this.symmetry.value, ids, { x: to.x - city.x, y: to.y - city.y }));
      },
      end: () => (dragged ? gesture.commit() : this.select([id])),
      cancel: gesture.cancel,
    };
  }

  #erase(from: Point): Drag<Point> {
    const gesture = this.document.begin(() => text().steps.remove);
    const move = (at: Point): void => {
      const id = this.#cityAt(at);
      if (id !== undefined) gesture.update(removeCities(this.#map, this.symmetry.value, [id]));
    };
    move(from);
    this.select([]);
    return { move, end: gesture.commit, cancel: gesture.cancel };
  }

  #enclose(from: MapPointer): Drag<Point> {
    const kept = from.shift ? this.selection.value : [];
    const stop = (): void => {
      this.box.value = null;
    };
    this.select(kept);
    return {
      move: (at) => {
        const box = boundsOf([from, at]);
        const holds = ({ x, y }: Point): boolean =>
          x >= box.x && x <= box.x + box.width && y >= box.y && y <= box.y + box.height;
        this.box.value = box;
        this.select(this.#map.cities.flatMap((city, id) => (holds(city) || kept.includes(id) ? id : [])));
      },
      end: stop,
      cancel: stop,
    };
  }
}
