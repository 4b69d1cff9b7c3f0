import fc from 'fast-check';
import { expect, test } from 'vitest';
import type { RaycastMap } from '#common/games/raycast/map.ts';
import { paint, solid } from '../grid/edits.ts';
import { anyCell, anyMap, anyTile, mapOf, SEEDED } from '../grid/testing/maps.ts';
import { lookAt, lookOf, UPRIGHT } from './looks.ts';
import { Mosaic, type Placement } from './mosaic.ts';

const SIDE = 24;

/** Its stamps are of one colour, which is their look plus one. */
function plainMosaic(side = SIDE): { mosaic: Mosaic; pixels: Uint32Array; stamped: number[] } {
  const [pixels, stamped] = [new Uint32Array(side * side), [] as number[]];
  const mosaic = new Mosaic(pixels, side, (size) => ({
    size,
    of(look: number): Uint32Array {
      stamped.push(look);
      return new Uint32Array(size * size).fill(look + 1);
    },
  }));
  return { mosaic, pixels, stamped };
}

/** Each pixel shows the cell under its middle. */
function expectedPixels(map: RaycastMap, { x, y, scale }: Placement): number[] {
  return Array.from({ length: SIDE * SIDE }, (_, at) => {
    const row = Math.floor((Math.floor(at / SIDE) + 0.499 - y) / scale);
    const column = Math.floor(((at % SIDE) + 0.499 - x) / scale);
    return map.rows[row]?.[column] === undefined ? 0 : lookAt(map, row, column) + 1;
  });
}

test('after any edit every pixel is right, and those that changed are in the box', () => {
  const eighths = (min: number, max: number): fc.Arbitrary<number> =>
    fc.integer({ min, max }).map((n) => n / 8);
  const anyPlacement = fc.record({ x: eighths(-60, 60), y: eighths(-60, 60), scale: eighths(6, 50) });
  fc.assert(
    fc.property(anyMap, anyPlacement, fc.array(anyCell), anyTile, (map, placement, cells, tile) => {
      const { mosaic, pixels } = plainMosaic();
      mosaic.draw(map, { x: 0, y: 0, scale: 3 });
      mosaic.draw(map, placement);
      const shown = [...pixels];
      const edited = paint(map, cells, tile);
      const box = mosaic.draw(edited, placement);
      for (let y = box?.top ?? 0; box && y < box.bottom; y++) {
        for (let x = box.left; x < box.right; x++) shown[y * SIDE + x] = pixels[y * SIDE + x] ?? 0;
      }
      expect(shown.join()).toBe(expectedPixels(edited, placement).join());
    }),
    SEEDED,
  );
});

test('on the largest map only what is in sight is drawn, and then only what is round a change', () => {
  const map = { name: 'Large', ...solid({ width: 256, height: 256 }, 'floor') };
  const placement = { x: -401, y: -401, scale: 4 };
  const { mosaic, stamped } = plainMosaic(40);
  mosaic.draw(map, placement);
  expect(stamped.splice(0)).toHaveLength(11 * 11);
  expect(mosaic.draw(map, placement)).toBeUndefined();
  mosaic.draw(paint(map, [{ row: 105, column: 105 }], 'grey_wall'), placement);
  expect(stamped).toHaveLength(3 * 3);
});

test('a door turns to span its walls, and a secret wall passes for them', () => {
  const map = mapOf('.....', '.X.W.', '.D.S.', '.XDW.', '.....');
  expect(lookAt(map, 2, 1)).toBe(lookOf('door', UPRIGHT));
  expect(lookAt(map, 3, 2)).toBe(lookOf('door'));
  expect(lookAt(map, 2, 3)).toBe(lookOf('secret_wall', 2));
});
