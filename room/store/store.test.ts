import { copyFile, readdir, readFile, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { openTestStore, scratchData } from '../testing/test-store.ts';
import { MIGRATIONS, migrate } from './schema.ts';
import { Sqlite } from './sqlite.ts';
import { openStore, StoreError } from './store.ts';

const FIXTURES = new URL('fixtures/', import.meta.url);
const line = (text: string) => ({ name: 'Ana', text, at: 1_800_000_000_000 });

async function change(folder: string, sql: string): Promise<void> {
  const database = new Sqlite(join(folder, 'sala.db'));
  await database.query(sql);
  await database.close();
}

it('keeps text as text, each line once, across a restart', async () => {
  const folder = join(await scratchData(), 'not yet', 'made');
  const first = await openStore(folder);
  const texts = ["'); DROP TABLE lobby_chat; --", '007', '🦊 ليلى'];
  for (const text of [...texts, texts[0]]) void first.addChatLine(text, line(text));
  await first.close();
  const second = await openTestStore(folder);
  expect(await second.latestChat(10)).toEqual(texts.map(line));
  expect(await second.latestChat(2)).toEqual(texts.slice(1).map(line));
});

it('opens a database of every released version', async () => {
  expect(await readdir(FIXTURES)).toEqual(MIGRATIONS.map((_, index) => `version-${index + 1}.db`));
  for (const name of await readdir(FIXTURES)) {
    const folder = await scratchData();
    await copyFile(new URL(name, FIXTURES), join(folder, 'sala.db'));
    expect(await (await openTestStore(folder)).latestChat(10)).toEqual([line('¡Hola! 🦊')]);
  }
});

it('keeps the published map of version 2', async () => {
  const folder = await scratchData();
  await copyFile(new URL('version-2.db', FIXTURES), join(folder, 'sala.db'));
  expect(await (await openTestStore(folder)).maps.all()).toMatchObject([
    { game: 'conquista', name: 'Año uno', yaml: expect.stringContaining('cities:') },
  ]);
});

it('migrates a whole step or none of it', async () => {
  const folder = await scratchData();
  await copyFile(new URL('version-1.db', FIXTURES), join(folder, 'sala.db'));
  const database = new Sqlite(join(folder, 'sala.db'));
  const step = ['ALTER TABLE lobby_chat ADD COLUMN mood TEXT'];
  await expect(migrate(database, [...MIGRATIONS, [...step, 'NONSENSE']])).rejects.toThrow('syntax');
  await migrate(database, [...MIGRATIONS, step]);
  await migrate(database, [...MIGRATIONS, step]);
  expect(await database.query('SELECT name, mood FROM lobby_chat')).toEqual([{ name: 'Ana', mood: null }]);
  await database.close();
});

it.each([
  [
    'a newer Sala wrote it',
    (folder) =>
      openStore(folder)
        .then((store) => store.close())
        .then(() => change(folder, 'PRAGMA user_version = 99')),
  ],
  ['it belongs to another program', (folder) => change(folder, 'CREATE TABLE recipes (name)')],
  ['not a database', (folder) => writeFile(join(folder, 'sala.db'), 'shopping list\n'.repeat(99))],
])('refuses a file, untouched, saying "%s"', async (cause, prepare) => {
  const folder = await scratchData();
  await prepare(folder);
  const before = await readFile(join(folder, 'sala.db'));
  const error = await openStore(folder).catch((thrown) => thrown);
  expect(error).toBeInstanceOf(StoreError);
  expect(error.message).toMatch(new RegExp(`sala.db.*${cause}`));
  expect(await readFile(join(folder, 'sala.db'))).toEqual(before);
});
