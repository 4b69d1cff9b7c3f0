// A knockout's way to the title, as columns in which the two cells that meet next lie side by side.

import type { CupTableView, CupView } from '#common/protocol/cups.ts';

export interface BracketColumn {
  readonly round: number;
  /** A bye is a cell of one. Those of a round that is not drawn yet are empty. */
  readonly cells: readonly CupTableView[];
}

/** The seeds from top to bottom, such as 0 3 1 2. */
function bracketOrder(count: number): number[] {
  return count === 1 ? [0] : bracketOrder(count / 2).flatMap((seed) => [seed, count - 1 - seed]);
}

export function bracketColumns({ rounds, ahead, entrants }: CupView): BracketColumn[] {
  let field = [...entrants.keys()];
  const columns = rounds.flatMap(({ tables, byes }, round) => {
    const own = tables.filter(({ stake }) => stake?.place === 1);
    if (own.length === 0) return [];
    const cells: CupTableView[] = [
      ...byes.flatMap((bye) => (field.includes(bye) ? { entrants: [bye] } : [])),
      ...own,
    ];
    // A latecomer's table is listed last, though it has the seed of a bye.
    if (round === 0) cells.sort((a, b) => Math.min(...a.entrants) - Math.min(...b.entrants));
    field = cells.flatMap(({ entrants: seated, order, stake }) => order?.slice(0, stake?.through) ?? seated);
    const halves = Number.isInteger(Math.log2(cells.length));
    return { round, cells: halves ? bracketOrder(cells.length).flatMap((seed) => cells[seed] ?? []) : cells };
  });
  // Only tables of two tell what shape the rest will have.
  const last = columns.at(-1);
  const pairs = last?.cells.every(({ entrants: seated }) => seated.length <= 2);
  for (let at = 1; last && pairs && at <= ahead.length && last.cells.length >= 2 ** at; at++) {
    const cells = Array.from({ length: Math.floor(last.cells.length / 2 ** at) }, () => ({ entrants: [] }));
    columns.push({ round: last.round + at, cells });
  }
  return columns;
}

/** The lines of names in it. */
export function heightOf({ cells }: BracketColumn): number {
  return cells.length * Math.max(2, ...cells.map(({ entrants }) => entrants.length));
}
