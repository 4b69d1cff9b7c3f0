import fc from 'fast-check';
import { expect, test } from 'vitest';
import { parse } from 'yaml';
import { names } from './testing/names.ts';
import { tidyName, writeMapFile } from './write.ts';

test.each([
  ['  Two\nlines\u202e ', 'Two lines'],
  ['Año'.normalize('NFD'), 'Año'],
  [`${'🦊'.repeat(39)} and more`, '🦊'.repeat(39)],
  ['\t', ''],
])('the name %j is tidied', (name, tidy) => {
  expect(tidyName(name)).toBe(tidy);
});

test('an ordinary name needs no quotes, and a blank one is left out', () => {
  expect(writeMapFile('go', 1, "Ana's Año 2", ['a: 1'])).toBe(
    "game: go\nversion: 1\nname: Ana's Año 2\na: 1\n",
  );
  expect(writeMapFile('go', 1, ' ', [])).toBe('game: go\nversion: 1\n');
});

test.each(['1.1', '1.2'] as const)('any name is the same text to another reader of YAML %s', (version) => {
  fc.assert(
    fc.property(names, (name) => {
      expect(parse(writeMapFile('go', 1, name, []), { version }).name).toBe(name);
    }),
    { seed: 1, numRuns: process.env.LONG_TESTS ? 20_000 : 300 },
  );
});
