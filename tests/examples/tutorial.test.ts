// Follows docs/bots/README.md and docs/bots/training.md, with their programs as they are printed there.

import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { contest, scratch } from '../cli/run-arena.ts';
import { PROJECT } from '../support/project-copy.ts';
import { runExample } from './run-example.ts';

function blocksOf(page: string, language: string): string[] {
  const text = readFileSync(join(PROJECT, 'docs/bots', page), 'utf8');
  return [...text.matchAll(new RegExp(`\`\`\`${language}\\n(.*?)\`\`\``, 'gs'))].map((block) => block[1]);
}

it('leads from a bot that loses to one that beats the easy bot', async () => {
  const [program, ...strategies] = blocksOf('README.md', 'python');
  const file = join(scratch(), 'ana.py');
  const steps = [];
  for (const strategy of [undefined, ...strategies]) {
    writeFileSync(file, strategy ? program.replace(/def play.*?\n\n/s, `${strategy}\n`) : program);
    const { standings, games } = await contest('--seed 1 --games 10 --turn-time 60', [
      `Ana=stdio:python3 ${file}`,
      'builtin:1',
    ]);
    steps.push({
      won: standings.find(({ name }) => name === 'Ana').won,
      refused: games[0].players[0].refused > 0,
    });
  }
  expect(steps).toEqual([
    { won: 0, refused: false },
    { won: 0, refused: true },
    { won: 10, refused: false },
  ]);
});

it('has a search that runs', async () => {
  const [search] = blocksOf('training.md', 'js');
  const { code, stdout, stderr } = await runExample(
    [process.execPath, '--import', 'tsx', '--input-type=module', '-e', search],
    {},
  ).ended;
  expect({ code, stderr, stdout }).toEqual({
    code: 0,
    stderr: '',
    stdout: expect.stringMatching(/^The winner is seat 0/),
  });
});
