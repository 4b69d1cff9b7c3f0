// `npm run fuzz`: each target in turn, in a worker of its own. It exits 1 if any case fails.

import { Argument, InvalidArgumentError, program } from 'commander';
import { moduleOf, TARGETS } from './harness/catalogue.ts';
import { Fuzzer, type Job, processorMs } from './harness/fuzzer.ts';
import { describeFailure, describeTally } from './harness/report.ts';

const MAX_NUMBER = 1e9;

function wholeNumber(text: string): number {
  if (/^\d+$/.test(text) && Number(text) <= MAX_NUMBER) return Number(text);
  throw new InvalidArgumentError(`It must be a whole number from 0 to ${MAX_NUMBER}.`);
}

async function fuzz(names: readonly string[], options: Omit<Job, 'module'>): Promise<void> {
  for (const name of names.length > 0 ? names : TARGETS) {
    const began = processorMs();
    const fuzzer = new Fuzzer();
    const outcome = await fuzzer.run({ module: moduleOf(name), ...options });
    await fuzzer.close();
    if (outcome.failure) {
      console.error(describeFailure(name, options.seed, outcome.failure));
      process.exitCode = 1;
    } else {
      console.log(describeTally(name, outcome.tally, processorMs() - began));
    }
  }
}

await program
  .name('npm run fuzz --')
  .addArgument(new Argument('[targets...]', 'all of them, unless some are named').choices(TARGETS))
  .option('--cases <count>', 'for each target', wholeNumber, 1_000_000)
  .option('--seed <number>', 'one seed always gives the same cases', wholeNumber, 1)
  .option('--from <number>', 'the first case', wholeNumber, 0)
  .action(fuzz)
  .parseAsync();
