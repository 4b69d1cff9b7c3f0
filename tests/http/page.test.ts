import { mkdir, mkdtemp, rm, symlink, writeFile } from 'node:fs/promises';
import { get, type IncomingMessage } from 'node:http';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { startTestSala, type TestSala } from '../support/start-test-sala.ts';

const FILES = {
  'a.js': 'as written',
  'a.js.br': 'br',
  'a.js.gz': 'gzip',
  'b.js': 'b',
  'c.svg': 'c',
  'c.svg.gz': 'gzip',
};

let folder: string;
let sala: TestSala;

beforeAll(async () => {
  folder = await mkdtemp(join(tmpdir(), 'sala-page-'));
  await mkdir(join(folder, 'assets'));
  for (const [name, content] of Object.entries(FILES)) await writeFile(join(folder, 'assets', name), content);
  await symlink(join(folder, 'assets/a.js.gz'), join(folder, 'assets/b.js.gz'));
  sala = await startTestSala({ pageFolder: folder });
});
afterAll(async () => {
  await sala.close();
  await rm(folder, { recursive: true });
});

/** Past fetch, which would decode the body. */
async function ask(name: string, accepted: string, etag = '') {
  const headers = { 'Accept-Encoding': accepted, 'If-None-Match': etag };
  const response = await new Promise<IncomingMessage>((resolve) =>
    get(`${sala.url}assets/${name}`, { headers }, resolve),
  );
  return { status: response.statusCode, headers: response.headers, body: await text(response) };
}

test.each([
  ['gzip, deflate, br, zstd', 'br'],
  ['gzip, deflate', 'gzip'],
  ['br;q=0, GZIP', 'gzip'],
  ['br;q=0.5, gzip; q=0.9', 'gzip'],
  ['*', 'br'],
  ['*;q=0, identity', undefined],
  ['gzip;q=much', undefined],
  ['', undefined],
])('a client that accepts %j gets %s', async (accepted, encoding) => {
  const { headers, body } = await ask('a.js', accepted);
  expect([headers['content-encoding'], body]).toEqual([encoding, encoding ?? 'as written']);
  expect(headers).toMatchObject({ 'content-type': 'text/javascript', vary: 'Accept-Encoding' });
});

test('an ETag stands for one encoding, and a 304 says how to cache', async () => {
  const { etag } = (await ask('a.js', 'br')).headers;
  expect(await ask('a.js', 'br', etag)).toMatchObject({
    status: 304,
    headers: { vary: 'Accept-Encoding', 'cache-control': expect.stringContaining('immutable') },
  });
  expect(await ask('a.js', 'gzip', etag)).toMatchObject({ status: 200, body: 'gzip' });
});

test('a copy has no address of its own, is never a link, and keeps its policy', async () => {
  expect((await ask('c.svg.gz', 'gzip')).status).toBe(404);
  expect((await ask('b.js', 'gzip')).body).toBe('b');
  expect((await ask('c.svg', 'br, gzip')).headers).toMatchObject({
    'content-encoding': 'gzip',
    'content-security-policy': expect.stringContaining('sandbox'),
  });
});
