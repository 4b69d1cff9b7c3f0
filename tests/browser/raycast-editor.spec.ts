// Drawing a Fortaleza map with the mouse and the keys, judged by the files that come of it and by a match on it.

import type { Locator } from '@playwright/test';
import { ArcadePage } from './pages/arcade.ts';
import { TablePage } from './pages/table.ts';
import { SMALL } from './pages/viewport.ts';
import { DrawingBoard } from './raycast/drawing-board.ts';
import { expect, test } from './support/fixtures.ts';

/** The rows of the map, as it is downloaded. */
async function rowsOf(board: DrawingBoard): Promise<string[]> {
  const { text } = await board.save();
  return text.split('grid: |')[1]?.trim().split(/\s+/) ?? [];
}

/** How much more blue than red a canvas shows, from -255 to 255. */
function blueness(canvas: Locator): Promise<number> {
  return canvas.evaluate((source: HTMLCanvasElement) => {
    const bytes = source.getContext('2d')?.getImageData(0, 0, source.width, source.height).data ?? [];
    let sum = 0;
    for (let at = 0; at < bytes.length; at += 4) sum += (bytes[at + 2] ?? 0) - (bytes[at] ?? 0);
    return (sum * 4) / bytes.length;
  });
}

test('a map is drawn by drag and drop, undone, downloaded, reopened, published and played on', async ({
  newPlayer,
}) => {
  const board = await DrawingBoard.open(await newPlayer());
  const { page } = board;
  await board.resize(7, 3, 'Left');
  await board.button('Cut off and resize').click();
  await board.drop('Spawn point', [1, 4]);
  await board.drop('Chain gun', [1, 1]);
  await board.drop('Chain gun', [1, 3]);
  await board.drop('Chain gun', [1, 5]);
  await board.drop('Blue wall', [1, 3]);
  expect((await rowsOf(board))[1]).toBe('Xg@B@gX');
  await board.press('Control+z');
  await page.getByLabel('Map name').fill('Gun gallery');
  const file = await board.save();
  expect(file.text).toContain('XXXXXXX\n  Xg@g@gX\n  XXXXXXX\n');

  await board.button('New map').click();
  await board.button('New Fortaleza map').click();
  await expect(page.getByRole('region', { name: 'Size' })).toContainText('25 × 19');
  await board.button('Open a map').click();
  const [chooser] = await Promise.all([
    page.waitForEvent('filechooser'),
    page.getByText('Choose a file').click(),
  ]);
  await chooser.setFiles({ name: file.name, mimeType: 'text/yaml', buffer: Buffer.from(file.text) });
  await expect(page.getByLabel('Map name')).toHaveValue('Gun gallery');
  expect(await board.save()).toEqual(file);

  await board.button('Publish').click();
  await page.getByRole('dialog').getByRole('button', { name: 'Publish' }).click();
  await expect(page.getByText('Gun gallery is now in everyone’s list of maps.')).toBeVisible();

  const arcade = await ArcadePage.enter(await newPlayer(SMALL), 'Bea');
  const bea = await arcade.create('Fortaleza', { choices: [/Gun gallery/] });
  await expect(bea.page.getByRole('img', { name: 'A plan of Gun gallery' })).toBeVisible();
  const cleo = await TablePage.sit(await newPlayer(SMALL), 'Cleo', bea.hash);
  await cleo.pressSpace();
  await bea.pressSpace();
  await bea.expectPhase('playing');
  await bea.page.keyboard.down('KeyW');
  await expect(bea.page.getByRole('figure', { name: 'Weapon' })).toHaveText('Chain gun');
});

