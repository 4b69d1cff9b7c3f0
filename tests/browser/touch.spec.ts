// Each game on a phone, by touch alone, upright and on its side.

import type { Page } from '@playwright/test';
import type { ConquistaView } from '#common/games/conquista/view.ts';
import type { RaycastView } from '#common/games/raycast/view.ts';
import type { TestSala } from '../support/start-test-sala.ts';
import { type Avatars, anaIn } from './field-input/avatars.ts';
import { type GameId, MAPS, Match, QUICKLY } from './field-input/match.ts';
import { battlefieldOf, columnsOf, FORTRESS, homeOf } from './field-input/outposts.ts';
import { ARMED, STILL_STREET } from './field-input/variants.ts';
import { expectFitsPhone, Fingers, PHONE, SIDEWAYS, UPRIGHT } from './hands/fingers.ts';
import { RacePage } from './noodle/race.ts';
import { TitlePage } from './pages/title.ts';
import { expect, test } from './support/fixtures.ts';

test.use({ mapsFolder: MAPS });

async function begin<State>(sala: TestSala, page: Page, game: GameId): Promise<[Match<State>, Fingers]> {
  const match = await Match.open<State>(sala, page, game);
  await match.startBy(() => match.readyButton.tap());
  return [match, await Fingers.on(page)];
}

