import { createWriteStream } from 'node:fs';
import { copyFile, mkdir, readdir, readFile, stat, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { pipeline } from 'node:stream/promises';
import { gunzipSync, gzipSync } from 'node:zlib';
import { expect, it } from 'vitest';
import { rewriteDatabase } from '../erasure/expiry.ts';
import { fillStore, openTestStore, scratchData } from '../testing/test-store.ts';
import { openBackup } from './backup.ts';
import { withDatabase } from './copy.ts';
import { restore } from './restore.ts';

async function backupOf(folder: string): Promise<string> {
  const scratch = await scratchData();
  const file = join(scratch, "Ana's año.db.gz");
  await pipeline(await openBackup(folder, scratch), createWriteStream(file));
  expect(await readdir(scratch)).toHaveLength(1);
  return file;
}

async function folderWith(rounds: number, token = 'the token') {
  const folder = await scratchData();
  const { data } = await openTestStore(folder);
  await fillStore(data, { rounds, chunkBytes: 5000 });
  await writeFile(join(folder, 'host-token'), token);
  return { folder, data };
}

const contentOf = (file: string) =>
  withDatabase(file, async (database) => {
    const tables = await database.query("SELECT name FROM sqlite_schema WHERE type = 'table' ORDER BY name");
    return Promise.all(tables.map(async ({ name }) => [name, await database.query(`SELECT * FROM ${name}`)]));
  });

it('brings back every row and the token, privately, into a new folder', async () => {
  const { folder } = await folderWith(54);
  const into = join(await scratchData(), 'new', 'data');
  expect(await restore(await backupOf(folder), into)).toEqual({ rounds: 54, matches: 0 });
  expect(await readdir(into)).toEqual(['host-token', 'sala.db', 'sala.lock']);
  for (const name of ['', 'sala.db', 'host-token'])
    expect((await stat(join(into, name))).mode & 0o077).toBe(0);
  expect(await readFile(join(into, 'host-token'), 'utf8')).toBe('the token');
  expect(await contentOf(join(into, 'sala.db'))).toEqual(await contentOf(join(folder, 'sala.db')));
});

it('is of one moment, while writes go on', async () => {
  const { folder, data } = await folderWith(500);
  let [writing, written] = [true, 0];
  const writer = (async () => {
    for (; writing; written++) {
      await data.write(
        ['a', 'b'].map((name) => ({
          sql: 'REPLACE INTO switches VALUES (?, ?)',
          values: [name, `${written}`],
        })),
      );
    }
  })();
  await expect.poll(() => written).toBeGreaterThan(0);
  const file = await backupOf(folder);
  writing = false;
  await writer;
  const into = await scratchData();
  await restore(file, into);
  const [a, b] = await withDatabase(join(into, 'sala.db'), (database) =>
    database.query("SELECT value FROM switches WHERE name IN ('a', 'b')"),
  );
  expect([a, Number(a.value) < written - 1]).toEqual([b, true]);
});

it('refuses a folder in use, and otherwise moves what was there aside, as often as it is asked', async () => {
  const file = await backupOf((await folderWith(3)).folder);
  const { folder, data } = await folderWith(7, 'the former token');
  await expect(restore(file, folder)).rejects.toMatchObject({ code: 'in_use' });
  await data.close();
  const [first, second] = [await restore(file, folder), await restore(file, folder)];
  expect(await readFile(join(first.replaced, 'host-token'), 'utf8')).toBe('the former token');
  expect(await restore(join(second.replaced, 'sala.db'), folder)).toMatchObject({ rounds: 3 });
  expect(await restore(join(first.replaced, 'sala.db'), folder)).toMatchObject({ rounds: 7 });
  expect(await readFile(join(folder, 'host-token'), 'utf8')).toBe('the former token');
});

it('takes a database with its log, as a crash leaves them, and changes neither', async () => {
  const [{ folder }, crashed] = [await folderWith(5), await scratchData()];
  const names = ['sala.db', 'sala.db-wal'];
  for (const name of names) await copyFile(join(folder, name), join(crashed, name));
  const bytes = async () =>
    Buffer.concat(await Promise.all(names.map((name) => readFile(join(crashed, name)))));
  const [before, into] = [await bytes(), await scratchData()];
  await restore(join(crashed, 'sala.db'), into);
  expect(await (await openTestStore(into)).rounds.list({ limit: 9 })).toHaveLength(5);
  expect(before.equals(await bytes())).toBe(true);
});

it('backs up a backup that was unpacked by hand, and clears away what a killed one left', async () => {
  const folder = await scratchData();
  await writeFile(
    join(folder, 'sala.db'),
    gunzipSync(await readFile(await backupOf((await folderWith(2)).folder))),
  );
  await mkdir(join(folder, '.sala-999999999-killed'));
  (await openBackup(folder, folder)).destroy();
  expect(await readdir(folder)).toEqual(['sala.db']);
});

it('restores over a database that is damaged, and keeps that too', async () => {
  const folder = await scratchData();
  for (const name of ['sala.db', 'sala.db-wal']) await writeFile(join(folder, name), 'ruined'.repeat(1000));
  const { replaced } = await restore(await backupOf((await folderWith(3)).folder), folder);
  expect(await readFile(join(replaced, 'sala.db'), 'utf8')).toBe('ruined'.repeat(1000));
  expect(await (await openTestStore(folder)).rounds.list({ limit: 9 })).toHaveLength(3);
});

it('names what is wrong with a bad backup, and leaves the folder as it was', async () => {
  const { folder, data } = await folderWith(20);
  const file = await backupOf(folder);
  await data.close();
  const [whole, before] = [await readFile(file), await readFile(join(folder, 'sala.db'))];
  const plain = gunzipSync(whole);
  const changed = (bytes: Buffer, at: number, ...values: number[]) =>
    Buffer.concat([bytes.subarray(0, at), Buffer.from(values), bytes.subarray(at + values.length)]);
  for (const [bytes, cause] of [
    [Buffer.alloc(0), 'not a backup'],
    [Buffer.from('ended,round,game\r\n'), 'not a backup'],
    [whole.subarray(0, -20), 'cut short'],
    [changed(whole, 3000, ~whole[3000]), 'damaged'],
    [gzipSync('SALA-REPLAY\n'.repeat(100)), 'not a backup'],
    [gzipSync(''), 'holds nothing'],
    [plain.subarray(0, plain.length / 2), 'cut short'],
    [gzipSync(changed(plain, 4096 * 5, ...Array(4096).fill(7))), 'damaged'],
    [gzipSync(changed(plain, 60, 0, 0, 0, 99)), 'a newer Sala'],
    [gzipSync(changed(plain, 68, 0, 0, 0, 0)), 'another program'],
  ]) {
    await writeFile(file, bytes);
    await expect(restore(file, folder), cause).rejects.toMatchObject({
      code: 'bad_data',
      message: expect.stringContaining(cause),
    });
    expect((await readdir(folder)).filter((name) => !/-(wal|shm)$/.test(name))).toEqual([
      'host-token',
      'sala.db',
      'sala.lock',
    ]);
    expect(before.equals(await readFile(join(folder, 'sala.db')))).toBe(true);
  }
});

it('keeps a copy from before an upgrade, until an erasure has to reach it', async () => {
  const [folder, release] = [await scratchData(), await scratchData()];
  for (const into of [folder, release])
    await copyFile(new URL('../fixtures/version-4.db', import.meta.url), join(into, 'sala.db'));
  const { data } = await openTestStore(folder);
  expect(await contentOf(join(folder, 'before-upgrade.db'))).toEqual(
    await contentOf(join(release, 'sala.db')),
  );
  expect(await restore(await backupOf(release), await scratchData())).toMatchObject({ rounds: 3 });
  await rewriteDatabase(data);
  expect(await readdir(folder)).not.toContain('before-upgrade.db');
});
