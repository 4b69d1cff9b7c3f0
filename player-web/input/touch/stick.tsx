// An on-screen stick. Its middle is wherever the thumb lands, so landing alone moves nothing.

import './touch.css';
import type { ComponentChildren, JSX } from 'preact';
import type { Actions } from '../actions.ts';
import { leanOf, WAYS, type Way } from '../lean.ts';
import { type Finger, useFinger } from './finger.ts';

/** CSS pixels from the middle to a full push. */
const THROW = 52;
/** A resting thumb rolls this much. */
const DEAD_ZONE = 0.12;

interface StickProps<Action extends string> {
  readonly actions: Actions<Action>;
  /** Tells the game's sticks apart in its style sheet. */
  readonly name: string;
  readonly label: string;
  /** Without `up` and `down`, it only slides sideways. */
  readonly ways: Readonly<Partial<Record<Way, Action>>>;
  /** Held for as long as the thumb is on it, which makes it a button that also steers. */
  readonly holds?: Action;
  /** What is on the knob. */
  readonly children: ComponentChildren;
}

function draw({ style }: HTMLElement, landed: Finger['landed'] | undefined, x: number, y: number): void {
  const shown = THROW / Math.max(1, Math.hypot(x, y));
  style.setProperty('--ring', `${landed?.x ?? 0}px ${landed?.y ?? 0}px`);
  style.setProperty('--knob', `${x * shown}px ${y * shown}px`);
}

export function TouchStick<Action extends string>(props: StickProps<Action>): JSX.Element {
  const { actions, name, label, ways, holds, children } = props;
  const stick = useFinger<HTMLButtonElement>((finger, self) => {
    const [x, y] = [(finger?.x ?? 0) / THROW, ways.up ? (finger?.y ?? 0) / THROW : 0];
    const lean = leanOf(x, y, DEAD_ZONE);
    for (const way of WAYS) if (ways[way]) actions.feed(self, ways[way], lean[way]);
    if (holds) actions.feed(self, holds, finger ? 1 : 0);
    draw(self, finger?.landed, x, y);
  });
  return (
    <button ref={stick} type="button" class="touch-stick" data-stick={name} aria-label={label}>
      <span class="touch-ring">
        <span class="touch-knob">{children}</span>
      </span>
    </button>
  );
}
