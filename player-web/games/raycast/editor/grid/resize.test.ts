import fc from 'fast-check';
import { expect, test } from 'vitest';
import type { RaycastMap } from '#common/games/raycast/map.ts';
import { checkMap } from '#common/games/raycast/map-checks.ts';
import { lossOf, newMap, resize } from './resize.ts';
import { anyMap, anySide, mapOf, SEEDED } from './testing/maps.ts';

const TOP_LEFT = { across: 0, down: 0 };
const ROOM = mapOf('BBBBB', 'B@.kB', 'B..XB', 'BBBBB');

const share = fc.constantFrom(0, 0.5, 1);
const anyResizing = fc.record({
  width: anySide,
  height: anySide,
  anchor: fc.record({ across: share, down: share }),
  walled: fc.boolean(),
});

function count({ rows }: RaycastMap, symbols: RegExp): number {
  return rows.join('').match(symbols)?.length ?? 0;
}

test('a new map passes every check', () => {
  expect(checkMap(newMap('New'))).toEqual([]);
});

test('the outer wall follows the edge, or stays where it was', () => {
  const wider = { width: 7, height: 4, anchor: TOP_LEFT };
  expect(resize(ROOM, { ...wider, walled: true }).rows).toEqual(['BBBBBBB', 'B@.k..B', 'B..X..B', 'BBBBBBB']);
  expect(resize(ROOM, { ...wider, walled: false }).rows).toEqual([
    'BBBBB..',
    'B@.kB..',
    'B..XB..',
    'BBBBB..',
  ]);
});

test('an outer wall that follows the edge is no loss', () => {
  const narrower = { width: 3, height: 4, anchor: TOP_LEFT };
  expect(lossOf(ROOM, { ...narrower, walled: true })).toEqual({ walls: 1, things: 1 });
  expect(lossOf(ROOM, { ...narrower, walled: false })).toEqual({ walls: 7, things: 1 });
});

test('a resized map has the size asked for, and lacks just what was said to be lost', () => {
  fc.assert(
    fc.property(anyMap, anyResizing, (map, resizing) => {
      const [resized, loss] = [resize(map, resizing), lossOf(map, resizing)];
      const { width, height, walled } = resizing;
      expect(resized).toMatchObject({ name: map.name, width, height });
      expect(resized.rows.map((row) => row.length)).toEqual(new Array(height).fill(width));
      expect(count(map, /[Dk@]/g) - count(resized, /[Dk@]/g)).toBe(loss.things);
      if (!walled) expect(count(map, /[XB]/g) - count(resized, /[XB]/g)).toBe(loss.walls);
    }),
    SEEDED,
  );
});

test('growing and shrinking back about the same anchor changes nothing', () => {
  fc.assert(
    fc.property(anyMap, anyResizing, (map, { width, height, anchor }) => {
      const grown = resize(map, {
        width: map.width + width,
        height: map.height + height,
        anchor,
        walled: false,
      });
      expect(resize(grown, { width: map.width, height: map.height, anchor, walled: false })).toEqual(map);
    }),
    SEEDED,
  );
});
