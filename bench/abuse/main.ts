// `npm run bench:abuse`: what one client within the limits costs an honest player. It exits 1 on any miss.

import { join, resolve } from 'node:path';
import { Argument, program } from 'commander';
import { bundleServer } from '#tests/support/bundle.ts';
import { ROOT } from '../../scripts/run.js';
import type { Finding } from './row.ts';
import { floodRows } from './rows/floods.ts';
import { lobbyRows } from './rows/lobby.ts';
import { storeRows } from './rows/store.ts';
import { tableRows } from './rows/tables.ts';
import { type Build, runTrial } from './trial.ts';

const ROWS = [...tableRows, ...storeRows, ...lobbyRows, ...floodRows];
const HEADINGS = [
  'Row',
  'Ticks a second',
  'Ping, p99 (ms)',
  'Slowest chat line (ms)',
  'Lost to `kill -9` (s)',
  'Peak memory (MB)',
  'CPU',
  'The load, and its outcome',
];

function line(cells: readonly string[]): string {
  return `| ${cells.join(' | ')} |`;
}

function cell({ ok, text }: Finding): string {
  return ok ? text : `**MISS: ${text}**`;
}

async function buildOf(folder: string | undefined): Promise<Build> {
  if (folder) return { root: resolve(folder), program: join(resolve(folder), 'bin/sala.js') };
  return { root: ROOT, program: (await bundleServer('cli/main.ts')).program };
}

program
  .name('npm run bench:abuse --')
  .description('Starts a Sala on loopback for each row, and loads it beside an honest player.')
  .addArgument(new Argument('[rows...]', 'all, when left out').choices(ROWS.map(({ name }) => name)))
  .option('--sala <folder>', 'test this built clone of Sala, in place of the sources here')
  .parse();

// By way of `exit`, whose handlers end the children and remove their files.
for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP']) process.on(signal, () => process.exit(1));

const build = await buildOf(program.opts<{ sala?: string }>().sala);
const chosen = ROWS.filter(({ name }) => program.args.length === 0 || program.args.includes(name));
const missed: string[] = [];
console.log(`${line(HEADINGS)}\n${line(HEADINGS.map(() => '---'))}`);
for (const row of chosen) {
  try {
    const { ticks, ping, chat, lost, memory, cpu, own } = await runTrial(row, build);
    const common = [ticks, ping, chat, lost, memory, cpu];
    console.log(line([`\`${row.name}\``, ...common.map(cell), own.map(cell).join('; ')]));
    if (![...common, ...own].every(({ ok }) => ok)) missed.push(row.name);
  } catch (error) {
    console.error(`${row.name} could not be run: ${error instanceof Error ? error.message : error}`);
    missed.push(row.name);
  }
}
console.log(missed.length === 0 ? '\nEvery row met its targets.' : `\nMissed: ${missed.join(', ')}.`);
process.exit(missed.length === 0 ? 0 : 1);
