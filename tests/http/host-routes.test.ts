// The host's API on a real server.

import { hash } from 'node:crypto';
import { readFile, stat } from 'node:fs/promises';
import { join } from 'node:path';
import { connectAsync } from 'mqtt';
import { pino } from 'pino';
import { afterAll, beforeAll, expect, it, onTestFinished } from 'vitest';
import { hostToken } from '#room/http/host-token.ts';
import { scratchData } from '#room/store/testing/test-store.ts';
import { startTestSala, type TestSala } from '../support/start-test-sala.ts';
import { LOBBY, secret } from '../support/test-room.ts';

let sala: TestSala;
beforeAll(async () => {
  sala = await startTestSala();
});
afterAll(() => sala.close());

const ask = (path: string, body?: string, token = sala.hostToken) =>
  fetch(`${sala.url}api/${path}`, {
    method: body === undefined ? 'GET' : 'POST',
    body,
    headers: { Authorization: `Bearer ${token}` },
  });
const overview = async () => (await ask('host')).json();

it('answers nothing without the token', async () => {
  for (const token of ['', secret(), sala.hostToken.slice(0, -1)]) {
    const answers = [
      await ask('host', undefined, token),
      await ask('host', '{"type":"end"}', token),
      await ask('host/results.csv', undefined, token),
    ];
    expect(answers.map(({ status }) => status)).toEqual([401, 401, 401]);
  }
});

it.each([
  ['{', 400, 'not valid JSON'],
  ['{"type":"end","mach":{}}', 400, 'mach'],
  ['{"type":"offer","games":["chess"]}', 400, 'The games are'],
  ['{"type":"rename","person":"x","name":"\\u001b"}', 400, 'printable'],
  ['{"type":"remove","person":"x"}', 404, 'Nobody has that id'],
  ['{"type":"deal","game":"conquista","map":"x"}', 404, 'no map'],
  ['{"type":"delete_map","game":"conquista","id":"symmetric"}', 404, 'No published map'],
])('refuses %s', async (body, status, cause) => {
  const answer = await ask('host', body);
  expect([answer.status, (await answer.json()).error]).toEqual([status, expect.stringContaining(cause)]);
});

it('refuses a body that is too large', async () => {
  expect(await (await ask('host', ' '.repeat(300_000))).json()).toMatchObject({
    error: expect.stringContaining('256 KiB'),
  });
});

it('shows a player, and none of their secrets', async () => {
  const client = await connectAsync(sala.mqttUrl);
  onTestFinished(() => client.endAsync());
  const secrets = { key: secret(), inbox: secret(), secret: secret() };
  client.publish(LOBBY, JSON.stringify({ type: 'create', name: 'Ana', game: 'conquista', ...secrets }));
  await expect.poll(overview).toMatchObject({ people: [{ name: 'Ana', seatedAt: { game: 'conquista' } }] });
  const shown = JSON.stringify(await overview());
  const hashes = [secrets.key, `account ${secrets.secret}`].map((text) => hash('sha256', text, 'base64url'));
  for (const hidden of [...Object.values(secrets), ...hashes])
    expect(shown).not.toContain(hidden.slice(0, 8));
});

it("deletes anyone's published map", async () => {
  const yaml = await readFile(new URL('../../maps/conquista/archipelago.yaml', import.meta.url), 'utf8');
  const { game, id } = await (
    await ask('published', yaml.replace(/^name: .*/m, 'name: Rude'), secret() + secret())
  ).json();
  expect((await overview()).maps).toMatchObject([{ name: 'Rude' }]);
  expect((await ask('host', JSON.stringify({ type: 'delete_map', game, id }))).status).toBe(200);
  expect((await overview()).maps).toEqual([]);
  expect((await ask(`maps/${game}/${id}`)).status).toBe(404);
});

it('serves the results as CSV, with a byte order mark', async () => {
  const answer = await ask('host/results.csv?game=conquista');
  expect(answer.headers.get('content-type')).toBe('text/csv; charset=utf-8');
  expect(Buffer.from(await answer.arrayBuffer()).toString()).toMatch(
    /^\uFEFFended,.*,figures,left,rated,person,team\r\n$/,
  );
  expect((await ask('host/results.csv?game=chess')).status).toBe(400);
});

it('keeps the token from one start to the next, for its owner alone to read', async () => {
  const [folder, log] = [await scratchData(), pino({ level: 'silent' })];
  const token = await hostToken(folder, log);
  expect(await hostToken(folder, log)).toBe(token);
  expect((await stat(join(folder, 'host-token'))).mode & 0o077).toBe(0);
  expect(await hostToken(join(folder, 'missing'), log)).not.toBe(token);
});
