// Every screen of the shell, held to axe and to what a phone needs.

import { raycast } from '#common/games/raycast/game.ts';
import { startTestSala } from '../support/start-test-sala.ts';
import * as tours from './access/tours.ts';
import { contextOf, type Device, LAPTOP, PHONE, Walker } from './access/walker.ts';
import { ArcadePage } from './pages/arcade.ts';
import { ChatBox } from './pages/chat.ts';
import { ConsolePage, enrol, PUPILS } from './pages/console.ts';
import { decideRound, enterPrograms, hostOf } from './pages/cup.ts';
import { TablePage } from './pages/table.ts';
import { TvPage } from './pages/tv.ts';
import { expect, test } from './support/fixtures.ts';

const PROJECTORS: Device = {
  name: 'a projector',
  touch: false,
  sizes: [
    { width: 1024, height: 768 },
    { width: 1920, height: 1080 },
  ],
};

test('a phone goes from the link to Ready by touch', async ({ newPlayer }) => {
  const walker = new Walker(await newPlayer(contextOf(PHONE)), PHONE);
  const table = new TablePage(walker.page);
  await walker.page.goto('#/conquista');
  await new ArcadePage(walker.page).nameField.fill('Ana');
  await walker.follow('Step inside');
  await walker.stop('sample', table.button('Tap when ready'));
  await walker.press(table.readyButton);
  await expect(table.players).toHaveText([/Ana.*Ready/]);
  await walker.follow('Full screen');
  await expect(table.button('Full screen')).toHaveAttribute('aria-pressed', 'true');
});

test('in play, the chat keeps above an on-screen keyboard', async ({ newPlayer }) => {
  const KEYBOARD_TOP = 150;
  const page = await newPlayer({ ...contextOf(PHONE), viewport: PHONE.sizes[1] });
  const table = await TablePage.sit(page, 'Ana', '#/conquista');
  await table.addBot('Easy');
  await table.readyButton.tap();
  await page.getByRole('button', { name: /^Chat/ }).tap();
  // A desktop browser has no such keyboard, so this tells the page what a phone would.
  await page.evaluate((value) => {
    Object.defineProperty(visualViewport, 'height', { value });
    visualViewport?.dispatchEvent(new Event('resize'));
  }, KEYBOARD_TOP);
  const bottom = (): Promise<number> =>
    new ChatBox(page).field.evaluate((field) => field.getBoundingClientRect().bottom);
  await expect.poll(bottom).toBeLessThanOrEqual(KEYBOARD_TOP);
});

for (const device of [PHONE, LAPTOP]) {
  const options = { ...contextOf(device), expectedErrors: /WebSocket/ };

  const tag = device === LAPTOP ? ' @quick' : '';

  for (const [name, tour] of Object.entries(tours)) {
    test(`the ${name} screens on ${device.name}${tag}`, async ({ sala, newPlayer }) => {
      await tour(new Walker(await newPlayer(options), device), sala);
    });
  }

  test(`the door and the host’s notices on ${device.name}${tag}`, async ({ sala, newPlayer }) => {
    const walker = new Walker(await newPlayer(options), device);
    const { page } = walker;
    const host = await ConsolePage.open(await newPlayer(), sala);
    await ArcadePage.enter(page, 'Ana');
    await expect(host.people).toHaveCount(1);
    await host.deal('Conquista', 2, 'wait');
    await host.press('Pause all');
    await walker.stop('paused', page.getByRole('dialog').getByRole('button', { name: 'Leave' }));

    const pageFolder = process.env.E2E_PAGE_FOLDER;
    const strict = await startTestSala({ pageFolder, password: 'blue otter', maxConnections: 1 });
    try {
      await page.goto(strict.url);
      await walker.stop('password', page.getByRole('button', { name: 'Enter' }));
      await page.route('**/api/server', async (route) => {
        const response = await route.fetch();
        await route.fulfill({ response, json: { ...(await response.json()), build: 'next' } });
      });
      await page.getByLabel('Password', { exact: true }).fill('blue otter');
      await walker.follow('Enter');
      await walker.stop('upgrade', page.getByRole('button', { name: 'Reload' }));
      const late = new Walker(await newPlayer(options), device);
      await late.page.goto(strict.links[0] ?? '');
      await late.stop('crowded', late.heading('The arcade is full'));
      await late.page.close();
    } finally {
      await page.close();
      await strict.close();
    }
  });
}

