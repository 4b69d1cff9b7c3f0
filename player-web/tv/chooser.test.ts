import { describe, expect, test } from 'vitest';
import type { MatchListing, Phase } from '#common/protocol/view.ts';
import { type Choice, choose, DWELL_MS, RESULT_MS } from './chooser.ts';

function table(match: string, phase: Phase, people: number, more: Partial<MatchListing> = {}): MatchListing {
  const players = Math.max(2, people);
  return {
    game: 'tally',
    match,
    title: match,
    phase,
    seats: 8,
    players,
    people,
    map: 'm',
    open: false,
    ...more,
  };
}

const ON_A: Choice = { address: { game: 'tally', match: 'A' }, since: 0 };

function first(...listings: MatchListing[]): string | undefined {
  return choose(null, { listings, shown: undefined, now: 0 })?.address.match;
}

function after(now: number, shown: Phase | undefined, ...listings: MatchListing[]): string | undefined {
  return choose(ON_A, { listings, shown, now })?.address.match;
}

describe('with nothing on the screen', () => {
  test('empty and finished tables are not shown', () => {
    expect(first(table('A', 'waiting', 0), table('B', 'finished', 4))).toBeUndefined();
  });

  test('play comes before a pause, and that before waiting', () => {
    const [waiting, paused] = [table('A', 'waiting', 8), table('B', 'playing', 4, { paused: true })];
    expect(first(waiting, paused, table('C', 'countdown', 0))).toBe('C');
    expect(first(waiting, paused)).toBe('B');
    expect(first(waiting)).toBe('A');
  });

  test('people come before bots, and more people before fewer', () => {
    const bots = table('A', 'playing', 0, { players: 8 });
    expect(first(bots, table('B', 'playing', 1))).toBe('B');
    expect(first(bots, table('B', 'playing', 2), table('C', 'playing', 3))).toBe('C');
  });
});

describe('a match on the screen', () => {
  test('is the very same choice while nothing is livelier', () => {
    const listings = [table('B', 'playing', 3), table('A', 'playing', 2)];
    expect(choose(ON_A, { listings, shown: 'playing', now: 10 * DWELL_MS })).toBe(ON_A);
  });

  test.each([
    ['people, if it has only bots', 0, 1],
    ['twice as many people', 2, 4],
  ])('gives way to %s, but not at once', (_, here, there) => {
    const listings = [table('A', 'playing', here), table('B', 'playing', there)];
    expect(after(DWELL_MS - 1, 'playing', ...listings)).toBe('A');
    expect(after(DWELL_MS, 'playing', ...listings)).toBe('B');
  });

  test('gives way to a round at once, if it is only waiting', () => {
    expect(after(1, 'waiting', table('A', 'waiting', 4), table('B', 'countdown', 1))).toBe('B');
  });

  test('stays through a pause of the whole room', () => {
    const listings = [table('B', 'playing', 3, { paused: true }), table('A', 'playing', 2, { paused: true })];
    expect(after(DWELL_MS, 'playing', ...listings)).toBe('A');
  });

  test('is left at once when it vanishes, or its people leave the waiting room', () => {
    expect(after(1, 'playing', table('B', 'waiting', 1))).toBe('B');
    expect(after(1, 'playing')).toBeUndefined();
    expect(after(1, 'waiting', table('A', 'waiting', 0))).toBeUndefined();
  });

  test('is followed to its end by spectators who are held back', () => {
    expect(after(DWELL_MS, 'playing', table('A', 'finished', 1), table('B', 'playing', 8))).toBe('A');
  });
});

describe('a result', () => {
  const listings = [table('B', 'playing', 8)];
  const ended = choose(ON_A, { listings, shown: 'finished', now: 500 });

  test('stays for its time, even if the match is gone', () => {
    expect(choose(ended, { listings, shown: 'finished', now: 499 + RESULT_MS })?.address.match).toBe('A');
    expect(choose(ended, { listings, shown: 'finished', now: 500 + RESULT_MS })?.address.match).toBe('B');
  });

  test('is forgotten at a rematch, so that the next one has its full time', () => {
    expect(choose(ended, { listings: [table('A', 'countdown', 2)], shown: 'countdown', now: 900 })).toEqual(
      ON_A,
    );
  });
});

test('in a cup, every table that is playing gets its turn', () => {
  const listings = [table('A', 'playing', 4), table('B', 'finished', 4), table('C', 'playing', 2)];
  const at = (current: Choice | null, now: number) =>
    choose(current, { listings, shown: 'playing', now, roving: true });
  expect(at(ON_A, DWELL_MS - 1)).toBe(ON_A);
  expect(at(ON_A, DWELL_MS)?.address.match).toBe('C');
  expect(at(at(ON_A, DWELL_MS), 2 * DWELL_MS)?.address.match).toBe('A');
});
