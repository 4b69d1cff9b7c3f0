// The two action games on simulated gamepads.

import type { RaycastView } from '#common/games/raycast/view.ts';
import { type Avatars, anaIn } from './field-input/avatars.ts';
import { MAPS, Match, QUICKLY } from './field-input/match.ts';
import { ARMED, STILL_STREET } from './field-input/variants.ts';
import { Gamepad } from './hands/gamepads.ts';
import { RacePage } from './noodle/race.ts';
import { TitlePage } from './pages/title.ts';
import { SMALL } from './pages/viewport.ts';
import { expect, test } from './support/fixtures.ts';

test.use({ mapsFolder: MAPS });

test.describe('Fortaleza', () => {
  test.use({ variant: ARMED });

  test('a pad gets ready and plays, and pulling it out lets go of everything', async ({
    sala,
    newPlayer,
  }) => {
    const page = await Gamepad.allow(await newPlayer(SMALL));
    const match = await Match.open<RaycastView>(sala, page, 'raycast');
    const pad = await Gamepad.plugInto(page);
    await match.startBy(() => pad.press('Start'));
    const ana = (): object => ({ ...anaIn(match), angle: match.state.players[0]?.angle });
    await expect(page.getByText('RT fire')).toBeVisible();
    const start = anaIn(match);
    expect(await match.steady(ana), 'with worn sticks at rest').toEqual({ ...start, angle: 0 });

    await pad.push('left', 0, -1);
    await expect.poll(() => anaIn(match).x, QUICKLY).toBeGreaterThan(start.x);
    await pad.push('right', 0.6, 0);
    await expect.poll(ana, QUICKLY).not.toMatchObject({ angle: 0 });
    await pad.down('Back');
    await pad.down('RT');
    await expect.poll(() => anaIn(match).attacks, QUICKLY).toBeGreaterThan(0);
    await expect(page.getByRole('table', { name: 'Scores' })).toBeVisible();
    await pad.unplug();
    await expect(page.getByRole('table', { name: 'Scores' })).toBeHidden();
    await match.steady(ana);

    const { weapon } = anaIn(match);
    await (await Gamepad.plugInto(page, 2)).press('RB');
    await expect.poll(() => anaIn(match).weapon, QUICKLY).not.toBe(weapon);
  });
});

test.describe('Noodle Run', () => {
  test.use({ variant: STILL_STREET });

  test('a pad runs, jumps and attacks', async ({ sala, newPlayer }) => {
    const page = await Gamepad.allow(await newPlayer(SMALL));
    const match = await Match.open<Avatars>(sala, page, 'noodle');
    const pad = await Gamepad.plugInto(page);
    await match.startBy(() => pad.press('Start'));
    const start = await match.steady(() => anaIn(match));
    await pad.push('left', 1, 0);
    await expect.poll(() => anaIn(match).x, QUICKLY).toBeGreaterThan(start.x);
    await pad.down('A');
    await expect
      .poll(() => match.views.some(({ state }) => (state.players[0]?.y ?? start.y) < start.y), QUICKLY)
      .toBe(true);
    await pad.down('X');
    await expect.poll(() => anaIn(match).attacks, QUICKLY).toBeGreaterThan(0);
  });
});

test('two pads go from the title to an offline race, pause it, and play again', async ({ newPlayer }) => {
  const page = await Gamepad.allow(await newPlayer(SMALL));
  const title = await TitlePage.open(page, 'noodle');
  const [first, second] = [await Gamepad.plugInto(page, 0), await Gamepad.plugInto(page, 1)];
  const race = new RacePage(page);
  await first.press('down');
  await first.press('A');
  await expect(title.item('Two players')).toBeFocused();
  await first.press('A');
  await race.expectPhase('countdown', 'playing');

  await second.press('Start');
  await expect(page.getByRole('dialog', { name: 'Paused' })).toBeVisible();
  await first.press('B');
  await expect(page.getByRole('dialog')).toBeHidden();
  await first.push('left', -1, 0);
  await race.expectEnding('caught', 'Player 2 wins');

  // The second pad stays the second player's when the first is gone.
  await first.unplug();
  await second.push('left', -1, 0);
  await second.press('Start');
  await expect(race.result).toBeHidden();
  await race.expectEnding('caught', 'Player 1 wins');
});
