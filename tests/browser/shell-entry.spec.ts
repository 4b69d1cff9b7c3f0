// Getting in: names, links and what the page remembers.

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
  for (const [name, refusal] of [
    ['ANA', 'That name is taken'],
    ['\u2800', '1 to 24'],
    ['Ana\u2800', 'That name is taken'],
    ['Bolt', 'bot'],
    ['\u0410na', 'That name is taken'],
  ]) {
    await arcade.typeName(name);
    await expect(page.getByRole('alert')).toContainText(refusal);
  }
  await arcade.typeName('<b>wasd e 1</b>');
  await expect(arcade.online).toHaveText(['Ana', '<b>wasd e 1</b>']);

  await page.reload();
  await expect(arcade.profileLink).toHaveText('<b>wasd e 1</b>');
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
  await new ArcadePage(page).changeName();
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
