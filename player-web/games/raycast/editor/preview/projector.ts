// Keeps a canvas showing what the camera sees. One picture is ordered at a time, and only after a change.

import type { ReadonlySignal } from '@preact/signals';
import type { RaycastMap } from '#common/games/raycast/map.ts';
import type { Pose } from '../../bearing.ts';
import type { Order } from './order.ts';

export interface Subject {
  readonly map: ReadonlySignal<RaycastMap>;
  readonly pose: ReadonlySignal<Pose>;
}

/** Returns the way to stop. */
export function project(canvas: HTMLCanvasElement, { map, pose }: Subject, failed: () => void): () => void {
  const worker = new Worker(new URL('./studio.worker.ts', import.meta.url), { type: 'module' });
  let sentMap: RaycastMap | undefined;
  let state: 'idle' | 'drawing' | 'behind' = 'idle';

  function order(): void {
    const changed = map.peek() === sentMap ? undefined : map.peek();
    sentMap = map.peek();
    state = 'drawing';
    worker.postMessage({ map: changed, pose: pose.peek() } satisfies Order);
  }

  worker.addEventListener('error', failed);
  worker.addEventListener('message', ({ data }: MessageEvent<Uint32Array<ArrayBuffer>>) => {
    canvas
      .getContext('2d')
      ?.putImageData(new ImageData(new Uint8ClampedArray(data.buffer), canvas.width), 0, 0);
    if (state === 'behind') order();
    else state = 'idle';
  });

  const notice = (): void => {
    if (state === 'idle') order();
    else state = 'behind';
  };
  const stops = [map.subscribe(notice), pose.subscribe(notice)];
  return () => {
    for (const stop of stops) stop();
    worker.terminate();
  };
}
