// Before a round: creating, joining and watching a match, and what its owner can do.

import { ArcadePage, submitSetup } from './pages/arcade.ts';
import { TablePage } from './pages/table.ts';
import { SMALL } from './pages/viewport.ts';
import { expect, test } from './support/fixtures.ts';

test('a match is created, joined from the list and by link, and left by going back', async ({
  newPlayer,
}) => {
  const arcade = await ArcadePage.enter(await newPlayer(SMALL), 'Ana');
  const ana = await arcade.create('Conquista', {
    title: '<i>Friday</i>',
    choices: [/^Classic/, '3', '5 minutes'],
  });
  await expect(ana.page.getByRole('heading', { name: '<i>Friday</i>' })).toBeVisible();
  await expect(ana.page.getByRole('region', { name: 'Map' })).toContainText(/Classic.*5 minutes/);

  const bea = await ArcadePage.enter(await newPlayer(SMALL), 'Bea');
  await expect(bea.match('Friday')).toContainText(/1 of 3 seats.*Waiting/);
  await bea.match('Friday').getByRole('link', { name: 'Join' }).click();
  await expect(ana.players).toHaveCount(2);

  const cal = await newPlayer(SMALL);
  await cal.goto((await ana.inviteLink.innerText()).toLowerCase());
  await new ArcadePage(cal).typeName('Cal');
  await expect(ana.players).toHaveText([/Ana/, /Bea/, /Cal/]);

  await bea.page.goBack();
  await expect(ana.players).toHaveText([/Ana/, /Cal/]);
  await expect(bea.match('Friday')).toContainText('2 of 3 seats');
  await bea.page.goForward();
  await expect(ana.players).toHaveText([/Ana/, /Bea/, /Cal/]);
});

test('the owner adds bots, changes the settings and removes a player', async ({ newPlayer }) => {
  const ana = await TablePage.sit(await newPlayer(SMALL), 'Ana', '#/conquista');
  await expect(ana.button('Start now')).toBeDisabled();
  const bea = await TablePage.sit(await newPlayer(SMALL), 'Bea', '#/conquista');
  await expect(bea.player('Ana').getByRole('img', { name: 'Owner' })).toBeVisible();
  await expect(bea.page.getByRole('button', { name: /Add bot|Remove|Settings|Start now/ })).toHaveCount(0);

  // A button that a key has pressed keeps the focus: Space still means ready, and Enter still presses it.
  await ana.button('Add bot: Hard').press('Enter');
  await ana.pressSpace();
  await expect(bea.players).toHaveText([/Ana.*Ready/, /Bea.*Not ready/, /Hard/]);
  await expect(ana.readyButton).toHaveAttribute('aria-pressed', 'true');
  await ana.pressSpace();
  await ana.page.keyboard.press('Enter');
  await expect(bea.players).toHaveText([/Ana.*Not ready/, /Bea/, /Hard/, /Hard/]);

  await ana.button('Settings').click();
  await ana.page.getByRole('radio', { name: '10 minutes' }).press('Space');
  await submitSetup(ana.page, { choices: [/^Classic/, '5'] });
  await expect(bea.page.getByRole('region', { name: 'Map' })).toContainText(/Classic.*10 minutes/);
  await expect(bea.page.getByText('4 of 5 seats')).toBeVisible();
  await expect(bea.player('Ana')).toContainText('Not ready');

  await ana.button('Remove Bea').click();
  await expect(bea.page.getByRole('heading', { name: 'You were removed' })).toBeVisible();
  await expect(ana.players).toHaveCount(3);
});

test('a spectator needs no name, has no controls, and can take a seat', async ({ newPlayer }) => {
  const ana = await TablePage.sit(await newPlayer(SMALL), 'Ana', '#/conquista');
  const watcher = new TablePage(await newPlayer(SMALL));
  await watcher.page.goto('#/watch/conquista/main');
  await expect(watcher.players).toHaveText([/Ana/]);
  await expect(watcher.page.getByRole('button', { name: /SPACE|Add bot|Remove|Settings/ })).toHaveCount(0);

  await watcher.page.getByRole('link', { name: 'Take a seat' }).click();
  await new ArcadePage(watcher.page).typeName('Bea');
  await expect(ana.players).toHaveText([/Ana/, /Bea/]);
});

test('a full table offers Watch, and latecomers meet at the next free one', async ({ newPlayer }) => {
  const arcade = await ArcadePage.enter(await newPlayer(SMALL), 'Ana');
  const ana = await arcade.create('Conquista', { choices: ['2'] });
  await ana.addBot('Easy');
  await expect(ana.players).toHaveCount(2);

  const [bea, cal] = [new TablePage(await newPlayer(SMALL)), new TablePage(await newPlayer(SMALL))];
  await bea.page.goto(`?name=Bea${ana.hash}`);
  await expect(bea.page.getByRole('heading', { name: 'This table is full' })).toBeVisible();
  await bea.page.getByRole('link', { name: 'Watch' }).click();
  await expect(bea.players).toHaveText([/Ana/, /Easy/]);
  await bea.page.goBack();
  await bea.button('Next free table').click();
  await expect(bea.players).toHaveText([/Bea/]);

  await cal.page.goto(`?name=Cal${ana.hash}`);
  await cal.button('Next free table').click();
  await expect(cal.players).toHaveText([/Bea/, /Cal/]);
  expect(cal.hash).toBe(bea.hash);
  expect(cal.hash).not.toBe(ana.hash);
});

test('a match set to start when full does, with nobody ready', async ({ newPlayer }) => {
  const arcade = await ArcadePage.enter(await newPlayer(SMALL), 'Ana');
  const ana = await arcade.create('Conquista', { choices: ['2', 'When full'] });
  await ana.addBot('Easy');
  await ana.expectPhase('countdown', 'playing');
});

test('help opens by keyboard, and nothing overflows a phone, whatever the name', async ({ newPlayer }) => {
  const page = await newPlayer({ viewport: { width: 390, height: 844 } });
  const width = (): Promise<number> => page.evaluate(() => document.documentElement.scrollWidth);
  const arcade = await ArcadePage.enter(page, 'W'.repeat(24));
  expect(await width()).toBe(390);
  const table = await arcade.create('Conquista');
  expect(await width()).toBe(390);

  await table.button('How to play').press('Enter');
  await expect(page.getByRole('dialog').getByRole('listitem').first()).toBeVisible();
  await table.button('Controls').press('Enter');
  await expect(page.getByRole('dialog').getByRole('term').first()).toBeVisible();
  await page.keyboard.press('Escape');
  await expect(page.getByRole('dialog')).toHaveCount(0);
  await expect(table.button('How to play')).toBeFocused();
});
