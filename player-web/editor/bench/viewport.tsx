// A window on the map. The wheel zooms, and the middle button, Space or two fingers pan. Every other
// press is the workspace's, in map units.

import './viewport.css';
import { Maximize, ZoomIn, ZoomOut } from 'lucide-preact';
import type { ComponentChildren, JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { watchSize } from '#web/stage/size.ts';
import { text } from '../text.ts';
import type { Camera, Point } from './camera.ts';
import { type Drag, followDrag, pixelIn } from './drag.ts';
import { usePanning } from './panning.ts';
import { useShortcuts } from './shortcuts.ts';
import { ToolButton } from './tools.tsx';

const ZOOM_STEP = 1.4;

export interface MapPointer extends Point {
  readonly shift: boolean;
  readonly alt: boolean;
  /** The right button. */
  readonly secondary: boolean;
}

interface ViewportProps {
  readonly camera: Camera;
  /** A CSS cursor. */
  readonly cursor?: string;
  /** A hint or a button that lies over the map's top left corner. */
  readonly corner?: ComponentChildren;
  /** Returns what to do with the rest of the drag, or `pan` to move the map with it. */
  onPress(at: MapPointer): Drag<MapPointer> | 'pan' | undefined;
  /** Null when the pointer leaves. */
  onHover?(at: MapPointer | null): void;
  /** They fill it, and draw the map as `camera.framing` says. */
  readonly children: ComponentChildren;
}

function ZoomButtons({ camera }: { readonly camera: Camera }): JSX.Element {
  const words = text().view;
  const zoomIn = (): void => camera.zoomBy(ZOOM_STEP);
  const zoomOut = (): void => camera.zoomBy(1 / ZOOM_STEP);
  const fit = (): void => camera.fit();
  useShortcuts({ '+': zoomIn, '=': zoomIn, '-': zoomOut, '0': fit });
  return (
    <div class="viewport-zoom">
      <ToolButton icon={ZoomOut} label={words.zoomOut} shortcut="-" onClick={zoomOut} />
      <span>{words.zoom(Math.round(camera.zoom.value * 100))}</span>
      <ToolButton icon={ZoomIn} label={words.zoomIn} shortcut="+" onClick={zoomIn} />
      <ToolButton icon={Maximize} label={words.fit} shortcut="0" onClick={fit} />
    </div>
  );
}

export function Viewport({ camera, cursor, corner, onPress, onHover, children }: ViewportProps): JSX.Element {
  const surface = useRef<HTMLDivElement>(null);
  const panning = usePanning(surface, camera);

  useLayoutEffect(() => {
    if (!surface.current) return undefined;
    return watchSize(surface.current, (size) => {
      camera.screen.value = size;
    });
  }, [camera]);

  function locate(element: Element, event: PointerEvent, press = event): MapPointer {
    const point = camera.toMap(pixelIn(element, event));
    return { ...point, shift: event.shiftKey, alt: event.altKey, secondary: press.button === 2 };
  }

  function pressed(element: HTMLElement, press: PointerEvent): void {
    if (!press.isPrimary) return;
    // A field that is being typed in settles first, while what it is about is still selected.
    if (document.activeElement instanceof HTMLInputElement) document.activeElement.blur();
    const drag = press.button === 1 || panning.spaceHeld ? 'pan' : onPress(locate(element, press));
    if (drag === 'pan') panning.follow(press);
    else if (drag) {
      followDrag(press, {
        move: (event) => drag.move?.(locate(element, event, press)),
        end: (event) => drag.end?.(locate(element, event, press)),
        cancel: () => drag.cancel?.(),
      });
    }
  }

  return (
    <div class="viewport">
      <div
        ref={surface}
        class="viewport-surface"
        role="application"
        aria-label={text().view.map}
        // biome-ignore lint/a11y/noNoninteractiveTabindex: an application takes the focus, for its keys
        tabIndex={0}
        style={{ cursor: panning.cursor ?? cursor }}
        onPointerDown={(event) => pressed(event.currentTarget, event)}
        onPointerMove={(event) => onHover?.(locate(event.currentTarget, event))}
        onPointerLeave={() => onHover?.(null)}
        onContextMenu={(event) => event.preventDefault()}
      >
        {children}
      </div>
      <div class="viewport-corner">{corner}</div>
      <ZoomButtons camera={camera} />
    </div>
  );
}
