import { afterAll, expect, it } from 'vitest';
import { moduleOf, TARGETS } from './harness/catalogue.ts';
import { Fuzzer, LIMITS } from './harness/fuzzer.ts';
import { count, describeFailure } from './harness/report.ts';

const SEED = 1;
const CASES = process.env.LONG_TESTS ? 20_000 : 300;

// One worker for all, since loading costs more than these few cases.
let fuzzer: Fuzzer | undefined;
afterAll(() => fuzzer?.close());

it.each(TARGETS)('%s hold, and the cases get past the first check', async (name) => {
  fuzzer ??= new Fuzzer({ ...LIMITS, caseMs: 30_000 });
  const { tally, failure } = await fuzzer.run({ module: moduleOf(name), seed: SEED, from: 0, cases: CASES });
  if (failure) {
    fuzzer = undefined;
    expect.fail(describeFailure(name, SEED, failure));
  }
  expect(count(tally, 'accepted')).toBeGreaterThan(CASES / 50);
  expect(count(tally, 'refused')).toBeGreaterThan(CASES / 50);
  expect(Object.keys(tally).length).toBeGreaterThanOrEqual(4);
});
