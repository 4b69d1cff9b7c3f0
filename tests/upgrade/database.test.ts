// A data folder as version 4 left it: its rows, its size and who may read it.

import { chmod, copyFile, mkdir, readdir, stat, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { crc32 } from 'node:zlib';
import { describe, expect, it, vi } from 'vitest';
import { listCheckpoints, readCheckpointMap, readCheckpointState } from '#room/store/checkpoints.ts';
import { pruneReplays } from '#room/store/replay-budget.ts';
import { setAside } from '#room/store/set-aside.ts';
import { Sqlite } from '#room/store/sqlite.ts';
import { fillStore, openTestStore, scratchData } from '#room/store/testing/test-store.ts';
import { filesWith, startClass } from '../support/people.ts';
import { startTestSala } from '../support/start-test-sala.ts';

async function version4(change: (database: Sqlite) => Promise<unknown> = async () => undefined) {
  const folder = await scratchData();
  await copyFile(new URL('../../room/store/fixtures/version-4.db', import.meta.url), join(folder, 'sala.db'));
  const database = new Sqlite(join(folder, 'sala.db'));
  await change(database).finally(() => database.close());
  return folder;
}

const sizeOf = async (folder: string) => (await stat(join(folder, 'sala.db'))).size;

it('tells bots from programs, and gives results their winners', async () => {
  const folder = await version4((database) =>
    database.query("INSERT INTO ratings VALUES ('noodle', 'key', 'Level 1 bot', 1, 25, 8, 3, 2)"),
  );
  const { ratings, rounds } = await openTestStore(folder);
  expect(await ratings.leaders('noodle', 9, 0)).toMatchObject([
    { place: 1, name: 'Level 3 bot', bot: true, program: false, rating: 1083, matches: 1, wins: 1 },
    { place: 2, name: 'Level 1 bot', bot: false, program: true, rating: 1024, matches: 3, wins: 2 },
    { place: 3, name: 'Ana', bot: false, program: false, rating: 956, matches: 1, wins: 0 },
  ]);
  expect((await rounds.list({ limit: 9 })).map(({ result }) => result)).toMatchObject([
    { winner: 1, winners: [1], rated: true },
    { winner: null, winners: [], rated: true },
    { winner: 0, winners: [0], rated: true },
  ]);
});

it('keeps one copy of equal maps, and a damaged or missing one stays so', async () => {
  const map = '{"name":"Año"}';
  const folder = await version4((database) =>
    database.write([
      ...['a', 'b', 'damaged', 'missing'].map((match) => ({
        sql: "INSERT INTO checkpoints VALUES ('tally', ?, 'v', '[]', '{}', ?)",
        values: [match, crc32('{}', crc32('[]'))],
      })),
      ...['damaged', 'a', 'b', 'stray'].map((match) => ({
        sql: "INSERT INTO checkpoint_maps VALUES ('tally', ?, ?, ?)",
        values: [match, map, match === 'damaged' ? 0 : crc32(map)],
      })),
    ]),
  );
  const { data } = await openTestStore(folder);
  const checkpoints = await listCheckpoints(data);
  expect(checkpoints.map(({ match }) => match)).toEqual(['a', 'b', 'damaged', 'missing']);
  expect(await Promise.all(checkpoints.map(({ mapHash }) => readCheckpointMap(data, mapHash)))).toEqual([
    { json: map, intact: true },
    { json: map, intact: true },
    { json: map, intact: false },
    { json: '', intact: false },
  ]);
  expect(await readCheckpointState(data, checkpoints[0])).toEqual({ json: '{}', intact: true });
  expect(await data.query('SELECT count(*) AS n FROM checkpoint_maps')).toEqual([{ n: 2 }]);
});

describe('the replay budget', () => {
  const MEGABYTE_EACH = { rounds: 20, chunks: 100, chunkBytes: 10_000 };

  it('prunes at the start, and the file shrinks, then and at the next', async () => {
    const folder = await version4(async (database) => {
      await database.write([{ sql: 'DELETE FROM rounds' }, { sql: 'DELETE FROM replay_chunks' }]);
      await fillStore(database, MEGABYTE_EACH);
    });
    for (const replayBudget of [10, 3]) {
      const sala = await startTestSala({ dataFolder: folder, replayBudget });
      const size = await sizeOf(folder);
      const rounds = await (await fetch(`${sala.url}api/results`)).json().finally(() => sala.close());
      expect(size).toBeLessThan((replayBudget + 2) * 1e6);
      expect(rounds.map(({ replay }) => replay)).toEqual(
        Array.from({ length: 20 }, (_, n) => n < replayBudget),
      );
    }
  });

  it('gives the disk back while Sala runs, a few replays to a write', async () => {
    const { data } = await openTestStore(await scratchData());
    await fillStore(data, MEGABYTE_EACH);
    await data.query('PRAGMA main.wal_checkpoint(TRUNCATE)');
    expect(await sizeOf(data.path)).toBeGreaterThan(20e6);
    const write = vi.spyOn(data, 'write');
    await pruneReplays(data, 2e6);
    expect(await sizeOf(data.path)).toBeLessThan(4e6);
    // Two statements drop a replay.
    expect(Math.max(...write.mock.calls.map(([statements]) => statements.length))).toBe(6);
    expect(await data.query('SELECT bytes FROM replay_total')).toEqual([{ bytes: 2e6 }]);
  });
});

describe.skipIf(process.platform === 'win32')('the data folder', () => {
  async function openToOthers(folder: string): Promise<string[]> {
    const names = ['.', ...(await readdir(folder, { recursive: true }))].sort();
    const modes = await Promise.all(names.map(async (name) => (await stat(join(folder, name))).mode));
    return names.filter((_, index) => modes[index] & 0o077);
  }

  async function readableByAll(): Promise<string> {
    const folder = await version4();
    await mkdir(join(folder, 'set-aside'));
    for (const name of ['sala.lock', 'set-aside/old']) await writeFile(join(folder, name), '');
    for (const name of ['.', ...(await readdir(folder, { recursive: true }))])
      await chmod(join(folder, name), 0o755);
    return folder;
  }

  it('is made private, with all that is in it', async () => {
    const { data } = await openTestStore(join(await scratchData(), 'new'));
    await setAside(data, 'damaged', '');
    expect(await readdir(data.path)).toEqual([
      'sala.db',
      'sala.db-shm',
      'sala.db-wal',
      'sala.lock',
      'set-aside',
    ]);
    expect(await openToOthers(data.path)).toEqual([]);
    expect(await data.query('PRAGMA fullfsync')).toEqual([{ fullfsync: 1 }]);
  });

  it('is closed to others if it was open', async () => {
    const { data } = await openTestStore(await readableByAll());
    expect(await openToOthers(data.path)).toEqual([]);
  });

  it('stays as it is if it holds other things, and so do they', async () => {
    const folder = await readableByAll();
    await writeFile(join(folder, 'notes.txt'), '');
    await chmod(join(folder, 'notes.txt'), 0o644);
    await openTestStore(folder);
    expect(await openToOthers(folder)).toEqual(['.', 'notes.txt']);
  });
});

it("makes persons of the release's ratings, rounds, chat and rulings", async () => {
  const { people, ratings, rounds, chat } = await openTestStore(await version4());
  const { person } = (await ratings.leaders('noodle', 9, 0)).find(({ name }) => name === 'Ana');
  expect((await ratings.of(people.get(person))).map(({ game }) => game).sort()).toEqual([
    'conquista',
    'noodle',
    'raycast',
  ]);
  expect(await rounds.list({ limit: 9, person })).toHaveLength(3);
  expect(await chat.latest('clients/lobby/chat', 9)).toMatchObject([{ name: 'Ana', person }]);
  expect(people.all.map(({ name }) => name).sort()).toEqual(['', 'Ana', 'Ben']);
});

it('renames and erases someone in the replays of the release, which know no person', async () => {
  const store = await openTestStore(await version4());
  const { act, served } = await startClass({ store });
  const { id: person } = store.people.all.find(({ name }) => name === 'Ana');
  await act({ type: 'rename', person, name: 'Berta' });
  expect(await served()).not.toMatch(/"Ana/);
  await act({ type: 'erase', person });
  for (const trace of ['"Ana', 'Berta', '¡Hola!'])
    expect(await filesWith(store.data.path, trace)).toEqual([]);
});
