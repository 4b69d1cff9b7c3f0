// Keyboards and mice as a classroom has them: other layouts, lost focus, and typing in the middle of a round.

import type { Page } from '@playwright/test';
import type { ConquistaView } from '#common/games/conquista/view.ts';
import { ACTION_GAMES, type Avatars, anaIn } from './field-input/avatars.ts';
import { Azerty } from './field-input/azerty.ts';
import { MAPS, Match, QUICKLY } from './field-input/match.ts';
import { battlefieldOf, columnsOf, FORTRESS, homeOf } from './field-input/outposts.ts';
import { ARMED, STILL_STREET } from './field-input/variants.ts';
import { ArcadePage } from './pages/arcade.ts';
import { ChatBox } from './pages/chat.ts';
import { TablePage } from './pages/table.ts';
import { SMALL } from './pages/viewport.ts';
import { expect, test } from './support/fixtures.ts';

test.use({ mapsFolder: MAPS });

/** As on plain HTTP, and in Firefox and Safari, where the layout can only be learnt from what is typed. */
async function hideLayout(page: Page): Promise<Page> {
  await page.addInitScript(() => Object.defineProperty(navigator, 'keyboard', { value: undefined }));
  return page;
}

function hasMouse(page: Page): Promise<boolean> {
  return page.evaluate(() => document.pointerLockElement !== null);
}

async function openControls(table: TablePage): Promise<void> {
  await table.button('How to play').click();
  await table.button('Controls').click();
}

