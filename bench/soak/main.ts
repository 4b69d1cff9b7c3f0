// `npm run soak`: a crowd comes and goes beside a flooder and a stalled reader. It exits 1 on any miss.

import { InvalidArgumentError, program } from 'commander';
import { printable } from '#common/protocol/printable.ts';
import { type Plan, runSoak } from './soak.ts';
import { checks, figures } from './verdict.ts';

function number(least: number, most: number, whole = false): (text: string) => number {
  return (text) => {
    const value = text.trim() === '' ? Number.NaN : Number(text);
    if (value >= least && value <= most && (!whole || Number.isInteger(value))) return value;
    throw new InvalidArgumentError(`It must be a ${whole ? 'whole ' : ''}number from ${least} to ${most}.`);
  };
}

function table(rows: readonly (readonly string[])[]): string {
  const width = (column: number): number => Math.max(...rows.map((row) => row[column]?.length ?? 0));
  const line = (row: readonly string[]): string => row.map((cell, at) => cell.padEnd(width(at))).join('  ');
  return rows.map((row) => line(row).trimEnd()).join('\n');
}

const { json, ...plan } = program
  .name('npm run soak --')
  .description('Starts a server on loopback, loads it, and checks that it keeps its pace and leaks nothing.')
  .option('--clients <count>', 'honest clients at a time', number(1, 1000, true), 200)
  .option('--minutes <minutes>', 'of load, after the warm-up', number(0.1, 600), 15)
  .option('--warm-up <minutes>', 'of the same load, before the first reading', number(0.1, 60), 3)
  .option('--seed <number>', 'fixes what each client sets out to do', number(0, 2 ** 32 - 1, true), 1)
  .option('--json', 'print the checks and every reading as JSON')
  .parse()
  .opts<Plan & { json?: true }>();

// By way of `exit`, whose handler removes the server's build.
for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP']) process.on(signal, () => process.exit(1));

try {
  const soak = await runSoak(plan, (line) => console.error(line));
  const judged = checks(soak);
  const ok = judged.every((check) => check.ok);
  if (json) {
    const { baseline, errors } = soak;
    const atRest = { baseline, afterWarmUp: soak.warmUp.rested, last: soak.soak.rested };
    const underLoad = soak.soak.readings;
    console.log(
      JSON.stringify({ ok, plan, checks: judged, figures: figures(soak), atRest, underLoad, errors }),
    );
  } else {
    console.log(`\n${plan.clients} clients for ${plan.minutes} min, with seed ${plan.seed}\n`);
    console.log(table(judged.map((one) => [one.ok ? 'ok' : 'MISS', one.what, one.measured, one.wanted])));
    console.log(`\n${table(Object.entries(figures(soak)).map(([what, value]) => [what, `${value}`]))}`);
    for (const line of soak.errors.slice(0, 10)) console.log(printable(line));
  }
  process.exitCode = ok ? 0 : 1;
} catch (error) {
  console.error(error instanceof Error ? error.message : error);
  process.exitCode = 1;
}
