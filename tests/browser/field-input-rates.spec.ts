// Screens that refresh at 30, 60, 144 and 240 Hz, in a browser that has WebGL turned off.

import type { ConquistaView } from '#common/games/conquista/view.ts';
import { ACTION_GAMES, type Avatars, anaIn } from './field-input/avatars.ts';
import { MAPS, Match } from './field-input/match.ts';
import { battlefieldOf, columnsOf, FORTRESS, homeOf } from './field-input/outposts.ts';
import { Screen } from './field-input/screen.ts';
import { SMALL } from './pages/viewport.ts';
import { chromiumLaunchOptions } from './support/chromium.ts';
import { expect, test } from './support/fixtures.ts';

const RATES = [30, 60, 144, 240];
/** Whole frames at every rate, and no more inputs than the room lets a seat catch up on. */
const BURST_SECONDS = 1 / 3;
/** The room takes a burst in, and then earns the credit for the next. */
const VIEWS_TO_CATCH_UP = 8;
const TINY = { ...SMALL, viewport: { width: 320, height: 240 } };

const usual = chromiumLaunchOptions();
test.use({
  mapsFolder: MAPS,
  launchOptions: { ...usual, args: [...(usual.args ?? []), '--disable-3d-apis'] },
});

async function startWithoutWebGl(match: Match): Promise<void> {
  expect(await match.page.evaluate(() => document.createElement('canvas').getContext('webgl'))).toBeNull();
  await match.start();
  await match.expectDrawnOnCanvas();
}

for (const { title, id, variant, onward, back, attack } of ACTION_GAMES) {
  test.describe(title, () => {
    test.use({ variant });

    test('with WebGL off, speed, fire rate and messages are the same at 30, 60, 144 and 240 Hz', async ({
      sala,
      newPlayer,
    }) => {
      const page = await newPlayer(TINY);
      const screen = await Screen.attach(page);
      const match = await Match.open<Avatars>(sala, page, id);
      await startWithoutWebGl(match);
      async function burst(hertz: number): Promise<void> {
        await screen.run(hertz, BURST_SECONDS);
        await match.settle(VIEWS_TO_CATCH_UP);
      }
      await burst(30);

      const runs = [];
      for (const [index, hertz] of RATES.entries()) {
        // A ninja cannot attack in the opening truce, nor soon after a swing.
        await expect.poll(() => match.state.players[0]?.cooldown ?? 0).toBe(0);
        const before = { ...anaIn(match), messages: screen.messages };
        const held = [index % 2 === 0 ? onward : back, attack];
        for (const key of held) await page.keyboard.down(key);
        await burst(hertz);
        // Now, since the room rests the avatar between bursts, and the key's last input would be a new press.
        const { attacks } = anaIn(match);
        for (const key of held) await page.keyboard.up(key);
        await burst(hertz);
        const { x } = anaIn(match);
        runs.push({
          hertz,
          far: Math.abs(x - before.x),
          attacks: attacks - before.attacks,
          messages: screen.messages - before.messages,
        });
      }

      const [slowest = { far: 0, attacks: 0 }] = runs;
      expect(slowest.attacks).toBeGreaterThan(0);
      for (const { hertz, far, attacks, messages } of runs) {
        expect(far / slowest.far, `distance at ${hertz} Hz`).toBeCloseTo(1, 1);
        expect(attacks, `attacks at ${hertz} Hz`).toBe(slowest.attacks);
        expect(messages, `messages at ${hertz} Hz`).toBe(Math.round(2 * BURST_SECONDS * variant.tickRate));
      }
    });
  });
}

test('Conquista: with WebGL off, an order is one message at 30, 60, 144 and 240 Hz, and frames send none', async ({
  sala,
  newPlayer,
}) => {
  const page = await newPlayer(SMALL);
  const screen = await Screen.attach(page);
  const match = await Match.open<ConquistaView>(sala, page, 'conquista');
  await startWithoutWebGl(match);
  const before = screen.messages;
  for (const hertz of RATES) {
    await screen.run(hertz, BURST_SECONDS);
    await battlefieldOf(match).drag(homeOf(match), FORTRESS);
  }
  await expect.poll(() => columnsOf(match)).toEqual([200, 100, 50, 25]);
  await expect.poll(() => screen.messages - before).toBe(RATES.length);
});
