// A map being edited, and its history. Maps are never changed in place, so a step is just the map as it
// was, and shares with its neighbours all that it left alone.

import { batch, computed, type ReadonlySignal, signal } from '@preact/signals';

/** Older steps are forgotten. Were each to rewrite the largest grid, they would hold 13 MB. */
export const MAX_STEPS = 200;

/** What was done, to follow "Undo". It is read when shown, since the language may have changed. */
export type Label = () => string;

interface Step<M> {
  readonly label: Label;
  readonly map: M;
}

/** A stroke or a drag: shown as it goes, and one step when it is done. Once ended it does nothing. */
export interface Gesture<M> {
  readonly update: (map: M) => void;
  readonly commit: () => void;
  readonly cancel: () => void;
}

export class MapDocument<M> {
  readonly #settled;
  readonly #moving = signal<M | null>(null);
  readonly #past = signal<readonly Step<M>[]>([]);
  readonly #future = signal<readonly Step<M>[]>([]);
  #gesture: Gesture<M> | undefined;
  #run: string | undefined;

  /** As it should be drawn, with the gesture in progress. */
  readonly map: ReadonlySignal<M> = computed(() => this.#moving.value ?? this.#settled.value);
  /** As of the last finished step. */
  readonly settled: ReadonlySignal<M> = computed(() => this.#settled.value);
  /** The labels of the steps that `undo` and `redo` would take. */
  readonly undoable = computed(() => this.#past.value.at(-1)?.label());
  readonly redoable = computed(() => this.#future.value.at(-1)?.label());

  constructor(map: M) {
    this.#settled = signal(map);
  }

  /**
   * One step, unless `map` is the very map that there is. Steps in a row with the same `run`, such as
   * the keystrokes in one field, count as one.
   */
  apply(label: Label, map: M, run?: string): void {
    batch(() => {
      this.#gesture?.cancel();
      const before = this.#settled.peek();
      if (map === before) return;
      if (run === undefined || run !== this.#run) {
        this.#past.value = [...this.#past.peek(), { label, map: before }].slice(-MAX_STEPS);
      }
      this.#run = run;
      this.#future.value = [];
      this.#settled.value = map;
    });
  }

  /** Any other change, or another gesture, cancels it. */
  begin(label: Label): Gesture<M> {
    this.#gesture?.cancel();
    const gesture: Gesture<M> = {
      update: (map) => {
        if (this.#gesture === gesture) this.#moving.value = map;
      },
      commit: () => {
        if (this.#gesture === gesture) this.apply(label, this.map.peek());
      },
      cancel: () => {
        if (this.#gesture !== gesture) return;
        this.#gesture = undefined;
        this.#moving.value = null;
      },
    };
    this.#gesture = gesture;
    return gesture;
  }

  /** In the middle of a gesture, it is the gesture that is undone. */
  undo(): void {
    if (this.#moving.peek() === null) this.#travel('back');
    else this.#gesture?.cancel();
  }

  redo(): void {
    this.#travel('forward');
  }

  #travel(way: 'back' | 'forward'): void {
    const [from, to] = way === 'back' ? [this.#past, this.#future] : [this.#future, this.#past];
    const step = from.peek().at(-1);
    if (!step) return;
    batch(() => {
      this.#gesture?.cancel();
      this.#run = undefined;
      from.value = from.peek().slice(0, -1);
      to.value = [...to.peek(), { label: step.label, map: this.#settled.peek() }];
      this.#settled.value = step.map;
    });
  }
}
