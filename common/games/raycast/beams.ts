// Every cell that some straight line from one cell reaches. The lines of an eighth of the circle are a convex polygon,
// of offset against slope. It is swept outward a column at a time, and each wall that it meets cuts it, so no line is
// missed as it would be between rays.

/** Where a line leaves the first column, and how far it rises in each after that. */
interface Line {
  readonly offset: number;
  readonly slope: number;
}

/** Lines that touch the first cell, and rise by 0 to 1. */
const ALL: readonly Line[] = [
  { offset: 0, slope: 0 },
  { offset: 1, slope: 0 },
  { offset: 2, slope: 1 },
  { offset: 0, slope: 1 },
];
/** A beam that is no wider only grazes a corner. */
const HAIR = 1e-7;

/** Is told of each cell that is reached, as steps from the first, and says whether lines pass through it. */
export type Reach = (right: number, down: number) => boolean;

export function sweep(range: number, reach: Reach): void {
  for (const along of [1, -1]) {
    for (const across of [1, -1]) {
      sweepOctant(range, (column, row) => reach(along * column, across * row));
      sweepOctant(range, (column, row) => reach(across * row, along * column));
    }
  }
}

function sweepOctant(range: number, passes: Reach): void {
  function carry(beam: readonly Line[], column: number): void {
    const [low, high] = spanOf(beam, column - 1);
    if (column > range || high - low < HAIR) return;
    for (let row = Math.floor(low + HAIR); row < high - HAIR; row++) {
      if (!passes(column, row)) continue;
      const first = row;
      while (row + 1 < high - HAIR && passes(column, row + 1)) row++;
      const entering = cut(cut(beam, column - 1, first, -1), column - 1, row + 1, 1);
      leave(entering, column, row + 1);
    }
  }

  /** The rows below `top` let the beam through. It may rise into one more before it leaves the column. */
  function leave(beam: readonly Line[], column: number, top: number): void {
    const rises = spanOf(beam, column)[1] > top + HAIR;
    carry(rises && !passes(column, top) ? cut(beam, column, top, 1) : beam, column + 1);
  }

  if (passes(0, 0)) leave(ALL, 0, 1);
}

/** The least and the greatest height at which its lines leave that column. */
function spanOf(beam: readonly Line[], column: number): [low: number, high: number] {
  let [low, high] = [Infinity, -Infinity];
  for (const { offset, slope } of beam) {
    low = Math.min(low, offset + slope * column);
    high = Math.max(high, offset + slope * column);
  }
  return [low, high];
}

/** Keeps the lines that leave that column at or below a height, or with a `side` of -1 at or above it. */
function cut(beam: readonly Line[], column: number, height: number, side: 1 | -1): readonly Line[] {
  const excess = ({ offset, slope }: Line): number => side * (offset + slope * column - height);
  const kept: Line[] = [];
  for (const [at, from] of beam.entries()) {
    const to = beam[(at + 1) % beam.length] as Line;
    const [here, there] = [excess(from), excess(to)];
    if (here <= 0) kept.push(from);
    if (here * there >= 0) continue;
    const share = here / (here - there);
    kept.push({
      offset: from.offset + share * (to.offset - from.offset),
      slope: from.slope + share * (to.slope - from.slope),
    });
  }
  return kept;
}
