// A line and a follower, over a link and a clock that the test holds.

import { describe, expect, it, vi } from 'vitest';
import { SILENCE_MS } from '#common/protocol/limits.ts';
import { topics } from '#common/protocol/topics.ts';
import { int, struct } from '#common/sync/fields.ts';
import { StreamEncoder } from '#common/sync/stream.ts';
import { Line } from './line.ts';
import { LiveVisit } from './live-visit.ts';

const ADDRESS = { game: 'tally', match: 'main' };
const INBOX = 'an-inbox';

async function following() {
  const link = { now: 0, listener: undefined, refs: [] };
  const transport = {
    open: (listener) => Object.assign(link, { listener }),
    subscribe: async () => undefined,
    publish: (_topic, payload) => link.refs.push(JSON.parse(payload).ref),
    reopen: vi.fn(() => link.listener.closed()),
  };
  const line = new Line({ transport, key: 'key', inbox: INBOX, now: () => link.now });
  const live = new LiveVisit(line, ADDRESS, 0, vi.fn());
  await live.follower.start({ stream: 's/stream' });
  const settle = () => new Promise((resolve) => setTimeout(resolve));
  async function answer(): Promise<void> {
    for (const ref of link.refs.splice(0)) {
      link.listener.received(
        topics.inbox(INBOX),
        new TextEncoder().encode(JSON.stringify({ type: 'pong', ref })),
      );
    }
    await settle();
  }
  link.listener.opened();
  await settle();
  await answer();

  const at = (tick, phase = 'playing') => ({
    ...{ table: { ...ADDRESS, phase }, map: null, round: 0, acks: [] },
    ...{ tick, state: { tick }, events: [tick] },
  });
  const encoder = new StreamEncoder({ view: struct({ tick: int }), event: int }, 1, at(0));
  link.listener.received('s/stream', encoder.keyframe());
  const shown = [];
  live.visit.value.snapshot.subscribe(({ tick, events }) => void (tick > 0 && shown.push([tick, events])));
  const frame = (tick, phase?) => link.listener.received('s/stream', encoder.encode(at(tick, phase)));
  return { link, transport, answer, frame, shown };
}

describe('after a stall', () => {
  it('only the newest of the frames that waited is shown, without its events', async () => {
    const { link, answer, frame, shown } = await following();
    frame(1);
    link.now += 30_000;
    for (let tick = 2; tick <= 900; tick++) frame(tick);
    expect(shown).toHaveLength(1);
    await answer();
    frame(901);
    expect(shown).toEqual([
      [1, [1]],
      [900, []],
      [901, [901]],
    ]);
  });

  it('a result is not skipped, though the table has moved on', async () => {
    const { link, answer, frame, shown } = await following();
    link.now += 30_000;
    for (const [index, phase] of ['playing', 'finished', 'waiting', 'waiting'].entries())
      frame(index + 1, phase);
    await answer();
    expect(shown.map(([tick]) => tick)).toEqual([2, 4]);
  });

  it('a page that stalls over and over still moves on', async () => {
    const { link, answer, frame, shown } = await following();
    for (const tick of [1, 2, 3]) {
      link.now += 2000;
      frame(tick);
      link.now += 2000;
      await answer();
    }
    expect(shown.map(([tick]) => tick)).toEqual([1, 2, 3]);
  });
});

it.each([
  [SILENCE_MS, 1],
  [100, 0],
])('a connection that is dropped after %i ms is dialled again at once %i times', async (age, times) => {
  const { link, transport } = await following();
  link.now += age;
  link.listener.closed();
  expect(transport.reopen).toHaveBeenCalledTimes(times);
});