test('the big screen on a projector @quick', async ({ sala, newPlayer }) => {
  const walker = new Walker(await newPlayer(contextOf(PROJECTORS)), PROJECTORS);
  const tv = new TvPage(walker.page);
  await tv.page.goto('#/tv');
  await walker.stop('tv-attract', tv.join);
  const [owner, ...others] = await enrol(sala, PUPILS.slice(-6));
  const address = await owner?.create('raycast', { seats: 8, title: 'Friday final', settings: { delay: 0 } });
  for (const other of others) other.toTable({ type: 'join' }, address);
  await tv.expectShowing('waiting', '2 free seats');
  await walker.stop('tv-waiting', tv.join);
  owner?.toTable({ type: 'start' });
  await tv.expectShowing('playing');
  await walker.stop('tv-playing', tv.join);
  await owner?.playUntilRated(raycast);
  // The result would be gone before axe was done.
  await tv.page.evaluate(() =>
    Object.assign(performance, {
      now: (
        (now) => () =>
          now
      )(performance.now()),
    }),
  );
  for (const other of others) other.toTable({ type: 'leave' });
  await expect(tv.leaders.nth(2)).toBeVisible();
  await walker.stop('tv-result', tv.page.getByRole('region', { name: 'Result' }));
});

for (const count of [4, 64]) {
  for (const format of ['points', 'knockout']) {
    test(`a ${format} cup of ${count} on a projector`, async ({ sala, newPlayer }) => {
      test.setTimeout(240_000);
      const walker = new Walker(await newPlayer(contextOf(PROJECTORS)), PROJECTORS);
      const { page } = walker;
      const api = hostOf(sala);
      const stop = enterPrograms(sala.url, count);
      await expect.poll(async () => (await api.overview()).people.length).toBe(count);
      const rounds = Array(2).fill({ game: 'conquista', size: format === 'points' ? 4 : 2 });
      await api.act({ type: 'cup', format, rounds, auto: 600, title: 'Friday cup' });
      async function look(screen: string, heading: RegExp): Promise<void> {
        await page.goto('#/tv');
        await page.reload();
        await expect(page.getByRole('heading', { name: heading })).toBeVisible();
        // The slide would change before axe was done.
        await page.evaluate(() =>
          [...Array(setInterval(() => undefined))].forEach((_, id) => void clearInterval(id + 1)),
        );
        await walker.stop(
          `tv-${format}-${count}-${screen}`,
          page.getByRole('heading', { name: 'Friday cup' }),
        );
        const names = await page.locator('.tv-slide bdi').evaluateAll((all) =>
          all.map((name) => ({
            share: Number.parseFloat(getComputedStyle(name).fontSize) / innerHeight,
            bottom: name.getBoundingClientRect().bottom / innerHeight,
          })),
        );
        expect(Math.min(...names.map(({ share }) => share))).toBeGreaterThan(0.022);
        expect(Math.max(...names.map(({ bottom }) => bottom))).toBeLessThan(1);
      }

      await look('draw', /^The draw/);
      for (let round = 1; (await api.cup()).phase !== 'finished'; round++) {
        if (round === 2) await look('after', /^(Standings|Bracket|Results)/);
        if (round === 4) await look('later', /^Bracket/);
        await decideRound(api);
      }
      await look('podium', /^Podium/);
      await stop();
    });
  }
}
