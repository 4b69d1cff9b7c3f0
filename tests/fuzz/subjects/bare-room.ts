// The real room, with no socket or disk, so that a million commands take minutes and repeat exactly.

import assert from 'node:assert/strict';
import { setImmediate } from 'node:timers/promises';
import { pino } from 'pino';
import { FilterTree } from '#broker/filter-tree.ts';
import { openRoom } from '#cli/serve/room-service.ts';
import type { Random } from '#common/game/random.ts';
import { games } from '#common/games/index.ts';
import type { Bus, BusHandler } from '#common/protocol/bus.ts';
import { Scheduler } from '#room/scheduler.ts';
import { DataFolder } from '#room/store/data-folder.ts';
import { openStore } from '#room/store/store.ts';
import { IDLE_METER } from '../../support/idle-meter.ts';
import { library } from './maps.ts';
import { drawFrom } from './seeded-crypto.ts';

export interface Published {
  readonly topic: string;
  readonly payload: Uint8Array | string;
}

/** Each call gives what the room published, and throws if it logged a warning or an error. */
export interface BareRoom {
  send(topic: string, payload: Uint8Array | string): Promise<Published[]>;
  pass(ms: number): Promise<Published[]>;
}

const forgetful: Pick<DataFolder, 'query' | 'write'> = {
  query: async () => [],
  write: async () => undefined,
};
Object.assign(DataFolder, { open: async () => forgetful });

/** Its seeds, codes and ids are drawn from `random`. */
export async function bareRoom(random: Random): Promise<BareRoom> {
  const handlers = new FilterTree<BusHandler>();
  const published: Published[] = [];
  const bus: Bus = {
    publish: (topic, payload) => void published.push({ topic, payload }),
    subscribe(filter, handler) {
      handlers.add(filter, handler);
      return () => handlers.remove(filter, handler);
    },
    mayHaveListeners: () => true,
  };
  const logged: string[] = [];
  const log = pino({ level: 'warn' }, { write: (line) => logged.push(line) });
  const clock = new Scheduler();

  async function act(action: () => unknown): Promise<Published[]> {
    drawFrom(random);
    await action();
    await setImmediate();
    assert(logged.length === 0, `the room logged ${logged.join('')}`);
    return published.splice(0);
  }

  const store = await openStore('', log);
  await act(() =>
    openRoom({
      meter: IDLE_METER,
      bus,
      clock,
      games,
      maps: library,
      log,
      store,
      chat: true,
      replayBudget: 1e6,
    }),
  );
  return {
    send: (topic, payload) =>
      act(() => {
        const bytes = Buffer.from(payload);
        for (const handler of handlers.match(topic)) handler(topic, bytes);
      }),
    pass: (ms) => act(() => clock.advance(ms)),
  };
}

/** Every key that the targets use begins so. */
export const KEY_MARK = 'SECRETKEY';

export function assertNoKey(published: readonly Published[]): void {
  for (const { topic, payload } of published) {
    const text = typeof payload === 'string' ? payload : Buffer.from(payload).toString('latin1');
    assert(!topic.includes(KEY_MARK) && !text.includes(KEY_MARK), `a key was published on ${topic}: ${text}`);
  }
}