test('each tool does its work, by mouse and by keyboard', async ({ newPlayer }) => {
  const board = await DrawingBoard.open(await newPlayer());
  const { page } = board;
  await board.resize(13, 9, 'Top left');
  await expect(page.getByRole('dialog').getByRole('status')).toHaveText('This cuts off 2 objects.');
  await board.button('Cut off and resize').click();

  await test.step('room, fill, pick and filled rectangle', async () => {
    await board.button('Room').click();
    await board.tile('Blue wall').click();
    await board.drag([1, 1], [3, 4]);
    await board.tile('Puddle').click();
    await board.press('KeyF');
    await board.drag([2, 2]);
    await board.press('KeyI');
    await board.drag([0, 0]);
    await board.press('KeyT');
    await board.drag([2, 11], [1, 10]);
  });
  await test.step('a mirrored stroke that leaps, and both ways to erase', async () => {
    await board.tile('Wood wall').dblclick();
    await board.press('KeyH');
    await board.drag([7, 1], [7, 5]);
    await board.drag([7, 2], [7, 2], 'right');
    await board.press('KeyH', 'KeyE');
    await board.drag([1, 1]);
  });
  expect((await rowsOf(board)).slice(1, -1)).toEqual([
    'X.BBB.....XXX',
    'XB~~B.....XXX',
    'XBBBB.......X',
    'X...........X',
    'X...........X',
    'X...........X',
    'XW.WWW.WWW.WX',
  ]);

  await test.step('move, copy, paste, flip and delete', async () => {
    await board.press('KeyV');
    await board.drag([1, 1], [3, 4]);
    await board.drag([2, 2], [3, 2]);
    await board.hover([4, 7]);
    await board.press('Control+c', 'Control+v', 'Shift+KeyH', 'Escape');
    await board.drag([1, 10], [1, 11]);
    await board.press('Delete');
  });
  await test.step('the keyboard alone, after a zoom and a pan', async () => {
    const before = await board.pixelOf([6, 1]);
    await page.mouse.wheel(0, 200);
    await expect.poll(() => board.pixelOf([6, 1])).not.toEqual(before);
    const target = await board.pixelOf([5, 2]);
    await board.drag([6, 1], [5, 2], 'middle');
    expect((await board.pixelOf([6, 1]))[0]).toBeCloseTo(target[0], 0);
    await board.tile('Key').click();
    await board.hover([6, 1]);
    await board.press('ArrowRight', 'Enter', 'ArrowUp', 'Shift+ArrowRight', 'Digit0');
    await expect(page.getByText('Key · Row 5, column 3')).toBeVisible();
  });
  expect((await rowsOf(board)).slice(1, -1)).toEqual([
    'X...........X',
    'X.BBB.....XXX',
    'XB~~B.......X',
    'XBBBB..BBB..X',
    'X.kk...B~~B.X',
    'X.k....BBBB.X',
    'XW.WWW.WWW.WX',
  ]);

  await test.step('the preview follows its camera, and the map', async () => {
    await board.press('KeyC');
    await board.drag([5, 6], [5, 9]);
    await expect.poll(() => blueness(board.preview)).toBeGreaterThan(20);
    await board.drop('Wood wall', [5, 7]);
    await expect.poll(() => blueness(board.preview)).toBeLessThan(-20);
    await page.keyboard.down('KeyS');
    await expect
      .poll(() => board.map.locator('.eye').getAttribute('transform'))
      .toMatch(/^translate\([1-5]\./);
  });
});

test('a check points at its cell, and the classic export warns', async ({ newPlayer }) => {
  const board = await DrawingBoard.open(await newPlayer());
  const { page } = board;
  await board.drop('Secret wall', [3, 3]);
  await board.drop('Locked door', [16, 22]);
  await expect(board.map.locator('.finding')).toHaveCount(1);
  await board.hover([1, 1]);
  await page.mouse.wheel(0, -200);
  await page.mouse.wheel(0, -200);
  await expect(board.map.locator('.finding')).not.toBeInViewport();

  await board.checks.getByRole('button', { name: /locked door at row 16, column 22 never opens/ }).click();
  const ring = board.map.locator('.pointed');
  await expect(ring).toBeInViewport({ ratio: 1 });
  const { x = 0, y = 0, width = 0, height = 0 } = (await ring.boundingBox()) ?? {};
  await page.mouse.move(x + width / 2, y + height / 2);
  await expect(page.getByText('Locked door · Row 16, column 22')).toBeVisible();
  await board.drop('Key', [15, 22]);
  await expect(board.map.locator('.finding')).toHaveCount(0);

  await board.button('Export in the classic format').click();
  await expect(page.getByRole('dialog').getByRole('listitem')).toHaveText([
    /name is left out/,
    /2 spawn points will become floor/,
    /1 secret wall will become a plain door/,
  ]);
  const { name, text } = await board.save('Export');
  expect(name).toMatch(/-classic\.yaml$/);
  expect(text).toMatch(/^rows: 19\ncols: 25\nmap:\n/);
});

for (const { locale, open, publish, warning, refusal } of [
  {
    locale: 'en-US',
    open: 'Open a map',
    publish: 'Publish',
    warning: 'There are 2450 items. A map with over 2000 cannot be published.',
    refusal: 'the map has 2450 items, and a published one may have 2000 at most',
  },
  {
    locale: 'es-ES',
    open: 'Abrir un mapa',
    publish: 'Publicar',
    warning: 'Hay 2450 objetos. Un mapa con más de 2000 no se puede publicar.',
    refusal: 'el mapa tiene 2450 objetos, y uno publicado puede tener 2000 como máximo',
  },
]) {
  test(`a map with too many items opens, and says why it cannot be published, in ${locale}`, async ({
    newPlayer,
  }) => {
    const page = await newPlayer({ locale, expectedErrors: /status of 413/ });
    await page.goto('?name=Ana#/editor');
    await page.getByRole('button', { name: open }).first().click();
    const grid = ['@'.repeat(50), ...Array(49).fill('a'.repeat(50))];
    const buffer = Buffer.from(JSON.stringify({ game: 'raycast', name: 'Arsenal', grid }));
    await page
      .locator('input[type=file]')
      .setInputFiles({ name: 'arsenal.yaml', mimeType: 'text/yaml', buffer });
    await expect(page.getByText(warning)).toBeVisible();
    await page.getByRole('button', { name: publish, exact: true }).click();
    await page.getByRole('dialog').getByRole('button', { name: publish }).click();
    await expect(page.getByRole('alert').getByText(refusal)).toBeVisible();
  });
}
