// A screen says what is so, and a table does what its players expect.

import { HOLD_MS } from '#common/protocol/limits.ts';
import { drawDuel } from './conquista/map-table.ts';
import { linkTest as test } from './link/fixtures.ts';
import { ArcadePage } from './pages/arcade.ts';
import { ChatBox } from './pages/chat.ts';
import { ConsolePage } from './pages/console.ts';
import { Program } from './pages/program.ts';
import { QueuePage } from './pages/queue.ts';
import { ReplayPage } from './pages/replay.ts';
import { TablePage } from './pages/table.ts';
import { SMALL } from './pages/viewport.ts';
import { FIRST_SEAT_SHOT } from './raycast/variants.ts';
import { expect } from './support/fixtures.ts';

test('whoever leaves after the end is said to have left, not dropped out, and the queue is offered', async ({
  newPlayer,
}) => {
  const ana = await TablePage.sit(await newPlayer(SMALL), 'Ana', '#/noodle');
  const bea = await TablePage.sit(await newPlayer(SMALL), 'Bea', '#/noodle');
  await Promise.all([ana.pressSpace(), bea.pressSpace()]);
  await expect(bea.result).toBeVisible({ timeout: 90_000 });
  // No round is under way, so nothing is forfeited and nothing is asked.
  await bea.button('Leave').click();
  await expect(ana.result).toContainText('Bea has left the table.');
  await expect(ana.result.getByRole('rowheader').getByRole('img', { name: /Left|connect/ })).toHaveCount(0);
  await expect(ana.readyButton).toHaveCount(0);
  await ana.result.getByRole('link', { name: 'Find another opponent' }).click();
  await new QueuePage(ana.page).expectWaiting();
});

test('someone who closes the tab after the end is not marked in the ranking', async ({ sala, newPlayer }) => {
  const host = await ConsolePage.open(await newPlayer(), sala);
  const ana = await TablePage.sit(await newPlayer(SMALL), 'Ana', '#/conquista');
  const bea = await ana.startShortRound(sala);
  await expect(ana.result).toBeVisible();
  await bea.vanish();
  await expect(host.person('Bea')).toContainText('Disconnected');
  await expect(ana.result).not.toContainText(/disconnected/i);
  await expect(ana.result.locator('.ranking-mark')).toHaveCount(0);
});

test('the ranking is shown to whoever was offline at the end, and after a reload', async ({
  sala,
  newPlayer,
  link,
}) => {
  const ana = await TablePage.sit(await newPlayer({ ...SMALL, baseURL: link.url }), 'Ana', '#/conquista');
  const cal = await TablePage.sit(await newPlayer(SMALL), 'Cal', '#/conquista');
  await ana.startShortRound(sala, 6);
  await ana.expectPhase('playing', 'finished');
  link.silence();
  await cal.pressSpace();
  await expect(cal.result).toContainText('Cal: Ready');
  link.restore();
  await expect(ana.result.getByRole('rowheader')).toHaveCount(3);
  await ana.page.reload();
  await expect(ana.result.getByRole('rowheader')).toHaveCount(3);
  await ana.button('Back to the table').click();
  await ana.page.reload();
  await expect(ana.players).toHaveCount(3);
});

test("a watcher's result outlasts its table, and the history and the replay agree on its length", async ({
  sala,
  newPlayer,
}) => {
  const host = await ConsolePage.open(await newPlayer(), sala);
  const bea = await Program.connect(sala, 'Bea');
  const { match } = await bea.create('conquista', { settings: { timeLimit: 0.11 } });
  const watcher = new TablePage(await newPlayer(SMALL));
  await watcher.page.goto(`#/watch/conquista/${match}`);
  await expect(watcher.player('Bea')).toBeVisible();
  for (const type of ['add_bot', 'ready']) bea.toTable({ type });
  await expect(watcher.result.getByRole('link', { name: 'Watch the replay' })).toBeVisible();
  await host.press('End', host.match('Bea'));
  await host.confirm('End this match?', 'End');
  await expect(watcher.result.getByRole('link', { name: 'All games' })).toBeVisible();
  await watcher.page.reload();
  await expect(watcher.result.getByRole('rowheader')).toHaveCount(2);

  await watcher.page.goto('#/history');
  await expect(watcher.page.getByRole('list', { name: 'Rounds' })).toContainText('Conquista · 0:06');
  await watcher.page.getByRole('link', { name: 'Watch' }).click();
  await expect(new ReplayPage(watcher.page).controls).toHaveText(/0:06\s*1×/);
});

test("a lone owner's table outlasts a minute away, and the page says that the seat is new", async ({
  sala,
  newPlayer,
  link,
}) => {
  const host = await ConsolePage.open(await newPlayer(), sala);
  const arcade = await ArcadePage.enter(await newPlayer({ ...SMALL, baseURL: link.url }), 'Ana');
  const ana = await arcade.create('Conquista', { title: 'Come and play' });
  await expect(host.match('Come and play')).toContainText('Ana');
  link.silence();
  await expect(host.match('Come and play')).toContainText('Nobody is seated', { timeout: 2 * HOLD_MS });
  await TablePage.sit(await newPlayer(SMALL), 'Bea', ana.hash);
  link.restore();
  await expect(ana.page.getByText('Your seat was given up while you were away')).toBeVisible();
  await expect(ana.players).toHaveCount(2);
});

