import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import type { MapFormat } from './format.ts';
import { MAX_MAP_BYTES, MAX_PROBLEMS } from './limits.ts';
import { formatProblem } from './problem.ts';
import { type MapResult, readMap } from './read.ts';
import { HEADER_KEYS } from './reading.ts';

interface Grid {
  readonly name: string;
  readonly rows: readonly (number | undefined)[][];
}

/** A small format that, like one of the shooter's, needs no `game` key. */
const format: MapFormat<Grid> = {
  version: 2,
  recognises: (keys) => keys.includes('rows'),
  read(root, reading) {
    const fields = reading.fields(root, 'the map', ['rows'], [...HEADER_KEYS, 'name']);
    const rows = (reading.list(fields.rows, 'rows') ?? []).map((row) =>
      (reading.list(row, 'a row') ?? []).map((cell) => reading.integer(cell, 'a cell', 0, 99)),
    );
    return { name: reading.name(fields.name), rows };
  },
  write: (map) => JSON.stringify(map),
  describe: ({ name, rows }) => ({ name, seats: 2, width: rows[0]?.length ?? 0, height: rows.length }),
};

function read(file: string | Uint8Array): MapResult<Grid> {
  const games = [
    { id: 'mapless', maps: {} },
    { id: 'grid', maps: { format } },
  ];
  return readMap(games, typeof file === 'string' ? Buffer.from(file) : file, 'unnamed');
}

const CLEAN = 'game: grid\nname: Año’s\nrows:\n  - [1, 11]\n  - [1, 11]\n';

describe('a file as people save it', () => {
  test.each([
    ['a value in another code page', Buffer.from('game: grid\n# Año\nname: Año', 'latin1'), 3, 8],
    ['a block in another code page', Buffer.from('game: grid\nname: |\n  uno\n  # Año', 'latin1'), 4, 6],
    ['UTF-16 with no mark', Buffer.from(CLEAN, 'utf16le'), 1, 2],
  ])('with %s gets its place, and is told to be saved as UTF-8', (_, file, line, column) => {
    expect(read(file).errors).toMatchObject([{ line, column, message: expect.stringContaining('as UTF-8') }]);
  });

  test.each<[string, string | Uint8Array]>([
    ['clean', CLEAN],
    ['a byte-order mark', `\ufeff${CLEAN}`],
    ['UTF-16', Buffer.from(`\ufeff${CLEAN}`, 'utf16le')],
    ['big-endian UTF-16', Buffer.from(`\ufeff${CLEAN}`, 'utf16le').swap16()],
    [
      'a comment in another code page',
      Buffer.concat([Buffer.from('# ¡Mío!\x92\n', 'latin1'), Buffer.from(CLEAN)]),
    ],
    ['accents stored apart', CLEAN.normalize('NFD')],
    ['CRLF', CLEAN.replaceAll('\n', '\r\n')],
    ['CR', CLEAN.replaceAll('\n', '\r')],
    ['no-break spaces', CLEAN.replaceAll(' ', '\u00a0')],
    ['comments and trailing spaces', `# mine\n\n${CLEAN.replaceAll('\n', '  # note \n')}`],
    ['document marks', `%YAML 1.1\n---\n${CLEAN}...\n---\n`],
    [
      'JSON',
      JSON.stringify(
        {
          rows: [
            [1, 11],
            [1, 11],
          ],
          name: 'Año’s',
          game: 'grid',
        },
        null,
        '\t',
      ),
    ],
    ['block lists', CLEAN.replaceAll('[1, 11]', '- 1\n    - 11')],
    [
      'numbers spelt otherwise',
      CLEAN.replace('[1, 11]', `["1", ' 11']`).replace('[1, 11]', '[!!int 1.0, 0011]'),
    ],
    ['other letter case', CLEAN.replace('game: grid', 'GAME: Grid').replace('rows', 'Rows')],
    ['aliases', 'game: grid\nname: Año’s\nrows: [&row [1, 11], *row]'],
    ['a merge', `<<: { name: Año’s, game: other }\n${CLEAN.replace('name: Año’s\n', '')}`],
    ['a version', `version: 2\n${CLEAN}`],
    ['no game key', CLEAN.replace('game: grid\n', '')],
  ])('reads with %s', (_, file) => {
    expect(read(file)).toMatchObject({
      ok: true,
      game: 'grid',
      map: {
        name: 'Año’s',
        rows: [
          [1, 11],
          [1, 11],
        ],
      },
    });
  });

  test('takes the given name when it has none', () => {
    expect(read('rows: []')).toMatchObject({ map: { name: 'unnamed' } });
  });

  test('is warned that a # cuts its name short', () => {
    expect(read('rows: []\nname: Room #1')).toMatchObject({
      map: { name: 'Room' },
      warnings: [{ line: 2, column: 12, message: expect.stringContaining('"#1" for a comment') }],
    });
    expect(read('rows: []\nname: "Room" #1').warnings).toEqual([]);
  });

  test('may be a 256 by 256 grid, a cell to a line, in UTF-16 with CRLF', () => {
    const row = `  - - 28\r\n${'    - 28\r\n'.repeat(255)}`;
    const result = read(Buffer.from(`\ufeffrows:\r\n${row.repeat(256)}`, 'utf16le'));
    expect(result.ok && result.facts).toMatchObject({ width: 256, height: 256 });
  });
});

