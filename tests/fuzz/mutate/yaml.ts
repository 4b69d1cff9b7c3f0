// Damage to a map file: to its values, its lines, its YAML, and its encoding.

import { below, chance, type Random } from '#common/game/random.ts';
import { mutateBytes } from './bytes.ts';
import { EDGES, oneOf, repeatedly } from './draw.ts';

type Mutation = (text: string, random: Random) => string;

const SYNTAX = [
  ...'[]{}:,-?#&*!|>\'"%@`\t\n ',
  '\n---\n',
  '\n...\n',
  '\r\n',
  ': ',
  '\u00a0',
  '\u202e',
  '\ufeff',
];
const VALUES = [
  ...['', '~', 'true', 'no', '1.5', '1e999', '.nan', '0x10', '007', '[]', '{}', '[[1]]', '__proto__'],
  ...['&a 1', '*a', '&a [*a]', '{ <<: *a }', '{ <<: { x: 1 } }', '!!binary AA==', '!!set { a }', '!x 1'],
  ...['|', '>-', '|9', '"\\0"', '"\\e[2J"', '"\\ud800"', "'a''b'", '信号', 'a #b', 'x'.repeat(300)],
];
const KEYS = [
  'game',
  'version',
  'name',
  'grid',
  'map',
  'rows',
  'cols',
  'size',
  'cities',
  'level',
  '<<',
  '? ',
];

function replaceOne(text: string, random: Random, pattern: RegExp, by: (found: string) => string): string {
  const matches = [...text.matchAll(pattern)];
  if (matches.length === 0) return text;
  const { 0: found, index } = oneOf(random, matches);
  return text.slice(0, index) + by(found) + text.slice(index + found.length);
}

/** Each level names the one before nine times. */
function aliasBomb(levels: number): string {
  const level = (_: unknown, at: number): string => `&b${at + 1} [${`*b${at},`.repeat(9)}]`;
  return `[&b0 x, ${Array.from({ length: levels }, level).join(', ')}]`;
}

function outsized(random: Random): string {
  const size = 2 ** below(random, 11);
  return oneOf(random, ['['.repeat(size), '- '.repeat(size), '9'.repeat(size), aliasBomb(below(random, 12))]);
}

const WORD = /[\w-]+/g;
const LINE = /.*\n/g;
const MUTATIONS: readonly Mutation[] = [
  (text, random) => replaceOne(text, random, /\d+/g, () => `${oneOf(random, EDGES)}`),
  (text, random) => replaceOne(text, random, /\d+/g, (n) => `${below(random, 2 * Number(n) + 32)}`),
  (text, random) => replaceOne(text, random, WORD, () => oneOf(random, VALUES)),
  (text, random) => replaceOne(text, random, /(?<=: ).*/g, () => oneOf(random, VALUES)),
  (text, random) => replaceOne(text, random, /\w+(?=:)/g, () => oneOf(random, KEYS)),
  (text, random) => replaceOne(text, random, LINE, (line) => oneOf(random, ['', line + line, ` ${line}`])),
  (text, random) =>
    replaceOne(text, random, /\W/g, (sign) => oneOf(random, SYNTAX) + oneOf(random, ['', sign])),
  (text, random) => {
    const at = below(random, text.length);
    return text.slice(0, at) + String.fromCharCode(32 + below(random, 95)) + text.slice(at + 1);
  },
];

export function mutateYaml(random: Random, original: string): Buffer {
  const text = chance(random, 0.01)
    ? replaceOne(original, random, WORD, () => outsized(random))
    : repeatedly(random, original, (before) => oneOf(random, MUTATIONS)(before, random));
  const bytes = chance(random, 0.9)
    ? Buffer.from(text)
    : Buffer.from(
        oneOf(random, ['', '\ufeff']) + text,
        oneOf(random, ['utf8', 'utf16le', 'latin1'] as const),
      );
  return chance(random, 0.15) ? mutateBytes(random, bytes) : bytes;
}
