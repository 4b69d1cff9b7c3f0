import { expect, it } from 'vitest';
import { Match } from '../match.ts';
import { tally, tallyMaps, tallyOptions } from '../testing/tally.ts';
import type { Reservation } from './reserved.ts';
import { ReservedPolicy } from './reserved.ts';

function matchOf(reservations: Reservation[]) {
  const setup = { game: tally, code: 'T', options: tallyOptions, maps: tallyMaps, seed: 1, now: 0 };
  const match = new Match({ ...setup, policy: new ReservedPolicy(reservations) });
  function phaseAfter(ticks: number) {
    for (let tick = 0; tick < ticks; tick++) match.tick(0);
    return match.snapshot.table.phase;
  }
  return { table: match.table, phaseAfter };
}

it('gives each name its own seat, and nobody else one', () => {
  const { table } = matchOf([{ name: 'Ana' }, { name: 'Ben' }]);
  expect(table.join('ben', 'Ben')).toEqual({ value: 1 });
  expect(table.join('eve', 'Eve').refusal?.code).toBe('match_full');
  expect(table.join('eve', 'Ben').refusal?.code).toBe('match_full');
  expect(table.join('ana', 'Ana')).toEqual({ value: 0 });
  expect(table.view.owner).toBeNull();
});

it('waits for everyone, and plays one round', () => {
  const { table, phaseAfter } = matchOf([{ name: 'Ana' }, { name: 'Bolt', level: 1 }, { name: 'Ben' }]);
  table.join('ana', 'Ana');
  table.commands.run('ana', { type: 'ready', ready: true });
  expect(phaseAfter(100)).toBe('waiting');
  table.join('ben', 'Ben');
  table.commands.run('ben', { type: 'ready', ready: true });
  expect(phaseAfter(90)).toBe('playing');

  table.finish({ winner: 0, ranking: [], ending: 'points' });
  table.commands.run('ben', { type: 'leave' });
  expect(table.commands.run('ana', { type: 'ready', ready: true })?.code).toBe('match_started');
  expect(table.join('ben', 'Ben').refusal?.code).toBe('match_started');
  expect(phaseAfter(1)).toBe('finished');
});
