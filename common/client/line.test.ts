// A line through a broker that stays up while the room comes and goes.

import { expect, it, vi } from 'vitest';
import { topics } from '#common/protocol/topics.ts';
import { Line } from './line.ts';

const INBOX = 'an-inbox';

function dial() {
  const room = { there: false, now: 0, listener: undefined };
  const tell = (answer: object): void =>
    room.listener.received(topics.inbox(INBOX), new TextEncoder().encode(JSON.stringify(answer)));
  const transport = {
    open: (listener) => Object.assign(room, { listener }),
    subscribe: async () => undefined,
    publish(_topic, payload) {
      if (room.there) queueMicrotask(() => tell({ type: 'pong', ref: JSON.parse(payload).ref }));
    },
    reopen: vi.fn(),
  };
  const opened = vi.fn();
  const line = new Line({ transport, key: 'key', inbox: INBOX, now: () => room.now });
  line.listen({ opened });
  room.listener.opened();

  async function pass(ms: number): Promise<void> {
    for (const until = room.now + ms; room.now < until; room.now += 250) {
      await new Promise((resolve) => setTimeout(resolve));
      line.beat();
    }
  }
  return { room, transport, opened, tell, pass };
}

it('greets until a room answers, and then keeps its connection', async () => {
  const { room, transport, opened, pass } = dial();
  await pass(2500);
  room.there = true;
  await pass(1500);
  expect(opened).toHaveBeenCalledOnce();
  await pass(10_000);
  expect(opened).toHaveBeenCalledOnce();
  expect(transport.reopen).not.toHaveBeenCalled();
});

it('starts afresh when a ping was lost, though later ones are answered', async () => {
  const { room, transport, tell, pass } = dial();
  room.there = true;
  await pass(2000);
  room.there = false;
  await pass(1250);
  room.there = true;
  tell({ type: 'view' });
  await pass(5000);
  expect(transport.reopen).toHaveBeenCalledOnce();
});
