import { expect, test } from 'vitest';
import { judgeFirstScreen } from './first-screen.ts';
import { Counts, Meter } from './meter.ts';
import { judgeRatios, type Verdict } from './targets.ts';
import type { Trial } from './trial.ts';
import { playerFaults } from './validity.ts';

const rates = { inputs: 30, updates: 30, fewestUpdates: 30, acknowledged: 30 };
const play = { shots: 0.5, effects: 5, moving: 0.6, busy: 0.4, faults: [] };
const sound: Trial = { ...rates, ...play, cpu: 100, systemCpu: 40, bytes: 1000, p50: 18, p99: 36 };
const starved: Trial = { ...sound, cpu: 1, faults: ['12.0 updates a second'] };

function cpuVerdict(sala: Trial[]): Verdict | undefined {
  return judgeRatios({ Sala: sala, Colyseus: sala.map(() => sound) }).find(({ key }) => key === 'cpuRatio');
}

test('a ratio is the median of its valid rounds', () => {
  const verdict = cpuVerdict([{ ...sound, cpu: 60 }, starved, { ...sound, cpu: 80 }, { ...sound, cpu: 70 }]);
  expect(verdict).toMatchObject({ value: { median: 0.7, min: 0.6, max: 0.8 }, result: 'met' });
  expect(cpuVerdict([{ ...sound, cpu: 71 }])?.result).toBe('missed');
  expect(cpuVerdict([60, 60, 86].map((cpu) => ({ ...sound, cpu })))?.result).toBe('missed');
});

test('there is no ratio unless most rounds were valid', () => {
  expect(cpuVerdict([sound, starved])).toMatchObject({ value: undefined, result: 'invalid' });
});

test.each<[Partial<Trial>, string[]]>([
  [{}, []],
  [{ updates: 28 }, ['28.0 updates a second']],
  [{ fewestUpdates: 0 }, ['0.0 updates to one client a second']],
  [{ inputs: 25 }, ['25.0 inputs a second']],
  [{ acknowledged: Number.NaN }, ['NaN inputs acknowledged a second']],
  [{ busy: 0.95 }, ['the load was saturated']],
  [{ shots: 0 }, ['the players hardly moved or fired']],
])('a trial with %o has the faults %o', (change, faults) => {
  expect(playerFaults({ ...sound, ...change })).toEqual(faults);
});

test('each input is timed once, and an acknowledgement of one never sent is a fault', () => {
  const ledger = { counts: new Counts(), moving: true, faults: new Set<string>() };
  const meter = new Meter(ledger, [], true);
  const own = { x: 1, y: 1, health: 100, trigger: { shots: 0 } };
  for (let sent = 0; sent < 3; sent++) meter.next();
  for (const acknowledged of [0, 2, 2]) meter.decoded(own, 7, acknowledged);
  expect(ledger.counts.delays).toHaveLength(2);
  expect([...ledger.faults]).toEqual([]);
  meter.decoded(own, 7, 4);
  expect([...ledger.faults]).toEqual(['an acknowledgement was out of order']);
});

test('the first screen must be small, compressed and cacheable', () => {
  const script = { path: '/index.js', bytes: 150_000, compressed: true, cacheable: true };
  expect(judgeFirstScreen([script]).result).toBe('met');
  expect(judgeFirstScreen([script, script]).result).toBe('missed');
  expect(judgeFirstScreen([{ ...script, compressed: false }]).result).toBe('missed');
  expect(judgeFirstScreen([{ ...script, cacheable: false }]).result).toBe('missed');
});
