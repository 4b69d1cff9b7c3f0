// A live list that holds still while it is being aimed at, so that a click lands on the row that was meant.

import { useRef, useState } from 'preact/hooks';

export interface Row<Item> {
  readonly id: string;
  readonly item: Item;
  /** It is no longer on the server, and is only keeping its place. */
  readonly gone: boolean;
}

/** Every row stays where it was, with its latest contents, and new ones go at the end. */
function keepPlaces<Item>(shown: readonly Row<Item>[], latest: readonly Row<Item>[]): Row<Item>[] {
  const places = new Map(shown.map((row) => [row.id, { ...row, gone: true }]));
  for (const row of latest) places.set(row.id, row);
  return [...places.values()];
}

function dialogAround(target: EventTarget | null): Element | null {
  return target instanceof Element ? target.closest('dialog') : null;
}

interface SteadyRows<Item> {
  readonly rows: readonly Row<Item>[];
  readonly held: boolean;
  /** For the element around the rows. */
  readonly holding: {
    onPointerEnter(): void;
    onPointerLeave(): void;
    onFocusIn(event: FocusEvent): void;
    onFocusOut(event: FocusEvent): void;
  };
}

export function useSteadyRows<Item>(items: readonly Item[], idOf: (item: Item) => string): SteadyRows<Item> {
  const [pointed, setPointed] = useState(false);
  const [focused, setFocused] = useState(false);
  const shown = useRef<readonly Row<Item>[]>([]);
  const held = pointed || focused;
  const latest = items.map((item) => ({ id: idOf(item), item, gone: false }));
  shown.current = held ? keepPlaces(shown.current, latest) : latest;

  return {
    rows: shown.current,
    held,
    holding: {
      onPointerEnter: () => setPointed(true),
      onPointerLeave: () => setPointed(false),
      // A click leaves the focus behind too, and that is no reason to hold the list.
      onFocusIn: ({ target }) => setFocused(target instanceof Element && target.matches(':focus-visible')),
      // A dialog gives the focus back when it closes, so its row must still be there.
      onFocusOut: ({ target, relatedTarget }) => {
        const dialog = dialogAround(relatedTarget);
        if (!dialog || dialog === dialogAround(target)) setFocused(false);
      },
    },
  };
}
