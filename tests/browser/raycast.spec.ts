// Fortaleza by keyboard and mouse, judged by the page and by what `mosquitto_sub` prints.

import { fileURLToPath } from 'node:url';
import type { Locator, Page } from '@playwright/test';
import { turnBetween } from '#common/netcode/blend.ts';
import { TablePage } from './pages/table.ts';
import { SMALL } from './pages/viewport.ts';
import { Guard } from './raycast/guard.ts';
import { Onlooker } from './raycast/onlooker.ts';
import { test as base, expect } from './support/fixtures.ts';

const MARKUP_NAME = '<b>Bea</b>';
/** The x of the table in the middle of the map. */
const MIDDLE = 5.5;

interface Fixtures {
  onlooker: Onlooker;
  /** Seats a player in each page, and readies them for a round of one life in the corridor. */
  duel: (first: Page, second: Page, delay?: number) => Promise<[Guard, Guard]>;
}

const test = base.extend<Fixtures>({
  mapsFolder: fileURLToPath(new URL('raycast/maps', import.meta.url)),

  onlooker: async ({ sala }, use) => {
    const onlooker = new Onlooker(sala.mqttPort);
    await use(onlooker);
    onlooker.stop();
  },

  duel: ({ sala, onlooker }, use) =>
    use(async (first, second, delay = 0) => {
      const ana = await TablePage.sit(first, 'Ana', '#/raycast');
      await ana.forceSettings(sala, { map: 'corridor', settings: { lives: 1, delay } });
      const bea = await TablePage.sit(second, MARKUP_NAME, '#/raycast');
      await expect(second.getByRole('img', { name: 'A plan of Corridor' })).toBeVisible();
      await ana.pressSpace();
      await bea.pressSpace();
      return [new Guard(ana, 'Ana', onlooker), new Guard(bea, MARKUP_NAME, onlooker)];
    }),
});

/** The stage avoids WebGL that is emulated, as it is here, so this page is told of a graphics card. */
async function pretendGraphicsCard(page: Page): Promise<void> {
  await page.addInitScript(() => {
    const { getContext } = HTMLCanvasElement.prototype;
    const { getParameter } = WebGLRenderingContext.prototype;
    const UNMASKED_RENDERER = 0x9246;
    Object.assign(HTMLCanvasElement.prototype, {
      getContext(this: HTMLCanvasElement, kind: string, options?: object): RenderingContext | null {
        return getContext.call(this, kind, { ...options, failIfMajorPerformanceCaveat: false });
      },
    });
    WebGLRenderingContext.prototype.getParameter = function (name: number): unknown {
      return name === UNMASKED_RENDERER ? 'A graphics card' : getParameter.call(this, name);
    };
  });
}

function view(page: Page): Locator {
  return page.getByRole('img', { name: 'The castle, in first person' }).locator('canvas');
}

/** How many colours a canvas shows. One drawn by WebGL can be read only within its frame. */
function colours(canvas: Locator): Promise<number> {
  return canvas.evaluate(async (source: HTMLCanvasElement) => {
    await new Promise(requestAnimationFrame);
    const copy = new OffscreenCanvas(64, 64).getContext('2d');
    copy?.drawImage(source, 0, 0, 64, 64);
    return new Set(new Uint32Array(copy?.getImageData(0, 0, 64, 64).data.buffer ?? new ArrayBuffer(0))).size;
  });
}

function isCanvas2d(canvas: Locator): Promise<boolean> {
  return canvas.evaluate((element: HTMLCanvasElement) => element.getContext('2d') !== null);
}

/** From the spawn point to the table, by the door and the gun. */
async function arm(guard: Guard, walk: string, open: () => Promise<void>): Promise<void> {
  await guard.hold(walk, ({ x }) => Math.abs(x - MIDDLE) < 2.8);
  await expect(guard.page.getByText(/^E ?Open$/)).toBeVisible();
  await guard.page.keyboard.down(walk);
  await open();
  await guard.until(({ x }) => Math.abs(x - MIDDLE) < 0.6);
  await guard.page.keyboard.up(walk);
  await expect(guard.figure('Weapon')).toHaveText('Machine gun');
}

