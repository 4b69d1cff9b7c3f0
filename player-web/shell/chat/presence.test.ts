import { expect, test } from 'vitest';
import { GRACE_MS, Presence } from './presence.ts';

/** One list a second, with a letter for each name. */
function news(...lists: string[]): string[] {
  const presence = new Presence();
  return lists.flatMap((list, second) =>
    presence.read([...list], 1000 * second).map(({ name, kind }) => `${name} ${kind}`),
  );
}

test('those who were there first did not arrive', () => {
  expect(news('AB', 'ABC', 'ABC')).toEqual(['C arrived']);
});

test('a short absence makes no notice, and a long one makes one each way', () => {
  expect(news('AB', 'A', 'A', 'A', 'AB')).toEqual([]);
  expect(news('AB', ...'AAAAAAAA', 'AB')).toEqual(['B left', 'B arrived']);
});

test('what changed while no lists came is no news', () => {
  const presence = new Presence();
  presence.read(['A'], 0);
  expect(presence.read(['B'], 2 * GRACE_MS)).toEqual([]);
});

test('a rename is neither a departure nor an arrival', () => {
  const presence = new Presence();
  presence.read(['Ana'], 0);
  presence.overlook(500);
  const moves = [1000, 2000, 3000, 4000, 6000, 8000].flatMap((now) => presence.read(['Koala 1'], now));
  expect(moves).toEqual([]);
});
