// `npm test`: sets up what is missing, then runs the quick checks. With `--long` it runs the rest.

import { installIfMissing } from './install.js';
import { attempt, fail, npm } from './run.js';
import { installTestTools } from './test-tools.js';

const long = process.argv.includes('--long');
Object.assign(process.env, long ? { LONG_TESTS: '1', REST_OF_TESTS: '1' } : { QUICK_TESTS: '1' });

await installIfMissing();
await installTestTools();

/** @type {Record<string, () => Promise<boolean>>} */
const checks = {
  ...(!long && {
    'the linters': () => npm(['run', '--silent', 'lint']),
    'the type check': () => npm(['run', '--silent', 'typecheck']),
  }),
  'the unit tests': () => attempt(process.execPath, ['node_modules/vitest/vitest.mjs', 'run']),
  'the browser tests': () =>
    attempt(process.execPath, [
      'node_modules/@playwright/test/cli.js',
      'test',
      long ? '--grep-invert' : '--grep',
      '@quick',
    ]),
};

const failed = [];
for (const [name, check] of Object.entries(checks)) {
  console.log(`\nRunning ${name}...`);
  if (!(await check())) failed.push(name);
}
if (failed.length > 0) fail(`\nFailed: ${failed.join(', ')}.`);
console.log('\nEvery check passed.');
