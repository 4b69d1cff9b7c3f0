// Typing and pressing never carry over into the next screen.

import type { Avatars } from './field-input/avatars.ts';
import { MAPS, Match, QUICKLY } from './field-input/match.ts';
import { Fingers, PHONE, SIDEWAYS } from './hands/fingers.ts';
import { ArcadePage } from './pages/arcade.ts';
import { ChatBox } from './pages/chat.ts';
import { ConsolePage } from './pages/console.ts';
import { Program } from './pages/program.ts';
import { QueuePage } from './pages/queue.ts';
import { TablePage } from './pages/table.ts';
import { TitlePage } from './pages/title.ts';
import { SMALL } from './pages/viewport.ts';
import { expect, test } from './support/fixtures.ts';

test.use({ mapsFolder: MAPS });

test('a draft outlasts the countdown, and lines on the result press nothing', async ({ sala, newPlayer }) => {
  const ana = await TablePage.sit(await newPlayer(), 'Ana', '#/conquista');
  const [chat, { keyboard }] = [new ChatBox(ana.page), ana.page];
  const bea = await Program.connect(sala, 'Bea');
  bea.toTable({ type: 'join' }, { game: 'conquista', match: 'main' });
  await ana.forceSettings(sala, { timeLimit: 0.05 });
  await expect(ana.page.getByText('0.05 minutes')).toBeVisible();
  await ana.pressSpace();
  await chat.field.pressSequentially('good luck');
  bea.toTable({ type: 'ready' });
  await ana.expectPhase('countdown', 'playing', 'finished');
  await keyboard.type(' to you');
  await expect(ana.readyButton).toBeEnabled();
  await expect(chat.field).toHaveValue('good luck to you');

  await keyboard.press('Enter');
  await keyboard.type('well played');
  await keyboard.press('Enter');
  await expect(chat.lines).toHaveText(['Ana good luck to you', 'Ana well played']);
  await expect(ana.result.getByRole('list', { name: 'Rematch' })).toContainText('Ana: Not ready');
});

test("Esc in the queue's chat keeps the place, and typing goes on when matched", async ({
  sala,
  newPlayer,
}) => {
  const queue = await QueuePage.join(await newPlayer(), 'Ana', 'noodle');
  const [chat, { keyboard }] = [new ChatBox(queue.page), queue.page];
  await queue.expectWaiting();
  await chat.field.click();
  await keyboard.press('Escape');
  await chat.field.pressSequentially('is anyone');
  (await Program.connect(sala, 'Bea')).toLobby({ type: 'queue', game: 'noodle' });
  const table = await queue.matched();
  await keyboard.type(' out there');
  await expect(chat.field).toHaveValue('is anyone out there');
  await expect(table.player('Ana')).toContainText('Not ready');
});

test('Esc on an offline result opens no pause', async ({ newPlayer }) => {
  const title = await TitlePage.open(await newPlayer(SMALL), 'noodle');
  const table = await title.playOffline('Hard bot');
  await expect(table.readyButton).toBeEnabled({ timeout: 90_000 });
  await table.page.keyboard.press('Escape');
  await table.pressSpace();
  await table.expectPhase('countdown', 'playing');
  await expect(table.page.getByRole('dialog')).toHaveCount(0);
});

test('Enter does not press again what was clicked', async ({ sala, newPlayer }) => {
  const match = await Match.open(sala, await newPlayer(SMALL), 'conquista');
  await match.start();
  await match.button('Mute').click();
  await match.page.keyboard.press('Enter');
  await match.settle();
  await expect(match.button('Mute')).toHaveAttribute('aria-pressed', 'true');
});

test("a thumb that is still mashing presses none of the result's buttons", async ({ sala, newPlayer }) => {
  const page = await newPlayer({ ...PHONE, viewport: SIDEWAYS });
  const ana = await TablePage.sit(page, 'Ana', '#/raycast');
  const fingers = await Fingers.on(page);
  await ana.startShortRound(sala, 6);
  await fingers.land(0, ana.button('Fire'));
  await expect(ana.result).toBeVisible();
  for (const target of [ana.readyButton, ana.button('Back to the table')]) {
    await fingers.land(1, target);
    await fingers.lift(1);
  }
  await fingers.lift(0);
  await expect(ana.readyButton).toBeEnabled();
  await expect(ana.result.getByRole('list', { name: 'Rematch' })).toContainText('Ana: Not ready');
  await ana.readyButton.tap();
  await expect(ana.result.getByRole('list', { name: 'Rematch' })).toContainText('Ana: Ready');
});

test('a double click makes one table, and pauses it once', async ({ sala, newPlayer }) => {
  const host = await ConsolePage.open(await newPlayer(), sala);
  const mainTables = await host.matches.count();
  const bea = await ArcadePage.enter(await newPlayer(), 'Bea');
  await bea.card('Conquista').getByRole('button', { name: 'Create a match' }).click();
  await bea.page.getByRole('button', { name: 'Create', exact: true }).dblclick();
  await expect(new TablePage(bea.page).players).toHaveCount(1);
  const arcade = await ArcadePage.enter(await newPlayer(SMALL), 'Ana');
  const ana = new TablePage(arcade.page);
  await arcade.card('Conquista').getByRole('button', { name: 'Play a bot' }).dblclick();
  await expect(ana.players).toHaveText([/Ana/, /Easy/]);
  await ana.pressSpace();
  await expect(host.match('Ana')).toContainText('Playing');
  await expect(host.matches).toHaveCount(mainTables + 2);

  // The second click comes after the button has turned into Resume.
  await host.press('Pause', host.match('Ana'));
  await expect(host.match('Ana').getByRole('button', { name: 'Resume' })).toBeVisible();
  const sent: string[] = [];
  host.page.on('request', (request) => request.method() === 'POST' && sent.push(request.postData()));
  await host.page.mouse.down({ clickCount: 2 });
  await host.page.mouse.up({ clickCount: 2 });
  await host.page.waitForResponse(/api\/host$/);
  expect(sent).toEqual([]);
  await expect(host.match('Ana')).toContainText('Paused');
});

test('an offline pause ends with a countdown', async ({ newPlayer }) => {
  const title = await TitlePage.open(await newPlayer(SMALL), 'noodle');
  const table = await title.playOffline('Easy bot');
  await table.expectPhase('playing');
  await table.page.keyboard.press('Escape');
  await expect(table.page.getByRole('dialog', { name: 'Paused' })).toBeVisible();
  // The match stops at its next frame, and a busy machine can take both keys before that.
  await table.page.evaluate(() => new Promise(requestAnimationFrame));
  await table.page.keyboard.press('Escape');
  await table.expectPhase('countdown');
  await table.expectPhase('playing', 'finished');
});

test('a key that is held through a dialog works again when it closes', async ({ sala, newPlayer }) => {
  const match = await Match.open<Avatars>(sala, await newPlayer(SMALL), 'raycast');
  const { keyboard } = match.page;
  await match.start();
  await keyboard.down('ArrowLeft');
  await match.button('How to play').click();
  const angle = await match.steady(() => match.state.players[0].angle);
  await match.button('Close').click();
  await expect.poll(() => match.state.players[0].angle, QUICKLY).not.toBe(angle);
});
