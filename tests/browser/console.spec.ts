// The host's screen: the way in, and what it does to people. Matches are in console-matches.spec.ts.

import { readFile } from 'node:fs/promises';
import { conquista } from '#common/games/conquista/game.ts';
import { games } from '#common/games/index.ts';
import { ArcadePage } from './pages/arcade.ts';
import { ChatBox } from './pages/chat.ts';
import { ConsolePage, enrol, PUPILS } from './pages/console.ts';
import { Program } from './pages/program.ts';
import { QueuePage } from './pages/queue.ts';
import { TablePage } from './pages/table.ts';
import { SMALL } from './pages/viewport.ts';
import { expect, test } from './support/fixtures.ts';

const REFUSED = { expectedErrors: /status of 4\d\d.*api\/host/ };

test('the host deletes a line, and renames, mutes, removes and readmits a pupil', async ({
  newPlayer,
  sala,
}) => {
  const host = await ConsolePage.open(await newPlayer(), sala);
  const ana = await ArcadePage.enter(await newPlayer(SMALL), 'Rude');
  const chat = new ChatBox(ana.page);
  await chat.say('<b>rude</b>');
  await expect(host.chat).toHaveText([/<b>rude<\/b>/]);
  await host.press('Delete this line by Rude');
  await host.confirm('Delete this line?', 'Delete');
  await expect(chat.lines).toHaveCount(0);

  await host.rename('Rude', 'Ana');
  await expect(ana.page.getByText('The host has named you Ana.')).toBeVisible();
  expect(await ana.page.evaluate(() => localStorage.getItem('sala.name'))).toBe('Ana');

  await host.manage('Ana', 'Mute');
  await expect(chat.panel).toContainText('The host has muted you');
  await host.manage('Ana', 'Unmute');
  await expect(chat.field).toBeVisible();

  await host.manage('Ana', 'Remove');
  await host.confirm('Remove this player?', 'Remove');
  await expect(ana.page.getByRole('heading', { name: 'The host removed you' })).toBeVisible();
  await host.press('Let back in');
  await expect(ana.online).toHaveText([/Ana/]);
});

