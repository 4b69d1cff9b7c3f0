// The mouse as a first-person game wants it: captured by a click, and let go for a dialog.

import { dialogIsOpen, onAttentionLost } from './attention.ts';
import { device } from './device.ts';

export type MouseButton = 'left' | 'right';

export interface MouseListener {
  locked(locked: boolean): void;
  /** In the mouse's own counts, to the right. */
  moved(across: number): void;
  pressed(button: MouseButton): void;
  released(button: MouseButton): void;
  /** 1 for a notch toward the hand, and -1 for one away. */
  wheeled(step: 1 | -1): void;
}

const BUTTONS: Readonly<Record<number, MouseButton>> = { 0: 'left', 2: 'right' };
/** A touchpad makes dozens of wheel events of one stroke. */
const WHEEL_REST_MS = 140;

/** A browser refuses for a moment after Escape, which is no error: the next click asks again. */
async function requestLock(element: Element): Promise<void> {
  try {
    await element.requestPointerLock({ unadjustedMovement: true });
  } catch (refusal) {
    // Not every system can leave out its own acceleration.
    if (refusal instanceof DOMException && refusal.name === 'NotSupportedError') {
      await element.requestPointerLock()?.catch(() => undefined);
    }
  }
}

/** The click that captures the mouse is not passed on. Returns the way to stop, which lets it go. */
export function captureMouse(element: HTMLElement, listener: MouseListener): () => void {
  const down = new Set<MouseButton>();
  const isLocked = (): boolean => document.pointerLockElement === element;
  let wheeledAt = Number.NEGATIVE_INFINITY;

  /** The answer takes a moment, in which the round may end or a dialog open. */
  async function capture(): Promise<void> {
    await requestLock(element);
    if (signal.aborted || dialogIsOpen()) letGo();
  }

  function press(event: MouseEvent): void {
    const button = BUTTONS[event.button];
    if (!isLocked()) {
      // A tap is followed by the events of a click.
      if (button === 'left' && device.peek() !== 'touch') void capture();
    } else if (button && !down.has(button)) {
      down.add(button);
      listener.pressed(button);
    }
  }

  function release(button: MouseButton | undefined): void {
    if (button && down.delete(button)) listener.released(button);
  }

  function wheel(event: WheelEvent): void {
    if (!isLocked()) return;
    event.preventDefault();
    if (event.deltaY === 0 || event.timeStamp - wheeledAt < WHEEL_REST_MS) return;
    wheeledAt = event.timeStamp;
    listener.wheeled(event.deltaY > 0 ? 1 : -1);
  }

  function releaseAll(): void {
    for (const button of down) release(button);
  }

  function letGo(): void {
    releaseAll();
    if (isLocked()) document.exitPointerLock();
  }

  function lockChanged(): void {
    if (!isLocked()) letGo();
    listener.locked(isLocked());
  }

  const listening = new AbortController();
  const { signal } = listening;
  element.addEventListener('mousedown', press, { signal });
  element.addEventListener('mousemove', (event) => isLocked() && listener.moved(event.movementX), { signal });
  element.addEventListener('wheel', wheel, { signal, passive: false });
  element.addEventListener('contextmenu', (event) => event.preventDefault(), { signal });
  addEventListener('mouseup', (event) => release(BUTTONS[event.button]), { signal });
  // Chat stops the firing but leaves the mouse captured, so that play goes on without a click.
  onAttentionLost(releaseAll, signal);
  addEventListener('blur', letGo, { signal });
  // Most browsers do this themselves, and keep the key from the page.
  addEventListener('keydown', ({ code }) => code === 'Escape' && letGo(), { signal });
  addEventListener('focusin', () => dialogIsOpen() && letGo(), { signal });
  document.addEventListener('pointerlockchange', lockChanged, { signal });

  return () => {
    listening.abort();
    letGo();
  };
}
