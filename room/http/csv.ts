// RFC 4180 CSV that a spreadsheet opens as it is, and in which nobody's text is a formula.

import type { Separator } from '#common/protocol/separator.ts';

/** Without it Excel reads UTF-8 as the system's code page. */
export const BOM = '\uFEFF';

/**
 * Wherever a cell may begin: at the start, and after whatever a spreadsheet might split on, since one
 * that splits on `;` does not see our quotes. Spaces and quotes before the sign are no defence.
 */
const FORMULA = /(?<=^|[;,\t\r\n])(?=[\s"\p{Cf}]*[=+\-@＝＋－＠﹦﹢﹣﹫−])|^(?=[\t\r\n])/gu;

type Cell = string | number | boolean;

/** Between semicolons, a number has a decimal comma. */
export function csvRow(cells: readonly Cell[], separator: Separator = 'comma'): string {
  if (separator === 'comma') return `${cells.map(csvCell).join(',')}\r\n`;
  const local = (cell: Cell): string =>
    typeof cell === 'number' && !Number.isInteger(cell) ? `"${cell}"`.replace('.', ',') : csvCell(cell);
  return `${cells.map(local).join(';')}\r\n`;
}

function csvCell(cell: Cell): string {
  if (typeof cell !== 'string') return String(cell);
  const inert = cell.replace(FORMULA, "'");
  return /[",;\t\r\n]/.test(inert) ? `"${inert.replaceAll('"', '""')}"` : inert;
}