describe('a fault', () => {
  const bomb = Array.from({ length: 9 }, (_, n) => `a${n + 1}: &a${n + 1} [${`*a${n}, `.repeat(9)}]`).join(
    '\n',
  );

  test.each<[string, string, string | Uint8Array]>([
    ['1:1', 'empty', '# nothing\n'],
    ['1:1', 'not a Sala map', 'just some words'],
    ['1:1', 'Its keys are "services"', 'services:\n  web: { image: nginx }'],
    ['1:7', 'no maps for the game "mapless"', 'game: mapless'],
    ['2:10', 'version 3, and this Sala reads up to 2', 'game: grid\nversion: 3\nnovelty: 1'],
    ['1:1', 'has no "rows"', 'game: grid'],
    ['2:1', 'unknown key "nmae"', 'rows: []\nnmae: x'],
    ['1:13', '"name:x" needs a space', '{ rows: [], name:x }'],
    ['2:1', '"rows" is given twice, first on line 1', 'rows: []\nROWS: []'],
    ['1:9', 'it is "1.000"', 'rows: [[1.000]]'],
    ['1:9', 'it is "0x10"', 'rows: [[0x10]]'],
    ['2:5', 'a # outside quotes begins a comment', 'rows:\n  - ####\n'],
    ['2:1', 'a tab', 'rows:\n\t- [1]'],
    ['1:1', 'a Markdown fence', '```yaml\nrows: []\n```'],
    ['2:1', 'not valid YAML', 'rows: [[1]\nname: x'],
    ['3:1', 'second document', 'rows: []\n---\nrows: []'],
    ['1:16', 'the tag', 'rows: !!python []'],
    ['1:11', 'no finished anchor', 'rows: &a [*a]'],
    ['2:1', 'a key must be a word', 'rows: []\n[1]: 2'],
    ['2:7', 'no control characters', 'rows: []\nname: "\\e[2J"'],
    ['2:7', 'longer than 40', `rows: []\nname: ${'n'.repeat(41)}`],
    ['1:3', 'not text', Buffer.from('PK\x03\x04')],
    ['1:7', 'not UTF-8', Buffer.from('\xef\xbb\xbfname: \xf1', 'latin1')],
    ['1:1', 'larger than 2 MiB', ' '.repeat(MAX_MAP_BYTES + 1)],
    ['1:18', 'nests deeper', '['.repeat(1_000_000)],
    ['1:35', 'nests deeper', '- '.repeat(1_000_000)],
    ['100001:1', 'more than 100000 values', '-\n'.repeat(1_000_000)],
    ['7:10', 'more than 100000 values', `a0: &a0 x\n${bomb}`],
    ['600001:1', 'more than 600000 words, signs, spaces and line ends', '\n'.repeat(1_000_000)],
    ['4:3', 'more than 2 MiB of text', `- &a ${'x'.repeat(600_000)}\n${'- *a\n'.repeat(900)}`],
    ['1:8', 'Invalid escape', `name: "${'\\q'.repeat(900_000)}"`],
    ['1002:3', 'more than 1000 aliases', `- &a x\n${'- *a\n'.repeat(2000)}`],
  ])('at %s says %j', (place, cause, file) => {
    const { ok, errors } = read(file);
    expect(errors.map(({ line, column, message }) => [`${line}:${column}`, message])).toEqual([
      [place, expect.stringContaining(cause)],
    ]);
    expect(ok).toBe(false);
  });

  test('on every line is listed only so often', () => {
    expect(read(`rows:\n${'  - x\n'.repeat(500)}`).errors).toHaveLength(MAX_PROBLEMS + 1);
  });

  test('is printed as one harmless line', () => {
    const problem = { line: 2, column: 3, message: 'bad "\x1b[2J\n"' };
    expect(formatProblem('a\u202e.yaml', problem)).toBe('a\\u202e.yaml:2:3: bad "\\u001b[2J\\u000a"');
  });

  test('never throws, and never goes unexplained', () => {
    const scraps = fc.constantFrom(
      ...'[]{}:,-?#"\'|>%!\n\t ',
      '&a ',
      '*a',
      '<<: ',
      '? ',
      ': ',
      '---\n',
      '!!set ',
      '!!omap ',
      '!!binary ',
    );
    const edits = fc.array(fc.tuple(fc.nat(CLEAN.length), fc.nat(3), scraps), { minLength: 1 });
    fc.assert(
      fc.property(edits, (changes) => {
        const text = changes.reduce(
          (sofar, [at, cut, put]) => sofar.slice(0, at) + put + sofar.slice(at + cut),
          CLEAN,
        );
        const { ok, errors } = read(text);
        expect(ok).toBe(errors.length === 0);
        expect(errors.every(({ line, column }) => line >= 1 && column >= 1)).toBe(true);
      }),
      { seed: 1, numRuns: process.env.LONG_TESTS ? 100_000 : 1000 },
    );
  });
});
