// Follows one pointer from its press to its release, wherever it goes meanwhile.

import type { Camera, Point } from './camera.ts';

export interface Drag<At> {
  move?(at: At): void;
  end?(at: At): void;
  /** By Escape, a second finger, or the window losing the pointer. */
  cancel?(): void;
}

export function followDrag(press: PointerEvent, drag: Drag<PointerEvent>): void {
  const following = new AbortController();
  const options = { signal: following.signal, capture: true };
  const same = (event: PointerEvent): boolean => event.pointerId === press.pointerId;

  function cancel(): void {
    following.abort();
    drag.cancel?.();
  }

  function end(event: PointerEvent): void {
    following.abort();
    drag.end?.(event);
  }

  function backOut(event: KeyboardEvent): void {
    event.stopPropagation();
    cancel();
  }

  addEventListener('pointermove', (event) => same(event) && drag.move?.(event), options);
  addEventListener('pointerup', (event) => same(event) && end(event), options);
  addEventListener('pointercancel', (event) => same(event) && cancel(), options);
  addEventListener('pointerdown', cancel, options);
  addEventListener('keydown', (event) => event.key === 'Escape' && backOut(event), options);
  addEventListener('blur', cancel, { signal: following.signal });
}

/** CSS pixels from the element's corner. */
export function pixelIn(element: Element, { clientX, clientY }: MouseEvent): Point {
  const { left, top } = element.getBoundingClientRect();
  return { x: clientX - left, y: clientY - top };
}

export interface Cargo {
  /** Where over the map it is being carried, or null when it is elsewhere or has been let go. */
  over(point: Point | null): void;
  drop(point: Point): void;
}

/** Carries something from a palette's button, on which `press` fell, onto the viewport. */
export function carry(press: PointerEvent, camera: Camera, cargo: Cargo): void {
  if (press.button !== 0) return;
  function locate(event: PointerEvent): Point | null {
    const surface = document.elementFromPoint(event.clientX, event.clientY)?.closest('.viewport-surface');
    return surface ? camera.toMap(pixelIn(surface, event)) : null;
  }
  followDrag(press, {
    move: (event) => cargo.over(locate(event)),
    end(event): void {
      const point = locate(event);
      cargo.over(null);
      if (point) cargo.drop(point);
    },
    cancel: () => cargo.over(null),
  });
}
