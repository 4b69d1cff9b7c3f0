import { copyFile, readFile, rm, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { pino } from 'pino';
import { expect, it } from 'vitest';
import { RefusalError } from '#common/protocol/refusals.ts';
import { loadPlacements } from './placements.ts';
import { MIGRATIONS, migrate } from './schema.ts';
import { Sqlite } from './sqlite.ts';
import { openTestStore, scratchData } from './testing/test-store.ts';

const FIXTURES = new URL('fixtures/', import.meta.url);
const TOPIC = 'clients/lobby/chat';
const line = (text: string) => ({ name: 'Ana', text, at: 1_800_000_000_000 });

async function change(folder: string, sql: string): Promise<void> {
  const database = new Sqlite(join(folder, 'sala.db'));
  await database.query(sql);
  await database.close();
}

it('keeps text as text, each line once, across a restart', async () => {
  const folder = join(await scratchData(), 'not yet', 'made');
  const first = await openTestStore(folder);
  const texts = ["'); DROP TABLE chat; --", '007', '🦊 ليلى'];
  for (const text of [...texts, texts[0]]) void first.chat.add(TOPIC, { id: text, ...line(text) });
  await first.data.close();
  const { chat } = await openTestStore(folder);
  expect(await chat.latest(TOPIC, 10)).toMatchObject(texts.map(line));
  expect(await chat.latest(TOPIC, 2)).toMatchObject(texts.slice(1).map(line));
});

it('opens a database of version 4, whole', async () => {
  const folder = await scratchData();
  await copyFile(new URL('version-4.db', FIXTURES), join(folder, 'sala.db'));
  const { chat, rounds, ratings, maps, people, switches, data } = await openTestStore(folder);
  expect(await chat.latest(TOPIC, 10)).toMatchObject([{ name: 'Ana', text: '¡Hola! 🦊' }]);
  const [round] = await rounds.list({ limit: 1, game: 'conquista' });
  expect(round).toMatchObject({ players: [{ name: 'Ana' }, { bot: true }], replay: true });
  expect(await ratings.leaders('conquista', 9, 0)).toMatchObject([{ matches: 1 }, { matches: 1 }]);
  expect(await maps.all()).toMatchObject([
    { game: 'conquista', name: 'Año uno', yaml: expect.stringContaining('cities:') },
  ]);
  expect(people.all.filter(({ removed }) => removed)).toMatchObject([
    { name: 'Ben', renamed: true, muted: false, removed: true },
  ]);
  expect(switches.values.withdrawnGames).toEqual(['raycast']);
  expect(await loadPlacements(data)).toEqual([
    { game: 'noodle', match: 'main', worker: '5f3a9c01', epoch: 1_800_000_000_000, serial: 7 },
  ]);
});

it('migrates a whole step or none of it', async () => {
  const folder = await scratchData();
  await copyFile(new URL('version-4.db', FIXTURES), join(folder, 'sala.db'));
  const database = new Sqlite(join(folder, 'sala.db'));
  const step = ['ALTER TABLE chat ADD COLUMN mood TEXT'];
  await expect(migrate(database, { ...MIGRATIONS, 99: [...step, 'NONSENSE'] })).rejects.toThrow('syntax');
  await migrate(database, { ...MIGRATIONS, 99: step });
  await migrate(database, { ...MIGRATIONS, 99: step });
  expect(await database.query('SELECT name, mood FROM chat')).toEqual([{ name: 'Ana', mood: null }]);
  await database.close();
});

it.each([
  [
    'a newer Sala wrote it',
    async (folder) => {
      await (await openTestStore(folder)).data.close();
      await change(folder, 'PRAGMA user_version = 99');
    },
  ],
  ['it belongs to another program', (folder) => change(folder, 'CREATE TABLE recipes (name)')],
  ['not a database', (folder) => writeFile(join(folder, 'sala.db'), 'shopping list\n'.repeat(99))],
  ['another Sala is using it', (folder) => openTestStore(folder)],
])('refuses a file, untouched, saying "%s"', async (cause, prepare) => {
  const folder = await scratchData();
  await prepare(folder);
  const before = await readFile(join(folder, 'sala.db'));
  const error = await openTestStore(folder).catch((thrown) => thrown);
  expect(error).toBeInstanceOf(RefusalError);
  expect(error.message).toMatch(new RegExp(`sala.db.*${cause}`));
  expect(await readFile(join(folder, 'sala.db'))).toEqual(before);
});

it('starts without a folder that it can write, says so once, and takes it up when it can', async () => {
  const obstacle = join(await scratchData(), 'in the way');
  await writeFile(obstacle, '');
  const logged: string[] = [];
  const log = pino({}, { write: (record) => logged.push(JSON.parse(record).msg) });
  const { chat, data } = await openTestStore(join(obstacle, 'data'), log);
  await expect(chat.add(TOPIC, { id: '1', ...line('Early') })).rejects.toThrow('ENOTDIR');
  await rm(obstacle);
  await chat.add(TOPIC, { id: '2', ...line('Late') });
  expect(data.trouble).toBeUndefined();
  expect(logged).toEqual([expect.stringMatching(/^Nothing can be saved.*ENOTDIR/), 'Saving works again.']);
});
