import { expect, test } from 'vitest';
import { MAX_INBOX_READERS } from './limits.ts';
import { Readers } from './readers.ts';

test('an inbox takes only so many readers, and a stream any number', () => {
  const readers = new Readers<number>();
  const granted = (topic: string): number =>
    Array.from({ length: 100 }, (_, reader) => readers.subscribe(reader, topic)).filter(Boolean).length;
  expect([granted('clients/inbox/shared'), granted('w/chess/main')]).toEqual([MAX_INBOX_READERS, 100]);
  readers.forget(0);
  expect(readers.subscribe(99, 'clients/inbox/shared')).toBe(true);
});
