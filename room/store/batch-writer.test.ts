// What the archive's entries cost the store, and what they leave in it.

import { expect, it, vi } from 'vitest';
import { Scheduler } from '../scheduler.ts';
import { storeWriter } from './batch-writer.ts';
import { MAX_WAITING_LINES } from './chat-log.ts';
import { checkpointMap, listCheckpoints, readCheckpointMap } from './checkpoints.ts';
import { fillStore, openTestStore, scratchData } from './testing/test-store.ts';
import { type Entry, WriteQueue } from './write-queue.ts';

async function start() {
  const store = await openTestStore(await scratchData());
  for (const id of 'a b c y z p0 p1 p2 p3 p4 p5 p6 q0 q1 q2'.split(' ')) store.people.add({ id, name: id });
  await store.people.saved();
  const writeQueue = new WriteQueue(storeWriter(store, 1e9), new Scheduler());
  async function keep(...entries: Entry[]): Promise<void> {
    for (const entry of entries) writeQueue.put(entry);
    await writeQueue.flush();
    expect(writeQueue.failing).toBe(false);
  }
  return { store, data: store.data, keep };
}

const at = (match: string) => ({ game: 'tally', match });

function checkpoint(match: string, map?: object, state = '{}'): Entry {
  const saved = { ...at(match), stateVersion: '1', people: '[]', state, map: map && checkpointMap(map) };
  return { address: at(match), checkpoint: saved };
}

function ending(id: string, ...names: string[]): Entry {
  const entrants = names.map((person, index) => ({ person, place: index + 1, won: index === 0 }));
  const ranking = names.map((name, index) => ({ seat: 0, name, person: name, bot: false, place: index + 1 }));
  return {
    address: at(id),
    opening: { ...at(id), id, title: '', map: '', players: [], tickRate: 30 },
    ending: { round: id, at: 1, result: { winner: 0, ending: 'goal', ranking }, entrants },
  };
}

it('serialises and sends a map once for all its tables, and forgets it with the last', async () => {
  const { data, keep } = await start();
  const toJSON = vi.fn(() => ({ name: 'the big map' }));
  const map = { toJSON };
  const write = vi.spyOn(data, 'write');
  await keep(checkpoint('a', map), checkpoint('b', map));
  await keep(checkpoint('c', map), checkpoint('a'));
  expect(toJSON).toHaveBeenCalledTimes(1);
  expect(JSON.stringify(write.mock.calls).match(/the big map/g)).toHaveLength(1);

  const stored = async () => (await data.query('SELECT map FROM checkpoint_maps')).map((row) => row.map);
  // The last on a map leaves it in the batch in which another comes.
  await keep(
    ...['a', 'b', 'c'].map((match) => ({ address: at(match), checkpoint: null })),
    checkpoint('d', map),
  );
  const [{ mapHash, mapBytes, stateBytes }] = await listCheckpoints(data);
  expect([mapBytes, stateBytes]).toEqual([22, 2]);
  expect(await readCheckpointMap(data, mapHash)).toEqual({ json: '{"name":"the big map"}', intact: true });
  await keep(checkpoint('d', { name: 'next' }));
  expect(await stored()).toEqual(['{"name":"next"}']);
  await keep({ address: at('d'), checkpoint: null });
  expect(await stored()).toEqual([]);
});

it('never hands the store many large checkpoints at once', async () => {
  const { data, keep } = await start();
  const write = vi.spyOn(data, 'write');
  await keep(...['a', 'b', 'c', 'd'].map((match) => checkpoint(match, undefined, 'x'.repeat(5e6))));
  expect(write.mock.calls.map(([statements]) => statements.length)).toEqual([2, 2]);
});

