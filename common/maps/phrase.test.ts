import { expect, test } from 'vitest';
import { phrasebook, reword } from './phrase.ts';

const say = phrasebook({
  row: (row: number): string => `row ${row}`,
  lacks: (what: string, keys: readonly string[]): string => `${what} lacks ${keys.join(' and ')}`,
});
const lacks = (what: string, keys: readonly string[]): string => `${what} no tiene ${keys.join(' ni ')}`;
const phrase = say.lacks(say.row(3), ['x', 'y']);

test('a phrase is English, and can be said in another language after a trip through JSON', () => {
  expect(phrase.message).toBe('row 3 lacks x and y');
  const wording = { lacks, row: (row: number): string => `la fila ${row}` };
  expect(reword(JSON.parse(JSON.stringify(phrase)), wording)).toBe('la fila 3 no tiene x ni y');
});

test('what a wording does not know stays in English', () => {
  expect(reword(phrase, { lacks })).toBe('row 3 no tiene x ni y');
  expect(reword({ message: 'no code' }, { lacks })).toBe('no code');
});
