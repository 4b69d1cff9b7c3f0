// Getting in: names, tabs, links and what the page remembers.

import { ArcadePage } from './pages/arcade.ts';
import { TablePage } from './pages/table.ts';
import { SMALL } from './pages/viewport.ts';
import { expect, test } from './support/fixtures.ts';

test('a taken or empty name is refused, and an accepted one is remembered', async ({ newPlayer }) => {
  await ArcadePage.enter(await newPlayer(SMALL), 'Ana');
  const page = await newPlayer(SMALL);
  const arcade = new ArcadePage(page);
  await page.goto('');
  await expect(page.getByText(new URL(page.url()).host)).toBeVisible();

  await arcade.typeName(' ');
  await expect(page.getByRole('alert')).toContainText('1 to 24');
  await arcade.typeName('ANA');
  await expect(page.getByRole('alert')).toContainText('That name is taken');
  await arcade.typeName('<b>wasd e 1</b>');
  await expect(arcade.online).toHaveText(['Ana', '<b>wasd e 1</b>']);

  await page.reload();
  await expect(page.getByTitle('Change your name')).toHaveText('<b>wasd e 1</b>');
});

test("the name screen leads to another server's address", async ({ sala, newPlayer }) => {
  const page = await newPlayer(SMALL);
  await page.goto('');
  await page.getByText('Go to another server').click();
  await page.getByLabel('Its address').fill('not an address');
  await page.keyboard.press('Enter');
  await expect(page.getByText('That is not a web address')).toBeVisible();
  await page.getByLabel('Its address').fill(`game.test:${sala.port}`);
  await page.keyboard.press('Enter');
  await expect(page).toHaveURL(`http://game.test:${sala.port}/`);
});

test("a second tab is a second player, and a closed tab's seat passes to the next", async ({ newPlayer }) => {
  const first = await TablePage.sit(await newPlayer(SMALL), 'Ana', '#/conquista');
  const context = first.page.context();
  const second = new TablePage(await context.newPage());
  await second.page.goto('#/conquista');
  await expect(second.page.getByRole('alert')).toContainText('That name is taken');
  await new ArcadePage(second.page).typeName('Bea');
  await expect(second.players).toHaveText([/Ana/, /Bea.*You/]);

  await first.page.close({ runBeforeUnload: true });
  // Her lease on the key ends at once, or in a few seconds if the tab was too busy to say goodbye.
  await second.page.waitForFunction(() =>
    Object.values(localStorage).some(
      (item) => item.includes('"Ana"') && JSON.parse(item).until <= Date.now(),
    ),
  );
  const third = new TablePage(await context.newPage());
  await third.page.goto('');
  await expect(third.players).toHaveText([/Ana.*You/, /Bea/]);
});

test('a tab that was already open takes up the name of one that is closed', async ({ newPlayer }) => {
  const first = await newPlayer(SMALL);
  await TablePage.sit(first, 'Ana', '#/conquista');
  const second = await first.context().newPage();
  await second.goto('#/history');
  await first.goto('about:blank');
  await second.goto('#/');
  const form = new ArcadePage(second);
  const seated = new TablePage(second).player('Ana');
  await expect(async () => {
    if (await form.nameField.isVisible()) await form.typeName('Ana');
    await expect(seated).toBeVisible({ timeout: 3000 });
  }).toPass({ timeout: 45_000 });
});

test('a duplicated tab takes over, and the first can become a second player', async ({ newPlayer }) => {
  const first = await TablePage.sit(await newPlayer(SMALL), 'Ana', '#/conquista');
  // A window that a page opens starts with a copy of its session storage, as a duplicate does.
  const [copy] = await Promise.all([
    first.page.waitForEvent('popup'),
    first.page.evaluate(() => void window.open(location.href)),
  ]);
  await expect(first.page.getByRole('heading', { name: 'Opened elsewhere' })).toBeVisible();
  await expect(new TablePage(copy).players).toHaveText([/Ana.*You/]);

  await first.button('Be a second player').click();
  await expect(first.page.getByRole('alert')).toContainText('That name is taken');
  await new ArcadePage(first.page).typeName('Bea');
  await expect(new TablePage(copy).players).toHaveText([/Ana.*You/, /Bea/]);
});

test('on plain HTTP with storage blocked, a link seats you and the invite copies', async ({
  sala,
  newPlayer,
}) => {
  const baseURL = `http://game.test:${sala.port}/`;
  const page = await newPlayer({ ...SMALL, baseURL });
  await page.addInitScript(() => {
    for (const area of ['localStorage', 'sessionStorage']) {
      Object.defineProperty(window, area, {
        get(): never {
          throw new DOMException('blocked', 'SecurityError');
        },
      });
    }
  });
  const table = await TablePage.sit(page, 'Ana', '#/conquista');
  await table.button('Copy link').click();
  await expect(table.button('Copied')).toBeVisible();

  await table.button('Leave').click();
  await page.getByTitle('Change your name').click();
  const { nameField } = new ArcadePage(page);
  await nameField.clear();
  await page.keyboard.press('ControlOrMeta+V');
  await expect(nameField).toHaveValue(`${baseURL}#/conquista`);
});

test('a link that leads nowhere says so', async ({ newPlayer }) => {
  const page = await newPlayer(SMALL);
  await page.goto('#/no-such-game');
  await expect(page.getByRole('heading', { name: 'Nothing at this link' })).toBeVisible();
  await page.goto('#/watch/conquista/ZZZZ');
  await expect(page.getByRole('heading', { name: 'No such match' })).toBeVisible();
});

test('sound waits for a gesture, and mute is remembered', async ({ newPlayer }) => {
  const page = await newPlayer(SMALL);
  await page.addInitScript(() => {
    const start = OscillatorNode.prototype.start;
    OscillatorNode.prototype.start = function (when): void {
      document.documentElement.dataset.sounded = 'yes';
      start.call(this, when);
    };
  });
  const root = page.locator('html');
  const table = await TablePage.sit(page, 'Ana', '#/conquista');
  await TablePage.sit(await newPlayer(SMALL), 'Bea', '#/conquista');
  await expect(table.player('Bea')).toBeVisible();
  await expect(root).not.toHaveAttribute('data-sounded');

  await table.button('Mute').click();
  await page.reload();
  await expect(table.button('Mute')).toHaveAttribute('aria-pressed', 'true');
  await table.addBot('Easy');
  await expect(table.players).toHaveCount(3);
  await expect(root).not.toHaveAttribute('data-sounded');

  await table.button('Mute').click();
  // The audio device takes a moment to start, and what is played before then is dropped.
  await expect(async () => {
    await table.pressSpace();
    expect(await root.getAttribute('data-sounded')).toBe('yes');
  }).toPass();
});
