import { afterEach, describe, expect, test, vi } from 'vitest';
import { FairQueue, Lane } from './fair-queue.ts';
import { workStopwatch } from './stopwatch.ts';
import { connectRaw, wire } from './testing/raw-client.ts';
import { LISTENERS, startTestBroker } from './testing/test-broker.ts';

const COSTLY_MS = 12;

describe('on a clock that only work and rests move', () => {
  afterEach(() => vi.useRealTimers());

  function setUp(): { queue: FairQueue; served: string[]; lane(costMs: number): Lane<string> } {
    vi.useFakeTimers({ toFake: ['setTimeout', 'setImmediate', 'Date'], now: 0 });
    const queue = new FairQueue(workStopwatch(Date.now, Date.now));
    const served: string[] = [];
    const lane = (costMs: number): Lane<string> =>
      new Lane(queue, {
        // Deep in promises, as a command's work is.
        async serve(message) {
          served.push(message);
          for (let depth = 0; depth < 20; depth++) await undefined;
          vi.setSystemTime(Date.now() + costMs);
        },
      });
    return { queue, served, lane };
  }

  test('costly clients take turns, and a cheap one waits for neither', async () => {
    const { served, lane } = setUp();
    const [a, b, cheap] = [lane(COSTLY_MS), lane(COSTLY_MS), lane(0)];
    for (const number of [1, 2, 3, 4, 5]) a.add(`a${number}`);
    for (const number of [1, 2, 3, 4, 5]) b.add(`b${number}`);
    await vi.advanceTimersByTimeAsync(0);
    expect([a.backedUp, b.backedUp]).toEqual([true, true]);
    for (const number of [1, 2, 3]) cheap.add(`c${number}`);
    await vi.advanceTimersByTimeAsync(0);
    await vi.runAllTimersAsync();
    expect(served.join(' ')).toBe('a1 b1 a2 c1 c2 c3 a3 b2 a4 b3 a5 b4 b5');
    expect([a.backedUp, b.backedUp]).toEqual([false, false]);
  });

  test('however many are costly, they get at most half of the time between them', async () => {
    const { served, lane } = setUp();
    for (let client = 0; client < 10; client++) {
      const costly = lane(COSTLY_MS);
      for (let count = 0; count < 100; count++) costly.add('');
    }
    await vi.runAllTimersAsync();
    expect(served).toHaveLength(1000);
    const share = (1000 * COSTLY_MS) / Date.now();
    expect(share).toBeLessThanOrEqual(0.5);
    expect(share).toBeGreaterThan(0.4);
  });

  test('a player who has just arrived waits for few of a flood of requests, and later for none', async () => {
    const { queue, served, lane } = setUp();
    const serve = (): void => {
      served.push('request');
      vi.setSystemTime(Date.now() + COSTLY_MS);
    };
    for (let socket = 0; socket < 40; socket++) {
      const requests = new Lane<string>(queue, { serve }, false);
      for (let count = 0; count < 20; count++) requests.add('');
    }
    const player = lane(1);
    player.takeTurnsFor(2);
    for (const message of ['a', 'b', 'c']) player.add(message);
    await vi.advanceTimersByTimeAsync(2100);
    expect(served.indexOf('c')).toBeGreaterThan(2);
    expect(served.indexOf('c')).toBeLessThan(10);
    player.add('d');
    expect(served.at(-1)).toBe('d');
  });

  test('a client with one costly message behind it waits for one flood’s turn, and not for all', async () => {
    const { queue, served, lane } = setUp();
    const floods = Array.from({ length: 20 }, () => lane(COSTLY_MS));
    for (const flood of floods) for (let count = 0; count < 50; count++) flood.add('flood');
    await vi.advanceTimersByTimeAsync(2000);
    const unlucky: Lane<string> = new Lane(queue, {
      serve(message) {
        served.push(message);
        if (message === 'mishap') unlucky.charge(50);
      },
    });
    served.length = 0;
    for (const message of ['mishap', 'a', 'b', 'c']) unlucky.add(message);
    await vi.runAllTimersAsync();
    expect(served.join(' ')).toMatch(/^mishap (flood )?a b c flood/);
  });

  test('time for which the process was set aside is not counted', () => {
    let [now, cpu] = [0, 0];
    const stopwatch = workStopwatch(
      () => now,
      () => cpu,
    );
    const stop = stopwatch.start();
    [now, cpu] = [500, 7];
    expect(stop()).toBe(7);
  });

  test('work that is left for later is paid for as if it were done now', async () => {
    const { queue } = setUp();
    let served = 0;
    const lane: Lane<number> = new Lane(queue, {
      serve() {
        served++;
        lane.charge(COSTLY_MS);
      },
    });
    for (let number = 0; number < 1000; number++) lane.add(number);
    await vi.advanceTimersByTimeAsync(1000);
    expect(served).toBeGreaterThan(30);
    expect(served).toBeLessThan(46);
  });

  test('a client that was costly is served at once after five quiet seconds', async () => {
    const { served, lane } = setUp();
    const client = lane(5000);
    for (const message of ['first', 'second']) client.add(message);
    await vi.runAllTimersAsync();
    await vi.advanceTimersByTimeAsync(5000);
    client.add('third');
    expect(served).toEqual(['first', 'second', 'third']);
  });
});

describe.each(LISTENERS)('over %s', (listener) => {
  test('a burst of costly commands lets another client in, and is served whole after a hang-up', async () => {
    let workedMs = 0;
    const now = (): number => performance.now() + workedMs;
    const broker = await startTestBroker({ queue: new FairQueue(workStopwatch(now, now)) });
    const [costly, other] = [await connectRaw(broker, listener), await connectRaw(broker, listener)];
    for (const raw of [costly, other]) raw.send(wire.connect());
    await expect.poll(() => costly.packets.length + other.packets.length).toBe(2);
    broker.bus.subscribe('clients/costly/sala', () => {
      if (workedMs === 0) other.send(wire.publish('clients/other/sala', 'hello'));
      workedMs += COSTLY_MS;
    });

    const burst = Array.from({ length: 50 }, (_, number) => `${number}`);
    costly.send(...burst.map((text) => wire.publish('clients/costly/sala', text)));
    costly.hangUp();
    await expect.poll(() => broker.commands, { timeout: 10_000 }).toHaveLength(burst.length + 1);
    expect(broker.commands.indexOf('clients/other/sala hello')).toBeLessThan(burst.length);
    expect(broker.commands.filter((command) => command.includes('costly'))).toEqual(
      burst.map((text) => `clients/costly/sala ${text}`),
    );
  });
});
