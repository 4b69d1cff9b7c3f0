import { expect, test } from 'vitest';
import { draft } from './draft.ts';
import { mapOf } from './grid/testing/maps.ts';

test('a draft may be unplayable', () => {
  expect(draft.parse(mapOf('XX', 'XX'))).toEqual(mapOf('XX', 'XX'));
});

test.each([
  ['ragged', mapOf('..', '.')],
  ['of another height than it says', { ...mapOf('..'), height: 2 }],
  ['made of an unknown symbol', mapOf('.?')],
  ['empty', mapOf()],
  ['too wide', mapOf('.'.repeat(257))],
])('a draft that is %s is refused', (_, map) => {
  expect(draft.safeParse(map).success).toBe(false);
});
