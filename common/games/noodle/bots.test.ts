// Sweeps of whole rounds, one for each seed.

import { expect, test } from 'vitest';
import { bot, type Driver, holdsRight, newcomer, type Race, race, seeds } from './testing/race.ts';

function percent(races: readonly Pick<Race, 'winner'>[], seat: number): number {
  const won = races.filter(({ winner }) => winner !== null);
  return (100 * won.filter(({ winner }) => winner === seat).length) / won.length;
}

function sweep(sample: number, drivers: readonly Driver[]) {
  return seeds(sample).map((seed) => {
    const { winner, ending, ranking } = race(seed, drivers);
    return { seed, winner, ending, steals: ranking.reduce((sum, { steals }) => sum + steals, 0) };
  });
}

test('two bots that never attack both reach the finish of every course', () => {
  const peaceful = bot(3, { attack: false });
  expect(sweep(40, [peaceful, peaceful]).filter(({ ending }) => ending !== 'finish')).toEqual([]);
});

test('a runner who only holds right is caught', async ({ annotate }) => {
  const races = sweep(40, [holdsRight, bot(3, { attack: false })]);
  const caught = races.filter(({ ending, winner }) => ending === 'caught' && winner === 1);
  await annotate(`caught on ${caught.length} of ${races.length}`);
  expect(caught.length).toBeGreaterThan(0.9 * races.length);
});

test.runIf(process.env.LONG_TESTS)('between equal bots, neither seat is favoured', async ({ annotate }) => {
  const races = sweep(100, [bot(2), bot(2)]);
  const steals = races.reduce((sum, one) => sum + one.steals, 0) / races.length;
  const finished = races.filter(({ ending }) => ending === 'finish').length;
  await annotate(
    `seat 0 takes ${percent(races, 0).toFixed(1)}%; ${steals} steals a round; ${finished} finish`,
  );
  expect(Math.abs(percent(races, 0) - 50)).toBeLessThanOrEqual(5);
});

test.for([
  { name: 'level 2 beats level 1', drivers: [bot(2), bot(1)], least: 60 },
  { name: 'level 3 beats level 2', drivers: [bot(3), bot(2)], least: 60 },
  { name: 'a clumsy newcomer often beats level 1', drivers: [newcomer, bot(1)], least: 35 },
])('$name', async ({ drivers, least }, { annotate }) => {
  const share = percent(sweep(50, drivers), 0);
  await annotate(`${share.toFixed(1)}% of the wins`);
  expect(share).toBeGreaterThanOrEqual(least);
});
