// Each mode in teams: two people, by keys and by touch, play with six bots through a `kill -9`.

import type { Page } from '@playwright/test';
import type { ConquistaView } from '#common/games/conquista/view.ts';
import type { RaycastView } from '#common/games/raycast/view.ts';
import { Battlefield } from './conquista/battlefield.ts';
import { Fingers, PHONE, SIDEWAYS, UPRIGHT } from './hands/fingers.ts';
import { Gamepad } from './hands/gamepads.ts';
import { ArcadePage } from './pages/arcade.ts';
import { ChatBox } from './pages/chat.ts';
import { Program } from './pages/program.ts';
import { TablePage } from './pages/table.ts';
import { DrawingBoard } from './raycast/drawing-board.ts';
import { expect } from './support/fixtures.ts';
import { crash, SERVER_STOPS, test } from './support/killable.ts';

interface Hands {
  readonly ana: Page;
  readonly bea: Page;
  readonly fingers: Fingers;
  /** The match as spectators have it. */
  view(): { state: unknown; map: unknown };
}

async function march({ ana, bea, fingers, view }: Hands): Promise<void> {
  const state = () => view().state as ConquistaView;
  const home = (seat: number): number => state().cities.findIndex(({ owner }) => owner === seat);
  const [desk, phone] = [new Battlefield(ana, view().map), new Battlefield(bea, view().map)];
  const aids = (from: number, to: number) =>
    expect.poll(() => state().moves.some((move) => move.owner === from && move.to === home(to))).toBe(true);
  await desk.drag(home(0), home(1));
  await aids(0, 1);
  await fingers.tap(phone.placeOf(home(1)));
  await fingers.tap(phone.placeOf(home(0)));
  await aids(1, 0);
  await desk.hover(home(3));
  await ana.keyboard.press('KeyQ');
  await fingers.tap(bea.getByRole('button', { name: 'Ping a place for your team' }));
  await fingers.tap(phone.placeOf(home(4)));
}

async function fight({ ana, bea, fingers, view }: Hands): Promise<void> {
  const fired = (seat: number) => (view().state as RaycastView).players[seat]?.fired ?? 0;
  await ana.keyboard.press('KeyQ');
  await fingers.tap(bea.getByRole('button', { name: 'Ping a place for your team' }));
  await expect(bea.locator('.raycast-beacon[data-kind=mark]')).toHaveText(['Ana', 'Bea']);
  await expect(ana.locator('.raycast-beacon[data-kind=ally]').filter({ hasText: 'Bea' })).toHaveCount(1);
  await ana.keyboard.down('Space');
  await fingers.land(0, bea.getByRole('button', { name: 'Fire', exact: true }));
  await expect.poll(() => Math.min(fired(0), fired(1))).toBeGreaterThan(0);
  await ana.keyboard.up('Space');
  await fingers.lift(0);
}

/** The seats whose marks a page is sent. */
function marksTo(page: Page): Set<number> {
  const seats = new Set<number>();
  page.on('websocket', (socket) =>
    socket.on('framereceived', ({ payload }) => {
      const seat = /"type":"mark".*?"seat":(\d+)/.exec(`${payload}`)?.[1];
      if (seat) seats.add(Number(seat));
    }),
  );
  return seats;
}

