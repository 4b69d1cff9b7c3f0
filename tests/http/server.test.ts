import { once } from 'node:events';
import { mkdir, mkdtemp, rm, symlink, writeFile } from 'node:fs/promises';
import { connect } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import mqtt from 'mqtt';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { games } from '#common/games/index.ts';
import type { GameListing, MapListing } from '#common/protocol/api.ts';
import { VERSION } from '#room/installation.ts';
import { startTestSala, type TestSala } from '../support/start-test-sala.ts';

let folder: string;
let sala: TestSala;

beforeAll(async () => {
  folder = await mkdtemp(join(tmpdir(), 'sala-http-'));
  await mkdir(join(folder, 'page/assets'), { recursive: true });
  await writeFile(join(folder, 'page/index.html'), 'the page');
  await writeFile(join(folder, 'page/assets/main-1a2b.js'), 'the script');
  await writeFile(join(folder, 'page-secret.txt'), 'outside');
  await writeFile(join(folder, 'page/.hidden'), 'not for serving');
  await symlink(join(folder, 'page-secret.txt'), join(folder, 'page/link.txt'));
  await symlink(join(folder, 'page-secret.txt'), join(folder, 'page/assets/index.html'));
  await symlink(folder, join(folder, 'page/up'));
  sala = await startTestSala({ pageFolder: join(folder, 'page') });
});
afterAll(async () => {
  await sala.close();
  await rm(folder, { recursive: true });
});

async function json<T>(path: string): Promise<T> {
  return (await fetch(sala.url + path)).json() as Promise<T>;
}

/** Past fetch, which would tidy the target. */
async function rawStatus(request: string, headers = 'Connection: close'): Promise<number> {
  const socket = connect(sala.port, '127.0.0.1');
  socket.write(`${request} HTTP/1.1\r\nHost: sala\r\n${headers}\r\n\r\n`);
  return Number((await text(socket)).split(' ')[1]);
}

test('hashed files may be cached for good, and the page must be checked each time', async () => {
  const page = await fetch(`${sala.url}?name=Ana`);
  expect([await page.text(), page.headers.get('cache-control')]).toEqual(['the page', 'no-cache']);
  const script = await fetch(`${sala.url}assets/main-1a2b.js`);
  expect(script.headers.get('cache-control')).toContain('immutable');
  expect(script.headers.get('content-type')).toBe('text/javascript');
  expect((await fetch(`${sala.url}assets/gone.js`)).headers.get('cache-control')).toBe('no-store');
});

test('api/server tells where the server is', async () => {
  expect(await json('api/server')).toEqual({
    version: VERSION,
    links: [sala.url],
    mqttPort: sala.mqttPort,
    publish: true,
    locked: false,
    tls: false,
  });
});

test("every game is listed, and every listed map can be fetched, the game's default among them", async () => {
  const listings = await json<GameListing[]>('api/games');
  const maps = await json<MapListing[]>('api/maps');
  expect(listings.map(({ id }) => id)).toEqual(games.map(({ id }) => id));
  for (const { id, map } of listings)
    expect(maps).toContainEqual(expect.objectContaining({ game: id, id: map }));
  for (const { game, id } of maps)
    expect((await fetch(`${sala.url}api/maps/${game}/${id}`)).status).toBe(200);
});

test('a generated map is sampled for the players asked, within its range', async () => {
  const {
    game,
    id,
    seats = 0,
  } = (await json<MapListing[]>('api/maps')).find(({ generated }) => generated) ?? {};
  const path = `api/maps/${game}/${id}?players=`;
  expect(await json(`${path}2`)).toEqual(
    games.find((one) => one.id === game)?.maps.generators[`${id}`]?.generate(1, 2),
  );
  for (const players of ['0', '', '2.5', 'two', `${seats + 1}`]) {
    expect(await json(path + players)).toMatchObject({ error: expect.stringContaining('players must be') });
  }
});

test.each([
  ['GET /healthz', 200],
  ['HEAD /', 200],
  ['POST /api/maps', 405],
  ['GET /mqtt', 426],
  ['GET /nothing', 404],
  ['GET /api', 404],
  ['GET /api/maps/constructor/__proto__', 404],
  [`GET /api/maps/${games[0]?.id}/constructor`, 404],
  ['GET /%', 404],
  ['GET /api/maps/%E0%A4/x', 404],
  ['GET *', 400],
  ['GET //[', 404],
  ['GET /%00', 404],
  [`GET /${'x'.repeat(5000)}`, 404],
  ['GET /../page-secret.txt', 404],
  ['GET /%2e%2e/page-secret.txt', 400],
  ['GET /assets/..%2f..%2fpage-secret.txt', 404],
  ['GET /%252e%252e/page-secret.txt', 404],
  ['GET /..%5cpage-secret.txt', 404],
  ['GET /assets\\..\\..\\page-secret.txt', 400],
  ['GET /index.html%00.js', 404],
  ['GET /.hidden', 404],
  ['GET /link.txt', 404],
  ['GET /up/page-secret.txt', 404],
  ['GET /assets/', 404],
])('request %# is answered with its status', async (request, status) => {
  expect(await rawStatus(request), request).toBe(status);
});

test('a backward range gets the whole file', async () => {
  expect(await rawStatus('GET /', 'Range: bytes=5-2\r\nConnection: close')).toBe(200);
});

test('a WebSocket opens at /mqtt and nowhere else', async () => {
  await (await mqtt.connectAsync(sala.webSocketUrl, { reconnectPeriod: 0 })).endAsync();
  const upgrade = 'Connection: Upgrade\r\nUpgrade: websocket';
  expect(await rawStatus('GET /%', upgrade)).toBe(404);
  expect(await rawStatus('GET /mqtt', upgrade)).toBe(400);
});

test('a request that never ends does not keep the server from closing', async () => {
  const other = await startTestSala();
  const socket = connect(other.port, '127.0.0.1').on('error', () => socket.destroy());
  await once(socket, 'connect');
  socket.resume().write('GET / HTTP/1.1\r\n');
  await other.close();
  await expect.poll(() => socket.destroyed).toBe(true);
});
