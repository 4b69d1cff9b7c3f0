import { expect, it } from 'vitest';
import { Child, SALA } from '../support/child.ts';

it.runIf(process.env.LONG_TESTS)('says that a worker needs a broker', async () => {
  const worker = new Child([...SALA, 'worker']);
  expect([await worker.ended, worker.output]).toEqual([
    1,
    expect.stringContaining("needs the front's broker"),
  ]);
});
