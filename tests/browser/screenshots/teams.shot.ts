// The waiting room in the manual's page on teams.

import { fileURLToPath } from 'node:url';
import { ArcadePage } from '../pages/arcade.ts';
import { Program } from '../pages/program.ts';
import { expect, test } from '../support/fixtures.ts';

const PICTURE = fileURLToPath(new URL('../../../docs/images/teams.jpg', import.meta.url));

test('two teams', async ({ newPlayer, sala }) => {
  const page = await newPlayer({ viewport: { width: 1366, height: 800 } });
  const arcade = await ArcadePage.enter(page, 'Ana');
  const ana = await arcade.create('Fortaleza', { choices: ['Capture the flag'] });
  await ana.forceSettings(sala, { seats: 6 });
  for (const name of ['Bea', 'Cleo', 'Dani']) {
    const friend = await Program.connect(sala, name);
    friend.toTable({ type: 'join' }, ana.address);
    await expect(ana.player(name)).toBeVisible();
    friend.toTable({ type: 'chat', text: 'I will guard our flag', team: true }, ana.address);
    friend.toTable({ type: 'ready' }, ana.address);
  }
  await ana.button('Fill with bots').click();
  await expect(ana.players).toHaveCount(6);
  await page.screenshot({ path: PICTURE, quality: 82 });
});
