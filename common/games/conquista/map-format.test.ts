import { expect, test } from 'vitest';
import { type MapResult, readMap } from '#common/maps/read.ts';
import { conquista } from './game.ts';
import type { ConquistaMap } from './map.ts';

const DUEL = `game: conquista
name: Duel
size: [1200, 900]
cities:            # a city's id is its place in this list
  - { x: 200, y: 450, start: true }
  - { x: 600, y: 450, population: 25, level: 2 }
  - { x: 1000, y: 450, start: true }
`;

function read(text: string): MapResult<ConquistaMap> {
  return readMap([conquista], new TextEncoder().encode(text), 'duel');
}

test('a map loads with its defaults', () => {
  expect(read(DUEL)).toEqual({
    ok: true,
    game: 'conquista',
    map: {
      name: 'Duel',
      width: 1200,
      height: 900,
      cities: [
        { x: 200, y: 450, level: 1, population: null, start: true },
        { x: 600, y: 450, level: 2, population: 25, start: false },
        { x: 1000, y: 450, level: 1, population: null, start: true },
      ],
    },
    facts: { name: 'Duel', seats: 2, width: 1200, height: 900, counts: { cities: 3, starts: 2 } },
    errors: [],
    warnings: [],
  });
});

test.each([
  ['level: 2', 'level: 6', 6, 'level of city 1 must be a whole number from 1 to 5'],
  ['population: 25', 'population: -1', 6, 'population of city 1'],
  ['population', 'populaton', 6, 'unknown key "populaton"'],
  ['x: 1000', 'x: 1201', 7, 'city 2 is at 1201, 450, outside the map of 1200 by 900'],
  ['x: 600, ', '', 6, 'city 1 has no "x"'],
  ['x: 600', 'x: 210', 6, 'city 1 is 10 from city 0'],
  ['start: true', 'start: false', 5, 'at least 2 cities need "start: true"'],
  ['start: true', 'start: maybe', 5, 'must be true or false'],
  ['[1200, 900]', '[1,200, 900]', 3, 'size must be two numbers'],
  ['[1200, 900]', '1200x900', 3, 'size must be a list'],
  ['{ x: 600, y: 450, population: 25, level: 2 }', '[600, 450]', 6, 'city 1 must be a mapping'],
  ['list\n', `list\n${'  - { x: 1, y: 1 }\n'.repeat(98)}`, 5, 'there are 101 cities'],
])('a fault in place of %j is found (case %#)', (before, after, line, cause) => {
  expect(read(DUEL.replace(before, after))).toMatchObject({
    ok: false,
    errors: [{ line, message: expect.stringContaining(cause) }],
  });
});

test('cities that are merely close play, with a warning', () => {
  expect(read(DUEL.replace('x: 600', 'x: 280'))).toMatchObject({
    ok: true,
    warnings: [{ line: 6, column: 5, message: expect.stringContaining('80 from city 0') }],
  });
});
