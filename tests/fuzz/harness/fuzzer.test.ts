import { expect, it } from 'vitest';
import { Fuzzer, LIMITS } from './fuzzer.ts';
import { describeFailure } from './report.ts';

async function failureOf(fault: string, limits = {}, range = { from: 0, cases: 50_000 }) {
  const fuzzer = new Fuzzer({ ...LIMITS, ...limits });
  const module = new URL(`../testing/planted.ts?${fault}`, import.meta.url).href;
  const { failure } = await fuzzer.run({ module, seed: 1, ...range });
  await fuzzer.close();
  return failure;
}

it('catches a throw, and says how to repeat that case', async () => {
  const failure = await failureOf('throw');
  const { index, bytes } = failure;
  expect(`${bytes}`).toMatch(/^case \d+000$/);
  expect(describeFailure('planted', 1, failure)).toContain(`planted --seed 1 --from ${index} --cases 1`);
  const again = await failureOf('throw', {}, { from: index, cases: 1 });
  expect(again).toMatchObject({ index, bytes, cause: expect.stringContaining('SyntaxError') });
});

const FAULTS = [
  ['spin', { caseMs: 300 }, 'hang: busy'],
  ['heap', { heapMb: 48 }, 'memory limit'],
  ['untouched', {}, 'MB of buffers'],
  ['buffers', { growthMb: 200, caseMs: 60_000 }, 'the process grew'],
  ['wait', { waitMs: 20_000 }, 'hang: no answer'],
] as const;

it.each(process.env.LONG_TESTS ? FAULTS : FAULTS.slice(0, 3))(
  'catches the fault "%s"',
  async (fault, limits, cause) => {
    const failure = await failureOf(fault, limits);
    expect(failure.cause).toContain(cause);
    expect(`${failure.bytes}`).toMatch(/^case \d+000$/);
  },
);
