import { expect, test, vi } from 'vitest';
import type { View } from './games.ts';
import { Round } from './round.ts';

function start() {
  const listener = { think: vi.fn(), waiting: vi.fn(), resolve: vi.fn(), reject: vi.fn() };
  const round = new Round<'noodle'>(listener);
  const see = (...views: object[]): void => {
    for (const view of views) round.see(view as View<'noodle'>);
  };
  return { ...listener, see };
}

test('of the views that pile up, only the newest is thought about', async () => {
  const { see, think } = start();
  see(...[1, 2, 3].map((tick) => ({ phase: 'playing', tick })));
  await expect.poll(() => think.mock.calls).toEqual([[{ phase: 'playing', tick: 3 }]]);
});

test('a result counts even when the next round follows at once, and the last round’s does not', () => {
  const { see, resolve, reject } = start();
  see({ phase: 'finished', result: 'old' }, { phase: 'playing' });
  see({ phase: 'finished', result: 'new' }, { phase: 'waiting' });
  expect(resolve.mock.calls).toEqual([['new']]);
  expect(reject).not.toHaveBeenCalled();
});

test('a round that ended unseen is an error, and one that is resuming is not', () => {
  const { see, reject } = start();
  see({ phase: 'playing' }, { phase: 'countdown', resuming: true });
  expect(reject).not.toHaveBeenCalled();
  see({ phase: 'waiting' });
  expect(reject).toHaveBeenCalledWith(expect.objectContaining({ code: 'round_missed' }));
});
