// Conquista by mouse and keyboard, judged by what `mosquitto_sub` prints.

import { mkdtemp, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import type { Page } from '@playwright/test';
import { stringify } from 'yaml';
import type { ConquistaMap } from '#common/games/conquista/map.ts';
import { Audience } from './conquista/audience.ts';
import { Battlefield } from './conquista/battlefield.ts';
import { submitSetup } from './pages/arcade.ts';
import { Program } from './pages/program.ts';
import { TablePage } from './pages/table.ts';
import { test as base, expect } from './support/fixtures.ts';

/** The starts are far above capacity, so they do not grow and every count is exact. */
const MAP: ConquistaMap = {
  name: 'Skirmish',
  width: 600,
  height: 400,
  cities: [
    { x: 100, y: 100, level: 1, population: 400, start: true },
    { x: 400, y: 100, level: 1, population: 400, start: true },
    { x: 250, y: 260, level: 1, population: 400, start: true },
    { x: 250, y: 120, level: 1, population: 0, start: false },
    { x: 420, y: 260, level: 5, population: 9000, start: false },
  ],
};
const EMPTY_CITY = 3;
const FORTRESS = 4;
const SMALL = { viewport: { width: 760, height: 480 } };

const test = base.extend<{ audience: Audience }>({
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern.
  mapsFolder: async ({}, use) => {
    const folder = await mkdtemp(join(tmpdir(), 'sala-maps-'));
    const { name, width, height, cities } = MAP;
    await writeFile(
      join(folder, 'skirmish.yaml'),
      stringify({ game: 'conquista', name, size: [width, height], cities }),
    );
    await use(folder);
    await rm(folder, { recursive: true });
  },

  audience: async ({ sala }, use) => {
    const audience = new Audience(sala.mqttPort);
    await use(audience);
    audience.stop();
  },
});

/** Seats each page at the main table under its name, and starts a round on the small map. */
async function startRound(audience: Audience, pages: Readonly<Record<string, Page>>): Promise<void> {
  const tables: TablePage[] = [];
  for (const [name, page] of Object.entries(pages)) {
    const table = await TablePage.sit(page, name, '#/conquista');
    if (tables.push(table) > 1) continue;
    await table.button('Settings').click();
    await submitSetup(page, { choices: [/Skirmish/] });
    await expect.poll(() => audience.latest?.map).toBe('skirmish');
  }
  for (const table of tables) await table.pressSpace();
  for (const table of tables) {
    await table.expectPhase('playing');
    await new Battlefield(table.page, MAP).expectShown();
  }
  await expect.poll(() => audience.latest?.phase).toBe('playing');
}

test('two players upgrade, attack and reach a winner @quick', async ({ newPlayer, audience }) => {
  const pages = { Ana: await newPlayer(SMALL), Ben: await newPlayer(SMALL) };
  await startRound(audience, pages);
  const [ana, ben] = [new Battlefield(pages.Ana, MAP), new Battlefield(pages.Ben, MAP)];
  const [anasHome, bensHome] = [audience.homeOf('Ana'), audience.homeOf('Ben')];

  await test.step('each sees their own land in blue', async () => {
    await expect.poll(() => ana.tintAt(anasHome)).toBe('blue');
    await expect.poll(() => ben.tintAt(bensHome)).toBe('blue');
    expect([await ana.tintAt(bensHome), await ben.tintAt(anasHome)]).toEqual(['red', 'red']);
  });

  await ana.doubleClick(anasHome);
  await ben.doubleClick(bensHome);
  for (const home of [anasHome, bensHome]) {
    await expect.poll(() => audience.city(home)).toMatchObject({ level: 2, population: 390 });
  }

  await ben.click(bensHome);
  await pages.Ben.keyboard.press('3');
  await ben.click(FORTRESS);
  await expect.poll(() => audience.columns).toEqual([{ from: bensHome, to: FORTRESS, troops: 390 }]);
  await ana.click(anasHome);
  await ana.click(bensHome);

  await expect.poll(() => audience.latest?.phase).toBe('finished');
  expect(audience.columns[1]).toEqual({ from: anasHome, to: bensHome, troops: 195 });
  expect(audience.latest).toMatchObject({
    match: 'main',
    game: 'conquista',
    result: {
      winner: audience.seatOf('Ana'),
      ranking: [
        { name: 'Ana', place: 1, cities: 2 },
        { name: 'Ben', place: 2, cities: 0 },
      ],
    },
  });
  await expect(new TablePage(pages.Ana).result).toContainText('You win');
  await expect(new TablePage(pages.Ben).result).toContainText('Ana wins');
  await expect(pages.Ben.getByRole('img', { name: 'Population over time' }).locator('polyline')).toHaveCount(
    2,
  );
});

test('every way of giving an order', async ({ newPlayer, audience }) => {
  const page = await newPlayer(SMALL);
  await startRound(audience, { Ana: page, Ben: await newPlayer({ viewport: { width: 480, height: 480 } }) });
  const field = new Battlefield(page, MAP);
  const home = audience.homeOf('Ana');
  let seen = 0;
  /** No column but these has set out since the last look. */
  async function expectColumns(...columns: object[]): Promise<void> {
    await expect.poll(() => audience.columns.slice(seen)).toMatchObject(columns);
    seen += columns.length;
  }

  await test.step('a drag, with half', async () => {
    await field.drag(home, EMPTY_CITY);
    await expectColumns({ from: home, to: EMPTY_CITY, troops: 200 });
    await expect.poll(() => field.tintAt(EMPTY_CITY)).toBe('blue');
  });

  await test.step('a key chooses the mode, and the aim tells the count and the time', async () => {
    await page.keyboard.press('1');
    await field.click(EMPTY_CITY);
    await field.hover(FORTRESS);
    await expect(page.getByText('5 troops · 2.2 s')).toBeVisible();
    await field.click(FORTRESS);
    await expectColumns({ from: EMPTY_CITY, to: FORTRESS, troops: 5 });
  });

  await test.step('a double click sends nothing, though another city is selected', async () => {
    await field.click(home);
    await field.doubleClick(EMPTY_CITY);
    await expect.poll(() => audience.city(EMPTY_CITY)).toMatchObject({ level: 2, population: 185 });
  });

  await test.step('Esc and a right click clear the selection', async () => {
    await field.click(home);
    await page.keyboard.press('Escape');
    await field.click(FORTRESS);
    await field.click(home);
    await field.click(FORTRESS, 'right');
    await field.click(FORTRESS);
  });

  await test.step('a single click reinforces', async () => {
    await field.click(EMPTY_CITY);
    await field.click(home);
    await expectColumns({ from: EMPTY_CITY, to: home, troops: 5 });
    await expect.poll(() => audience.city(home)?.population).toBe(205);
  });

  await test.step('a box selects many', async () => {
    await field.boxAll();
    await field.click(FORTRESS);
    await expectColumns({ from: home, troops: 5 }, { from: EMPTY_CITY, troops: 5 });
  });

  await test.step('so does Ctrl+A, and a button chooses the mode, in a resized window', async () => {
    await page.setViewportSize({ width: 660, height: 700 });
    await expect(page.locator('canvas')).toHaveAttribute('height', '700');
    await expect.poll(() => field.tintAt(home)).toBe('blue');
    await page.getByRole('button', { name: '3 All' }).click();
    await page.keyboard.press('Control+a');
    await field.click(FORTRESS);
    await expectColumns({ from: home, troops: 200 }, { from: EMPTY_CITY, troops: 175 });
  });

  await test.step('a refusal is explained', async () => {
    // Within three tries the price is beyond what the city can hold.
    for (let tries = 0; tries < 3; tries++) await field.doubleClick(EMPTY_CITY);
    await expect(page.getByText('Not enough troops')).toBeVisible();
  });
});

test('a player who is out may watch on, as a spectator does in WebGL', async ({ newPlayer, audience }) => {
  const tiny = { viewport: { width: 660, height: 440 } };
  const pages = {
    Ana: await newPlayer(tiny),
    Ben: await newPlayer(tiny),
    '<b>Cy</b>': await newPlayer(tiny),
  };
  await startRound(audience, pages);
  const [anasHome, bensHome] = [audience.homeOf('Ana'), audience.homeOf('Ben')];

  await pages.Ana.keyboard.press('3');
  await new Battlefield(pages.Ana, MAP).drag(anasHome, bensHome);
  await expect(pages.Ben.getByText('Your realm has fallen')).toBeVisible();
  await pages.Ben.getByRole('button', { name: 'Keep watching' }).click();
  await expect(pages.Ben.getByText('Watching', { exact: true })).toBeVisible();
  await pages.Ben.close();

  const spectator = await newPlayer(tiny);
  await spectator.addInitScript(pretendGraphicsCard);
  await spectator.goto('?name=Di#/watch/conquista/main');
  const field = new Battlefield(spectator, MAP);
  await field.expectShown();
  expect(
    await spectator.locator('canvas').evaluate((canvas: HTMLCanvasElement) => canvas.getContext('2d')),
  ).toBeNull();
  await expect.poll(() => field.tintAt(bensHome)).toBe('blue');
  expect(await field.tintAt(EMPTY_CITY)).toBe('green');

  await pages['<b>Cy</b>'].close();
  const cy = spectator.getByRole('listitem').filter({ hasText: '<b>Cy</b>' });
  await expect(cy.getByRole('img', { name: 'Disconnected' })).toBeVisible();

  await spectator.getByRole('button', { name: 'Leave' }).click();
  await expect(spectator.locator('canvas')).toHaveCount(0);
});

/** The stage shuns emulated WebGL, which is the only kind that a test machine may have. */
function pretendGraphicsCard(): void {
  const UNMASKED_RENDERER = 0x9246;
  const { prototype } = WebGLRenderingContext;
  prototype.getParameter = new Proxy(prototype.getParameter, {
    apply: (read, gl, [name]) => (name === UNMASKED_RENDERER ? 'A graphics card' : read.call(gl, name)),
  });
}

test('an MQTT 5 program plays a page, while mosquitto_sub watches', async ({ sala, newPlayer, audience }) => {
  const ana = await TablePage.sit(await newPlayer(SMALL), 'Ana', '#/conquista');
  await ana.forceSettings(sala, { map: 'skirmish' });
  const ben = await Program.connect(sala, 'Ben');
  for (const type of ['join', 'ready']) ben.toTable({ type }, { game: 'conquista', match: 'main' });
  await expect(ana.players).toHaveCount(2);
  await ana.pressSpace();
  await expect.poll(() => audience.latest?.phase).toBe('playing');
  const field = new Battlefield(ana.page, MAP);
  await field.expectShown();

  const [anasHome, bensHome] = [audience.homeOf('Ana'), audience.homeOf('Ben')];
  ben.toTable({ type: 'send', from: bensHome, to: FORTRESS, mode: 3 });
  await expect.poll(() => audience.columns).toHaveLength(1);
  await field.click(anasHome);
  await field.click(bensHome);
  await expect(ana.result).toContainText('You win');
  await expect.poll(() => audience.latest?.result?.winner).toBe(audience.seatOf('Ana'));
});
