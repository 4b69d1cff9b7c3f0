import { describe, expect, it } from 'vitest';
import { Chart } from './chart.ts';

function chartOf(...rows: string[]): Chart {
  return new Chart({ name: 'Test', width: rows[0]?.length ?? 0, height: rows.length, rows });
}

describe('a chart', () => {
  it('is the same with a secret room as with a solid wall', () => {
    const secret = chartOf('BBBBBBB', 'B@.S.4B', 'BBBBBBB');
    const solid = chartOf('BBBBBBB', 'B@.BBBB', 'BBBBBBB');
    expect(secret.floor).toEqual(solid.floor);
    expect(secret.walls()).toEqual(solid.walls());
  });

  it('shows what is behind doors, locked or not', () => {
    expect(chartOf('@D.L4').shows({ x: 4.5, y: 0.5 })).toBe(true);
  });

  it('shows a secret room once its wall has been seen open, and no further one', () => {
    const chart = chartOf('@S4S4');
    chart.discover(0);
    expect(chart.floor.map(({ column }) => column)).toEqual([0, 1, 2]);
  });

  it('shows the room that someone stands in', () => {
    const chart = chartOf('@S.4');
    chart.visit({ x: 2.5, y: 0.5 });
    expect(chart.floor.map(({ column }) => column)).toEqual([0, 2, 3]);
  });
});
