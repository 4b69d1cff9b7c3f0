import { copyFile, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { gunzipSync } from 'node:zlib';
import { expect, it, onTestFinished } from 'vitest';
import { Recording } from '#common/replay/recording.ts';
import { scratchData } from '#room/store/testing/test-store.ts';
import { startTestSala } from '../support/start-test-sala.ts';

async function serve(dataFolder: string) {
  const sala = await startTestSala({ dataFolder });
  onTestFinished(() => sala.close());
  return (path: string) => fetch(sala.url + path);
}

/** It has one finished round of each game. */
async function serveFixture() {
  const folder = await scratchData();
  await copyFile(new URL('../upgrade/fixtures/release-0.1.0.db', import.meta.url), join(folder, 'sala.db'));
  return serve(folder);
}

it('lists results newest first, a page at a time', async () => {
  const get = await serveFixture();
  const json = async (path: string) => (await get(path)).json();
  const all = await json('api/results');
  expect(all).toMatchObject(Array(3).fill({ players: [{}, {}], result: { ranking: [{}, {}] } }));
  expect(all.map(({ endedAt }) => endedAt)).toEqual(all.map(({ endedAt }) => endedAt).sort((a, b) => b - a));
  expect([
    ...(await json('api/results?limit=2')),
    ...(await json(`api/results?before=${all[1].id}`)),
  ]).toEqual(all);
  expect(await json('api/results?game=noodle')).toMatchObject([{ game: 'noodle' }]);
  expect(await json('api/standings/noodle?offset=1')).toMatchObject([{ place: 2, matches: 1, wins: 0 }]);
});

it('serves a replay as one file to download', async () => {
  const get = await serveFixture();
  const [{ id, result }] = await (await get('api/results')).json();
  const response = await get(`api/replays/${id}`);
  expect(response.headers.get('content-disposition')).toBe(`attachment; filename="${id}.sala"`);
  expect(new Recording(gunzipSync(await response.arrayBuffer())).header.result).toEqual(result);
});

it('names the cause of a refusal', async () => {
  const get = await serveFixture();
  for (const [path, status, cause] of [
    ['api/results?limit=0', 400, 'limit'],
    ['api/results?limit=many', 400, 'limit'],
    ['api/standings/chess', 404, 'game'],
    ["api/replays/'%20OR%201=1", 404, 'round'],
  ]) {
    const response = await get(path);
    expect([response.status, (await response.json()).error]).toEqual([
      status,
      expect.stringContaining(cause),
    ]);
  }
});

it('is up without its disk, and says so', async () => {
  const obstacle = join(await scratchData(), 'file');
  await writeFile(obstacle, '');
  const get = await serve(join(obstacle, 'data'));
  const health = await get('healthz');
  expect([health.status, await health.text()]).toEqual([200, expect.stringMatching(/^warning: /)]);
  expect((await get('api/results')).status).toBe(503);
});
