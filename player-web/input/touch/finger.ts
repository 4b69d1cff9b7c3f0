// The one finger that works an on-screen control, from its landing until it lifts or is interrupted.

import type { RefObject } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { onTouchInterrupted } from './interruption.ts';

/** CSS pixels. */
export interface Finger {
  /** Where it landed, from the middle of the control. */
  readonly landed: { readonly x: number; readonly y: number };
  /** How far it has gone since. */
  readonly x: number;
  readonly y: number;
}

function follow(element: HTMLElement, moved: (finger: Finger | undefined) => void): () => void {
  let down: { readonly event: PointerEvent; readonly landed: Finger['landed'] } | undefined;

  function land(event: PointerEvent): void {
    // It takes no focus, and no mouse events follow it.
    event.preventDefault();
    if (down) return;
    const { x, y, width, height } = element.getBoundingClientRect();
    down = { event, landed: { x: event.clientX - x - width / 2, y: event.clientY - y - height / 2 } };
    move(event);
  }

  function move({ pointerId, clientX, clientY }: PointerEvent): void {
    if (pointerId !== down?.event.pointerId) return;
    element.toggleAttribute('data-held', true);
    moved({ landed: down.landed, x: clientX - down.event.clientX, y: clientY - down.event.clientY });
  }

  function letGo(): void {
    down = undefined;
    element.toggleAttribute('data-held', false);
    moved(undefined);
  }

  const lift = ({ pointerId }: PointerEvent): unknown => pointerId === down?.event.pointerId && letGo();
  const listening = new AbortController();
  const { signal } = listening;
  element.addEventListener('pointerdown', land, { signal });
  addEventListener('pointermove', move, { signal });
  addEventListener('pointerup', lift, { signal });
  addEventListener('pointercancel', lift, { signal });
  onTouchInterrupted(letGo, signal);
  return () => {
    listening.abort();
    letGo();
  };
}

/** Give the control the reference that it returns. `moved` gets undefined when there is no finger. */
export function useFinger<Control extends HTMLElement>(
  moved: (finger: Finger | undefined, control: Control) => void,
): RefObject<Control | null> {
  const reference = useRef<Control>(null);
  const latest = useRef(moved);
  latest.current = moved;
  useLayoutEffect(() => {
    const control = reference.current;
    return control ? follow(control, (finger) => latest.current(finger, control)) : undefined;
  }, []);
  return reference;
}
