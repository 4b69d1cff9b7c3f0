// `npm run bench:page`: the built page on a cheap laptop. See docs/reference/performance.md.

import { InvalidArgumentError, Option, program } from 'commander';
import { games } from '#common/games/index.ts';
import { measureCold } from './cold.ts';
import { measureFrames } from './frames.ts';
import type { Choices } from './laptop.ts';
import { measureMemory } from './memory.ts';

const PARTS = { frames: measureFrames, cold: measureCold, memory: measureMemory };

function atLeastOne(word: string): number {
  if (Number(word) >= 1) return Number(word);
  throw new InvalidArgumentError('It must be a number, and at least 1.');
}

const { only, ...choices } = program
  .name('npm run bench:page --')
  .addOption(new Option('--only <part>', 'run one part').choices(Object.keys(PARTS)))
  .addOption(new Option('--game <id>', 'time only this game').choices(games.map(({ id }) => id)))
  .addOption(new Option('--slowdown <times>', 'how much to slow the CPU').argParser(atLeastOne).default(4))
  .parse()
  .opts<Choices & { only?: string }>();

console.log(`The CPU is slowed ${choices.slowdown} times. Other work on this machine inflates every time.`);
for (const [part, measure] of Object.entries(PARTS)) {
  if (only && only !== part) continue;
  for await (const { what, target, measured, met } of measure(choices)) {
    console.log(`${met ? 'met   ' : 'MISSED'}  ${what} (target: ${target}): ${measured}`);
    if (!met) process.exitCode = 1;
  }
}