test('two players, on Canvas and on WebGL, open doors, take guns and fight to the ranking @quick', async ({
  newPlayer,
  duel,
}) => {
  const second = await newPlayer(SMALL);
  await pretendGraphicsCard(second);
  const [ana, bea] = await duel(await newPlayer(SMALL), second);
  for (const { table, page } of [ana, bea]) {
    await table.expectPhase('playing');
    await expect.poll(() => colours(view(page))).toBeGreaterThan(50);
  }
  expect([await isCanvas2d(view(ana.page)), await isCanvas2d(view(bea.page))]).toEqual([true, false]);

  await ana.captureMouse();
  const { angle } = ana.avatar;
  await ana.face(angle + 12);
  await ana.face(angle);
  expect(ana.avatar.fired, 'the click that takes the mouse fires no shot').toBe(0);
  await arm(ana, 'KeyW', async () => {
    await ana.page.mouse.down({ button: 'right' });
    await ana.page.mouse.up({ button: 'right' });
  });
  await arm(bea, 'ArrowUp', () => bea.page.keyboard.press('KeyE'));

  await bea.page.keyboard.press('Digit2');
  await bea.until(({ weapon, trigger }) => weapon === 'pistol' && trigger.cooldown === 0);
  await bea.page.keyboard.press('Space');
  await expect(ana.figure('Health')).toHaveText('84');
  await ana.page.keyboard.down('Tab');
  await expect(ana.page.getByRole('table', { name: 'Scores' }).getByRole('rowheader')).toHaveText([
    'Ana',
    MARKUP_NAME,
  ]);
  await ana.page.keyboard.up('Tab');

  await ana.page.mouse.down();
  await expect(ana.table.result.getByRole('heading', { level: 1 })).toHaveText(/You win/);
  await ana.page.mouse.up();
  await expect(bea.table.result.getByRole('row').nth(1).getByRole('cell')).toHaveText([
    '1',
    '1',
    '0',
    '0',
    String(ana.avatar.fired),
  ]);
  await expect(bea.table.result.getByRole('row').nth(2).getByRole('cell')).toHaveText([
    '2',
    '0',
    '0',
    '1',
    '1',
  ]);
  expect(await ana.hasMouse()).toBe(false);
});

test('a reload keeps the seat, the angle and the mouse speed, and a dialog frees the mouse', async ({
  newPlayer,
  onlooker,
  duel,
}) => {
  const [ana] = await duel(await newPlayer(SMALL), await newPlayer(SMALL));
  await ana.table.expectPhase('playing');
  const speed = ana.page.getByRole('slider', { name: 'Mouse speed' });
  await ana.captureMouse();
  const { seat, angle, x } = ana.avatar;
  await ana.face(angle + 20);
  await ana.page.evaluate(() => location.assign('#/'));
  await expect(ana.page.getByRole('dialog')).toBeVisible();
  await expect.poll(() => ana.hasMouse()).toBe(false);
  await ana.table.button('Keep playing').click();
  await speed.press('End');

  await ana.page.reload();
  await expect(view(ana.page)).toBeVisible();
  await ana.hold('KeyW', (avatar) => Math.abs(avatar.x - x) > 0.5);
  expect(ana.avatar.seat).toBe(seat);
  expect(turnBetween(angle, ana.avatar.angle)).toBeCloseTo(20, 0);
  expect(onlooker.latest?.players).toHaveLength(2);
  await ana.hold('ArrowRight', (avatar) => turnBetween(angle, avatar.angle) < 15);
  await ana.page.keyboard.press('Escape');
  await expect(speed).toHaveValue('20');

  await ana.captureMouse();
  await ana.page.mouse.wheel(0, -100);
  await expect(ana.figure('Weapon')).toHaveText('Knife');
  await ana.page.keyboard.press('Escape');
  await expect(ana.hint).toBeVisible();
  await ana.captureMouse();
});

test('a spectator is told of the delay, follows each player and sees the map', async ({
  newPlayer,
  duel,
}) => {
  const page = await newPlayer(SMALL);
  await page.goto('?name=Cleo#/watch/raycast/main');
  await duel(await newPlayer(SMALL), await newPlayer(SMALL), 2);
  const bar = page.getByRole('region', { name: 'Watching' });
  const followed = bar.getByRole('status');
  await expect(bar).toContainText('2 s behind');
  await expect(followed).toHaveText('Ana');
  await expect.poll(() => colours(view(page))).toBeGreaterThan(50);

  await page.keyboard.press('ArrowRight');
  await expect(followed).toHaveText(MARKUP_NAME);
  await page.keyboard.press('KeyM');
  const plan = page.getByRole('img', { name: 'The castle from above' });
  await expect.poll(() => colours(plan.locator('canvas'))).toBeGreaterThan(50);
  await bar.getByRole('button', { name: 'Next player' }).click();
  await expect(followed).toHaveText('Ana');
  await expect(plan).toBeHidden();
});
