// The built page and the server fit together in a real browser.

import { expect, test } from './support/fixtures.ts';

test('the page loads at a LAN-like address, from this server alone', async ({ sala, newPlayer }) => {
  const page = await newPlayer();
  const requested: string[] = [];
  page.on('request', (request) => requested.push(request.url()));
  const origin = `http://game.test:${sala.port}`;

  await page.goto(origin);
  await expect(page.getByRole('textbox').first()).toBeVisible();
  expect(await page.evaluate(() => window.isSecureContext)).toBe(false);
  expect(requested.filter((url) => url.startsWith('http') && !url.startsWith(`${origin}/`))).toEqual([]);
});

test("a browser's WebSocket speaks MQTT, and is closed cleanly when the host stops", async ({
  sala,
  newPlayer,
}) => {
  const page = await newPlayer({ expectedErrors: /favicon/ });
  await page.goto('/healthz');
  const link = await page.evaluateHandle((url) => {
    const socket = new WebSocket(url, 'mqtt');
    socket.binaryType = 'arraybuffer';
    // CONNECT for MQTT 3.1.1, with a clean session, no keepalive and no client id.
    socket.onopen = () => socket.send(Uint8Array.of(16, 12, 0, 4, 77, 81, 84, 84, 4, 2, 0, 0, 0, 0));
    return {
      answer: new Promise((resolve) =>
        socket.addEventListener('message', ({ data }) => resolve([...new Uint8Array(data)])),
      ),
      ending: new Promise((resolve) => socket.addEventListener('close', ({ code }) => resolve(code))),
    };
  }, sala.webSocketUrl);

  expect(await link.evaluate(({ answer }) => answer)).toEqual([32, 2, 0, 0]);
  await sala.close();
  expect(await link.evaluate(({ ending }) => ending)).toBe(1000);
});
