import { expect, test } from 'vitest';
import { readSteps } from './score.ts';

test('reads notes, chords, holds and rests, and skips bar lines', () => {
  expect(readSteps(' A4 - - . | A3+A5 x ')).toEqual([
    { pitches: [1], held: 2 },
    { pitches: [], held: 0 },
    { pitches: [], held: 0 },
    { pitches: [], held: 0 },
    { pitches: [0.5, 2], held: 0 },
    { pitches: [1], held: 0 },
  ]);
});

test('tunes to equal temperament', () => {
  const [c, sharp, flat] = readSteps('C4 F#3 Gb3').map((step) => 440 * (step.pitches[0] ?? 0));
  expect(c).toBeCloseTo(261.63, 1);
  expect(sharp).toBeCloseTo(185, 1);
  expect(flat).toBe(sharp);
});

test('names a word that is no note', () => {
  expect(() => readSteps('C4 H2')).toThrow('"H2" is not a note');
});
