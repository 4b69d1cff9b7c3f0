// The host's screen in the manual: a class of thirty, most of them at their tables.

import { fileURLToPath } from 'node:url';
import { ConsolePage, enrol, PUPILS } from '../pages/console.ts';
import { expect, test } from '../support/fixtures.ts';

const PICTURE = fileURLToPath(new URL('../../../docs/images/classroom.jpg', import.meta.url));
const LINES = ['Good morning!', 'Which game is first?', 'I want a rematch', 'Good luck, everyone'];

test('the host’s screen', async ({ newPlayer, sala }) => {
  const page = await newPlayer({ viewport: { width: 1366, height: 768 } });
  const host = await ConsolePage.open(page, sala);
  const pupils = await enrol(sala, [...PUPILS.slice(0, 26), 'Wim', 'Xavi']);
  await expect(host.people).toHaveCount(28);
  for (const [index, text] of LINES.entries()) pupils[index * 5]?.toLobby({ type: 'chat', text });
  await host.deal('Conquista', 4, 'start');
  await enrol(sala, ['Quentin', 'Vera']);
  await host.manage('Hugo', 'Mute');
  await expect(host.matches.first()).toContainText('Playing');
  await host.press('Pause', host.matches.nth(2));
  await page.getByRole('heading', { level: 1 }).click();
  await expect(host.matches.first()).toContainText(/0:(0[5-9]|[1-5])/);
  await page.screenshot({ path: PICTURE, quality: 82 });
});
