// A server with a password, as its players meet it.

import { readFile } from 'node:fs/promises';
import mqtt from 'mqtt';
import { topics } from '#common/protocol/topics.ts';
import { startTestSala } from '../support/start-test-sala.ts';
import { ArcadePage } from './pages/arcade.ts';
import { ConsolePage } from './pages/console.ts';
import { TablePage } from './pages/table.ts';
import { SMALL } from './pages/viewport.ts';
import { expect, test } from './support/fixtures.ts';

const PASSWORD = 'Ñu 100% #/?&+ 合言葉 🦦!';

test.use({ password: PASSWORD });

test('the link lets one in, a stranger is asked, and invites and reloads keep it', async ({
  sala,
  newPlayer,
}) => {
  const ana = await newPlayer(SMALL);
  await ana.goto(sala.links[0] ?? '');
  await new ArcadePage(ana).typeName('Ana');
  await expect(ana.getByText(/^http:/)).toHaveText(sala.links[0] ?? '');
  expect(ana.url()).toBe(`${sala.url}#/`);
  await ana.goto('#/conquista');
  await ana.reload();
  const table = new TablePage(ana);
  const invite = await table.inviteLink.innerText();

  const bea = await newPlayer(SMALL);
  const field = bea.getByLabel('Password', { exact: true });
  await bea.goto('?name=Bea#/conquista?password=old');
  await expect(bea.getByRole('alert')).toHaveText(/has changed/);
  await field.fill('guess');
  await field.press('Enter');
  await expect(bea.getByRole('alert')).toHaveText('That is not the password.');
  await expect(field).toBeFocused();
  await bea.goto(invite);
  await expect(table.players).toHaveText([/Ana/, /Bea/]);
});

test('a changed password is asked for, and the page goes on without a reload', async ({
  sala,
  newPlayer,
}) => {
  const page = await newPlayer({ ...SMALL, expectedErrors: /WebSocket/ });
  const field = page.getByLabel('Password', { exact: true });
  const { online } = new ArcadePage(page);
  await page.goto('?name=Ana');
  await field.fill(PASSWORD);
  await field.press('Enter');
  await expect(online).toHaveText([/Ana/]);
  await sala.close();
  const again = await startTestSala({
    port: sala.port,
    password: 'new',
    pageFolder: process.env.E2E_PAGE_FOLDER,
  });
  try {
    await expect(page.getByRole('alert')).toHaveText(/has changed/);
    await field.fill('new');
    await field.press('Enter');
    await expect(page.getByText(/^http:/)).toHaveText(`${sala.url}#/?password=new`);
    await expect(online).toHaveText([/Ana/]);
  } finally {
    await page.close();
    await again.close();
  }
});

test('offline play needs no password', async ({ newPlayer }) => {
  const page = await newPlayer(SMALL);
  await page.goto('#/offline/noodle/bot1');
  await new TablePage(page).expectPhase('playing');
});

test('a replay is listed, downloaded and watched', async ({ sala, newPlayer }) => {
  const bot = await mqtt.connectAsync(sala.mqttUrl, {
    username: 'bot',
    password: PASSWORD,
    reconnectPeriod: 0,
  });
  const say = (command: object): unknown =>
    bot.publish(
      topics.commands({ game: 'noodle', match: 'main' }),
      JSON.stringify({ key: 'k'.repeat(16), ...command }),
    );
  await bot.subscribeAsync(topics.players({ game: 'noodle', match: 'main' }));
  bot.on(
    'message',
    (_topic, view) => JSON.parse(String(view)).players.length === 1 && say({ type: 'add_bot' }),
  );
  const page = await newPlayer(SMALL);
  say({ type: 'join', name: 'Bea' });
  say({ type: 'ready' });
  const headers = { 'Sala-Password': encodeURIComponent(PASSWORD) };
  await expect.poll(async () => (await fetch(`${sala.url}api/results`, { headers })).json()).toHaveLength(1);

  await page.goto(`#/history?password=${headers['Sala-Password']}`);
  const saving = page.waitForEvent('download');
  await page.getByRole('link', { name: 'Download' }).click();
  const saved = await saving;
  const [id] = saved.suggestedFilename().split('.');
  const served = await fetch(`${sala.url}api/replays/${id}`, { headers });
  expect(await readFile(await saved.path())).toEqual(Buffer.from(await served.arrayBuffer()));
  await page.getByRole('link', { name: 'Watch' }).click();
  await expect(new TablePage(page).result).toContainText('Bea');
});

test("the host's whole link can be pasted, and without its password the invitation asks for it", async ({
  sala,
  newPlayer,
}) => {
  const pasted = await newPlayer(SMALL);
  await pasted.goto('#/host');
  await pasted.getByLabel('Link or token').fill(sala.hostLink);
  await pasted.keyboard.press('Enter');
  await pasted.getByRole('button', { name: 'Show invitation' }).click();
  await expect(pasted.getByRole('dialog')).toContainText(`Password: ${PASSWORD}`);

  const bare = await ConsolePage.open(await newPlayer(SMALL), sala);
  await bare.press('Show invitation');
  await bare.page.getByLabel('Password', { exact: true }).fill(PASSWORD);
  await bare.page.keyboard.press('Enter');
  await expect(bare.dialog).toContainText(sala.links[0] ?? '');
});
