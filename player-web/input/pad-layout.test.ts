import { expect, it } from 'vitest';
import { readPad } from './pad-layout.ts';

function read(axes: number[], values: Record<number, number> = {}): object {
  const buttons = Array.from({ length: 17 }, (_, index) => values[index] ?? 0).map((value) => ({
    value,
    pressed: value > 0,
    touched: false,
  }));
  return Object.fromEntries(readPad({ axes, buttons }));
}

it('reads nothing from worn sticks and a finger that rests on a trigger', () => {
  expect(read([0.15, -0.15, -0.2, 0.05], { 7: 0.15 })).toEqual({});
});

it('rises from the dead zone without a jump, and is full before the rim', () => {
  expect(read([0.23, 0, 0, -0.95])).toEqual({ 'Left right': expect.closeTo(0.014), 'Right up': 1 });
});

it('takes a slightly crooked push as straight, and a diagonal one as both ways', () => {
  expect(Object.keys(read([0.1, -1, -0.7, 0.7]))).toEqual(['Left up', 'Right down', 'Right left']);
});

it('names the buttons, and copes with a pad that lacks axes', () => {
  expect(read([], { 0: 1, 7: 0.6, 9: 1, 15: 1 })).toEqual({ A: 1, RT: 1, Start: 1, 'Pad right': 1 });
});
