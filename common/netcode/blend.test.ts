import { expect, it } from 'vitest';
import { fixed, int, list, struct } from '#common/sync/fields.ts';
import { blend } from './blend.ts';
import { rememberTick, rewind } from './rewind.ts';

const unit = struct({
  id: int,
  x: fixed(8, 'linear'),
  angle: fixed(8, 'angle'),
  hits: int,
  life: fixed(1, 'cut'),
});
const units = list(unit, 'id');
const at = (x: number, changes = {}) => ({ id: 1, x, angle: 0, hits: 0, life: 0, ...changes });

it('moves what moves, turns the short way, and holds the rest', () => {
  const between = blend(unit, at(0, { angle: 350 }), at(8, { angle: 30, hits: 1 }), 0.5);
  expect(between).toEqual(at(4, { angle: 10 }));
});

it('does not glide across a cut', () => {
  expect(blend(unit, at(0), at(80, { life: 1 }), 0.9)).toEqual(at(0));
});

it('follows items by their key, and leaves one that is about to go', () => {
  const from = [at(0, { id: 7 }), at(0)];
  expect(blend(units, from, [at(4), at(9, { id: 8 })], 0.5)).toEqual([at(0, { id: 7 }), at(2)]);
});

it('rewinds to a fraction of a tick, and no further than it remembers', () => {
  const past = [];
  for (let tick = 0; tick < 100; tick++) rememberTick(past, at(tick), 30);
  expect([0, 1, 2.25, 10.5, 50].map((lag) => rewind(unit, past, lag)?.x)).toEqual([
    undefined,
    99,
    97.75,
    89.5,
    89,
  ]);
});
