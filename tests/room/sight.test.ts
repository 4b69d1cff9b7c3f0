// What a program in a seat can learn by every topic that it may read, on the real broker.

import { expect, it } from 'vitest';
import { conquista } from '#common/games/conquista/game.ts';
import { raycast } from '#common/games/raycast/game.ts';
import { isKeyframe, StreamDecoder } from '#common/sync/stream.ts';
import { startTestRoom } from '../support/test-room.ts';

const rows = ['@....X....@'];
const cells = { name: 'Cells', seats: 3, generate: () => ({ name: 'Cells', width: 11, height: 1, rows }) };
const parts = {
  games: [raycast, conquista],
  maps: { find: (game, id) => (game === 'raycast' ? cells : conquista.maps.generators[id]) },
};

/** A player who takes every feed of a game's main table, and keeps each state that any of them brings. */
async function spy(test, game: string, name: string, key?: string) {
  const player = await test.program(key);
  const table = `clients/${game}/sala`;
  const { seat, stream } = await player.ask(table, 'join', { name, feed: true, stream: true });
  await player.client.subscribeAsync(['#', stream, `w/${game}/main`]);
  const topics = { live: stream, public: `w/${game}/main` };
  const seen = { live: [], public: [] };
  const decoders = { live: new StreamDecoder(), public: new StreamDecoder() };
  let asked: keyof typeof seen = 'live';

  player.client.on('message', (topic: string, payload: Buffer) => {
    const own = topic.startsWith('clients/inbox/');
    if (!own && !topic.startsWith('s/') && !topic.includes(game)) return;
    const binary = own ? isKeyframe(payload) : !topic.startsWith('clients/');
    const side = own && binary ? asked : own || topic.startsWith('s/') ? 'live' : 'public';
    const message = binary ? decoders[side].decode(payload) : JSON.parse(`${payload}`);
    if (message.type === 'stream') topics.live = message.stream;
    if (message.state) seen[side].push({ ...message, ...message.table, binary });
  });

  async function sync(): Promise<void> {
    await player.client.subscribeAsync(topics.live);
    for (const [side, command] of [
      ['public', 'watch'],
      ['live', 'sync'],
    ] as const) {
      asked = side;
      await player.send(table, command);
    }
  }
  await sync();
  return { ...player, seat, seen, sync, topics, table };
}

const placed = (views) => [...new Set(views.flatMap(({ state }) => state.players.map(({ seat }) => seat)))];

it('gives no live place of an opponent behind a wall: waiting, starting, in a pause, or after a restart', async () => {
  const test = await startTestRoom(parts);
  const [ana, bea] = [await spy(test, 'raycast', 'Ana'), await spy(test, 'raycast', 'Bea')];
  expect(ana.topics.live).not.toBe(bea.topics.live);
  await test.pass(1, ana, bea);
  await ana.send(ana.table, 'start');
  await test.pass(5.5, ana, bea);
  expect(placed(ana.seen.public)).toEqual([]);

  await test.pass(2, ana, bea);
  await test.act({ type: 'pause' });
  await test.pass(10, ana, bea);
  await ana.sync();
  const [live, shown] = [ana.seen.live.at(-1), ana.seen.public.at(-1)];
  expect([shown.paused, placed([shown])]).toEqual([true, [0, 1]]);
  expect(live.tick - shown.tick).toBeGreaterThanOrEqual(89);
  await test.act({ type: 'resume' });
  await test.pass(5, ana, bea);
  await ana.sync();
  expect(ana.seen.live.at(-1).tick - ana.seen.public.at(-1).tick).toBeGreaterThanOrEqual(89);
  expect(new Set(ana.seen.live.map(({ binary }) => binary)).size).toBe(2);
  expect([placed(ana.seen.live), placed(bea.seen.live)]).toEqual([[0], [1]]);
  await test.close();

  const again = await startTestRoom({ ...parts, store: test.store });
  const back = [await spy(again, 'raycast', 'Ana', ana.key), await spy(again, 'raycast', 'Bea', bea.key)];
  await again.pass(5.5, ...back);
  expect(back[0].seen.live.at(-1).phase).toBe('playing');
  expect([placed(back[0].seen.live), placed(back[0].seen.public)]).toEqual([[0], []]);
  await again.pass(2, ...back);
  expect(placed(back[0].seen.public)).toEqual([0, 1]);
});

it("gives a seat that is out the spectators' delayed view", async () => {
  const test = await startTestRoom(parts);
  const players = [];
  for (const name of ['Ana', 'Bea', 'Cal']) players.push(await spy(test, 'raycast', name));
  const [ana] = players;
  await ana.send(ana.table, 'settings', { lives: 1 });
  await ana.send(ana.table, 'start');
  await test.pass(4.5, ...players);
  // Two of the three share a cell, and one of those shoots the other.
  const killer = players.find(({ seen }) => seen.live.at(-1).state.players.length === 2);
  const { players: pair } = killer.seen.live.at(-1).state;
  const [own, other] = pair[0].seat === killer.seat ? pair : pair.toReversed();
  const victim = players[other.seat];
  await killer.send(killer.table, 'input', { angle: other.x > own.x ? 0 : 180 });
  for (let shot = 0; killer.seen.live.at(-1).state.scores[other.seat].status !== 'out' && shot < 60; shot++) {
    await killer.send(killer.table, 'input', { fire: shot % 2 === 0 });
    await test.pass(0.2, ...players);
  }
  await test.pass(5, ...players);

  const [now, shown] = [killer.seen.live.at(-1), victim.seen.live.at(-1)];
  expect(placed([shown])).toEqual([0, 1, 2]);
  expect(now.tick - shown.tick).toBeGreaterThanOrEqual(87);
});

it('moves each seat to a stream of its own when fog is set, and keeps its chart through a restart', async () => {
  const test = await startTestRoom(parts);
  const [ana, bea] = [await spy(test, 'conquista', 'Ana'), await spy(test, 'conquista', 'Bea')];
  const common = ana.topics.live;
  expect(bea.topics.live).toBe(common);
  await ana.send(ana.table, 'settings', { fog: true });
  await test.pass(0.2, ana, bea);
  expect(new Set([common, ana.topics.live, bea.topics.live]).size).toBe(3);
  await ana.sync();
  const [sentBefore, publicBefore] = [ana.raw(common).length, ana.seen.public.length];
  await ana.send(ana.table, 'start');
  await test.pass(4, ana, bea);

  const { cities } = ana.seen.live.at(-1).state;
  const [home, rival] = [ana, bea].map(({ seen, seat }) =>
    seen.live.at(-1).state.cities.find(({ owner }) => owner === seat),
  );
  expect(cities[rival.id]).toMatchObject({ hidden: true, owner: null, population: null });
  expect(ana.raw(common)).toHaveLength(sentBefore);
  for (const { state } of ana.seen.public.slice(publicBefore))
    expect(state.cities[rival.id].owner).toBeNull();
  await ana.send(ana.table, 'send', { from: home.id, to: rival.id, mode: 1 });
  await test.pass(15, ana, bea);
  const charted = ana.seen.live.at(-1).state.cities[rival.id];
  expect(charted).toMatchObject({ hidden: true, owner: bea.seat, population: null });
  await test.close();

  const again = await startTestRoom({ ...parts, store: test.store });
  const back = await spy(again, 'conquista', 'Ana', ana.key);
  expect(back.seen.live.at(-1).state.cities[rival.id]).toEqual(charted);
});
