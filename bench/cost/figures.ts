// Medians, ranges and percentiles, and how they are written.

export interface Spread {
  readonly median: number;
  readonly min: number;
  readonly max: number;
}

/** By nearest rank. NaN when there are no values. */
export function percentile(values: readonly number[], share: number): number {
  return values.toSorted((a, b) => a - b)[Math.ceil(share * values.length) - 1] ?? Number.NaN;
}

export function spread(values: readonly number[]): Spread {
  const sorted = values.toSorted((a, b) => a - b);
  const middle = (sorted.length - 1) / 2;
  const at = (index: number): number => sorted.at(index) ?? Number.NaN;
  return { median: (at(Math.floor(middle)) + at(Math.ceil(middle))) / 2, min: at(0), max: at(-1) };
}

export function formatSpread({ median, min, max }: Spread, digits: number): string {
  const range = min === max ? '' : ` (${min.toFixed(digits)} to ${max.toFixed(digits)})`;
  return median.toFixed(digits) + range;
}

export function formatTable(rows: readonly (readonly string[])[]): string {
  const width = (column: number): number => Math.max(...rows.map((row) => row[column]?.length ?? 0));
  const line = (row: readonly string[]): string => row.map((cell, at) => cell.padEnd(width(at))).join('   ');
  return rows.map((row) => `  ${line(row).trimEnd()}`).join('\n');
}
