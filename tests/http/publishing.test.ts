// Publishing as an author's program does it: over HTTP, against a whole server.

import { once } from 'node:events';
import { readdir, readFile, writeFile } from 'node:fs/promises';
import { request } from 'node:http';
import { join } from 'node:path';
import { json } from 'node:stream/consumers';
import mqtt from 'mqtt';
import { pino } from 'pino';
import { expect, onTestFinished, test } from 'vitest';
import type { SalaOptions } from '#cli/serve/server.ts';
import { mapFormat } from '#common/games/raycast/map-format.ts';
import { filledWith } from '#common/games/raycast/testing/large-maps.ts';
import { MAX_UPLOAD_BYTES, PUBLISH_LIMITS } from '#room/maps/publishing/limits.ts';
import { Sqlite } from '#room/store/sqlite.ts';
import { scratchData } from '#room/store/testing/test-store.ts';
import { startTestSala } from '../support/start-test-sala.ts';

const ANA = 'the-lasting-secret-of-ana-0123456789';
const BEN = 'the-lasting-secret-of-ben-0123456789';

const duel = (name: string, x = 500): string =>
  `game: conquista\nname: ${name}\nsize: [600, 400]\ncities:\n- { x: 100, y: 9, start: true }\n- { x: ${x}, y: 9, start: true }\n`;
const refusal = (status: number, code: string) => ({ status, body: { code, error: expect.any(String) } });

async function start(options: Partial<SalaOptions> = {}) {
  const logged: string[] = [];
  const log = pino({ level: 'trace' }, { write: (line) => logged.push(line) });
  const sala = await startTestSala({ log, ...options });
  onTestFinished(() => sala.close());
  async function ask(method: string, path: string, secret = '', body?: string) {
    const headers = { Authorization: `Bearer ${secret}` };
    const response = await fetch(`${sala.url}api/${path}`, { method, headers, body });
    return { status: response.status, body: JSON.parse(await response.text()) };
  }
  return {
    ...sala,
    logged,
    ask,
    get: async (path: string, secret?: string) => (await ask('GET', path, secret)).body,
    publish: (secret: string, yaml: string) => ask('POST', 'published', secret, yaml),
  };
}

async function change(dataFolder: string, sql: string): Promise<void> {
  const database = new Sqlite(join(dataFolder, 'sala.db'));
  await database.query(sql);
  await database.close();
}

/** Creates a match against a bot, and gives a way to ask for its cities once it is being played. */
async function play(mqttUrl: string, map: string) {
  const client = await mqtt.connectAsync(mqttUrl);
  onTestFinished(() => client.endAsync());
  const heard = [];
  client.on('message', (_, payload) => heard.push(JSON.parse(`${payload}`)));
  await client.subscribeAsync('clients/inbox/inbox-of-ana');
  const send = (topic: string, command: object) =>
    client.publishAsync(
      topic,
      JSON.stringify({ key: 'the-key-of-her-tab', inbox: 'inbox-of-ana', ...command }),
    );
  await send('clients/lobby/sala', { type: 'create', name: 'Ana', game: 'conquista', map });
  await expect.poll(() => heard[0]).toMatchObject({ type: 'joined' });
  const { match } = heard[0];
  await client.subscribeAsync(`clients/conquista/players/${match}`);
  for (const type of ['add_bot', 'ready']) await send(`clients/conquista/sala/${match}`, { type });
  return async () => {
    heard.length = 0;
    const playing = () => heard.find(({ phase }) => phase === 'playing');
    await expect
      .poll(() => send('clients/lobby/sala', { type: 'ping' }).then(playing), { timeout: 15_000 })
      .toBeDefined();
    return playing().state.cities;
  };
}

test('a map is on offer at once, can be replaced and deleted, and each change outlives the server', async () => {
  const dataFolder = await scratchData();
  const first = await start({ dataFolder });
  const mine = { game: 'conquista', id: 'my-duel', name: 'My Duel' };
  expect(await first.publish(ANA, duel('My Duel'))).toMatchObject({ status: 201, body: mine });
  expect(await first.get('maps')).toContainEqual({
    ...mine,
    seats: 2,
    features: [],
    generated: false,
    published: true,
  });
  expect(await first.publish(ANA, duel('My Duel', 400))).toMatchObject({ status: 200, body: mine });
  const { id } = (await first.publish(ANA, duel('../城/+'))).body;
  expect(await first.get(`maps/conquista/${id}`)).toMatchObject({ name: '../城/+' });
  expect(await first.ask('DELETE', `published/conquista/${id}`, ANA)).toMatchObject({ status: 200 });
  expect(await first.ask('GET', `maps/conquista/${id}`)).toMatchObject({ status: 404 });
  await first.close();

  const second = await start({ dataFolder });
  expect(await second.get('published', ANA)).toMatchObject([{ ...mine, playable: true }]);
  expect(await second.get('published', BEN)).toEqual([]);
  expect(await second.get('maps/conquista/my-duel')).toMatchObject({ cities: [{}, { x: 400 }] });
  const files = await Promise.all(
    (await readdir(dataFolder)).map((file) => readFile(join(dataFolder, file))),
  );
  expect([...files, ...first.logged].join()).toContain('My Duel');
  expect([...files, ...first.logged].join()).not.toContain(ANA);
});

