// The map in its viewport, and the pointer's way to the tools.

import './map-view.css';
import { effect, useComputed } from '@preact/signals';
import type { ComponentChildren, JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { canvasSize, type Drag, type MapPointer, Viewport } from 'sala/page';
import { cellUnder, type Easel, type EaselProps } from '../easel/easel.ts';
import { press } from '../easel/gestures.ts';
import { useKeys } from '../easel/keys.ts';
import { contains, sameCell } from '../grid/shapes.ts';
import { Mosaic } from '../mosaic/mosaic.ts';
import { createStamps } from '../mosaic/stamps.ts';

/** Returns the way to stop. */
function keepDrawn(canvas: HTMLCanvasElement, { camera, document }: Easel): () => void {
  return effect(() => {
    const screen = camera.screen.value;
    const { width, height } = Object.assign(canvas, canvasSize(screen));
    const image = new ImageData(Math.max(1, width), Math.max(1, height));
    const mosaic = new Mosaic(new Uint32Array(image.data.buffer), image.width, createStamps);
    const { ratio } = screen;
    return effect(() => {
      const { x, y, scale } = camera.framing.value;
      const box = mosaic.draw(document.map.value, { x: x * ratio, y: y * ratio, scale: scale * ratio });
      if (!box) return;
      const { left, top, right, bottom } = box;
      canvas.getContext('2d')?.putImageData(image, 0, 0, left, top, right - left, bottom - top);
    });
  });
}

function follow(easel: Easel, start: MapPointer): Drag<MapPointer> | undefined {
  let last = cellUnder(start);
  const drag = press(easel, last, start);
  if (!drag) return undefined;
  return {
    move(at): void {
      const cell = cellUnder(at);
      if (!sameCell(cell, last)) drag.move?.(cell);
      last = cell;
    },
    end: () => drag.end?.(last),
    cancel: drag.cancel,
  };
}

export function MapView({
  easel,
  children,
}: EaselProps & { readonly children: ComponentChildren }): JSX.Element {
  const canvas = useRef<HTMLCanvasElement>(null);
  const overSelection = useComputed(() => {
    const [area, cell] = [easel.selection.area.value, easel.cursor.value];
    return area !== null && cell !== null && contains(area, cell);
  });
  useLayoutEffect(() => (canvas.current ? keepDrawn(canvas.current, easel) : undefined), [easel]);
  useKeys(easel, canvas);
  return (
    <Viewport
      camera={easel.camera}
      cursor={overSelection.value ? 'move' : 'crosshair'}
      onPress={(at) => follow(easel, at)}
      onHover={(at) => easel.pointAt(at && cellUnder(at))}
    >
      <canvas ref={canvas} class="raycast-mosaic" />
      {children}
    </Viewport>
  );
}
