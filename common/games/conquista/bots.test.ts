import { expect, test } from 'vitest';
import { BOT_LEVELS, type BotLevel } from '#common/protocol/view.ts';
import { symmetric } from './symmetric.ts';
import { bot, play, type Strategy } from './testing/play.ts';
import { slowScript, tirelessScript } from './testing/scripts.ts';

const LONG = Boolean(process.env.LONG_TESTS);

/** The first player's share of wins. Each seed is played twice, with the starts swapped. */
function winRate(first: BotLevel | Strategy, second: BotLevel | Strategy): number {
  const seeds = LONG ? 100 : 10;
  let wins = 0;
  // Far from the small seeds on which the bots were tuned.
  for (let seed = 1000; seed < 1000 + seeds; seed++) {
    const map = symmetric.generate(seed, 2);
    if (play(map, [first, second], seed).winner === 0) wins += 1;
    if (play(map, [second, first], seed).winner === 1) wins += 1;
  }
  return wins / (2 * seeds);
}

test.for([
  ['level 2 beats level 1', 2, 1],
  ['level 3 beats level 2', 3, 2],
  ['a slow script beats level 1', slowScript, 1],
  ['level 3 beats a tireless script', 3, tirelessScript],
] as const)('%s in three games of four', async ([, first, second], { annotate }) => {
  const rate = winRate(first, second);
  await annotate(`won ${(100 * rate).toFixed(1)}%`);
  expect(rate).toBeGreaterThanOrEqual(0.75);
});

test.for(BOT_LEVELS)('bots of level %i end their games by conquest', async (level, { annotate }) => {
  const games = Array.from({ length: LONG ? 70 : 3 }, (_, seed) => {
    const players = 2 + (seed % 7);
    return play(symmetric.generate(seed, players), Array(players).fill(level), seed);
  });
  const seconds = games.map((game) => Math.round(game.seconds)).sort((a, b) => a - b);
  await annotate(`median ${seconds[seconds.length >> 1]} s, longest ${seconds.at(-1)} s`);
  expect(games.filter((game) => game.ending !== 'conquest')).toEqual([]);
});

test.each(BOT_LEVELS)('level %i makes one gesture at a time, with a pause between', (level) => {
  const player = bot(level, 1);
  const ticks: number[] = [];
  const watched: Strategy = (round, seat) => {
    const orders = player(round, seat);
    const gestures = orders.map((order) => (order.type === 'send' ? `${order.to} ${order.mode}` : order));
    if (orders.length > 0) ticks.push(round.state.tick);
    expect(new Set(gestures).size).toBeLessThanOrEqual(1);
    return orders;
  };
  play(symmetric.generate(1, 2), [watched, level], 1);
  expect(ticks.length).toBeGreaterThan(5);
  expect(Math.min(...ticks.slice(1).map((tick, index) => tick - (ticks[index] ?? 0)))).toBeGreaterThanOrEqual(
    10,
  );
});

test('a game between bots is the same every time', () => {
  const map = symmetric.generate(5, 3);
  expect(play(map, [1, 2, 3], 5)).toEqual(play(map, [1, 2, 3], 5));
});