test.describe('once the first seat is shot', () => {
  test.use({ variant: FIRST_SEAT_SHOT });

  test('a player who is out leaves without a warning', async ({ sala, newPlayer }) => {
    const ana = await TablePage.sit(await newPlayer(SMALL), 'Ana', '#/raycast');
    await ana.forceSettings(sala, { lives: 1 });
    for (const name of ['Bea', 'Cal'])
      (await Program.connect(sala, name)).toTable({ type: 'join' }, { game: 'raycast', match: 'main' });
    await expect(ana.players).toHaveCount(3);
    await ana.button('Start now').click();
    await expect(ana.page.getByRole('region', { name: 'Watching' })).toBeVisible();
    await ana.page.locator('.play-tools').getByRole('button', { name: 'Leave' }).click();
    await expect(new ArcadePage(ana.page).card('Conquista')).toBeVisible();
  });
});

test('a line that is sent during a stall is said once, and is not shown as failed', async ({
  newPlayer,
  link,
}) => {
  const bea = new ChatBox((await ArcadePage.enter(await newPlayer(), 'Bea')).page);
  const ana = new ChatBox((await ArcadePage.enter(await newPlayer({ baseURL: link.url }), 'Ana')).page);
  await ana.field.fill('anyone there?');
  link.silence(['down']);
  await ana.field.press('Enter');
  await expect(bea.lines).toContainText(['Ana anyone there?']);
  await expect(ana.page.getByRole('dialog', { name: 'Server offline' })).toBeVisible();
  link.restore();
  await expect(ana.page.getByRole('dialog')).toHaveCount(0);
  await expect(ana.field).toHaveValue('');
  await ana.field.fill('hello');
  await ana.field.press('Enter');
  for (const chat of [ana, bea])
    await expect(chat.lines.filter({ hasText: /anyone|hello/ })).toHaveText([
      'Ana anyone there?',
      'Ana hello',
    ]);
});

test('an invisible title is explained, and a stranger cannot join Play a bot', async ({ newPlayer }) => {
  const arcade = await ArcadePage.enter(await newPlayer(), 'Ana');
  await arcade.card('Conquista').getByRole('button', { name: 'Create a match' }).click();
  await arcade.page.getByLabel('Title').fill('\u200b\u2800');
  await expect(arcade.page.getByText('A title needs at least one character')).toBeVisible();
  await arcade.page.keyboard.press('Escape');

  const ana = new TablePage(arcade.page);
  await arcade.card('Conquista').getByRole('button', { name: 'Play a bot' }).click();
  await expect(ana.players).toHaveCount(2);
  const stranger = await newPlayer(SMALL);
  await stranger.goto(`?name=Bea${ana.hash}`);
  await expect(stranger.getByRole('heading', { name: /full/ })).toBeVisible();
  await expect(ana.players).toHaveText([/Ana/, /Easy/]);
});

test('on a When full table, one Space does not restart the round for all', async ({ sala, newPlayer }) => {
  const bea = await Program.connect(sala, 'Bea');
  const { match } = await bea.create('conquista', { seats: 2, start: 'full', settings: { timeLimit: 0.05 } });
  const ana = new TablePage(await newPlayer(SMALL));
  await ana.page.goto(`?name=Ana#/conquista/${match}`);
  await expect(ana.result).toBeVisible();
  bea.toTable({ type: 'ready' });
  await expect(ana.result.getByRole('list', { name: 'Rematch' }).getByRole('listitem')).toHaveText([
    'Bea: Ready',
    'Ana: Not ready',
  ]);
  await ana.pressSpace();
  await ana.expectPhase('countdown', 'playing');
});

test("Pause all holds the lobby too, and a deal takes the game's settings", async ({ sala, newPlayer }) => {
  const host = await ConsolePage.open(await newPlayer(), sala);
  const arcade = await ArcadePage.enter(await newPlayer(), 'Ana');
  await host.press('Pause all');
  await expect(host.page.getByRole('button', { name: 'Pause all' })).toHaveAttribute('aria-disabled', 'true');
  await arcade.card('Conquista').getByRole('button', { name: 'Play a bot' }).click();
  const paused = arcade.page.getByRole('dialog', { name: /Paused/i });
  await expect(paused).toBeVisible();
  await host.press('Resume all');
  await expect(paused).toBeHidden();

  await host.prepareDeal('Conquista', '5 minutes');
  await host.confirm('Deal into tables', 'Deal and wait');
  await expect(arcade.page.getByRole('region', { name: 'Map' })).toContainText('5 minutes');
});

test.describe('with a password', () => {
  test.use({ password: 'open sesame' });

  test('the editor asks for it', async ({ newPlayer }) => {
    const { editor } = await drawDuel(await newPlayer({ expectedErrors: /401|403/ }), 'Two isles');
    await editor.button('Publish').click();
    await editor.answer('Publish');
    await expect(editor.dialog).toContainText('This server has a password');
    await editor.dialog.getByLabel('Password').fill('open sesame');
    await editor.page.keyboard.press('Enter');
    await expect(editor.dialog.getByLabel('Password')).toHaveCount(0);
    await editor.answer('Publish');
    await expect(editor.button('Start a match on it')).toBeVisible();
  });
});
