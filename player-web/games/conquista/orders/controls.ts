// Reads the mouse and the keyboard as gestures.

import { onAttentionLost } from '#web/input/attention.ts';
import { bindKeys } from '#web/input/keyboard.ts';
import { type Point, toGround } from '../board.ts';
import type { Campaign } from '../campaign.ts';
import type { Gesture } from './hand.ts';

const KEYS = {
  squad: ['Digit1', 'Numpad1'],
  half: ['Digit2', 'Numpad2'],
  all: ['Digit3', 'Numpad3'],
  selectAll: ['Ctrl+A'],
  clear: ['Escape'],
} as const;

const KEY_GESTURES: Readonly<Record<keyof typeof KEYS, Gesture>> = {
  squad: { type: 'mode', mode: 1 },
  half: { type: 'mode', mode: 2 },
  all: { type: 'mode', mode: 3 },
  selectAll: { type: 'selectAll' },
  clear: { type: 'clear' },
};

const MAIN_BUTTON = 0;

/** Returns the way to stop listening. */
export function bindControls(field: HTMLElement, campaign: Campaign): () => void {
  const listening = new AbortController();
  const { signal } = listening;

  function onPointer(
    type: 'pointerdown' | 'pointermove' | 'pointerup' | 'pointercancel' | 'pointerleave',
    read: (event: PointerEvent, at: Point) => Gesture | null,
  ): void {
    const listener = (event: PointerEvent): void => {
      const layout = campaign.layout.peek();
      if (!layout || !event.isPrimary) return;
      const { left, top } = field.getBoundingClientRect();
      const gesture = read(event, toGround(layout, { x: event.clientX - left, y: event.clientY - top }));
      if (gesture) campaign.act(gesture);
    };
    field.addEventListener(type, listener, { signal });
  }

  onPointer('pointerdown', ({ button, pointerId, timeStamp, shiftKey }, at) => {
    if (button !== MAIN_BUTTON) return null;
    field.setPointerCapture(pointerId);
    return { type: 'press', at, time: timeStamp, adding: shiftKey };
  });
  onPointer('pointermove', (_, at) => ({ type: 'move', at }));
  onPointer('pointerup', ({ timeStamp }, at) => ({ type: 'release', at, time: timeStamp }));
  onPointer('pointercancel', () => ({ type: 'leave' }));
  onPointer('pointerleave', () => ({ type: 'leave' }));
  onAttentionLost(() => campaign.act({ type: 'leave' }), signal);

  const clear = (event: Event): void => {
    event.preventDefault();
    campaign.act({ type: 'clear' });
  };
  field.addEventListener('contextmenu', clear, { signal });
  const keys = bindKeys(KEYS, { pressed: (action) => campaign.act(KEY_GESTURES[action]) });

  return () => {
    listening.abort();
    keys.stop();
  };
}