test.describe('Fortaleza', () => {
  test.use({ variant: ARMED });

  test('AZERTY moves and is named, lost focus stops, and a click after Esc takes the mouse', async ({
    sala,
    newPlayer,
  }) => {
    const page = await hideLayout(await newPlayer(SMALL));
    const match = await Match.open<Avatars>(sala, page, 'raycast');
    const keys = await Azerty.plugInto(page);
    await match.start();
    await expect(page.getByText('WASD move')).toBeVisible();
    await keys.press('a');
    await expect(page.getByText('ZQSD move')).toBeVisible();
    const click = (): Promise<void> => page.mouse.click(240, 60);

    await test.step('Esc, then a click at once, which the browser refuses', async () => {
      await click();
      await expect.poll(() => hasMouse(page), QUICKLY).toBe(true);
      // Chromium refuses for a second after the real Escape key, which no test can press.
      await page.evaluate(() => {
        const { requestPointerLock } = Element.prototype;
        Element.prototype.requestPointerLock = () => {
          Element.prototype.requestPointerLock = requestPointerLock;
          return Promise.reject(new DOMException('The user has exited the lock.', 'SecurityError'));
        };
      });
      await page.keyboard.press('Escape');
      await expect.poll(() => hasMouse(page), QUICKLY).toBe(false);
      await click();
      await expect(page.getByRole('heading', { name: 'Click to play' })).toBeVisible();
      await click();
      await expect.poll(() => hasMouse(page), QUICKLY).toBe(true);
    });

    await test.step('Z walks, with Caps Lock too, until the focus goes with it and the trigger held', async () => {
      const start = anaIn(match);
      expect(start.attacks).toBe(0);
      keys.capsLock = true;
      await keys.down('z');
      await page.mouse.down();
      await expect.poll(() => anaIn(match).x, QUICKLY).toBeGreaterThan(start.x);
      await expect.poll(() => anaIn(match).attacks, QUICKLY).toBeGreaterThan(0);
      await match.loseFocus();
      const stopped = await match.steady(() => anaIn(match));
      expect(stopped.x, 'short of the far wall').toBeLessThan(48);
      expect(stopped.weapon, 'with bullets left').toBe('chain_gun');
    });

    await test.step('the digit row needs no Shift', async () => {
      await keys.press('&');
      await expect.poll(() => anaIn(match).weapon, QUICKLY).toBe('knife');
    });
  });

  test('chat stops a held trigger, and a mouse that is granted late is given back', async ({
    sala,
    newPlayer,
  }) => {
    const page = await newPlayer(SMALL);
    const match = await Match.open<Avatars>(sala, page, 'raycast');
    await match.start();
    await page.evaluate(() => {
      const { requestPointerLock } = Element.prototype;
      Element.prototype.requestPointerLock = async function () {
        Element.prototype.requestPointerLock = requestPointerLock;
        await new Promise((resolve) => addEventListener('focusin', resolve));
        await this.requestPointerLock();
        document.body.dataset.granted = '';
      };
    });
    await page.mouse.click(240, 60);
    await match.button('How to play').dispatchEvent('click');
    await expect(page.locator('body')).toHaveAttribute('data-granted');
    await expect.poll(() => hasMouse(page)).toBe(false);
    await page.keyboard.press('Escape');
    await expect(page.getByRole('dialog')).toBeHidden();

    await page.mouse.click(240, 60);
    await expect.poll(() => hasMouse(page)).toBe(true);
    await page.mouse.down();
    await expect.poll(() => anaIn(match).attacks, QUICKLY).toBeGreaterThan(0);
    await page.keyboard.press('KeyT');
    expect((await match.steady(() => anaIn(match))).weapon, 'with bullets left').toBe('chain_gun');
    expect(await hasMouse(page)).toBe(true);
  });

  test('the name field keeps "wasd e 1", teaches the layout to the help, and M is the map', async ({
    sala,
    newPlayer,
  }) => {
    const page = await hideLayout(await newPlayer(SMALL));
    const keys = await Azerty.plugInto(page);
    const [arcade, table] = [new ArcadePage(page), new TablePage(page)];
    await page.goto('#/raycast');
    await arcade.typeName('wasd e 1');
    await expect(table.players).toHaveText([/wasd e 1.*Not ready/]);
    await table.button('Leave').click();
    await page.keyboard.press('KeyT');
    await keys.press('m');
    await page.reload();
    await arcade.card('Fortaleza').getByRole('button', { name: 'How to play' }).click();
    await table.button('Controls').click();
    await expect(page.getByRole('term')).toContainText(['Z', 'S', 'Q', 'D']);

    await page.goto('#/watch/raycast/main');
    await (await Match.open(sala, await newPlayer(SMALL), 'raycast')).start();
    await expect(page.getByRole('region', { name: 'Watching' })).toBeVisible();
    await keys.press('m');
    await expect(page.getByRole('img', { name: 'The castle from above' })).toBeVisible();
  });
});

test.describe('Noodle Run', () => {
  test.use({ variant: STILL_STREET });

  test('a browser that tells of AZERTY has it in the help and the hints, and those keys run', async ({
    sala,
    newPlayer,
  }) => {
    const page = await newPlayer(SMALL);
    await page.addInitScript(() => {
      const getLayoutMap = async (): Promise<Map<string, string>> => new Map([['KeyW', 'z']]);
      Object.defineProperty(navigator, 'keyboard', { value: { getLayoutMap } });
    });
    const match = await Match.open<Avatars>(sala, page, 'noodle');
    await openControls(match);
    await expect(page.getByRole('term')).toContainText(['Q', 'D', 'Z']);
    await page.keyboard.press('Escape');
    await match.button('Start now').click();
    await expect(page.getByText(/Q D Run\s*Z Jump\s*E Attack/)).toBeVisible();
    await match.playing();

    const keys = await Azerty.plugInto(page);
    const start = anaIn(match);
    await keys.press('a');
    await keys.press('w');
    expect(await match.steady(() => anaIn(match))).toEqual(start);
    await keys.down('q');
    await expect.poll(() => anaIn(match).x, QUICKLY).toBeLessThan(start.x);
    await keys.up('q');
    await keys.down('z');
    await expect
      .poll(() => match.views.some(({ state }) => (state.players[0]?.y ?? start.y) < start.y))
      .toBe(true);
  });
});

