// Finds the names in a class list: pasted lines, or a spreadsheet's cells with whatever stands around them.

import Papa from 'papaparse';
import { MAX_NAME_LENGTH } from '#common/protocol/limits.ts';
import { UNPRINTABLE } from '#common/protocol/printable.ts';

export interface ClassSheet {
  /** A heading for each column, or else its first cell. */
  readonly labels: readonly string[];
  /** Without titles, headings, empty rows and totals. */
  readonly rows: readonly (readonly string[])[];
  /** The columns that seem to make up a name, in the order in which it is read. */
  readonly nameColumns: readonly number[];
}

const PUPIL = '(?:student|pupil|player|alumn[oa]|estudiante)s?(?: a| as)?';
const heading = (words: string): RegExp =>
  new RegExp(`^(?:${PUPIL} )?(?:${words})(?: (?:de|del|de la|of) ${PUPIL})?$`);
const WHOLE = heading(
  `${PUPIL}|alumnado|(?:full|display) ?name|nombre completo|nombres? y apellidos?|apellidos?(?: y)? nombres?`,
);
const GIVEN = heading('(?:first|given|fore)? ?names?|first|nombres?');
const FAMILY = heading(
  '(?:last|family|sur) ?names?|last|(?:primer |segundo )?apellidos?(?: ?(?:[12]|paterno|materno))?',
);
const TOTAL = /^(?:grand )?totale?s?(?:$|[:\s])/i;
const BULLET = /^(?:\d+\s*[.):-]?|[-•*])\s+/;
const MAX_COLUMNS = 100;
/** How far down the headings may be. */
const TITLE_ROWS = 15;

/** Undefined if a quotation mark is never closed, which would swallow the names after it. */
export function readSheet(source: string): ClassSheet | undefined {
  const [, declared, body = ''] =
    /^(?:"?sep=(.)"?[^\n]*\n)?(.*)$/is.exec(source.replace(/\r\n?/g, '\n')) ?? [];
  const table = [...(declared ?? '\t;|,')].map((delimiter) => ({ delimiter, ...split(body, delimiter) }));
  const found = table.find(({ rows }) => rows.filter((row) => row.length > 1).length * 2 >= rows.length);
  const top = found?.rows.slice(0, TITLE_ROWS).some(isHeadings);
  // "García, Ana" is one name, and "Ana, Bea, Carlos" is three.
  if (found?.delimiter === ',' && !top && found.rows.length === 1 && body.split(',').length > 2)
    return sheetOf(found.rows.flat().map((cell) => [cell]));
  const inverted = found?.delimiter === ',' && !top && !/,\S|,.*,/.test(body);
  const { rows, broken } = found && !inverted ? found : split(body, '\0');
  return broken ? undefined : sheetOf(rows);
}

function split(body: string, delimiter: string): { rows: string[][]; broken: boolean } {
  const { data, errors } = Papa.parse<string[]>(body, { delimiter, newline: '\n', skipEmptyLines: 'greedy' });
  const rows = data.map((row) => row.slice(0, MAX_COLUMNS).map((cell) => cell.replace(/\s+/g, ' ').trim()));
  return { rows, broken: errors.some(({ code }) => code === 'MissingQuotes') };
}

function asHeading(cell: string): string {
  return cell
    .normalize('NFKD')
    .toLowerCase()
    .replace(/\p{M}|'s\b|\(s\)/gu, '')
    .replace(/[^\p{L}\d]+/gu, ' ')
    .trim();
}

function isHeadings(row: readonly string[]): boolean {
  return row.map(asHeading).some((cell) => WHOLE.test(cell) || GIVEN.test(cell) || FAMILY.test(cell));
}

function sheetOf(all: readonly string[][]): ClassSheet {
  // The last of them, since a title such as "Students" may stand above the headings.
  const top = all.slice(0, TITLE_ROWS).findLastIndex(isHeadings);
  const headings = all[top];
  const rows = all
    .slice(top + 1)
    .filter((row) => !TOTAL.test(row.find(Boolean) ?? '') && row.join() !== headings?.join());
  const width = rows.reduce((most, row) => Math.max(most, row.length), headings?.length ?? 0);
  const columns = Array.from({ length: width }, (_, column) => column);
  const labels = columns.map(
    (column) => headings?.[column] || (rows.find((row) => row[column])?.[column] ?? ''),
  );
  const headed = (pattern: RegExp): number[] =>
    columns.filter((column) => pattern.test(asHeading(headings?.[column] ?? '')));
  const wordy = (column: number): boolean =>
    rows.filter((row) => /^[^\d@]{2,}$/.test(row[column]?.replace(BULLET, '') ?? '')).length * 2 >
    rows.length;
  const parts = [...headed(GIVEN).slice(0, 1), ...headed(FAMILY)];
  const guesses = headings ? [parts, headed(WHOLE).filter(wordy).slice(0, 1)] : [columns.filter(wordy)];
  return { labels, rows, nameColumns: guesses.find((guess) => guess.length > 0) ?? [0] };
}

export interface ListedName {
  readonly name: string;
  /** As it was written, if that was too long. */
  readonly whole?: string;
}

export function namesIn({ rows }: ClassSheet, columns: readonly number[]): ListedName[] {
  return rows.flatMap((row) => {
    const cells = columns.map((column) =>
      (row[column] ?? '').replace(BULLET, '').replace(/^([^,]+),([^,]+)$/, '$2 $1'),
    );
    const whole = [...cells.join(' ').normalize()]
      .filter((character) => !UNPRINTABLE.test(character))
      .join('')
      .replace(/\s+/g, ' ')
      .trim();
    if (!/[\p{L}\p{N}]/u.test(whole)) return [];
    const name = shorten(whole);
    return name === whole ? { name } : { name, whole };
  });
}

/** Words turn into initials from the end, until it fits. */
function shorten(whole: string): string {
  const words = whole.split(' ', MAX_NAME_LENGTH);
  const fits = (): boolean => [...words.join(' ')].length <= MAX_NAME_LENGTH;
  for (let index = words.length - 1; index > 0 && !fits(); index--) {
    const [initial = ''] = words[index] ?? '';
    // "de" and "la" have no initial.
    words.splice(index, 1, ...(/\p{Ll}/u.test(initial) && /^\p{Lu}/u.test(whole) ? [] : [`${initial}.`]));
  }
  return [...words.join(' ')].slice(0, MAX_NAME_LENGTH).join('').trim();
}
