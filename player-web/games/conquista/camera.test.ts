import fc from 'fast-check';
import { expect, test } from 'vitest';
import { type Layout, toGround } from './board.ts';
import { pulled } from './camera.ts';

const WHOLE: Layout = { x: -100, y: -50, width: 800, height: 1600, zoom: 0.5 };
const points = fc.record({ x: fc.integer({ min: -50, max: 450 }), y: fc.integer({ min: -50, max: 850 }) });

test('the ground that is pinched stays under the fingers', () => {
  const [from, to] = [
    { x: 200, y: 300 },
    { x: 180, y: 340 },
  ];
  const view = pulled(WHOLE, WHOLE, from, to, 2);
  expect(view.zoom).toBe(1);
  expect(toGround(view, to)).toEqual(toGround(WHOLE, from));
});

test('no pinching or panning shows ground beyond the whole', () => {
  const pulls = fc.array(fc.tuple(points, points, fc.double({ min: 0.1, max: 10, noNaN: true })));
  const property = fc.property(pulls, (all) => {
    const { x, y, width, height } = all.reduce((view, pull) => pulled(WHOLE, view, ...pull), WHOLE);
    expect(Math.min(x + 100, y + 50, 700 - x - width, 1550 - y - height)).toBeGreaterThan(-1e-9);
  });
  fc.assert(property, { seed: 1 });
});
