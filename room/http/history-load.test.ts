// The history's routes under floods and slow readers, on a real listener and a real store.

import { randomBytes } from 'node:crypto';
import { readdir } from 'node:fs/promises';
import { createServer, type ServerResponse } from 'node:http';
import { connect } from 'node:net';
import { join } from 'node:path';
import { gunzipSync } from 'node:zlib';
import { getRequestListener } from '@hono/node-server';
import { expect, it, onTestFinished, vi } from 'vitest';
import { tally } from '#common/match/testing/tally.ts';
import { pruneReplays } from '../store/replay-budget.ts';
import { fillStore, openTestStore, scratchData } from '../store/testing/test-store.ts';
import { historyRoutes, MAX_OPEN_ANSWERS } from './history.ts';
import { listen } from './listen.ts';
import { MAX_PIPELINED } from './pipelining.ts';
import { sendRefusal } from './respond.ts';

/** Far more than a socket's buffers hold, in chunks too long for gzip to see repeat. */
const LONG = { chunks: 400, chunkBytes: 66_000 };
const PATIENT = { timeout: 60_000 };

async function serve(filling: Parameters<typeof fillStore>[1]) {
  const store = await openTestStore(await scratchData());
  const { frames } = await fillStore(store.data, filling);
  const routes = historyRoutes([tally], store).onError((error, context) => sendRefusal(context, error));
  const route = getRequestListener(routes.fetch);
  const [responses, sent]: [ServerResponse[], Promise<void>[]] = [[], []];
  const server = createServer((request, response) => {
    responses.push(response);
    sent.push(route(request, response));
  });
  const port = await listen(server, { flag: '--port', host: '127.0.0.1', port: 0 });
  onTestFinished(() => server.close().closeAllConnections());

  /** It reads nothing until it is told to. */
  function pipeline(path: string, count = 1) {
    const socket = connect(port, '127.0.0.1').on('error', () => undefined);
    socket.write(`GET /${path} HTTP/1.1\r\nHost: sala\r\n\r\n`.repeat(count));
    return socket;
  }
  const get = (path: string, method = 'GET') => fetch(`http://127.0.0.1:${port}/${path}`, { method });
  const read = vi.spyOn(store.data, 'read');
  /** How many times a page of chunks has been read. */
  const pages = () => read.mock.calls.filter(([sql]) => sql.includes('replay_chunks')).length;
  return { store, data: store.data, frames, responses, sent, pipeline, get, read, pages };
}

it('reads for one of 1,500 pipelined requests at a time, and refuses those past the limit', async () => {
  const { store, pipeline, responses, get } = await serve({ rounds: 20_000 });
  const list = store.rounds.list.bind(store.rounds);
  let release: () => void;
  const held = new Promise<void>((resolve) => (release = resolve));
  const listed = vi.spyOn(store.rounds, 'list').mockImplementation((query) => held.then(() => list(query)));
  let heard = '';
  pipeline('results?game=noodle', 1500).on('data', (bytes) => (heard += bytes));
  await expect.poll(() => responses.length, PATIENT).toBeGreaterThan(2 * MAX_PIPELINED);
  expect((await get('standings/tally')).status).toBe(200);
  expect(listed).toHaveBeenCalledTimes(1);

  release();
  await expect.poll(() => heard.match(/HTTP\/1.1 (200|503)/g)?.length, PATIENT).toBe(1500);
  expect(heard.match(/HTTP\/1.1 \d+/g).indexOf('HTTP/1.1 503')).toBe(1 + MAX_PIPELINED);
  expect(heard).toMatch(/Retry-After: 1.*may have 32 requests waiting/is);
});

it('refuses a list while too many wait, even if their clients have gone', async () => {
  const { store, pipeline, responses, sent, get } = await serve({});
  let release: (rows: []) => void;
  vi.spyOn(store.rounds, 'list').mockReturnValue(new Promise((resolve) => (release = resolve)));
  const sockets = Array.from({ length: MAX_OPEN_ANSWERS }, () => pipeline('results'));
  await expect.poll(() => responses.length, PATIENT).toBe(MAX_OPEN_ANSWERS);
  for (const socket of sockets) socket.destroy();
  await expect.poll(() => responses.every(({ destroyed }) => destroyed), PATIENT).toBe(true);
  const refusal = await get('results');
  expect([refusal.status, (await refusal.json()).error]).toEqual([503, expect.stringContaining('256 lists')]);
  expect((await get('replays/r1')).status).toBe(200);
  release([]);
  await Promise.all(sent);
  expect((await get('results')).status).toBe(200);
});

it('sends 40 readers the same whole replay', async () => {
  const { get, frames } = await serve({ chunks: 300, chunkBytes: 1700 });
  const download = async () => gunzipSync(await (await get('replays/r1')).arrayBuffer());
  const whole = Buffer.concat(Array(300).fill(frames));
  for (const file of await Promise.all(Array.from({ length: 40 }, download))) {
    expect(file.subarray(file.indexOf('}\n') + 2).equals(whole)).toBe(true);
  }
});

it('reads no further than a slow reader has, and stops when it goes', async () => {
  const { get, pipeline, responses, sent, pages } = await serve(LONG);
  const head = await get('replays/r1', 'HEAD');
  expect([head.status, head.headers.get('content-type')]).toEqual([200, 'application/gzip']);
  // The check alone: two chunks to a page, and an empty one at the end.
  const check = LONG.chunks / 2 + 1;
  expect(pages()).toBe(check);

  const socket = pipeline('replays/r1', 10);
  await expect.poll(() => responses[1]?.socket?.writableLength, PATIENT).toBeGreaterThan(0);
  // A whole check goes by, in which a download that took no notice of its reader would finish.
  await get('replays/r1', 'HEAD');
  expect(responses[1].writableLength).toBeLessThan(300_000);
  socket.destroy();
  await sent[1];
  expect(pages() - 3 * check).toBeLessThan(check / 2);
});

it.each([
  ['pruned', (data) => pruneReplays(data, 0), 0],
  [
    'damaged',
    (data) => data.query('UPDATE replay_chunks SET frames = ? WHERE first_tick = 11700', randomBytes(9)),
    1,
  ],
])('cuts a download off if its replay is %s meanwhile, and then answers 410', async (_, spoil, copies) => {
  const { data, get, sent } = await serve(LONG);
  const response = await get('replays/r1');
  expect(response.status).toBe(200);
  await spoil(data);
  await expect(response.arrayBuffer()).rejects.toThrow('terminated');
  await sent[0];
  expect(await readdir(join(data.path, 'set-aside')).catch(() => [])).toHaveLength(copies);
  expect((await get('replays/r1')).status).toBe(410);
});

it.each(["UPDATE replay_chunks SET frames = x'00'", 'DELETE FROM replay_chunks'])(
  'answers 410 to all who ask at once after %s at its end, and sets one copy aside',
  async (damage) => {
    const { data, get } = await serve({ chunks: 300 });
    await data.write([{ sql: `${damage} WHERE first_tick = 8970` }]);
    const answers = await Promise.all([1, 2, 3].map(() => get('replays/r1')));
    expect(answers.map(({ status }) => status)).toEqual([410, 410, 410]);
    expect(await readdir(join(data.path, 'set-aside'))).toHaveLength(1);
  },
);
