import { expect, test } from 'vitest';
import { MAX_STEPS, MapDocument } from './document.ts';

test('undoes and redoes described steps, and a new step ends what could be redone', () => {
  const document = new MapDocument('a');
  document.apply(() => 'first', 'b');
  document.apply(() => 'nothing', 'b');
  document.apply(() => 'second', 'c');
  document.undo();
  expect([document.map.value, document.undoable.value, document.redoable.value]).toEqual([
    'b',
    'first',
    'second',
  ]);
  document.redo();
  expect(document.map.value).toBe('c');
  document.undo();
  document.apply(() => 'third', 'd');
  expect(document.redoable.value).toBeUndefined();
});

test('shows a gesture as it goes, and keeps it as one step', () => {
  const document = new MapDocument('a');
  const stroke = document.begin(() => 'stroke');
  stroke.update('ab');
  stroke.update('abc');
  expect([document.map.value, document.settled.value]).toEqual(['abc', 'a']);
  stroke.commit();
  expect(document.settled.value).toBe('abc');
  document.undo();
  expect([document.map.value, document.undoable.value]).toEqual(['a', undefined]);
});

test('an undo in the middle of a gesture ends it, and leaves the step before', () => {
  const document = new MapDocument('a');
  document.apply(() => 'first', 'b');
  const stroke = document.begin(() => 'stroke');
  stroke.update('bc');
  document.undo();
  stroke.update('bcd');
  stroke.commit();
  expect([document.map.value, document.undoable.value]).toEqual(['b', 'first']);
});

test('a run is one step, until an undo breaks it', () => {
  const document = new MapDocument('');
  for (const name of ['a', 'ab']) document.apply(() => 'type', name, 'name');
  document.undo();
  document.apply(() => 'type', 'c', 'name');
  document.undo();
  expect([document.map.value, document.undoable.value]).toEqual(['', undefined]);
});

test('forgets the oldest steps', () => {
  const document = new MapDocument(0);
  for (let count = 1; count <= MAX_STEPS + 5; count++) document.apply(() => 'count', count);
  while (document.undoable.value) document.undo();
  expect(document.map.value).toBe(5);
});
