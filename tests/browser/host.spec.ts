import mqtt from 'mqtt';
import { startTestSala } from '../support/start-test-sala.ts';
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

test("another site's page cannot open the WebSocket", async ({ sala, newPlayer }) => {
  const page = await newPlayer({ expectedErrors: /favicon|403/, bypassCSP: true });
  await page.goto(`http://game.test:${sala.port}/healthz`);
  const outcome = await page.evaluate(
    (url) =>
      new Promise((resolve) => {
        const socket = new WebSocket(url, 'mqtt');
        socket.onopen = socket.onerror = ({ type }) => resolve(type);
      }),
    sala.webSocketUrl,
  );
  expect(outcome).toBe('error');
});

test('a full server says so, and lets the page in when a place is free', async ({ newPlayer }) => {
  const sala = await startTestSala({ maxConnections: 1, pageFolder: process.env.E2E_PAGE_FOLDER });
  const first = await mqtt.connectAsync(sala.mqttUrl, { reconnectPeriod: 0 });
  const page = await newPlayer();
  await page.goto(sala.url);
  await expect(page.getByRole('dialog', { name: 'The arcade is full' })).toBeVisible();
  await first.endAsync();
  await expect(page.getByRole('dialog')).toHaveCount(0);
  await expect(page.getByText(/, online$/)).toBeVisible();
  await page.close();
  await sala.close();
});
