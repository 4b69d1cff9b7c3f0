// The selected area and the clipboard. What is moved or pasted floats: until the next other edit, moving it
// on uncovers what it hid.

import { batch, computed, signal } from '@preact/signals';
import type { Drag, Label, MapDocument } from 'sala/page';
import type { Cell } from '#common/games/raycast/layout.ts';
import type { RaycastMap } from '#common/games/raycast/map.ts';
import { copy, fillArea, flip, type Patch, paste } from '../grid/edits.ts';
import { type Area, keptWithin, type Symmetry, sameCell, wholeOf } from '../grid/shapes.ts';
import { text } from '../text.ts';

interface Selected {
  readonly area: Area;
  /** The map that it belongs to. On any other, as after an undo, nothing is selected. */
  readonly map: RaycastMap;
  /** That map without it, if it floats. */
  readonly beneath?: RaycastMap;
}

export class Selection {
  readonly #document: MapDocument<RaycastMap>;
  readonly #selected = signal<Selected | null>(null);
  readonly #clipboard = signal<Patch | null>(null);
  readonly #current = computed(() => {
    const selected = this.#selected.value;
    return selected?.map === this.#document.map.value ? selected : null;
  });

  readonly area = computed(() => this.#current.value?.area ?? null);
  readonly exists = computed(() => this.area.value !== null);
  readonly canPaste = computed(() => this.#clipboard.value !== null);

  constructor(document: MapDocument<RaycastMap>) {
    this.#document = document;
  }

  select(area: Area): void {
    this.#selected.value = { area, map: this.#document.map.peek() };
  }

  clear(): void {
    this.#selected.value = null;
  }

  copy(): void {
    const selected = this.#current.peek();
    if (selected) this.#clipboard.value = copy(selected.map, selected.area);
  }

  cut(): void {
    this.copy();
    this.remove(() => text().cut);
  }

  remove(label: Label = () => text().remove): void {
    const selected = this.#current.peek();
    if (!selected) return;
    this.#document.apply(label, selected.beneath ?? fillArea(selected.map, selected.area, 'floor'));
    this.clear();
  }

  /** As near to `at` as fits. What is larger than the map is trimmed. */
  paste(at: Cell): void {
    const [patch, beneath] = [this.#clipboard.peek(), this.#document.settled.peek()];
    if (!patch) return;
    const size = {
      width: Math.min(patch.width, beneath.width),
      height: Math.min(patch.height, beneath.height),
    };
    const area = keptWithin(beneath, { ...at, ...size });
    this.#apply(() => text().paste, { area, beneath, map: paste(beneath, patch, area) });
  }

  /** The whole map, if nothing is selected. */
  flip(axis: keyof Symmetry): void {
    const [selected, before] = [this.#current.peek(), this.#document.map.peek()];
    const area = selected?.area ?? wholeOf(before);
    const map = paste(before, flip(copy(before, area), axis), area);
    if (selected) this.#apply(() => text().flip[axis], { ...selected, map });
    else this.#document.apply(() => text().flip[axis], map);
  }

  /** It never leaves the map, so nothing is lost over the edge. */
  drag(from: Cell, leaveCopy: boolean): Drag<Cell> | undefined {
    const start = this.#current.peek();
    if (!start) return undefined;
    const patch = copy(start.map, start.area);
    const beneath = leaveCopy ? start.map : (start.beneath ?? fillArea(start.map, start.area, 'floor'));
    const gesture = this.#document.begin(() => text().move);
    const show = (selected: Selected): void =>
      batch(() => {
        gesture.update(selected.map);
        this.#selected.value = selected;
      });
    return {
      move(to): void {
        const row = start.area.row + to.row - from.row;
        const column = start.area.column + to.column - from.column;
        const area = keptWithin(beneath, { ...start.area, row, column });
        show(sameCell(area, start.area) ? start : { area, beneath, map: paste(beneath, patch, area) });
      },
      end: gesture.commit,
      cancel(): void {
        show(start);
        gesture.cancel();
      },
    };
  }

  #apply(label: Label, selected: Selected): void {
    batch(() => {
      this.#document.apply(label, selected.map);
      this.#selected.value = selected;
    });
  }
}
