import { signal } from '@preact/signals';
import { expect, test } from 'vitest';
import { Camera } from './camera.ts';

const MIDDLE = { x: 428, y: 228 };

function fitted(map = signal({ width: 100, height: 50 })): Camera {
  const camera = new Camera(map, 64);
  camera.screen.value = { width: 856, height: 456, ratio: 1 };
  return camera;
}

test('fits the map, and follows its size', () => {
  const map = signal({ width: 100, height: 50 });
  const camera = fitted(map);
  expect(camera.framing.value).toEqual({ x: 28, y: 28, scale: 8 });
  map.value = { width: 100, height: 100 };
  expect(camera.framing.value).toEqual({ x: 228, y: 28, scale: 4 });
});

test('zooms about a pixel, no further than its limit', () => {
  const camera = fitted();
  const pixel = { x: 108, y: 68 };
  camera.zoomBy(1000, pixel);
  expect(camera.framing.value.scale).toBe(64);
  expect(camera.toMap(pixel)).toEqual({ x: 10, y: 5 });
});

test('never loses the map', () => {
  const camera = fitted();
  camera.pan({ x: 1e6, y: -1e6 });
  const corner = camera.toMap({ x: 856, y: 0 });
  expect(corner).toEqual({ x: 7, y: 43 });
});

test('moves to a point only when it is out of sight or too small', () => {
  const camera = fitted();
  camera.reveal({ x: 10, y: 10 });
  expect(camera.toMap(MIDDLE)).toEqual({ x: 50, y: 25 });
  camera.reveal({ x: 10, y: 10 }, 16);
  expect(camera.toMap(MIDDLE)).toEqual({ x: 10, y: 10 });
});
