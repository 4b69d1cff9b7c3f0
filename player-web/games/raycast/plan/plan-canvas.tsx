// A sharp canvas that fills its parent, and is painted again whenever a signal that it read has changed.

import { effect } from '@preact/signals';
import type { JSX } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import { canvasSize, watchSize } from 'sala/page';
import './plan-canvas.css';

/** `ratio` is the canvas pixels to a CSS pixel. */
export type Painter = (context: CanvasRenderingContext2D, ratio: number) => void;

export function PlanCanvas({
  label,
  paint,
}: {
  readonly label: string;
  readonly paint: Painter;
}): JSX.Element {
  const canvas = useRef<HTMLCanvasElement>(null);
  useEffect(() => {
    const element = canvas.current;
    const context = element?.getContext('2d');
    if (!element?.parentElement || !context) return;
    let stopPainting: (() => void) | undefined;
    const stopWatching = watchSize(element.parentElement, (size) => {
      stopPainting?.();
      Object.assign(element, canvasSize(size));
      stopPainting = effect(() => paint(context, size.ratio));
    });
    return () => {
      stopWatching();
      stopPainting?.();
    };
  }, [paint]);
  return (
    <div class="raycast-plan" role="img" aria-label={label}>
      <canvas ref={canvas} />
    </div>
  );
}
