// Nothing that matters is cut short or covered, in awkward windows and at full tables.

import type { Locator } from '@playwright/test';
import type { TestSala } from '../support/start-test-sala.ts';
import { isOnTop } from './access/audit.ts';
import { PHONE, SIDEWAYS, UPRIGHT } from './hands/fingers.ts';
import { Gamepad } from './hands/gamepads.ts';
import { enrol, PUPILS } from './pages/console.ts';
import { Program } from './pages/program.ts';
import { TablePage } from './pages/table.ts';
import { TvPage } from './pages/tv.ts';
import { expect, test } from './support/fixtures.ts';

const MAIN = { game: 'raycast', match: 'main' };

async function expectInSight(element: Locator): Promise<void> {
  await expect(element).toBeInViewport({ ratio: 0.98 });
  await expect.poll(() => element.evaluate(isOnTop)).toBe(true);
}

function cutShort(names: Locator): Promise<string[]> {
  return names.evaluateAll((all) =>
    all.filter((name) => name.scrollWidth > name.clientWidth).map((name) => name.textContent),
  );
}

async function seat(sala: TestSala, names: string[], address = MAIN): Promise<Program[]> {
  const guests = await enrol(sala, names);
  for (const guest of guests) guest.toTable({ type: 'join' }, address);
  return guests;
}

for (const [viewport, device, players] of [
  [UPRIGHT, PHONE, 4],
  [{ width: 800, height: 520 }, {}, 4],
  [{ width: 720, height: 450 }, {}, 4],
  [SIDEWAYS, PHONE, 16],
] as const) {
  test(`a result of ${players} shows whole names and Play again at ${viewport.width} by ${viewport.height}`, async ({
    sala,
    newPlayer,
  }) => {
    const ana = await TablePage.sit(
      await newPlayer({ ...device, viewport, reducedMotion: 'reduce' }),
      'Maximiliana Wolkenstein',
      '#/raycast',
    );
    await ana.forceSettings(sala, { seats: 16, map: 'citadel' });
    await expect(ana.page.getByRole('region', { name: 'Seats' })).toContainText('16');
    await seat(sala, PUPILS.slice(0, players - 2));
    await expect(ana.players).toHaveCount(players - 1);
    await ana.startShortRound(sala);
    await expect(ana.readyButton).toBeEnabled();
    await expectInSight(ana.readyButton);
    await expectInSight(ana.result.getByRole('rowheader').first());
    expect(await cutShort(ana.result.locator('th bdi'))).toEqual([]);
    const [button, tools] = [
      await ana.readyButton.boundingBox(),
      await ana.page.locator('.play-tools').boundingBox(),
    ];
    expect(button.y).toBeGreaterThanOrEqual(tools.y + tools.height);
  });
}

test('on a phone, the notice of those who dropped out shrinks to a corner', async ({ sala, newPlayer }) => {
  const ana = await TablePage.sit(await newPlayer({ ...PHONE, viewport: UPRIGHT }), 'Ana', '#/conquista');
  const guests = await seat(sala, ['Bea', 'Cal', 'Di'], { game: 'conquista', match: 'main' });
  await expect(ana.players).toHaveCount(4);
  await ana.button('Start now').click();
  await ana.expectPhase('playing');
  await Promise.all(guests.slice(1).map((guest) => guest.vanish()));
  const notices = ana.page.locator('.absences > *');
  await expect(notices).toHaveText([/^2\s*\d+ s$/]);
  const { width, height } = await notices.boundingBox();
  expect(width * height).toBeLessThan(100 * 30);
});

test('the big screen names all eight players of a result at 1024 by 768', async ({ sala, newPlayer }) => {
  const tv = new TvPage(await newPlayer({ viewport: { width: 1024, height: 768 }, reducedMotion: 'reduce' }));
  await tv.page.goto('#/tv');
  const owner = await Program.connect(sala, 'Wolkenstein');
  const address = await owner.create('raycast', {
    seats: 8,
    map: 'citadel',
    start: 'full',
    settings: { timeLimit: 0.1, delay: 0 },
  });
  await seat(sala, PUPILS.slice(0, 7), address);
  await tv.expectShowing('finished');
  const names = tv.page.getByRole('rowheader').locator('bdi');
  await expect(names).toHaveCount(8);
  await expectInSight(names.last());
  expect(await cutShort(names)).toEqual([]);
});

test.describe('with a long password', () => {
  const password = 'correct-horse-battery-staple-and-a-very-long-tail-of-words-2026';
  test.use({ password });

  test('the big screen shows all of it at 1280 by 720', async ({ newPlayer }) => {
    const tv = new TvPage(await newPlayer({ viewport: { width: 1280, height: 720 }, expectedErrors: /401/ }));
    await tv.page.goto('#/tv');
    await tv.page.getByLabel('Password').fill(password);
    await tv.page.keyboard.press('Enter');
    await expectInSight(tv.join.getByText(password));
    await expectInSight(tv.join.getByRole('heading'));
  });
});

test("Fortaleza's watchers get the scores by touch and by pad, and can join an open round", async ({
  sala,
  newPlayer,
}) => {
  const bea = await Program.connect(sala, 'Bea');
  const { match } = await bea.create('raycast', { seats: 4, settings: { delay: 0, lives: 'unlimited' } });
  for (const type of ['add_bot', 'ready']) bea.toTable({ type });
  const page = await Gamepad.allow(await newPlayer({ ...PHONE, viewport: SIDEWAYS }));
  const watcher = new TablePage(page);
  const scores = page.getByRole('table', { name: 'Scores' });
  await page.goto(`?name=Ana#/watch/raycast/${match}`);
  await watcher.expectPhase('playing');
  await watcher.button('Scores').tap();
  await expect(scores).toBeVisible();
  await watcher.button('Scores').tap();
  await expect(scores).toBeHidden();
  const pad = await Gamepad.plugInto(page);
  await pad.down('Back');
  await expect(scores).toBeVisible();
  await pad.up('Back');

  const [join, bar] = [
    page.getByRole('link', { name: 'Join' }),
    page.getByRole('region', { name: 'Watching' }),
  ];
  for (const size of [{ width: 1440, height: 900 }, { width: 1024, height: 768 }, UPRIGHT, SIDEWAYS]) {
    await page.setViewportSize(size);
    await expect(async () => {
      const [above, below] = [await join.boundingBox(), await bar.boundingBox()];
      expect(above.y + above.height, `at ${size.width}`).toBeLessThanOrEqual(below.y);
    }).toPass({ timeout: 30_000 });
  }
  await join.tap();
  await expect(bar).toBeHidden();
  await expect(watcher.button('Fire')).toBeVisible();
});
