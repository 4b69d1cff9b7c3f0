import { expect, test } from 'vitest';
import { MAX_INBOX_READERS } from './limits.ts';
import { Subscribers } from './subscribers.ts';

test('an inbox takes only so many readers, and a stream any number', () => {
  const subscribers = new Subscribers<number>();
  const granted = (topic: string): number =>
    Array.from({ length: 100 }, (_, reader) => subscribers.subscribe(reader, topic)).filter(
      (refusal) => !refusal,
    ).length;
  expect([granted('clients/inbox/shared'), granted('w/chess/main')]).toEqual([MAX_INBOX_READERS, 100]);
  subscribers.forget(0);
  expect(subscribers.subscribe(99, 'clients/inbox/shared')).toBeUndefined();
});

test('a filter that is deeper than any topic is granted, and reaches nothing', () => {
  const subscribers = new Subscribers<string>();
  expect(subscribers.subscribe('deepest', 'clients/+/players/+/#')).toBeUndefined();
  expect(subscribers.subscribe('too deep', `clients/${'+/'.repeat(40)}#`)).toBeUndefined();
  expect([...subscribers.of('clients/noodle/players/K7QD')]).toEqual(['deepest']);
});
