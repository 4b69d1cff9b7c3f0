// The map in first person, and the ways to walk its camera: keys, buttons, or a drag of the picture.

import './preview.css';
import { useComputed } from '@preact/signals';
import { ArrowDown, ArrowUp, RotateCcw, RotateCw } from 'lucide-preact';
import type { JSX } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { bindKeys, followDrag, Panel, ToolButton, withCaps } from 'sala/page';
import { isOneOf, tileAt, WALLS } from '#common/games/raycast/map.ts';
import { WALK_SPEED } from '#common/games/raycast/tuning.ts';
import { cellUnder, type Easel, type EaselProps } from '../easel/easel.ts';
import { text } from '../text.ts';
import { walked } from './camera.ts';
import { PICTURE } from './order.ts';
import { project } from './projector.ts';

const KEYS = { forward: ['KeyW'], back: ['KeyS'], left: ['KeyA'], right: ['KeyD'] } as const;
const BUTTONS = [
  { way: 'left', icon: RotateCcw, key: 'A', cells: 0, degrees: 45 },
  { way: 'forward', icon: ArrowUp, key: 'W', cells: 1, degrees: 0 },
  { way: 'back', icon: ArrowDown, key: 'S', cells: -1, degrees: 0 },
  { way: 'right', icon: RotateCw, key: 'D', cells: 0, degrees: -45 },
] as const;
const DEGREES_A_SECOND = 150;
/** For each CSS pixel that the picture is dragged. */
const DRAGGED = { cells: 0.03, degrees: 0.5 } as const;
/** Seconds. A frame that comes later than this does not make the camera leap. */
const LONGEST_FRAME = 0.1;

/** `degrees` are to the left. */
function steer(easel: Easel, cells: number, degrees: number): void {
  const pose = easel.pose.peek();
  easel.stand(walked(easel.document.settled.peek(), { ...pose, angle: pose.angle + degrees }, cells));
}

/** Frames run only while a key is held. Returns the way to stop. */
function bindWalking(easel: Easel): () => void {
  let frame: number | undefined;
  const keys = bindKeys(KEYS, {
    pressed(): void {
      if (frame === undefined) next();
    },
  });

  function next(): void {
    const before = performance.now();
    frame = requestAnimationFrame(() => {
      const seconds = Math.min(LONGEST_FRAME, (performance.now() - before) / 1000);
      const ahead = Number(keys.held('forward')) - Number(keys.held('back'));
      const left = Number(keys.held('left')) - Number(keys.held('right'));
      if (ahead || left) steer(easel, ahead * WALK_SPEED * seconds, left * DEGREES_A_SECOND * seconds);
      frame = undefined;
      if (BUTTONS.some(({ way }) => keys.held(way))) next();
    });
  }
  return keys.stop;
}

function dragPicture(easel: Easel, press: PointerEvent): void {
  let last = press;
  followDrag(press, {
    move(event): void {
      steer(
        easel,
        (last.clientY - event.clientY) * DRAGGED.cells,
        (last.clientX - event.clientX) * DRAGGED.degrees,
      );
      last = event;
    },
  });
}

export function Preview({ easel }: EaselProps): JSX.Element {
  const words = text().preview;
  const canvas = useRef<HTMLCanvasElement>(null);
  const [failed, setFailed] = useState(false);
  const buried = useComputed(() => {
    const { row, column } = cellUnder(easel.pose.value);
    return isOneOf(WALLS, tileAt(easel.document.settled.value, row, column));
  });
  useLayoutEffect(() => bindWalking(easel), [easel]);
  useLayoutEffect(() => {
    const subject = { map: easel.document.settled, pose: easel.pose };
    return canvas.current ? project(canvas.current, subject, () => setFailed(true)) : undefined;
  }, [easel]);

  const buttons = BUTTONS.map(({ way, icon, key, cells, degrees }) => (
    <ToolButton
      key={way}
      icon={icon}
      label={words[way]}
      shortcut={key}
      onClick={() => steer(easel, cells, degrees)}
    />
  ));
  return (
    <Panel title={words.title} aside={<div class="raycast-steering">{buttons}</div>}>
      <div class="raycast-preview">
        <canvas
          ref={canvas}
          {...PICTURE}
          role="img"
          aria-label={words.picture}
          onPointerDown={(press) => dragPicture(easel, press)}
        />
        {(failed || buried.value) && <p>{failed ? words.failed : words.buried}</p>}
      </div>
      <p class="hint">{withCaps(words.hint)}</p>
    </Panel>
  );
}
