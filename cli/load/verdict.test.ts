import { expect, test } from 'vitest';
import { Pings } from './pings.ts';
import type { Step } from './step.ts';
import { judge, nextMatches } from './verdict.ts';

const at = (busy: number, ticks = 1): Step['server'] => ({ busy, ticks, cpu: busy });
const GOOD: Step = {
  matches: 10,
  players: 80,
  playing: 80,
  frames: 1,
  delayMs: 5,
  server: at(0.5),
  generator: at(0.2),
  perPlayer: { cpuMs: 1, bytesDown: 1, bytesUp: 1 },
};

test.each<[Partial<Step>, string]>([
  [{ server: at(0.99) }, 'ok'],
  [{ frames: 0.9, server: at(0.9, 0.9), generator: at(0.95) }, 'server'],
  [{ delayMs: 150, server: at(0.95) }, 'server'],
  [{ delayMs: 150, server: at(0.85), generator: at(1) }, 'generator'],
  [{ server: at(0.9), generator: at(0.85, 0.8) }, 'generator'],
  [{ frames: 0.8, server: at(0.3) }, 'machine'],
])('a step with %j is judged %s', (change, verdict) => {
  expect(judge({ ...GOOD, ...change })).toBe(verdict);
});

test('steps shorten as the busier process fills', () => {
  const after = (busy: number): number => nextMatches({ ...GOOD, server: at(0), generator: at(busy) });
  expect([0, 0.5, 1].map(after)).toEqual([40, 20, 12]);
});

test('a ping that is never answered counts as delay, once', () => {
  const pings = new Pings();
  pings.answered(pings.sent(0), 10);
  pings.sent(100);
  expect([pings.take(600), pings.take(700)]).toEqual([500, 0]);
});
