import { expect, it } from 'vitest';
import { Custody } from './custody.ts';

it('passes over the entries that an earlier front has stored', () => {
  const written = [];
  const host = { archive: { put: ({ placement }) => written.push(placement.serial) } };
  const custody = new Custody(
    host,
    { game: 'tally', match: 'main' },
    { worker: 'w', epoch: 1, serial: 2 },
    undefined,
  );
  for (const serial of [1, 2, 3, 3, 4]) custody.keep({ epoch: 1, serial, checkpoint: null });
  expect(written).toEqual([3, 4]);
});