for (const { mode, game, choices, play, settings } of [
  { mode: 'an alliance', game: 'Conquista', choices: ['2 teams'], play: march, settings: {} },
  { mode: 'team deathmatch', game: 'Fortaleza', choices: ['2 teams'], play: fight, settings: { delay: 0 } },
  {
    mode: 'capture the flag',
    game: 'Fortaleza',
    choices: ['Capture the flag'],
    play: fight,
    settings: { delay: 0 },
  },
]) {
  test(`${mode} is played to its end, and the table votes on the next map`, async ({
    server,
    player,
    newPlayer,
  }) => {
    test.slow();
    const phone = await newPlayer({ ...SERVER_STOPS, ...PHONE, viewport: SIDEWAYS, baseURL: server.url });
    const marks = [marksTo(player), marksTo(phone)];
    const ana = await (await ArcadePage.enter(player, 'Ana')).create(game, { choices });
    await ana.forceSettings(server, { seats: 8, settings: { ...settings, timeLimit: 0.6 } });
    const bea = await TablePage.sit(phone, 'Bea', ana.hash);
    const column = (team: string) =>
      player.getByRole('region', { name: `Team ${team}` }).getByRole('listitem');

    await bea.button('Join Team Sun').tap();
    await expect(column('Sun')).toHaveText([/Ana/, /Bea/]);
    await expect(player.getByText('It takes a player on another team to start.')).toBeVisible();
    await ana.button('Fill with bots').click();
    await expect(column('Moon')).toHaveCount(4);
    const onlooker = await Program.connect(server, 'Cy');
    const view = await onlooker.watch(ana.address);
    await bea.readyButton.tap();
    await ana.pressSpace();
    for (const table of [ana, bea]) await table.expectPhase('playing');

    await play({ ana: player, bea: phone, fingers: await Fingers.on(phone), view });
    await expect.poll(() => marks.map((seats) => [...seats].sort().join())).toEqual(['0,1', '0,1']);
    await new ChatBox(player).say('Follow me', 'Shift+KeyT');
    await expect(new ChatBox(phone).glimpses).toHaveText(/Follow me/);

    await crash(server, player);
    await server.start();
    await expect(player.getByRole('heading', { name: 'The server is back' })).toBeVisible();
    await expect(ana.result).toBeVisible({ timeout: 120_000 });
    for (const { result } of [ana, bea]) {
      await expect(result.getByRole('rowheader', { name: /^Team (Sun|Moon)/ })).toHaveCount(2);
      await expect(result.getByRole('rowheader')).toHaveCount(10);
    }

    const ballot = (page: Page) =>
      page.getByRole('region', { name: 'Vote for the next map' }).getByRole('button').last();
    await ballot(phone).tap();
    await expect(ballot(player)).toContainText('Next · 1 vote');
    await ana.button('Back to the table').click();
    await expect(column('Sun').first()).toContainText('Ana');
    await phone.context().close();
  });
}

test('on an upright phone, no button or hint covers a city', async ({ sala, newPlayer }) => {
  const page = await newPlayer({ ...PHONE, viewport: UPRIGHT });
  const ana = await TablePage.sit(page, 'Ana', '#/conquista');
  await ana.forceSettings(sala, { teams: 2, map: 'four-crowns' });
  await ana.addBot('Easy');
  const view = await (await Program.connect(sala, 'Bea')).watch({ game: 'conquista', match: 'main' });
  await ana.readyButton.tap();
  const hint = page.locator('.conquista-hint');
  await expect(hint).toBeVisible();
  await expect(page.locator('.conquista-mark')).toBeVisible();
  const field = new Battlefield(page, view().map);
  const lowest = Math.max(...(view().state as ConquistaView).cities.map(({ id }) => field.placeOf(id).y));
  // Its number hangs below it.
  expect((await hint.boundingBox())?.y).toBeGreaterThan(lowest + 25);
});

test('a pad pings a place', async ({ sala, newPlayer }) => {
  const page = await Gamepad.allow(await newPlayer(SERVER_STOPS));
  const ana = await TablePage.sit(page, 'Ana', '#/raycast');
  await ana.forceSettings(sala, { teams: 2 });
  await ana.addBot('Easy');
  await expect(page.getByRole('region', { name: 'Team Moon' }).getByRole('listitem')).toHaveCount(1);
  const pad = await Gamepad.plugInto(page);
  await pad.press('Start');
  await ana.expectPhase('playing');
  await pad.press('B');
  await expect(page.locator('.raycast-beacon[data-kind=mark]')).toHaveText('Ana');
});

test('the editor says what capture the flag lacks, and its map is then on offer for it', async ({
  newPlayer,
}) => {
  const board = await DrawingBoard.open(await newPlayer());
  const { page } = board;
  await board.drop('Sun flag', [2, 3]);
  await expect(board.checks).toContainText('Capture the flag needs a Moon flag.');
  await board.drop('Moon flag', [16, 21]);
  await board.drop('Sun spawn point', [3, 5]);
  await board.drop('Moon spawn point', [15, 19]);
  await expect(page.getByText('Ready for capture the flag.')).toBeVisible();
  await page.getByLabel('Map name').fill('Open field');
  await board.button('Publish').click();
  await page.getByRole('dialog').getByRole('button', { name: 'Publish' }).click();
  await expect(page.getByText('Open field is now in everyone’s list of maps.')).toBeVisible();

  const arcade = await ArcadePage.enter(await newPlayer(), 'Bea');
  const bea = await arcade.create('Fortaleza', { choices: ['Capture the flag', /Open field/] });
  await expect(bea.page.getByRole('img', { name: 'A plan of Open field' })).toBeVisible();
  await expect(bea.page.getByRole('region', { name: 'Team Sun' })).toContainText('Bea');
});
