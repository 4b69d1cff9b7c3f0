import { expect, it } from 'vitest';
import { CheckpointRelay } from './checkpoint-relay.ts';

it('passes over the entries that an earlier front has stored', () => {
  const written = [];
  const services = { writeQueue: { put: ({ placement }) => written.push(placement.serial) } };
  const checkpoints = new CheckpointRelay(
    services,
    { game: 'tally', match: 'main' },
    { worker: 'w', epoch: 1, serial: 2 },
    undefined,
  );
  for (const serial of [1, 2, 3, 3, 4]) checkpoints.keep({ epoch: 1, serial, checkpoint: null });
  expect(written).toEqual([3, 4]);
});
