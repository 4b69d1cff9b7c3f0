// The ways of moving a viewport's camera by hand: the wheel, a drag, and two fingers.

import type { RefObject } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import type { Camera, Point } from './camera.ts';
import { followDrag, pixelIn } from './drag.ts';
import { isTaken } from './shortcuts.ts';

/** Pixels of wheel that double the zoom. A pinch on a touchpad comes as a finer wheel, with Ctrl. */
const DOUBLING = { wheel: 360, pinch: 100 };
const PIXELS_PER_LINE = 32;

interface Panning {
  readonly spaceHeld: boolean;
  readonly cursor: string | undefined;
  follow(press: PointerEvent): void;
}

function listenToWheel(element: HTMLElement, camera: Camera, signal: AbortSignal): void {
  function turned(event: WheelEvent): void {
    event.preventDefault();
    const pixels = event.deltaY * (event.deltaMode === WheelEvent.DOM_DELTA_PIXEL ? 1 : PIXELS_PER_LINE);
    const doublings = -pixels / (event.ctrlKey ? DOUBLING.pinch : DOUBLING.wheel);
    camera.zoomBy(2 ** Math.max(-0.5, Math.min(0.5, doublings)), pixelIn(element, event));
  }
  element.addEventListener('wheel', turned, { signal, passive: false });
}

function listenToFingers(element: HTMLElement, camera: Camera, signal: AbortSignal): void {
  const fingers = new Map<number, Point>();
  const span = (a: Point, b: Point): number => Math.max(1, Math.hypot(a.x - b.x, a.y - b.y));

  function touched(event: PointerEvent): void {
    if (event.pointerType === 'touch') fingers.set(event.pointerId, pixelIn(element, event));
  }

  function moved(event: PointerEvent): void {
    const from = fingers.get(event.pointerId);
    if (!from) return;
    const to = pixelIn(element, event);
    fingers.set(event.pointerId, to);
    const other = [...fingers.values()].find((finger) => finger !== to);
    if (!other) return;
    camera.pan({ x: (to.x - from.x) / 2, y: (to.y - from.y) / 2 });
    camera.zoomBy(span(to, other) / span(from, other), { x: (to.x + other.x) / 2, y: (to.y + other.y) / 2 });
  }

  element.addEventListener('pointerdown', touched, { signal });
  element.addEventListener('pointermove', moved, { signal });
  for (const lift of ['pointerup', 'pointercancel'] as const) {
    addEventListener(lift, ({ pointerId }) => fingers.delete(pointerId), { signal });
  }
}

export function usePanning(surface: RefObject<HTMLElement | null>, camera: Camera): Panning {
  const [spaceHeld, setSpaceHeld] = useState(false);
  const [dragging, setDragging] = useState(false);

  useLayoutEffect(() => {
    const element = surface.current;
    if (!element) return undefined;
    const listening = new AbortController();
    const { signal } = listening;
    // Away from the map, Space still presses the focused button.
    const space = (event: KeyboardEvent): void => {
      if (event.code !== 'Space' || isTaken(event) || !element.matches(':hover, :focus')) return;
      event.preventDefault();
      element.focus();
      setSpaceHeld(true);
    };
    addEventListener('keydown', space, { signal });
    addEventListener('keyup', ({ code }) => code === 'Space' && setSpaceHeld(false), { signal });
    addEventListener('blur', () => setSpaceHeld(false), { signal });
    listenToWheel(element, camera, signal);
    listenToFingers(element, camera, signal);
    return () => listening.abort();
  }, [surface, camera]);

  function follow(press: PointerEvent): void {
    let last = press;
    const stop = (): void => setDragging(false);
    setDragging(true);
    followDrag(press, {
      move(event): void {
        camera.pan({ x: event.clientX - last.clientX, y: event.clientY - last.clientY });
        last = event;
      },
      end: stop,
      cancel: stop,
    });
  }

  return { spaceHeld, cursor: dragging ? 'grabbing' : spaceHeld ? 'grab' : undefined, follow };
}
