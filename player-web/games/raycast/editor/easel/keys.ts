// The workspace's keys: one for each tool, the clipboard's, and a cursor that does all that the mouse does.

import type { RefObject } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import { bindKeys, type Drag, isTaken, useShortcuts } from 'sala/page';
import type { Cell } from '#common/games/raycast/layout.ts';
import { middleOf } from '#common/games/raycast/walk.ts';
import { nearestCell, type Symmetry, wholeOf } from '../grid/shapes.ts';
import { cellUnder, type Easel, TOOLS, type Tool } from './easel.ts';
import { press } from './gestures.ts';

/** Chosen among the keys that lie in the same place on the common layouts, and clear of W A S D. */
export const TOOL_KEYS: Readonly<Record<Tool, string>> = {
  brush: 'B',
  room: 'R',
  block: 'T',
  fill: 'F',
  erase: 'E',
  pick: 'I',
  move: 'V',
  camera: 'C',
};
/** With Shift they flip. */
export const MIRROR_KEYS: Readonly<Record<keyof Symmetry, string>> = { across: 'H', down: 'J' };
export const AXES = ['across', 'down'] as const;

const STEPS: Readonly<Record<string, Cell>> = {
  ArrowUp: { row: -1, column: 0 },
  ArrowDown: { row: 1, column: 0 },
  ArrowLeft: { row: 0, column: -1 },
  ArrowRight: { row: 0, column: 1 },
};
/** With these, Enter marks one end and Enter again the other. */
const TWO_ENDED: readonly Tool[] = ['room', 'block', 'move', 'camera'];

/** The cursor's cell, or else the one in the middle of the viewport. */
function cursorOf({ cursor, camera, document }: Easel): Cell {
  const { width, height } = camera.screen.peek();
  const middle = cellUnder(camera.toMap({ x: width / 2, y: height / 2 }));
  return cursor.peek() ?? nearestCell(document.settled.peek(), middle);
}

export function pasteAtCursor(easel: Easel): void {
  if (!easel.selection.canPaste.peek()) return;
  easel.use('move');
  easel.selection.paste(cursorOf(easel));
}

function bindTools(easel: Easel): () => void {
  const acts = new Map<string, () => void>();
  for (const tool of TOOLS) acts.set(`Key${TOOL_KEYS[tool]}`, () => easel.use(tool));
  for (const axis of AXES) {
    acts.set(`Key${MIRROR_KEYS[axis]}`, () => easel.toggleMirror(axis));
    acts.set(`Shift+Key${MIRROR_KEYS[axis]}`, () => easel.selection.flip(axis));
  }
  const bindings = Object.fromEntries([...acts.keys()].map((chord) => [chord, [chord]]));
  return bindKeys(bindings, { pressed: (chord) => acts.get(chord)?.() }).stop;
}

function bindCursor(easel: Easel, surface: HTMLElement): () => void {
  let held: { readonly drag: Drag<Cell> | undefined; readonly byShift: boolean } | undefined;

  function finish(how: 'end' | 'cancel'): void {
    held?.drag?.[how]?.(cursorOf(easel));
    held = undefined;
  }

  function step(by: Cell, dragging: boolean): void {
    const from = cursorOf(easel);
    const to = nearestCell(easel.document.settled.peek(), {
      row: from.row + by.row,
      column: from.column + by.column,
    });
    surface.focus();
    if (dragging) held ??= { drag: press(easel, from), byShift: true };
    easel.pointAt(to, true);
    easel.camera.reveal(middleOf(to));
    held?.drag?.move?.(to);
  }

  function strike(): void {
    const beginning = !held;
    const twoEnded = TWO_ENDED.includes(easel.tool.peek());
    easel.pointAt(cursorOf(easel), true);
    held ??= { drag: press(easel, cursorOf(easel)), byShift: false };
    if (!beginning || !twoEnded) finish('end');
  }

  function pressed(event: KeyboardEvent): void {
    if (isTaken(event) || event.ctrlKey || event.metaKey || event.altKey) return;
    const by = STEPS[event.code];
    if (by) step(by, event.shiftKey);
    else if (event.key === 'Enter' && event.target === surface && !event.repeat) strike();
    else if (event.key === 'Escape' && held) finish('cancel');
    else if (event.key === 'Escape') easel.selection.clear();
    else return;
    event.preventDefault();
  }

  const listening = new AbortController();
  const { signal } = listening;
  addEventListener('keydown', pressed, { signal });
  addEventListener('keyup', ({ key }) => key === 'Shift' && held?.byShift && finish('end'), { signal });
  addEventListener('pointerdown', () => finish('cancel'), { signal, capture: true });
  surface.addEventListener('blur', () => finish('cancel'), { signal });
  return () => {
    listening.abort();
    finish('cancel');
  };
}

/** `layer` is an element that lies directly on the viewport's surface. */
export function useKeys(easel: Easel, layer: RefObject<HTMLElement | null>): void {
  const { selection } = easel;
  useShortcuts({
    'Ctrl+A': () => {
      easel.use('move');
      selection.select(wholeOf(easel.document.settled.peek()));
    },
    'Ctrl+C': () => selection.copy(),
    'Ctrl+X': () => selection.cut(),
    'Ctrl+V': () => pasteAtCursor(easel),
    Delete: () => selection.remove(),
    Backspace: () => selection.remove(),
  });
  useLayoutEffect(() => bindTools(easel), [easel]);
  useLayoutEffect(() => {
    const surface = layer.current?.parentElement;
    return surface ? bindCursor(easel, surface) : undefined;
  }, [easel, layer]);
}
