// What is measured, and for how long. A round runs each of a scenario's setups once.

import { runTrial, type Setup, type Timing, type Trial } from './trial.ts';
import { SEATS } from './work.ts';
import type { Workspace } from './workspace.ts';

export interface Pace extends Timing {
  readonly rounds: number;
}

export interface Scenario {
  readonly title: string;
  readonly setups: readonly Setup[];
  readonly full: Pace;
  readonly quick: Pace;
}

/** By a setup's label, in the order of the rounds. */
export type Trials = Record<string, Trial[]>;

const MATCHES = 25;
const single = { contender: 'sala', matches: 1, sample: SEATS, sweep: true } as const;

export function salaAt(matches = MATCHES): Setup {
  return { label: 'Sala', contender: 'sala', matches, sample: 2 };
}

export function scenariosFor(matches = MATCHES): Record<'compare' | 'scale' | 'watchers', Scenario> {
  return {
    compare: {
      title: `${matches} matches of ${SEATS}`,
      setups: [
        salaAt(matches),
        { ...salaAt(matches), label: 'Colyseus', contender: 'colyseus' },
        { ...salaAt(matches), label: 'StateView', contender: 'filtered' },
        { ...salaAt(matches), label: 'ws', contender: 'floor' },
      ],
      full: { rounds: 5, warmUp: 13, window: 7 },
      quick: { rounds: 2, warmUp: 7, window: 3 },
    },
    scale: {
      title: 'Sala, with few matches and with many',
      setups: [
        { ...salaAt(4), label: '4 matches', warmers: 36 },
        { ...salaAt(40), label: '40 matches' },
      ],
      full: { rounds: 5, warmUp: 8, window: 4 },
      quick: { rounds: 1, warmUp: 4, window: 3 },
    },
    watchers: {
      title: 'Sala, with one match',
      setups: [
        { label: 'unwatched', ...single },
        { label: '500 watchers', ...single, watchers: 500 },
      ],
      full: { rounds: 5, warmUp: 11, window: 8 },
      quick: { rounds: 1, warmUp: 8, window: 4 },
    },
  };
}

/** Each round starts one setup further on, so that none always follows the same other. */
export async function runScenario(workspace: Workspace, { setups }: Scenario, pace: Pace): Promise<Trials> {
  const trials: Trials = Object.fromEntries(setups.map(({ label }) => [label, []]));
  for (let round = 0; round < pace.rounds; round++) {
    const first = round % setups.length;
    for (const setup of [...setups.slice(first), ...setups.slice(0, first)]) {
      const trial = await runTrial(workspace, setup, pace);
      trials[setup.label]?.push(trial);
      const figures = `${trial.cpu.toFixed(0)} µs, ${trial.bytes.toFixed(0)} B, ${trial.p99.toFixed(1)} ms`;
      const verdict = trial.faults.length > 0 ? `. Invalid: ${trial.faults.join('; ')}` : '';
      console.error(`Round ${round + 1} of ${pace.rounds}, ${setup.label}: ${figures}${verdict}`);
    }
  }
  return trials;
}