for (const [way, viewport, turned] of [
  ['upright', UPRIGHT, SIDEWAYS],
  ['on its side', SIDEWAYS, UPRIGHT],
] as const) {
  test.describe(`Fortaleza, ${way}`, () => {
    test.use({ variant: ARMED });

    test(`two thumbs walk, turn and fire at once, and nothing sticks`, async ({ sala, newPlayer }) => {
      const page = await newPlayer({ ...PHONE, viewport });
      const [match, fingers] = await begin<RaycastView>(sala, page, 'raycast');
      const ana = (): Pick<RaycastView['players'][number], 'x' | 'angle' | 'fired' | 'weapon'> => {
        const { x = 0, angle = 0, fired = 0, weapon = 'knife' } = match.state.players[0] ?? {};
        return { x, angle, fired, weapon };
      };
      const start = ana();

      await test.step('thumbs that only rest do nothing', async () => {
        await fingers.land(0, match.button('Move'));
        await fingers.land(1, match.button('Turn'));
        await fingers.slide(1, 4, 2);
        expect(await match.steady(ana)).toEqual(start);
      });

      await test.step('the sticks walk and turn, and so does the trigger while it fires', async () => {
        await fingers.slide(0, 0, -60);
        await expect.poll(() => ana().x, QUICKLY).toBeGreaterThan(start.x);
        await fingers.slide(1, 20, 0);
        await expect.poll(() => ana().angle, QUICKLY).not.toBe(start.angle);
        await fingers.lift(1);
        const angle = await match.steady(() => ana().angle);
        await fingers.land(1, match.button('Fire'));
        await fingers.slide(1, -30, 0);
        await expect.poll(() => ana().fired > 0 && ana().angle !== angle, QUICKLY).toBe(true);
        await fingers.cancel();
        await match.steady(ana);
      });

      await test.step('buttons change weapon and show the scores', async () => {
        const { weapon } = ana();
        await fingers.tap(match.button('Next weapon'));
        await expect.poll(() => ana().weapon, QUICKLY).not.toBe(weapon);
        await fingers.tap(match.button('Show the scores'));
        await expect(page.getByRole('table', { name: 'Scores' })).toBeVisible();
        await fingers.tap(match.button('Show the scores'));
        await expect(page.getByRole('table', { name: 'Scores' })).toBeHidden();
      });

      await fingers.tap({ x: viewport.width / 2, y: viewport.height / 3 });
      await expectFitsPhone(page, '.raycast-plaque');
      expect(await page.evaluate(() => document.pointerLockElement)).toBeNull();

      await test.step('turning the phone lets go of the stick', async () => {
        const { angle } = ana();
        await fingers.land(0, match.button('Turn'));
        await fingers.slide(0, -40, 0);
        await expect.poll(() => ana().angle, QUICKLY).not.toBe(angle);
        await page.setViewportSize(turned);
        await match.steady(ana);
      });
    });
  });

  test.describe(`Noodle Run, ${way}`, () => {
    test.use({ variant: STILL_STREET });

    test('one thumb runs and slides back while the other jumps and attacks', async ({ sala, newPlayer }) => {
      const page = await newPlayer({ ...PHONE, viewport });
      const [match, fingers] = await begin<Avatars>(sala, page, 'noodle');
      const start = await match.steady(() => anaIn(match));
      await fingers.land(0, match.button('Run right'));
      await fingers.land(1, match.button('Jump'));
      await expect
        .poll(() => match.views.some(({ state }) => (state.players[0]?.y ?? start.y) < start.y), QUICKLY)
        .toBe(true);
      await fingers.lift(1);
      await fingers.land(1, match.button('Attack'));
      await expect.poll(() => anaIn(match).attacks, QUICKLY).toBeGreaterThan(0);
      await fingers.lift(1);
      // Far enough that the way back does not end at the samurai.
      await expect.poll(() => anaIn(match).x, QUICKLY).toBeGreaterThan(start.x + 450);

      await fingers.slide(0, -90, 0);
      const furthest = (): number => Math.max(...match.views.map(({ state }) => state.players[0]?.x ?? 0));
      await expect.poll(() => furthest() - anaIn(match).x, QUICKLY).toBeGreaterThan(0);
      await match.loseFocus();
      await match.steady(() => anaIn(match));
      await match.expectPhase('playing');
      await expectFitsPhone(page, '.noodle-track, .noodle-carrier, .ping');
    });
  });

  test(`Conquista, ${way}: taps, drags, buttons, a pinch and a pan`, async ({ sala, newPlayer }) => {
    const page = await newPlayer({ ...PHONE, viewport });
    const [match, fingers] = await begin<ConquistaView>(sala, page, 'conquista');
    const field = battlefieldOf(match);
    const [home, fortress] = [field.placeOf(homeOf(match)), field.placeOf(FORTRESS)];
    await expect(page.getByText('Tap your blue city')).toBeVisible();
    await expectFitsPhone(page, '.conquista-top > *, .conquista-hint');

    await fingers.tap({ x: home.x + 21, y: home.y });
    await fingers.tap(fortress);
    await expect.poll(() => columnsOf(match)).toEqual([200]);

    await test.step('a second finger chooses the mode in the middle of a drag', async () => {
      await fingers.land(0, home);
      await fingers.slide(0, fortress.x - home.x, fortress.y - home.y);
      await fingers.tap(match.button('5 troops'));
      await fingers.lift(0);
      await expect.poll(() => columnsOf(match)).toEqual([200, 5]);
    });

    await test.step('a cancelled drag sends nobody, and the buttons upgrade every city', async () => {
      await fingers.land(0, home);
      await fingers.slide(0, fortress.x - home.x, fortress.y - home.y);
      await fingers.cancel();
      await fingers.tap({ x: viewport.width / 2, y: viewport.height / 2 });
      await fingers.tap(match.button('Select all'));
      await fingers.tap(match.button('Upgrade'));
      await expect.poll(() => match.state.cities[homeOf(match)]?.level).toBe(2);
      expect(columnsOf(match)).toEqual([200, 5]);
    });

    await test.step('after a pinch and a pan, the city is found where they took it', async () => {
      const middle = { x: viewport.width / 2, y: viewport.height / 2 };
      await fingers.land(0, { ...middle, x: middle.x - 40 });
      await fingers.land(1, { ...middle, x: middle.x + 40 });
      await fingers.slide(0, -40, 0);
      await fingers.slide(1, 40, 0);
      await fingers.lift(0);
      await fingers.lift(1);
      // Twice as close, the city is twice as far from the middle, and half of that brings it back.
      await fingers.drag(home, middle);
      await fingers.tap(home);
      await fingers.tap(match.button('Upgrade'));
      await expect.poll(() => match.state.cities[homeOf(match)]?.level).toBe(3);
      await fingers.drag(home, fortress);
      await match.settle();
      expect(columnsOf(match), 'the fortress is no longer there').toEqual([200, 5]);
      await expectFitsPhone(page, '.conquista-top > *, .conquista-hint');
    });
  });

  test(`two who share a screen ${way} each have pads`, async ({ newPlayer }) => {
    const page = await newPlayer({ ...PHONE, viewport });
    await page.clock.install();
    const table = await RacePage.stepped(await TitlePage.open(page, 'noodle'), 'Two players');
    await expect(table.button('Jump'), 'after a mouse').toBeHidden();
    await page.touchscreen.tap(200, 200);
    await expect(table.button('Jump (player 2)')).toBeVisible();
    await expectFitsPhone(page, '.noodle-track, .noodle-carrier');
  });
}
