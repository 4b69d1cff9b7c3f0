// Reads the mouse, the fingers and the keyboard as gestures.

import { bindKeys, bindScheme, device, onTouchInterrupted } from 'sala/page';
import { type Point, toGround } from '../board.ts';
import type { Campaign } from '../campaign.ts';
import { Fingers } from './fingers.ts';
import type { Gesture } from './hand.ts';
import { type Action, scheme } from './scheme.ts';

const GESTURES: Readonly<Record<Exclude<Action, 'mark'>, Gesture>> = {
  squad: { type: 'mode', mode: 1 },
  half: { type: 'mode', mode: 2 },
  all: { type: 'mode', mode: 3 },
  upgrade: { type: 'upgrade' },
  selectAll: { type: 'selectAll' },
};

const MAIN_BUTTON = 0;
const POINTER_EVENTS = ['pointerdown', 'pointermove', 'pointerup', 'pointercancel', 'pointerleave'] as const;

function mouseGesture({ type, button, timeStamp: time, shiftKey }: PointerEvent, at: Point): Gesture | null {
  if (type === 'pointerdown')
    return button === MAIN_BUTTON ? { type: 'press', at, time, adding: shiftKey } : null;
  if (type === 'pointermove') return { type: 'move', at };
  return type === 'pointerup' ? { type: 'release', at, time } : { type: 'leave' };
}

function passToFingers(fingers: Fingers, { type, pointerId, timeStamp }: PointerEvent, at: Point): void {
  if (type === 'pointerdown') fingers.land(pointerId, at, timeStamp);
  else if (type === 'pointermove') fingers.move(pointerId, at);
  else if (type === 'pointerup') fingers.lift(pointerId, timeStamp);
  else if (type === 'pointercancel') fingers.cancel();
}

/** Returns the way to stop listening. */
export function bindControls(field: HTMLElement, campaign: Campaign): () => void {
  const listening = new AbortController();
  const { signal } = listening;
  const fingers = new Fingers(campaign);

  function pointed(event: PointerEvent): void {
    if (!campaign.size.peek()) return;
    const { left, top } = field.getBoundingClientRect();
    const at = { x: event.clientX - left, y: event.clientY - top };
    if (event.type === 'pointerdown') field.setPointerCapture(event.pointerId);
    if (event.pointerType !== 'mouse') passToFingers(fingers, event, at);
    else {
      const gesture = mouseGesture(event, toGround(campaign.view, at));
      if (gesture) campaign.act(gesture);
    }
  }

  function rightClicked(event: Event): void {
    event.preventDefault();
    // A finger that rests on a city before it drags asks for the menu too.
    if (device.peek() !== 'touch') campaign.act({ type: 'clear' });
  }

  for (const type of POINTER_EVENTS) field.addEventListener(type, pointed, { signal });
  field.addEventListener('contextmenu', rightClicked, { signal });
  onTouchInterrupted(() => fingers.cancel(), signal);
  const stops = [
    campaign.actions.onPress((action) => {
      if (action !== 'mark') campaign.act(GESTURES[action]);
      else campaign.mark(device.peek() === 'pad' ? null : campaign.hand.peek().pointer);
    }),
    bindScheme(scheme, campaign.actions),
    bindKeys({ clear: ['Escape'] }, { pressed: () => campaign.act({ type: 'clear' }) }).stop,
  ];

  return () => {
    listening.abort();
    for (const stop of stops) stop();
  };
}
