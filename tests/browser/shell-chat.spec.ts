// Chat in the lobby and at a table, muting, and a host who has turned it off.

import { CHAT_BURST, MAX_CHAT_LENGTH } from '#common/protocol/limits.ts';
import { startTestSala } from '../support/start-test-sala.ts';
import { ArcadePage } from './pages/arcade.ts';
import { ChatBox } from './pages/chat.ts';
import { Program } from './pages/program.ts';
import { TablePage } from './pages/table.ts';
import { SMALL } from './pages/viewport.ts';
import { expect, test } from './support/fixtures.ts';

const PHONE = { ...SMALL, viewport: { width: 390, height: 844 } };

test('lobby lines stay text, arrivals are noted, and a mute is remembered', async ({ sala, newPlayer }) => {
  const { page } = await ArcadePage.enter(await newPlayer(PHONE), 'Ana');
  const chat = new ChatBox(page);
  await chat.say('<b>hello</b>');
  const bea = await Program.connect(sala, 'Bea');
  await expect(chat.lines).toHaveText(['Ana <b>hello</b>', 'Bea arrived']);
  const long = 'W'.repeat(MAX_CHAT_LENGTH);
  for (const text of ['שלום עולם', long]) bea.toLobby({ type: 'chat', text });
  await expect(chat.lines).toHaveText([/^Ana/, 'Bea arrived', 'Bea שלום עולם', `Bea ${long}`]);
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(390);

  await page.getByRole('button', { name: 'Mute Bea' }).click();
  await page.reload();
  await expect(chat.lines).toHaveText([/^Ana/]);
  await page.getByRole('button', { name: 'Unmute Bea' }).click();
  await expect(chat.lines).toHaveCount(3);
});

test('a line that is too long or too soon stays in the field, with the reason', async ({ newPlayer }) => {
  const { page } = await ArcadePage.enter(await newPlayer(SMALL), 'Ana');
  const { field, panel, lines } = new ChatBox(page);
  const longest = '🍜'.repeat(MAX_CHAT_LENGTH);
  await field.fill(`${longest}!`);
  await field.press('Enter');
  await expect(panel).toContainText(/at most 500 characters.*501\/500/);
  await field.fill(longest);
  await field.press('Enter');
  await expect(lines).toHaveText([`Ana ${longest}`]);

  const problem = panel.getByRole('alert');
  for (let sent = 1; (await problem.count()) === 0; sent++) {
    expect(sent).toBeLessThan(20 * CHAT_BURST);
    await field.fill('again');
    await field.press('Enter');
    await expect(problem.or(lines.nth(sent))).toBeVisible();
  }
  await expect(problem).toContainText('Too many lines');
  await expect(field).toHaveValue('again');
});

test('typing at a table neither readies nor moves, and a spectator only reads', async ({
  sala,
  newPlayer,
}) => {
  const ana = await TablePage.sit(await newPlayer(SMALL), 'Ana', '#/raycast');
  const chat = new ChatBox(ana.page);
  const bea = await Program.connect(sala, 'Bea');
  bea.toTable({ type: 'join', feed: true }, { game: 'raycast', match: 'main' });
  const watcher = new ChatBox(await newPlayer(SMALL));
  await watcher.page.goto('#/watch/raycast/main');
  await chat.say('wasd e 1');
  await expect(watcher.lines).toHaveText(['Ana wasd e 1']);
  await expect(watcher.field).toHaveCount(0);
  await expect(ana.players).toHaveText([/Ana.*Not ready/, /Bea/]);
  await watcher.page.close();

  await ana.forceSettings(sala, { sight: 'all' });
  await ana.button('Start now').click();
  await ana.expectPhase('playing');
  function place(): unknown {
    const { players = [] } = (bea.state ?? {}) as { players?: { seat: number; x: number; y: number }[] };
    return players.flatMap(({ seat, x, y }) => (seat === 0 ? [x, y] : []));
  }
  await expect.poll(place).toHaveLength(2);
  const start = place();
  await chat.say('wwww asd e 1');
  bea.toTable({ type: 'chat', text: 'boo' });
  await expect(chat.glimpses).toHaveText(['Ana wwww asd e 1', 'Bea boo']);
  await expect(chat.panel).toBeHidden();
  expect(place()).toEqual(start);
  await ana.page.keyboard.down('KeyW');
  await expect.poll(place).not.toEqual(start);
  await ana.page.keyboard.up('KeyW');

  // A line that is being written outlasts the round, and its spaces ask for no rematch.
  await ana.page.keyboard.type('tgood');
  bea.toTable({ type: 'leave' });
  await expect(ana.result).toBeVisible();
  await ana.page.keyboard.type(' game\n');
  await expect(chat.glimpses.last()).toHaveText('Ana good game');
  await expect(ana.result).toBeVisible();
});

test('nothing of chat shows when the host has turned it off', async ({ newPlayer }) => {
  const quiet = await startTestSala({ chat: false, pageFolder: process.env.E2E_PAGE_FOLDER });
  const page = await newPlayer({ ...SMALL, baseURL: quiet.url });
  try {
    const arcade = await ArcadePage.enter(page, 'Ana');
    const traces = page.getByLabel(/chat/i);
    await expect(arcade.match('Main table').first()).toBeVisible();
    await expect(traces).toHaveCount(0);
    const table = await arcade.create('Conquista');
    await table.addBot('Easy');
    await expect(table.players).toHaveCount(2);
    await expect(traces).toHaveCount(0);
    await table.pressSpace();
    await table.expectPhase('countdown', 'playing');
    await expect(traces).toHaveCount(0);
  } finally {
    await page.close();
    await quiet.close();
  }
});