for (const { title, id, variant, onward, back, attack } of ACTION_GAMES) {
  test.describe(title, () => {
    test.use({ variant });

    test('no key sticks, whatever takes its release, and typing moves nobody', async ({
      sala,
      newPlayer,
    }) => {
      const page = await newPlayer(SMALL);
      const { keyboard } = page;
      const chat = new ChatBox(page);
      const match = await Match.open<Avatars>(sala, page, id);
      await match.start();
      const ana = (): ReturnType<typeof anaIn> => anaIn(match);
      // A wall would stop a runner whose key had stuck, but nothing stops a stuck attack, which comes each second.
      const rest = async (): Promise<ReturnType<typeof anaIn>> => {
        const still = await match.steady(ana);
        await match.settle();
        expect(ana()).toEqual(still);
        expect(still.weapon ?? 'chain_gun').toBe('chain_gun');
        return still;
      };
      const thieves: Record<string, () => Promise<unknown>> = {
        'another window': () => match.loseFocus(),
        'a dialog': () => match.button('How to play').click(),
        chat: () => keyboard.press('KeyT'),
        'Command, on a Mac': () => keyboard.down('Meta'),
      };

      for (const [index, [thief, steal]] of Object.entries(thieves).entries()) {
        await test.step(thief, async () => {
          const held = [index % 2 === 0 ? onward : back, attack];
          const before = ana();
          for (const key of held) await keyboard.down(key);
          await expect.poll(() => ana().x !== before.x && ana().attacks > before.attacks, QUICKLY).toBe(true);
          await steal();
          await rest();
          for (const key of [...held, 'Meta']) await keyboard.up(key);
          await keyboard.press('Escape');
        });
      }

      await test.step('a key that comes up under AltGr', async () => {
        for (const key of [attack, 'Control', 'AltRight', attack]) await keyboard.down(key);
        for (const key of [attack, 'Control', 'AltRight']) await keyboard.up(key);
      });

      await test.step('"wasd e 1", and an Escape that belongs to an input method', async () => {
        const before = await rest();
        await keyboard.press('KeyT');
        const session = await page.context().newCDPSession(page);
        await session.send('Input.imeSetComposition', { text: 'に', selectionStart: 1, selectionEnd: 1 });
        await keyboard.press('Escape');
        await expect(chat.field).toBeFocused();
        await chat.field.clear();
        await keyboard.type('wasd e 1\n');
        await expect(chat.glimpses).toHaveText(['Ana wasd e 1']);
        expect(await rest()).toEqual(before);
      });

      await test.step('a key that is still held when the focus returns works again as it repeats', async () => {
        await keyboard.down(onward);
        await match.loseFocus();
        const { x } = await match.steady(ana);
        await keyboard.down(onward);
        await expect.poll(() => ana().x).toBeGreaterThan(x);
      });
    });
  });
}

test('Conquista: AZERTY has Ctrl+A and the digits, typing orders nothing, and lost focus calls off a drag', async ({
  sala,
  newPlayer,
}) => {
  const page = await newPlayer({ viewport: { width: 760, height: 480 } });
  const match = await Match.open<ConquistaView>(sala, page, 'conquista');
  await match.start();
  const [field, home, keys] = [battlefieldOf(match), homeOf(match), await Azerty.plugInto(page)];

  await field.hover(home);
  await page.mouse.down();
  await field.hover(FORTRESS);
  await match.loseFocus();
  await page.mouse.up();
  await page.keyboard.press('Escape');

  const chat = new ChatBox(page);
  await chat.say('wasd e 1');
  await expect(chat.glimpses).toHaveText(['Ana wasd e 1']);
  await expect(match.button('2 Half')).toHaveAttribute('aria-pressed', 'true');

  await keys.press('&');
  await keys.press('a', { control: true });
  await field.click(FORTRESS);
  await expect.poll(() => columnsOf(match)).toEqual([5]);
});
