import { describe, expect, it } from 'vitest';
import { bakeLight, lightAt } from './light-map.ts';

/** The levels that a lamp at the `i` adds at a place. */
function added(rows: readonly string[], x: number, y: number): number {
  const cells = [...rows.join('')];
  const width = cells.length / rows.length;
  const obstacles = {
    width,
    height: rows.length,
    opaque: Uint8Array.from(cells, (cell) => Number(cell === 'X')),
  };
  const at = cells.indexOf('i');
  const lamp = { x: (at % width) + 0.5, y: Math.floor(at / width) + 0.5, strength: 1 };
  const level = (lit: boolean): number => lightAt(bakeLight(obstacles, lit ? [lamp] : []), x * 256, y * 256);
  return (level(true) - level(false)) / 256;
}

describe('a lamp', () => {
  it('makes a pool that fades evenly all round', () => {
    const rows = ['.........', '.........', '....i....', '.........', '.........'];
    const ring = [added(rows, 3.5, 2.5), added(rows, 5.5, 2.5), added(rows, 4.5, 1.5), added(rows, 4.5, 3.5)];
    expect(new Set(ring).size).toBe(1);
    expect(added(rows, 4.5, 2.5)).toBeGreaterThan(added(rows, 5.5, 2.5));
    expect(added(rows, 5.5, 2.5)).toBeGreaterThan(added(rows, 6.5, 2.5));
    expect(added(rows, 8.5, 2.5)).toBe(0);
  });

  it('lights the near face of a wall, and not the far one', () => {
    const rows = ['.X..', 'iX..', '.X..'];
    expect(added(rows, 1, 1.5)).toBeGreaterThan(20);
    expect(added(rows, 2, 1.5)).toBe(0);
    expect(added(rows, 2, 1)).toBe(0);
  });

  it('does not shine between walls that touch at a corner', () => {
    expect(added(['iX.', 'X..', '...'], 1.25, 1.25)).toBe(0);
  });
});
