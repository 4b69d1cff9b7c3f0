import { expect, test } from 'vitest';
import { Scheduler } from '../scheduler.ts';
import { AnswerPacer } from './answer-pacer.ts';

function flooded(answers: number) {
  const clock = new Scheduler();
  const pacer = new AnswerPacer(clock);
  const sent: string[] = [];
  const ask = (inbox: string) =>
    pacer.run(inbox, clock.now, () => {
      sent.push(inbox);
      return 100_000;
    });
  return { clock, pacer, sent, ask, flood: Array.from({ length: answers }, () => ask('flood')) };
}

test('a few answers go at once', () => {
  expect(flooded(10).sent).toHaveLength(10);
});

test('a flood is held to 32 MB a second, and another inbox need not wait behind it', () => {
  const { clock, sent, ask } = flooded(5000);
  void ask('honest');
  clock.advance(20);
  expect(sent).toContain('honest');
  clock.advance(980);
  expect(sent.length).toBeGreaterThan(320);
  expect(sent.length).toBeLessThan(345);
});

test('a command that has spent its time behind others of its key does not wait again', async () => {
  const { clock, pacer } = flooded(5000);
  expect(await pacer.run('flood', clock.now - 10_001, () => 1)).toBe(false);
});

test('what has waited for 10 s is given up, and the next is answered at once', async () => {
  const { clock, sent, ask, flood } = flooded(5000);
  clock.advance(10_100);
  const outcomes = await Promise.all(flood);
  expect(outcomes.filter(Boolean)).toHaveLength(sent.length);
  expect(outcomes.at(-1)).toBe(false);
  expect(await ask('honest')).toBe(true);
});
