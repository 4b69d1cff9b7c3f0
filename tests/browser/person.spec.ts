// One person on any tab or computer.

import { conquista } from '#common/games/conquista/game.ts';
import { ArcadePage } from './pages/arcade.ts';
import { ChatBox } from './pages/chat.ts';
import { ConsolePage, enrol } from './pages/console.ts';
import { EditorPage } from './pages/editor.ts';
import { Program } from './pages/program.ts';
import { TablePage } from './pages/table.ts';
import { TvPage } from './pages/tv.ts';
import { SMALL } from './pages/viewport.ts';
import { expect, test } from './support/fixtures.ts';

const stored = (): string => JSON.stringify([{ ...localStorage }, { ...sessionStorage }]);

test('a second tab offers Play here, and the first says where the game went', async ({ sala, newPlayer }) => {
  const host = await ConsolePage.open(await newPlayer(), sala);
  const first = await TablePage.sit(await newPlayer(SMALL), 'Ana', '#/conquista');
  await first.addBot('Easy');
  await first.button('Start now').click();
  await first.expectPhase('playing');

  const second = new TablePage(await first.page.context().newPage());
  await second.page.goto('#/conquista');
  await expect(second.page.getByRole('heading', { name: 'You already have a seat' })).toBeVisible();
  await first.expectPhase('playing');
  await expect(host.people).toHaveText([/^Ana/]);
  await second.button('Play here').click();
  await second.expectPhase('playing');
  await expect(first.page.getByRole('heading', { name: 'Opened elsewhere' })).toBeVisible();

  await first.button('Play here').click();
  await first.expectPhase('playing');
  await expect(second.page.getByRole('heading', { name: 'Opened elsewhere' })).toBeVisible();
  await expect(host.match('Ana')).toContainText('Playing');
});

test("a closed tab's seat passes to the next tab, and never to the big screen", async ({
  sala,
  newPlayer,
}) => {
  const host = await ConsolePage.open(await newPlayer(), sala);
  const first = await TablePage.sit(await newPlayer(SMALL), 'Ana', '#/conquista');
  const context = first.page.context();
  await enrol(sala, ['Bea']);
  await first.page.goto('about:blank');
  const tv = new TvPage(await context.newPage());
  await tv.page.goto('#/tv');
  await expect(tv.join).toBeVisible();
  await expect(host.person('Ana')).toContainText('Disconnected');
  await host.prepareDeal('Conquista');
  await expect(host.dialog).toContainText('1 player at 1 table');
  await host.confirm('Deal into tables', 'Deal and wait');
  await expect(host.match('Bea')).not.toContainText('Ana');
  expect(new URL(tv.page.url()).hash).toBe('#/tv');

  const next = new TablePage(await context.newPage());
  await next.page.goto('#/conquista');
  await expect(next.players).toHaveText([/Ana.*You/]);
});

