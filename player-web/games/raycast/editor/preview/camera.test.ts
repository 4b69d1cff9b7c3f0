import { expect, test } from 'vitest';
import { mapOf } from '../grid/testing/maps.ts';
import { firstPose, walked } from './camera.ts';

const HALL = mapOf('XXXXXXX', 'X@.L.XX', 'XXXXXXX');

test('the camera begins on a spawn point facing the middle, or in the middle', () => {
  expect(firstPose(HALL)).toEqual({ x: 1.5, y: 1.5, angle: 0 });
  expect(firstPose(mapOf('....', '....'))).toMatchObject({ x: 2, y: 1 });
});

test('it passes a locked door, and stops at a wall', () => {
  expect(walked(HALL, firstPose(HALL), 9)).toEqual({ x: 4.75, y: 1.5, angle: 0 });
  expect(walked(HALL, firstPose(HALL), -9).x).toBe(1.25);
});

test('it walks out of a wall, but not off the map', () => {
  const buried = { x: 6.5, y: 1.5, angle: 180 };
  expect(walked(HALL, buried, 3).x).toBeCloseTo(3.5, 1);
  expect(walked(HALL, buried, -3).x).toBe(6.75);
});