it('stores 60 endings over 20,000 rounds in one write, rated as if one by one, and once', async () => {
  const [together, apart] = [await start(), await start()];
  await fillStore(together.data, { rounds: 20_000 });
  const endings = Array.from({ length: 60 }, (_, n) => ending(`e${n}`, `p${n % 7}`, `q${n % 3}`));
  const write = vi.spyOn(together.data, 'write');
  await together.keep(...endings, endings[0]);
  expect(write).toHaveBeenCalledTimes(1);
  await together.keep(endings[1]);
  for (const one of endings) await apart.keep(one);
  const leaders = await together.store.ratings.leaders('tally', 99, 0);
  expect(leaders).toHaveLength(10);
  expect(leaders).toEqual(await apart.store.ratings.leaders('tally', 99, 0));
  const listed = await together.store.rounds.list({ limit: 60 });
  expect(listed.map(({ id }) => id).reverse()).toEqual(endings.map(({ address }) => address.match));
  // Both sat in one seat.
  expect(listed[0].players).toMatchObject([
    { seat: 0, name: 'p3' },
    { seat: 0, name: 'q2' },
  ]);
});

it('gives equal ratings one place, across pages too', async () => {
  const { store, keep } = await start();
  await keep(ending('1', 'a', 'level 1'), ending('2', 'b', 'y'), ending('3', 'c', 'z'));
  for (const limit of [1, 2, 4, 6]) {
    const places = [];
    for (let offset = 0; offset < 6; offset += limit) {
      places.push(
        ...(await store.ratings.leaders('tally', limit, offset)).map(({ name, place }) => [name, place]),
      );
    }
    expect(places.join(' ')).toBe('a,1 b,1 c,1 Level 1 bot,4 y,4 z,4');
  }
});

it('writes a checkpoint while a read is still running', async () => {
  const { data, keep } = await start();
  await data.read('SELECT 1');
  // The reader waits on a database that the writer holds.
  const gate = `${await scratchData()}/gate.db`;
  await data.query('ATTACH ? AS gate', gate);
  await data.write([{ sql: 'CREATE TABLE gate.gate (open)' }]);
  await data.read('ATTACH ? AS gate', gate);
  await data.read('PRAGMA busy_timeout = 600000');
  await data.query('PRAGMA gate.locking_mode = EXCLUSIVE');
  await data.write([{ sql: 'INSERT INTO gate VALUES (1)' }]);

  const order: string[] = [];
  const read = data.read('SELECT * FROM gate').then(() => order.push('read'));
  await keep(checkpoint('a', {}));
  order.push('checkpoint');
  await data.query('PRAGMA gate.locking_mode = NORMAL');
  await data.query('SELECT * FROM gate');
  await read;
  expect(order).toEqual(['checkpoint', 'read']);
});

it('keeps a checkpoint behind a bounded number of chat lines, and refuses the rest', async () => {
  const { store, data, keep } = await start();
  const lines = Promise.allSettled(
    Array.from({ length: 5000 }, (_, n) =>
      store.chat.add('topic', { id: `${n}`, name: 'A', text: 'Hi', at: n }),
    ),
  );
  await keep(checkpoint('a', {}));
  expect((await lines).at(-1)).toMatchObject({ reason: { message: expect.stringContaining('too many') } });
  expect(await data.query('SELECT count(*) AS n FROM chat')).toEqual([{ n: MAX_WAITING_LINES }]);
  await store.chat.add('topic', { id: 'later', name: 'A', text: 'Hi', at: 0 });
});

it('commits waiting writes together, and fails only the one at fault', async () => {
  const { data } = await start();
  const busy = () =>
    data.query(
      'WITH RECURSIVE c (n) AS (SELECT 1 UNION ALL SELECT n + 1 FROM c WHERE n < 2e6) SELECT count(*) FROM c',
    );
  const withdraw = (game: string) =>
    data.write([{ sql: "INSERT INTO switches VALUES (?, 'true')", values: [game] }]);
  const outcomes = await Promise.allSettled([busy(), ...['a', 'a', 'b'].map(withdraw)]);
  expect(outcomes.map(({ status }) => status)).toEqual(['fulfilled', 'fulfilled', 'rejected', 'fulfilled']);

  // Each commit adds at least a page to the log.
  await data.query('PRAGMA main.wal_checkpoint(TRUNCATE)');
  await Promise.all([busy(), ...Array.from({ length: 100 }, (_, n) => withdraw(`${n}`))]);
  const [{ log }] = await data.query('PRAGMA main.wal_checkpoint(PASSIVE)');
  expect(log).toBeLessThan(100);
});