test('two tabs are dealt once, and a replay tab keeps the name that the host gave', async ({
  sala,
  newPlayer,
}) => {
  const host = await ConsolePage.open(await newPlayer(), sala);
  const ana = await TablePage.sit(await newPlayer(SMALL), 'Ana', '#/conquista');
  await ana.startShortRound(sala);
  await host.rename('Ana', 'Ana García');
  await expect(ana.result.getByRole('rowheader', { name: 'Ana García' })).toBeVisible();
  const [replay] = await Promise.all([
    ana.page.context().waitForEvent('page'),
    ana.result.getByRole('link', { name: 'Watch the replay' }).click(),
  ]);
  await expect(replay.getByRole('rowheader', { name: 'Ana García' })).toBeVisible();
  const home = new ArcadePage(await ana.page.context().newPage());
  await home.page.goto('');
  await expect(home.online.filter({ hasText: 'Ana' })).toHaveText(['Ana García']);
  await expect(host.people).toHaveText([/^Ana García/, /^Bea/]);

  await host.deal('Conquista', 2, 'wait');
  await expect(host.match('Ana García')).toHaveText(/Bea, Ana García|Ana García, Bea/);
  expect(new URL(replay.url()).hash).toMatch(/^#\/replay/);
});

test('a code makes another computer the same person, until it is replaced', async ({ sala, newPlayer }) => {
  const school = await ArcadePage.enter(await newPlayer(), 'Ana');
  const code = await school.readCode();
  const home = new ArcadePage(await newPlayer());
  await home.page.goto('');
  await home.typeCode('AAAAA-AAAAA');
  await expect(home.page.getByRole('alert')).toContainText('Nobody has that code');
  await home.page.getByLabel('Your code').fill(` ${code.toLowerCase().replace('-', ' ')}`);
  await home.page.keyboard.press('Enter');
  await expect(home.online).toHaveText(['Ana']);

  const atSchool = await TablePage.sit(school.page, 'Ana', '#/conquista');
  const bea = await Program.connect(sala, 'Bea');
  bea.toTable({ type: 'join' }, { game: 'conquista', match: 'main' });
  await expect(atSchool.players).toHaveCount(2);
  await atSchool.button('Start now').click();
  await bea.playUntilRated(conquista);
  bea.toTable({ type: 'leave' });
  await expect(atSchool.result.getByRole('link', { name: 'Watch the replay' })).toBeVisible();

  await home.page.goto('#/profile');
  await expect(home.page.getByText('No. 1 · won 1 of 1')).toBeVisible();
  await expect(home.page.getByRole('list', { name: 'Rounds' })).toContainText('Ana wins');
  await home.page.getByRole('button', { name: 'Replace the code' }).click();
  await home.page.getByLabel('Also sign out').check();
  await home.page.getByRole('dialog').getByRole('button', { name: 'Replace the code' }).click();
  await expect(home.page.locator('code')).not.toHaveText(code);
  await expect(school.page.getByText('This browser was signed out')).toBeVisible();
  await school.page.goto(`#/code/${code}`);
  await expect(school.page.getByRole('alert').filter({ hasText: 'Nobody has that code' })).toBeVisible();
  await school.page.goto(`#/code/${await home.page.locator('code').innerText()}`);
  await expect(school.profileLink).toHaveText('Ana');
});

test('Not you? leaves nothing of the last person, in any tab', async ({ newPlayer }) => {
  const arcade = await ArcadePage.enter(await newPlayer(), 'Ana');
  const { page } = arcade;
  const code = await arcade.readCode();
  const secret = await page.evaluate(() => localStorage.getItem('sala.secret'));
  const editor = await EditorPage.begin(await page.context().newPage(), 'Conquista');
  await editor.rename('Ana’s isles');
  await page.getByRole('button', { name: 'Not you?' }).click();
  const tabs = [page, editor.page];
  // The name is asked for a moment before the reload too.
  const reloaded = tabs.map((tab) => tab.waitForEvent('load'));
  await Promise.all([...reloaded, page.getByRole('button', { name: 'Switch player' }).click()]);

  // If both make a new secret at once, one of them reloads again.
  await expect(async () => {
    for (const tab of tabs) {
      await expect(new ArcadePage(tab).nameField).toHaveValue('');
      expect(await tab.evaluate(stored)).not.toMatch(new RegExp(`Ana|${code}|${secret}`));
    }
  }).toPass({ timeout: 30_000 });
  await arcade.typeName('Bea');
  await expect(arcade.online).toHaveText(['Bea']);
  expect(await arcade.readCode()).not.toBe(code);
});

test("a person erases themselves, and the other's result stays whole", async ({ sala, newPlayer }) => {
  const ana = await TablePage.sit(await newPlayer(), 'Zuleika', '#/conquista');
  await new ChatBox(ana.page).say('my secret plan');
  await ana.startShortRound(sala);
  await expect(ana.result.getByRole('link', { name: 'Watch the replay' })).toBeVisible();
  await ana.page.goto('#/profile');
  await ana.button('Erase me').click();
  await ana.page.getByRole('dialog').getByRole('button', { name: 'Erase me' }).click();
  await expect(ana.page.getByText('You have been erased')).toBeVisible();
  expect(await ana.page.evaluate(stored)).not.toContain('Zuleika');
  await ana.page.goto('#/history');
  await expect(ana.page.getByRole('list', { name: 'Rounds' })).toHaveText(/Anonymous.*Bea|Bea.*Anonymous/);
});

test("the release's browser storage opens as a person, with its name and settings", async ({
  sala,
  newPlayer,
}) => {
  const items = { 'sala.name': 'Ana', 'sala.secret': 'a'.repeat(32), 'sala.language': 'es' };
  const localStorage = Object.entries(items).map(([name, value]) => ({ name, value }));
  const page = await newPlayer({
    storageState: { cookies: [], origins: [{ origin: new URL(sala.url).origin, localStorage }] },
  });
  await page.goto('');
  await expect(page.getByTitle('Tu perfil')).toHaveText('Ana');
  expect(await page.evaluate(stored)).toContain(items['sala.secret']);
});

test('a round between two keys with one secret says that it is not rated', async ({ sala, newPlayer }) => {
  const ana = await TablePage.sit(await newPlayer(SMALL), 'Ana', '#/conquista');
  const secret = await ana.page.evaluate(() => localStorage.getItem('sala.secret'));
  const twin = await Program.connect(sala, 'Twin');
  twin.toLobby({ type: 'hello', secret });
  twin.toTable({ type: 'join' }, { game: 'conquista', match: 'main' });
  await expect(ana.players).toHaveCount(2);
  await ana.button('Start now').click();
  await twin.playUntilRated(conquista);
  twin.toTable({ type: 'leave' });
  await expect(ana.result).toContainText('Not rated: every seat was the same player.');
});
