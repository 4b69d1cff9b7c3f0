// Persons over HTTP: their maps, their profiles and the host's lists.

import { hash } from 'node:crypto';
import { copyFile, readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { expect, it, onTestFinished } from 'vitest';
import { Sqlite } from '#room/store/sqlite.ts';
import { scratchData } from '#room/store/testing/test-store.ts';
import { filesWith } from '../support/people.ts';
import { Program } from '../support/program.ts';
import { startTestSala } from '../support/start-test-sala.ts';

const LOBBY = 'clients/lobby/sala';
const [SCHOOL, HOME] = ['s', 'h'].map((letter) => letter.repeat(32));
const MAP = await readFile(new URL('../../maps/conquista/knife-fight.yaml', import.meta.url), 'utf8');

async function start(dataFolder?: string) {
  const data = dataFolder ?? (await scratchData());
  const sala = await startTestSala({ dataFolder: data });
  onTestFinished(() => sala.close());
  const call = async (path: string, token = '', body?: string) => {
    const init = { headers: { Authorization: `Bearer ${token}` }, method: body ? 'POST' : 'GET', body };
    return (await fetch(`${sala.url}api/${path}`, init)).json();
  };
  return {
    data,
    call,
    host: (action: object) => call('host', sala.hostToken, JSON.stringify(action)),
    known: (search: string) => call(`host/people?search=${search}`, sala.hostToken),
    publish: (secret: string, name: string) =>
      call('published', secret, MAP.replace(/^name:.*/m, `name: ${name}`)),
    offered: async () => (await call('maps')).filter(({ published }) => published).map(({ name }) => name),
    async browser(command: object) {
      const program = await Program.connect(sala.mqttUrl);
      onTestFinished(() => program.close());
      return { program: program.keepAlive(), ...(await program.ask(LOBBY, command)) };
    },
  };
}

it("gives a person's maps to each of their browsers, and holds them to the host's rulings", async () => {
  const { browser, publish, call, host, offered } = await start();
  const { program, person } = await browser({ type: 'hello', name: 'Ana', secret: SCHOOL });
  await publish(SCHOOL, 'Duel');
  await browser({
    type: 'sign_in',
    code: (await program.ask(LOBBY, { type: 'new_code' })).code,
    secret: HOME,
  });
  expect(await call('published', HOME)).toMatchObject([{ name: 'Duel' }]);
  for (const [type, code, undo] of [
    ['mute', 'muted', { type: 'mute', muted: false }],
    ['remove', 'removed', { type: 'readmit' }],
  ]) {
    await host({ type, person });
    expect([await offered(), (await publish(HOME, 'Rude')).code]).toEqual([[], code]);
    await host({ ...undo, person });
    expect(await offered()).toEqual(['Duel']);
  }
  await host({ type: 'switch', onlyListed: true });
  expect((await publish('x'.repeat(32), 'Other')).code).toBe('not_listed');
});

it('erases a map that bears its author’s name, from the round that others play on it too', async () => {
  const { browser, publish, call, host, offered, data, known } = await start();
  const { person } = await browser({ type: 'hello', name: 'Zafíra', secret: SCHOOL });
  const { id: map } = await publish(SCHOOL, 'Zafíra keep');
  const { program, match } = await browser({
    type: 'create',
    name: 'Ben',
    game: 'conquista',
    map,
    feed: true,
  });
  for (const type of ['add_bot', 'start']) program.send(`clients/conquista/sala/${match}`, { type });
  await expect.poll(() => program.view?.tick, { timeout: 40_000 }).toBeGreaterThan(2);
  expect([await known('zafi'), await call(`people/${person}`)]).toMatchObject([
    [{ id: person }],
    { name: 'Zafíra' },
  ]);

  await host({ type: 'erase', person });
  expect([await offered(), await known('zafi'), (await call(`people/${person}`)).code]).toEqual([
    [],
    [],
    'no_such_person',
  ]);
  for (const trace of ['Zafíra', 'zafira']) expect(await filesWith(data, trace)).toEqual([]);
});

it('gives a map of the release to the person who has its secret', async () => {
  const folder = await scratchData();
  await copyFile(new URL('../../room/store/fixtures/version-4.db', import.meta.url), join(folder, 'sala.db'));
  const database = new Sqlite(join(folder, 'sala.db'));
  await database.query('UPDATE published_maps SET author = ?', hash('sha256', SCHOOL));
  const account = hash('sha256', `account ${SCHOOL}`, 'base64url');
  await database.query("UPDATE ratings SET account = ? WHERE name = 'Ana'", account);
  await database.close();
  const { browser, call, host, offered, known } = await start(folder);
  const { person } = await browser({ type: 'hello', name: 'Ana', secret: SCHOOL });
  expect((await call(`people/${person}`)).ratings).toHaveLength(3);
  expect((await known('')).map(({ name }) => name).sort()).toEqual(['Ana', 'Ben']);
  expect(await call('published', SCHOOL)).toMatchObject([{ name: 'Año uno' }]);
  await host({ type: 'mute', person });
  expect(await offered()).toEqual([]);
});
