// Map names that are hard to write down: YAML's own words and signs, and any script.

import fc from 'fast-check';
import { tidyName } from '../write.ts';

const AWKWARD = [
  ...[
    'true',
    'No',
    'null',
    '~',
    '007',
    '1e3',
    '0x1F',
    '2026-01-02',
    '---',
    '...',
    '<<',
    '- a',
    'a: b',
    'Room #1',
  ],
  ...['&a', '*a', '!a', '|', '>', '%a', '@a', '[a]', '{a}', '"a"', "l'a", 'a\\n', 'a  b', 'a,b', '? a'],
  ...['a\u00a0b', 'a\ufeffb', '\ufffd', '\uffff', 'Año', 'ليلى', '城', '👩‍👩‍👧', '🦊'.repeat(40)],
];

export const names: fc.Arbitrary<string> = fc
  .oneof(
    fc.constantFrom(...AWKWARD),
    fc.string(),
    fc.string({ unit: 'binary' }),
    fc.string({ unit: 'grapheme' }),
  )
  .map(tidyName)
  .filter((name) => name !== '');
