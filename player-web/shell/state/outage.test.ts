import { signal } from '@preact/signals-core';
import { expect, test } from 'vitest';
import type { LinkState } from '#common/client/line.ts';
import { LocalMatch } from '#common/client/local-match.ts';
import { tally } from '#common/match/testing/tally.ts';
import { HOLD_MS } from '#common/protocol/limits.ts';
import { followOutages, type Outage } from './outage.ts';

/** `round` is that of the first frame afterwards, if one comes. Before, it was 5. */
function afterOutage(how: LinkState, ms: number, round?: number): Outage | null {
  let time = 0;
  const { visit } = new LocalMatch({ game: tally, seed: 1, name: 'Ana', rival: 1, clock: () => time });
  const snapshot = signal({ ...visit.snapshot.value, round: 5 });
  const link = signal<LinkState>('online');
  const outage = followOutages({ link, visit: signal({ ...visit, snapshot }) }, () => time);
  link.value = how;
  time = ms;
  link.value = 'online';
  if (round !== undefined) snapshot.value = { ...snapshot.value, round };
  return outage.value;
}

test.each([
  ['closed', 2 * HOLD_MS, true],
  ['offline', 5000, true],
  ['offline', 2 * HOLD_MS, false],
] as const)('a match that is gone after being %s for %i ms proves a restart: %s', (how, ms, restarted) => {
  expect(afterOutage(how, ms)).toMatchObject({ restarted, reset: false });
});

test('a match that was recovered after a stop is no news', () => {
  expect(afterOutage('closed', 5000, 6)).toBeNull();
  expect(afterOutage('closed', 5000, 5)).toMatchObject({ reset: true });
});

test('a match that goes on is no news, and one that has gone back was reset', () => {
  expect(afterOutage('offline', 5000, 5)).toBeNull();
  expect(afterOutage('offline', 5000, 1)).toMatchObject({ reset: true });
});
