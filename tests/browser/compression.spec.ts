// The first screen as it crosses the network.

import type { Response } from '@playwright/test';
import { ArcadePage } from './pages/arcade.ts';
import { SMALL } from './pages/viewport.ts';
import { expect, test } from './support/fixtures.ts';

/** A file this small is sent as it is. */
const SMALL_BYTES = 1024;

test('the first screen comes compressed, within 200 kB, and may be cached', async ({ newPlayer }) => {
  const page = await newPlayer(SMALL);
  // What is fetched in an idle moment afterwards is no part of it.
  await page.addInitScript(() => {
    window.requestIdleCallback = (): number => 0;
  });
  const responses: Response[] = [];
  page.on('response', (response) => {
    if (/^http.*\.(js|css)$/.test(response.url())) responses.push(response);
  });
  await ArcadePage.enter(page, 'Ana');

  const scripts = { br: 0, gzip: 0 };
  for (const response of responses) {
    const [url, headers, body] = [response.url(), await response.allHeaders(), await response.body()];
    expect(headers, url).toMatchObject({
      vary: 'Accept-Encoding',
      'cache-control': expect.stringContaining('immutable'),
    });
    // What the same browser asks for on a LAN, without TLS.
    const onLan = await page.request.get(url, { headers: { 'Accept-Encoding': 'gzip, deflate' } });
    expect((await onLan.body()).equals(body), url).toBe(true);
    if (body.length >= SMALL_BYTES) {
      expect([headers['content-encoding'], onLan.headers()['content-encoding']], url).toEqual(['br', 'gzip']);
    }
    if (!url.endsWith('.js')) continue;
    scripts.br += Number(headers['content-length']);
    scripts.gzip += Number(onLan.headers()['content-length']);
  }
  expect(scripts.br).toBeGreaterThan(0);
  expect(scripts.br).toBeLessThan(scripts.gzip);
  expect(scripts.gzip).toBeLessThan(200_000);
});
