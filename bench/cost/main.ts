// `npm run bench`: what a player costs on Sala, on Colyseus and on plain `ws`. See docs/reference/performance.md.

import { cpus } from 'node:os';
import { join } from 'node:path';
import { Command, InvalidArgumentError, Option } from 'commander';
import { fail, ROOT } from '../../scripts/run.js';
import { judgeFirstScreen, measureFirstScreen } from './first-screen.ts';
import { formatProfile, saveProfile } from './profile.ts';
import { formatTrials, formatVerdicts } from './report.ts';
import { colyseusVersion } from './rival.ts';
import { type Pace, runScenario, type Scenario, salaAt, scenariosFor, type Trials } from './scenarios.ts';
import { judgeArrivals, judgeRatios } from './targets.ts';
import { runTrial } from './trial.ts';
import { prepareWorkspace, type Workspace } from './workspace.ts';

interface Flags {
  readonly quick?: boolean;
  readonly json?: boolean;
  readonly only?: string;
  readonly rounds?: number;
  readonly warmUp?: number;
  readonly matches?: number;
  readonly build: boolean;
  readonly profile?: boolean;
  readonly colyseusEffects: boolean;
}

const PROFILE = join(ROOT, 'bench/dist/sala.cpuprofile');

function parseCount(value: string): number {
  if (/^[1-9]\d?$/.test(value)) return Number(value);
  throw new InvalidArgumentError('Give a whole number from 1 to 99.');
}

const flags = new Command('npm run bench --')
  .option('--quick', 'fewer and shorter rounds, in under 3 minutes')
  .option('--json', 'end with one line of JSON')
  .addOption(
    new Option('--only <scenario>', 'run this one').choices([...Object.keys(scenariosFor()), 'page']),
  )
  .option('--rounds <count>', 'run so many rounds', parseCount)
  .addOption(
    new Option('--profile', 'instead, save a CPU profile of Sala').conflicts(['json', 'only', 'rounds']),
  )
  .option('--warm-up <seconds>', 'let each server run so long before it is measured', parseCount)
  .option('--matches <count>', 'compare or profile at so many matches, in place of 25', parseCount)
  .option('--no-build', 'run the Sala that is in dist/, however old')
  .option('--no-colyseus-effects', 'spare Colyseus the events, which the others still send')
  .parse()
  .opts<Flags>();

const scenarios = scenariosFor(flags.matches);
const wanted = (name: string): boolean => !flags.profile && (flags.only ?? name) === name;

function paceOf({ quick, full }: Scenario): Pace {
  const pace = flags.quick ? quick : full;
  return { ...pace, rounds: flags.rounds ?? pace.rounds, warmUp: flags.warmUp ?? pace.warmUp };
}

async function profile(workspace: Workspace): Promise<void> {
  const { faults } = await runTrial(workspace, salaAt(flags.matches), paceOf(scenarios.compare), (taken) => {
    saveProfile(taken, PROFILE);
    console.log(`\nSala's main thread, by self time\n${formatProfile(taken)}\n\nSaved as ${PROFILE}`);
  });
  if (faults.length > 0) console.log(`The trial was invalid: ${faults.join('; ')}.`);
}

async function measure(workspace: Workspace, machine: object): Promise<void> {
  const trials: Trials = {};
  for (const [name, scenario] of Object.entries(scenarios)) {
    if (!wanted(name)) continue;
    const measured = await runScenario(workspace, scenario, paceOf(scenario));
    Object.assign(trials, measured);
    console.log(`\n${scenario.title}\n${formatTrials(measured)}\n`);
  }
  const scripts = wanted('page') ? await measureFirstScreen(workspace) : undefined;
  const verdicts = [
    ...judgeRatios(trials),
    ...judgeArrivals(trials),
    ...(scripts ? [judgeFirstScreen(scripts)] : []),
  ];
  console.log(`Targets\n${formatVerdicts(verdicts)}`);
  if (verdicts.some(({ result }) => result === 'invalid')) process.exitCode = 1;
  if (!flags.json) return;
  const medians = Object.fromEntries(verdicts.map(({ key, value }) => [key, value?.median ?? null]));
  console.log(JSON.stringify({ ...medians, ...machine, flags, verdicts, trials, scripts }));
}

// By way of `exit`, whose handlers end the children and remove the folders.
for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP']) process.on(signal, () => process.exit(1));

try {
  const workspace = await prepareWorkspace({ ...flags, colyseus: wanted('compare') });
  const { cores } = workspace;
  const machine = { processor: cpus()[0]?.model, node: process.version, colyseus: colyseusVersion(), cores };
  console.log(`${machine.processor}, Node ${machine.node}, Colyseus ${machine.colyseus ?? 'not installed'}`);
  console.log(
    cores
      ? `The server has core ${cores.server}, and the load core ${cores.load}.`
      : 'Server and load are NOT pinned to separate cores: that needs taskset, and two cores.',
  );
  if (!flags.colyseusEffects) console.log('Colyseus sends no effects.');
  await (flags.profile ? profile(workspace) : measure(workspace, machine));
} catch (error) {
  fail(error instanceof Error ? error.message : String(error));
}
