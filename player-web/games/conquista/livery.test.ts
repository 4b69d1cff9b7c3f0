import { expect, test } from 'vitest';
import { DYES } from '#assets/conquista/palette.ts';
import { liveryOf } from './livery.ts';

const SEATS = [0, 1, 2, 3, 4, 5, 6, 7];

test.each([null, ...SEATS])('to viewer %s all sides differ, and keep their emblems', (viewer) => {
  const liveries = SEATS.map((seat) => liveryOf(seat, viewer));
  expect(new Set(liveries.map(({ main }) => main)).size).toBe(8);
  expect(new Set(liveries.map(({ emblem }) => emblem)).size).toBe(8);
  expect(liveries.map(({ emblem }) => emblem)).toEqual(SEATS.map((seat) => liveryOf(seat, null).emblem));
});

test.each(SEATS)('seat %i sees itself in blue', (seat) => {
  expect(liveryOf(seat, seat).main).toBe(DYES.blue.main);
});
