import { expect, test } from 'vitest';
import { FilterTree } from './filter-tree.ts';

const FILTERS = ['#', '+', 'a', 'a/#', 'a/+', 'a/b', '+/b', 'a/+/c', 'a/b/#'];

function filledTree(): FilterTree<string> {
  const tree = new FilterTree<string>();
  for (const filter of FILTERS) tree.add(filter, filter);
  return tree;
}

test.each([
  ['a', ['#', '+', 'a', 'a/#']],
  ['a/b', ['#', 'a/#', 'a/+', 'a/b', '+/b', 'a/b/#']],
  ['a//c', ['#', 'a/#', 'a/+/c']],
  ['z/z', ['#']],
])('%s matches %j', (topic, filters) => {
  const found = filledTree().match(topic);
  expect(found.sort()).toEqual(filters.sort());
});

test('removing a member spares the others, and removing all leaves nothing behind', () => {
  const tree = filledTree();
  tree.add('a/+/c', 'second');
  for (const filter of FILTERS) tree.remove(filter, filter);
  expect(tree.match('a/b/c')).toEqual(['second']);
  tree.remove('a/+/c', 'second');
  expect(tree.isEmpty).toBe(true);
});
