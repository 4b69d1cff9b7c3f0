import { expect, it } from 'vitest';
import { pairByRating } from './ladder.ts';

const climber = (person: string, rating: number, fields = {}) => ({ person, rating, waitedMs: 0, ...fields });
const pairs = (...given: Parameters<typeof pairByRating>) =>
  pairByRating(...given).map((pair) => pair.map(({ person }) => person).join(''));

it('pairs the longest waiting with the nearest rating, up to the limit', () => {
  const waiting = [climber('a', 1000), climber('b', 1400), climber('c', 1390), climber('d', 1050)];
  expect(pairs(waiting, true, 8)).toEqual(['ad', 'bc']);
  expect(pairs(waiting, true, 1)).toEqual(['ad']);
  expect(pairs(waiting, true, 0)).toEqual([]);
});

it('holds out for a closer game, or a new opponent, only while others are due and only for a while', () => {
  for (const [rating, lastOpponent] of [
    [1300, undefined],
    [1000, 'b'],
  ] as const) {
    const waiting = (waitedMs: number) => [
      climber('a', 1000, { waitedMs, lastOpponent }),
      climber('b', rating),
    ];
    expect([
      pairs(waiting(0), true, 8),
      pairs(waiting(0), false, 8),
      pairs(waiting(10_000), true, 8),
    ]).toEqual([[], ['ab'], ['ab']]);
  }
});

it('never pairs two keys of one person', () => {
  expect(pairs([climber('a', 1000), climber('a', 1000)], false, 8)).toEqual([]);
});
