// Settings and drafts outlast another tab, a reload and a test.

import type { Page } from '@playwright/test';
import { drawDuel } from './conquista/map-table.ts';
import { ArcadePage } from './pages/arcade.ts';
import { EditorPage } from './pages/editor.ts';
import { TablePage } from './pages/table.ts';
import { expect, test } from './support/fixtures.ts';

test('keys that are changed in two tabs are both kept, and M is refused', async ({ newPlayer }) => {
  const first = await newPlayer();
  const tabs = [first, await first.context().newPage()];
  const keyOf = (tab: Page, action: RegExp) =>
    tab.getByRole('dialog').getByRole('button', { name: action }).first();
  for (const tab of tabs) {
    const arcade = await ArcadePage.enter(tab, 'Ana');
    await arcade.card('Fortaleza').getByRole('button', { name: 'How to play' }).click();
    await tab.getByRole('button', { name: 'Controls' }).click();
  }
  await keyOf(tabs[0], /Forward/i).click();
  await tabs[0].keyboard.press('KeyM');
  await expect(tabs[0].getByText('This game uses that key already')).toBeVisible();
  await tabs[0].keyboard.press('KeyI');
  await expect(keyOf(tabs[1], /Forward/i)).toHaveText('I');
  await keyOf(tabs[1], /Fire/i).click();
  await tabs[1].keyboard.press('KeyF');
  await expect(keyOf(tabs[0], /Fire/i)).toHaveText('F');
  await expect(keyOf(tabs[0], /Forward/i)).toHaveText('I');
});

test('a reload keeps the send mode', async ({ newPlayer }) => {
  const ana = await TablePage.sit(await newPlayer(), 'Ana', '#/conquista');
  await ana.addBot('Easy');
  await ana.button('Start now').click();
  await ana.expectPhase('playing');
  const all = ana.page.getByRole('button', { name: /All/ });
  await all.click();
  await ana.page.reload();
  await expect(all).toHaveAttribute('aria-pressed', 'true');
});

test("the editor's symmetry outlasts a test, and another tab leaves its draft alone", async ({
  newPlayer,
}) => {
  const { editor } = await drawDuel(await newPlayer(), 'Two isles');
  const symmetry = editor.page.getByRole('group', { name: 'Symmetry' }).getByRole('button');
  await symmetry.first().click();
  await editor.test();
  await editor.leaveTest();
  await expect(symmetry.first()).toHaveAttribute('aria-pressed', 'true');

  const second = await editor.page.context().newPage();
  await second.goto('#/editor');
  const draft = second.getByRole('button', { name: /Two isles/ });
  await expect(draft).toContainText('Open in another tab');
  await expect(draft).toBeDisabled();
  await editor.page.close();
  await second.reload();
  await draft.click();
  await expect(new EditorPage(second).nameField).toHaveValue('Two isles');
});