test('a match keeps its map when that is replaced and deleted', { timeout: 30_000 }, async () => {
  const sala = await start();
  await sala.publish(ANA, duel('Mine'));
  const cities = await play(sala.mqttUrl, 'mine');
  expect(await cities()).toMatchObject([{ x: 100 }, { x: 500 }]);
  expect(await sala.publish(ANA, duel('Mine', 300))).toMatchObject({ status: 200 });
  expect(await sala.ask('DELETE', 'published/conquista/mine', ANA)).toMatchObject({ status: 200 });
  expect(await cities()).toMatchObject([{ x: 100 }, { x: 500 }]);
});

test("the host's file with accents and spaces plays, and keeps its name", { timeout: 30_000 }, async () => {
  const mapsFolder = await scratchData();
  await writeFile(join(mapsFolder, 'El Cañón 100%.yml'.normalize('NFD')), duel('Other', 321));
  const sala = await start({ mapsFolder });
  for (const name of ['el cañón 100%', 'Other', 'CLASSIC', 'Symmetric', 'High Pass']) {
    expect(await sala.publish(ANA, duel(name))).toMatchObject(refusal(409, 'name_reserved'));
  }
  expect(await sala.ask('DELETE', 'published/conquista/classic', ANA)).toMatchObject(
    refusal(403, 'not_yours'),
  );
  expect(await sala.get(`maps/conquista/${encodeURIComponent('El Cañón 100%')}`)).toMatchObject({
    name: 'Other',
  });
  expect(await (await play(sala.mqttUrl, 'El Cañón 100%'))()).toMatchObject([{ x: 100 }, { x: 321 }]);
});

test('of two authors who race for a name one gets it, and the other cannot touch it', async () => {
  const sala = await start();
  const answers = await Promise.all([
    sala.publish(ANA, duel('Race', 300)),
    sala.publish(BEN, duel('RACE', 400)),
  ]);
  expect(answers.toSorted((a, b) => a.status - b.status)).toMatchObject([
    { status: 201 },
    refusal(409, 'name_taken'),
  ]);
  const [loser, x] = answers[0].status === 201 ? [BEN, 300] : [ANA, 400];
  expect(await sala.ask('DELETE', 'published/conquista/race', loser)).toMatchObject(
    refusal(403, 'not_yours'),
  );
  expect(await sala.ask('DELETE', 'published/conquista/none', loser)).toMatchObject(
    refusal(404, 'no_such_map'),
  );
  expect(await sala.get('maps/conquista/race')).toMatchObject({ cities: [{}, { x }] });
});

test("a file that comes to have a published map's id moves that map aside, for as long as it is there", async () => {
  const [dataFolder, mapsFolder] = [await scratchData(), await scratchData()];
  const first = await start({ dataFolder });
  await first.publish(ANA, duel('Ford'));
  await first.close();
  for (const id of ['ford', 'ford_2']) await writeFile(join(mapsFolder, `${id}.yaml`), duel('Hosted'));

  const second = await start({ dataFolder, mapsFolder });
  expect(second.logged.join()).toContain('offered as ford_3');
  expect(await second.publish(ANA, duel('Ford', 300))).toMatchObject({ status: 200, body: { id: 'ford_3' } });
  expect(await second.get('maps/conquista/ford')).toMatchObject({ name: 'Hosted' });
  expect(await second.get('maps/conquista/ford_3')).toMatchObject({ name: 'Ford' });
  await second.close();
  expect(await (await start({ dataFolder })).get('maps/conquista/ford')).toMatchObject({
    cities: [{}, { x: 300 }],
  });
});

test("a stored map that no longer loads is reported and stays its author's, and the rest load", async () => {
  const dataFolder = await scratchData();
  const first = await start({ dataFolder });
  for (const name of ['Old', 'Good']) await first.publish(ANA, duel(name));
  await first.close();
  await change(
    dataFolder,
    "UPDATE published_maps SET yaml = replace(yaml, 'version: 1', 'version: 9') WHERE id = 'old'",
  );

  const sala = await start({ dataFolder });
  expect(sala.logged.join()).toContain('published map conquista/old:2:10: the map is version 9');
  expect(await sala.get('published', ANA)).toMatchObject([
    { id: 'old', playable: false },
    { playable: true },
  ]);
  expect(await sala.get('maps/conquista/good')).toMatchObject({ name: 'Good' });
  expect(await sala.publish(BEN, duel('Old'))).toMatchObject(refusal(409, 'name_taken'));
  expect(await sala.publish(ANA, duel('Old'))).toMatchObject({ status: 200, body: { playable: true } });
});

