// The map editor's picture in the manual: a shipped map, with a city selected.

import { fileURLToPath } from 'node:url';
import { EditorPage } from '../pages/editor.ts';
import { expect, test } from '../support/fixtures.ts';

const PICTURE = fileURLToPath(new URL('../../../docs/images/editor.jpg', import.meta.url));

test('the map editor', async ({ newPlayer }) => {
  const page = await newPlayer({ viewport: { width: 1366, height: 768 } });
  const editor = new EditorPage(page);
  await page.goto('#/editor');
  await editor.button('Open a map').click();
  await editor.dialog.getByRole('button', { name: /Four Crowns/ }).click();
  await expect(editor.map.locator('canvas')).toHaveAttribute('width');
  await page.keyboard.press('n');
  await page.mouse.move(0, 0);
  await page.screenshot({ path: PICTURE, quality: 82 });
});
