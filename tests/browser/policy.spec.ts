// The content security policy is in force. That it allows all that the page does is every other test's to show.

import { games } from '#common/games/index.ts';
import { TablePage } from './pages/table.ts';
import { SMALL } from './pages/viewport.ts';
import { expect, test } from './support/fixtures.ts';

test('an inline script does not run', async ({ newPlayer }) => {
  const page = await newPlayer({ expectedErrors: /inline/ });
  await page.goto('./');
  await expect(page.addScriptTag({ content: 'document.title = "ran"' })).rejects.toThrow(
    /Content Security Policy/,
  );
});

for (const { id } of games) {
  test(`${id} starts with no violation`, async ({ newPlayer }) => {
    const table = await TablePage.sit(await newPlayer(SMALL), 'Ana', `#/${id}`);
    await table.addBot('Easy');
    await table.pressSpace();
    await table.expectPhase('playing', 'finished');
    await expect(table.page.locator('canvas').first()).toBeVisible();
  });
}