test('a map that cannot be stored is not offered', async () => {
  const dataFolder = await scratchData();
  const sala = await start({ dataFolder });
  await change(dataFolder, 'DROP TABLE published_maps');
  expect(await sala.publish(ANA, duel('Lost'))).toMatchObject(refusal(500, 'not_stored'));
  expect(await sala.ask('GET', 'maps/conquista/lost')).toMatchObject({ status: 404 });
});

test('bad requests are refused with their cause', async () => {
  const sala = await start();
  for (const secret of ['', 'short']) {
    expect(await sala.publish(secret, duel('A'))).toMatchObject(refusal(401, 'bad_secret'));
  }
  for (const [yaml, line, cause] of [
    ['', 1, 'empty'],
    [duel('A', 110), 6, 'hides the other'],
    ['rows: 1\ncols: 2\nmap: [[0, 0]]', 1, 'needs a "name"'],
    [`[${'0,'.repeat(6000)}]`, 1, 'more than 5000 values'],
  ] as const) {
    expect(await sala.publish(ANA, yaml)).toMatchObject({
      status: 422,
      body: { code: 'bad_map', problems: [{ line, message: expect.stringContaining(cause) }] },
    });
  }
  expect(await sala.ask('PUT', 'published', ANA)).toMatchObject({ status: 405 });
  expect(await sala.get('published', ANA)).toEqual([]);
});

test('the largest grid is taken, and a larger body is refused before it has ended', async () => {
  const sala = await start();
  const vast = mapFormat.write({ ...filledWith('.'), name: 'Vast' });
  expect(await sala.publish(ANA, vast)).toMatchObject({ status: 201 });
  for (const declared of [true, false]) {
    const length = declared ? { 'Content-Length': MAX_UPLOAD_BYTES + 1 } : {};
    const headers = { Authorization: `Bearer ${ANA}`, ...length };
    const upload = request(`${sala.url}api/published`, { method: 'POST', headers });
    upload.write('#'.repeat(declared ? 1 : MAX_UPLOAD_BYTES + 1));
    const [response] = await once(upload, 'response');
    expect({ status: response.statusCode, body: await json(response) }).toMatchObject(
      refusal(413, 'too_large'),
    );
    upload.destroy();
  }
});

test('an author, the server and the rate each have a limit, and a full server still takes an update', async () => {
  const publishLimits = { ...PUBLISH_LIMITS, maps: 2, mapsPerAuthor: 1, uploadsPerSecond: 0, uploadBurst: 5 };
  const sala = await start({ publishLimits });
  await sala.publish(ANA, duel('A'));
  expect(await sala.publish(ANA, duel('B'))).toMatchObject(refusal(409, 'too_many_maps'));
  await sala.publish(BEN, duel('B'));
  expect(await sala.publish(`${BEN}-2`, duel('C'))).toMatchObject(refusal(409, 'server_full'));
  expect(await sala.publish(ANA, duel('A', 300))).toMatchObject({ status: 200 });
  expect(await sala.publish(ANA, duel('A'))).toMatchObject(refusal(429, 'rate_limited'));
});

test('with publishing off nothing is taken in, and what is there stays until its author deletes it', async () => {
  const dataFolder = await scratchData();
  const first = await start({ dataFolder });
  await first.publish(ANA, duel('Kept'));
  await first.close();
  const sala = await start({ dataFolder, publish: false });
  expect(await sala.get('server')).toMatchObject({ publish: false });
  expect(await sala.publish(ANA, duel('Kept', 300))).toMatchObject(refusal(403, 'publishing_off'));
  expect(await sala.get('maps/conquista/kept')).toMatchObject({ cities: [{}, { x: 500 }] });
  expect(await sala.ask('DELETE', 'published/conquista/kept', ANA)).toMatchObject({ status: 200 });
});

test('a map over a limit is refused with its numbers, but one that is already stored is still offered', async () => {
  const full = mapFormat.write({ ...filledWith('a'), name: 'Full' });
  const dataFolder = await scratchData();
  const first = await start({ dataFolder });
  expect(await first.publish(ANA, full)).toMatchObject({
    status: 413,
    body: {
      code: 'too_large',
      error: expect.stringContaining('the map has 65520 items, and a published one may have 2000 at most'),
      problems: [{ code: 'too_many' }],
    },
  });
  await first.publish(ANA, mapFormat.write({ ...filledWith('.'), name: 'Full' }));
  await first.close();

  await change(dataFolder, `UPDATE published_maps SET yaml = '${full}'`);
  const second = await start({ dataFolder });
  expect(await second.get('published', ANA)).toMatchObject([{ id: 'full', playable: true }]);
  expect(JSON.stringify(await second.get('maps/raycast/full'))).toContain('a'.repeat(256));
});
