// Changing a game's keys, and what the browser remembers of that.

import { type Avatars, anaIn } from './field-input/avatars.ts';
import { MAPS, Match } from './field-input/match.ts';
import { ARMED } from './field-input/variants.ts';
import { SMALL } from './pages/viewport.ts';
import { expect, test } from './support/fixtures.ts';

test.use({ mapsFolder: MAPS, variant: ARMED });

test('keys are changed by keyboard, outlast a reload, and are reset in play', async ({ sala, newPlayer }) => {
  const page = await newPlayer(SMALL);
  await page.addInitScript(() => {
    if (!localStorage.getItem('sala.raycast.keys')) localStorage.setItem('sala.raycast.keys', '{"fire": [');
  });
  const match = await Match.open<Avatars>(sala, page, 'raycast');
  const { keyboard } = page;
  const notice = page.getByRole('dialog').getByRole('status');
  async function openControls(): Promise<void> {
    await match.button('How to play').press('Enter');
    await match.button('Controls').press('Enter');
  }

  await openControls();
  await match.button('Walk forward: W. Change').press('Enter');
  await keyboard.press('F2');
  await expect(notice).toContainText('belongs to the browser');
  await keyboard.press('KeyT');
  await expect(notice).toContainText('opens the chat');
  await keyboard.press('KeyI');
  await expect(match.button('Walk forward: I. Change')).toBeFocused();

  await match.button('Open: E. Change').press('Enter');
  await keyboard.press('Space');
  await expect(notice).toHaveText('“Open” is now Space. “Fire” had that key, and is now E.');
  await keyboard.press('Enter');
  await keyboard.press('Escape');
  await expect(match.button('Open: Space. Change')).toHaveAttribute('aria-pressed', 'false');
  await match.button('How to play').last().press('Enter');
  await expect(page.getByText('Space opens a door')).toBeVisible();

  await page.reload();
  await match.start();
  await expect(page.getByText(/IASD move\s*E fire\s*Space open/)).toBeVisible();
  const start = anaIn(match);
  await keyboard.press('KeyW');
  await keyboard.press('Space');
  expect(await match.steady(() => anaIn(match))).toEqual(start);
  await match.hold('KeyI', () => anaIn(match).x > start.x);
  await match.hold('KeyE', () => anaIn(match).attacks > 0);

  await keyboard.press('Escape');
  await openControls();
  await match.button('Reset the keys').press('Enter');
  await keyboard.press('Escape');
  const { x } = await match.steady(() => anaIn(match));
  await match.hold('KeyW', () => anaIn(match).x > x);
});
