import fc from 'fast-check';
import { expect, test } from 'vitest';
import { names } from '#common/maps/testing/names.ts';
import { idFromName } from './map-id.ts';

test('a plain name is its id, whatever its letter case and spaces', () => {
  expect(['High Pass 2', 'high-pass-2', 'HIGH  PASS - 2'].map(idFromName)).toEqual(
    Array(3).fill('high-pass-2'),
  );
});

test('names that differ beyond ASCII get different ids', () => {
  const ids = ['Ano', 'Año', 'Ano!', 'Ano 🦊', 'Ano 🐺', '城', '砦', 'ليلى'].map(idFromName);
  expect(new Set(ids).size).toBe(ids.length);
  expect(ids[1]).toMatch(/^ano-[0-9a-f]{8}$/);
  expect(idFromName('AÑO'.normalize('NFD'))).toBe(ids[1]);
});

test('any name gives an id that a topic and a URL can hold as it is', () => {
  fc.assert(
    fc.property(names, (name) => {
      expect(idFromName(name)).toMatch(/^[a-z0-9][a-z0-9-]{0,48}$/);
    }),
    { seed: 1, numRuns: 500 },
  );
});
