// The page wherever a host may put it: on a LAN, behind nginx, on TLS and on IPv6.

import { mkdir, readFile } from 'node:fs/promises';
import { networkInterfaces } from 'node:os';
import { setTimeout as sleep } from 'node:timers/promises';
import { makeCertificate } from '../support/certificate.ts';
import { startTestSala } from '../support/start-test-sala.ts';
import { ArcadePage } from './pages/arcade.ts';
import { TablePage } from './pages/table.ts';
import { SMALL } from './pages/viewport.ts';
import { test as base, expect } from './support/fixtures.ts';
import { type Nginx, startNginx } from './support/nginx.ts';

const NGINX_TIMEOUT_MS = 60_000;
const SELF_SIGNED = { ...SMALL, ignoreHTTPSErrors: true };
const pageFolder = process.env.E2E_PAGE_FOLDER;

const test = base.extend<{ nginx: Nginx }>({
  nginx: async ({ sala }, use) => {
    const nginx = await startNginx(sala.port);
    await use(nginx);
    await nginx.close();
  },
});

test('on plain HTTP at a LAN address, the invite is copied, and leads there', async ({ sala, newPlayer }) => {
  const baseURL = `http://game.test:${sala.port}/`;
  const page = await newPlayer({ ...SMALL, baseURL, expectedErrors: /favicon/ });
  const table = await TablePage.sit(page, 'Ana', '#/conquista');
  expect(await page.evaluate(() => navigator.clipboard)).toBeUndefined();
  await page.getByRole('region', { name: 'Invite friends' }).getByRole('button').click();
  await expect(table.button('Copied')).toBeVisible();
  await page.goto('/healthz');
  await page.setContent('<input autofocus>');
  await page.getByRole('textbox').press('ControlOrMeta+V');
  await expect(page.getByRole('textbox')).toHaveValue(`${baseURL}#/conquista`);
});

test.describe('behind nginx', () => {
  test.use({ password: 'otter-lamp' });

  test('assets, wss, invites and a reload work, and the password is not logged', async ({
    nginx,
    newPlayer,
  }) => {
    const page = await newPlayer(SELF_SIGNED);
    const sockets: string[] = [];
    page.on('websocket', (socket) => sockets.push(socket.url()));
    const table = new TablePage(page);
    // Without the last slash, as people type it.
    await page.goto(`${nginx.url.slice(0, -1)}?name=Ana#/conquista?password=otter-lamp`);
    await expect(table.inviteLink).toHaveText(`${nginx.url}#/conquista?password=otter-lamp`);
    await page.reload();
    await expect(table.players).toHaveText([/Ana/]);
    expect(new Set(sockets)).toEqual(new Set([`${nginx.url.replace('https', 'wss')}mqtt`]));
    await page.close();
    expect(await nginx.accessLog()).toMatch(/GET \/games\/x\/api\/server HTTP\S+ 200/);
    expect(await nginx.accessLog()).not.toContain('otter');
  });

  test("an idle lobby outlasts nginx's timeout on one socket", async ({ nginx, newPlayer }) => {
    const page = await newPlayer(SELF_SIGNED);
    const events: string[] = [];
    page.on('websocket', (socket) => events.push('open') && socket.on('close', () => events.push('close')));
    await page.goto(`${nginx.url}?name=Ana#/?password=otter-lamp`);
    await expect(new ArcadePage(page).online).toHaveText([/Ana/]);
    await sleep(NGINX_TIMEOUT_MS + 10_000);
    expect(events).toEqual(['open']);
    await page.close();
  });
});

test('it plays at [::1]', async ({ newPlayer }) => {
  const adapters = Object.values(networkInterfaces()).flat();
  test.skip(!adapters.some((adapter) => adapter?.address === '::1'), 'This machine has no IPv6.');
  const sala = await startTestSala({ host: '::1', pageFolder });
  const page = await newPlayer({ ...SMALL, baseURL: `http://[::1]:${sala.port}/` });
  try {
    const table = await TablePage.sit(page, 'Ana', '#/conquista');
    await table.addBot('Easy');
    await table.pressSpace();
    await table.expectPhase('countdown', 'playing');
  } finally {
    await page.close();
    await sala.close();
  }
});

test("it seats a player over Sala's own TLS", async ({ newPlayer }, { outputDir }) => {
  await mkdir(outputDir, { recursive: true });
  const { cert, key } = await makeCertificate(outputDir);
  const sala = await startTestSala({
    tls: { cert: await readFile(cert), key: await readFile(key) },
    pageFolder,
  });
  const baseURL = `https://game.test:${sala.port}/`;
  const page = await newPlayer({ ...SELF_SIGNED, baseURL });
  try {
    const table = await TablePage.sit(page, 'Ana', '#/noodle');
    await expect(table.inviteLink).toHaveText(`${baseURL}#/noodle`);
  } finally {
    await page.close();
    await sala.close();
  }
});