test('the token is asked for, kept for the tab, and never left in the address', async ({
  newPlayer,
  sala,
}) => {
  const page = await newPlayer(REFUSED);
  const host = new ConsolePage(page);
  await page.addInitScript(() => localStorage.setItem('sala.name', 'Teacher'));
  await page.goto('#/host');
  for (const wrong of ['wrong', 'ключ']) {
    const answered = page.waitForResponse(/api\/host/);
    await page.getByLabel('Link or token').fill(wrong);
    await page.keyboard.press('Enter');
    await answered;
    await expect(page.getByRole('alert')).toHaveText('That is not this server’s token.');
  }
  await page.getByLabel('Link or token').fill(sala.hostLink);
  await page.keyboard.press('Enter');
  await expect(host.matches).toHaveCount(games.length);

  await page.goto('#/host/wrong');
  await expect(page.getByLabel('Link or token')).toBeFocused();
  await ConsolePage.open(page, sala);
  await expect(page).toHaveURL(/#\/host$/);
  await page.reload();
  await host.press('Show invitation');
  await expect(host.dialog.getByAltText('QR code of the link')).toBeVisible();
  await expect(host.dialog).not.toContainText(sala.hostToken);
  // The name that this browser remembers was not taken.
  await expect((await ArcadePage.enter(await newPlayer(SMALL), 'Ana')).online).toHaveText([/Ana/]);
});

test('a name and a removal outlast a reload, on one connection', async ({ newPlayer, sala }) => {
  const host = await ConsolePage.open(await newPlayer(REFUSED), sala);
  await enrol(sala, ['Bruno']);
  const { page } = await TablePage.sit(await newPlayer(SMALL), 'Rude', '#/conquista');
  await host.rename('Rude', 'bruno');
  await expect(host.dialog.getByRole('alert')).toHaveText('Someone else has that name.');
  await host.press('Close');
  await host.rename('Rude', 'Ana');
  await expect(new TablePage(page).player('Ana')).toBeVisible();
  await page.reload();
  await expect(new TablePage(page).player('Ana')).toBeVisible();

  await host.manage('Ana', 'Remove');
  await host.confirm('Remove this player?', 'Remove');
  let sockets = 0;
  page.on('websocket', () => sockets++);
  await page.reload();
  await expect(page.getByRole('heading', { name: 'The host removed you' })).toBeVisible();
  await host.press('Let back in');
  const chat = new ChatBox(page);
  await chat.say('Sorry');
  await expect(host.chat).toHaveText([/Ana.*Lobby.*Sorry/]);
  expect(sockets).toBe(1);

  await host.manage('Ana', 'Let them choose');
  await expect(host.dialog).toBeHidden();
  await new ArcadePage(page).changeName();
  await new ArcadePage(page).typeName('Anita');
  await expect(host.person('Anita')).toBeVisible();
});

test('a game that is not on offer cannot be entered', async ({ newPlayer, sala }) => {
  const host = await ConsolePage.open(await newPlayer(), sala);
  const ana = await ArcadePage.enter(await newPlayer(SMALL), 'Ana');
  const queue = await QueuePage.join(await newPlayer(SMALL), 'Bruno', 'raycast');
  await queue.expectWaiting();
  await host.offer('Fortaleza', false);
  await host.offer('Noodle Run', false);
  await expect(ana.card('Fortaleza')).toContainText('Not on offer');
  await expect(ana.card('Noodle Run').getByRole('link')).toHaveCount(0);
  await expect(queue.page.getByText('The host is not offering that game')).toBeVisible();
  for (const hash of ['#/raycast', '#/title/noodle']) {
    await ana.page.goto(hash);
    await expect(ana.page.getByRole('heading', { name: 'Not on offer' })).toBeVisible();
  }
  await ana.page.goto('#/');
  await host.offer('Fortaleza', true);
  await expect(ana.card('Fortaleza').getByRole('link', { name: 'Play online' })).toBeVisible();
});

test('the host deletes a published map', async ({ newPlayer, sala, request }) => {
  const data = (await readFile('maps/conquista/classic.yaml', 'utf8')).replace(
    /^name:.*/m,
    'name: Rude Isle',
  );
  const headers = { Authorization: `Bearer ${'a'.repeat(32)}` };
  await expect(await request.post(`${sala.url}api/published`, { data, headers })).toBeOK();
  const ana = await ArcadePage.enter(await newPlayer(SMALL), 'Ana');
  await ana.card('Conquista').getByRole('button', { name: 'Create a match' }).click();
  const choice = ana.page.getByRole('radio', { name: /Rude Isle/ });
  await expect(choice).toHaveCount(1);

  const host = await ConsolePage.open(await newPlayer(), sala);
  await host.press('Published maps');
  await host.press('Delete Rude Isle');
  await host.confirm('Delete this map?', 'Delete');
  await expect(choice).toHaveCount(0);
});

test('the host downloads the results, and resets the ratings', async ({ newPlayer, sala }) => {
  const host = await ConsolePage.open(await newPlayer(), sala);
  const [quitter] = await enrol(sala, ['Bruno', '=1+1']);
  await expect(host.people).toHaveCount(2);
  await host.deal('Conquista', 2, 'start');
  await expect(host.match('Bruno')).toContainText('Playing');
  await host.press('Results');
  await expect(host.dialog).toContainText('Nothing played yet');
  await quitter?.playUntilRated(conquista);
  quitter?.toTable({ type: 'leave' });
  await expect(host.match('=1+1')).toContainText('Finished');
  const pupil = await newPlayer(SMALL);
  await pupil.goto('#/standings/conquista');
  await expect(pupil.getByText('=1+1')).toBeVisible();

  await expect(host.dialog.getByRole('listitem')).toHaveText([/=1\+1 wins/]);
  const download = host.page.waitForEvent('download');
  await host.press('Download CSV');
  expect(await readFile(await (await download).path(), 'utf8')).toContain("'=1+1");

  await host.press('Reset ratings');
  await host.confirm('Reset the ratings?', 'Reset ratings');
  const answered = pupil.waitForResponse(/api\/standings/);
  await pupil.reload();
  expect(await (await answered).json()).toEqual([]);
});

test('rows hold still under the pointer and the focus', async ({ newPlayer, sala }) => {
  const host = await ConsolePage.open(await newPlayer(), sala);
  await enrol(sala, ['Mateo']);
  await host.person('Mateo').hover();
  await Program.connect(sala, 'Bruno');
  await expect(host.people).toHaveText([/Mateo/, /Bruno/]);
  await host.page.mouse.move(0, 0);
  await expect(host.people).toHaveText([/Bruno/, /Mateo/]);

  await host.page.getByRole('button', { name: 'Deal everyone' }).focus();
  await host.page.keyboard.press('Tab');
  await Program.connect(sala, 'Ana');
  await expect(host.people).toHaveText([/Bruno/, /Mateo/, /Ana/]);
  for (const key of ['Tab', 'Enter']) await host.page.keyboard.press(key);
  await expect(host.dialog.getByLabel('Name')).toBeFocused();
  await host.page.keyboard.type('Zoë\n');
  await expect(host.page.getByRole('button', { name: 'Manage Zoë' })).toBeFocused();
});

test('thirty names fit a phone, and the screen says when the server is gone', async ({ newPlayer, sala }) => {
  const viewport = { width: 360, height: 740 };
  const page = await newPlayer({ viewport, expectedErrors: /ERR_|WebSocket|status of 503/ });
  const host = await ConsolePage.open(page, sala);
  await enrol(sala, PUPILS);
  for (const name of PUPILS) await expect(host.person(name)).toHaveCount(1);
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(viewport.width);

  const gone = page.getByRole('dialog', { name: 'Server offline' });
  await page.route(/api\/host/, (route) => route.abort());
  await expect(gone).toBeVisible();
  await page.unrouteAll();
  await expect(gone).toBeHidden();
  await sala.close();
  await expect(gone).toBeVisible();
});
