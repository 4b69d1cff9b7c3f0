import { pino } from 'pino';
import { expect, it } from 'vitest';
import { startTestBroker } from '#broker/testing/test-broker.ts';
import { loopback } from './loopback.ts';

it("keeps a reader's fault from the publisher and from other readers", async () => {
  const logged: string[] = [];
  const log = pino({}, { write: (entry) => logged.push(entry) });
  const { bus, line } = loopback((await startTestBroker()).bus, log);
  const heard: string[] = [];
  const stops = [
    line.subscribe('s/secret', () => JSON.parse('{')),
    line.subscribe('s/secret', (payload) => heard.push(`${payload}`)),
  ];
  bus.publish('s/secret', 'frame');
  expect([heard, logged.length, bus.mayHaveListeners('s/secret')]).toEqual([['frame'], 1, true]);
  for (const stop of stops) stop();
  expect(bus.mayHaveListeners('s/secret')).toBe(false);
});
