// Damage inside a JSON value, which leaves it JSON, so that it gets past the parser to the checks.

import { below, chance, type Random } from '#common/game/random.ts';
import { EDGES, oneOf, repeatedly } from './draw.ts';

/** `JSON.stringify` cannot write these, so they go in as marked strings. */
const RAW = 'raw:';
const TEXTS = [
  ...['', ' ', 'a', 'Ana', 'ANA', 'main', '1', '__proto__', 'constructor', 'toString', '../x', '#', '+/+'],
  ...['\0', '\x1b[2J', '\u202eabc', '\ud800', 'e\u0301', '\u200b', '信号', '😀'.repeat(24), '=1+1', '<b>'],
  ...[24, 25, 41, 65, 501].map((length) => 'x'.repeat(length)),
];
const NUMBERS = [
  ...EDGES,
  0.5,
  -0.5,
  0.05,
  1e-320,
  1e21,
  1.7e308,
  -1.7e308,
  2 ** 53,
  `${RAW}1e999`,
  `${RAW}-0`,
];
const OTHERS: unknown[] = [null, true, false, [], {}, [null], { length: 1e9 }, { toString: null }];

function anyValue(random: Random): unknown {
  if (chance(random, 0.01)) {
    const depth = 2 ** below(random, 14);
    return `${RAW}${'['.repeat(depth)}${']'.repeat(depth)}`;
  }
  return oneOf<unknown>(random, oneOf<unknown[]>(random, [TEXTS, NUMBERS, OTHERS]));
}

function changeLeaf(random: Random, value: unknown, words: readonly string[]): unknown {
  if (chance(random, 0.3)) return anyValue(random);
  if (typeof value === 'number') return chance(random, 0.5) ? below(random, 12) : oneOf(random, NUMBERS);
  if (typeof value === 'boolean') return !value;
  return oneOf(random, chance(random, 0.5) ? words : TEXTS);
}

function change(random: Random, value: unknown, words: readonly string[]): unknown {
  if (typeof value !== 'object' || value === null || chance(random, 0.03))
    return changeLeaf(random, value, words);
  const entries: [string, unknown][] = Object.entries(value);
  const at = below(random, entries.length);
  const entry = entries[at];
  if (entry && chance(random, 0.75)) entries[at] = [entry[0], change(random, entry[1], words)];
  else if (entry && chance(random, 0.4)) entries.splice(at, 1);
  else {
    const name = oneOf(random, chance(random, 0.7) ? words : TEXTS);
    entries.push([name, entry && chance(random, 0.5) ? entry[1] : anyValue(random)]);
  }
  return Array.isArray(value) ? entries.map(([, item]) => item) : Object.fromEntries(entries);
}

/** `words` mean something to the parser, as names or as values. The original is left alone. */
export function mutateJson(random: Random, original: unknown, words: readonly string[]): string {
  const changed = repeatedly(random, original, (value) => change(random, value, words));
  return JSON.stringify(changed).replace(new RegExp(`"${RAW}([^"]*)"`, 'g'), '$1');
}
