// The Python package, on the real `sala sim`.

import { join } from 'node:path';
import { expect, it } from 'vitest';
import { shellWord } from '#cli/programs/process-tree.ts';
import { SALA } from '../support/child.ts';
import { PROJECT } from '../support/project-copy.ts';
import { findGymnasium } from './python.ts';
import { runExample } from './run-example.ts';

function python(...words: string[]) {
  const env = {
    PYTHONPATH: join(PROJECT, 'python'),
    PYTHONDONTWRITEBYTECODE: '1',
    SALA_COMMAND: SALA.map(shellWord).join(' '),
  };
  return runExample([findGymnasium() ?? 'python3', ...words], env).ended;
}

it.runIf(process.env.LONG_TESTS)('passes the checks of Gymnasium, and its own', async () => {
  const { code, stderr } = await python('tests/examples/gym_checks.py');
  expect(code, stderr).toBe(0);
  expect(stderr).toMatch(/test_check_env.* ok/);
});

it.runIf(process.env.LONG_TESTS)('has an example that learns', async () => {
  const { code, stdout, stderr } = await python(
    'examples/learn_conquista.py',
    '--generations',
    '3',
    '--tests',
    '1',
  );
  expect(code, stderr).toBe(0);
  const [before, after] = [...stdout.matchAll(/won (\d+) of 48 unseen/g)].map(([, won]) => Number(won));
  expect(before).toBe(0);
  expect(after).toBeGreaterThan(24);
});
