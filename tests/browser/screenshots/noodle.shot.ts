import { ARROWS, RacePage, WASD } from '../noodle/race.ts';
import { TitlePage } from '../pages/title.ts';
import { test } from '../support/fixtures.ts';

/** On this course, two low platforms come before a high one with a Sumashu on it. */
const SEED = 7;
const HURDLES = [2400, 2994];
const PERCH = 3660;
/** Where the ninjas are when the hero strikes. */
const PUNCH = 4110;

test('Noodle Run', async ({ newPlayer }) => {
  const page = await newPlayer();
  await page.clock.install();
  const title = await TitlePage.open(page, 'noodle');
  await page.evaluate((seed) => {
    crypto.getRandomValues = (values) => values.fill(seed);
  }, SEED);
  const race = await RacePage.stepped(title, 'Two players');
  const past = (x: number) => async (): Promise<boolean> => (await race.x('Player 1')) > x;

  for (const { right } of [WASD, ARROWS]) await page.keyboard.down(right);
  for (const x of HURDLES) {
    await race.hold([], past(x - 140));
    await race.hold([WASD.jump, ARROWS.jump], past(x - 30));
  }
  await race.hold([], past(PERCH - 150));
  await race.hold([WASD.jump], past(PERCH + 100));
  await race.hold([], past(PUNCH - 110));
  await race.hold([WASD.jump], past(PUNCH));
  await page.screenshot({ path: 'docs/images/noodle-run.jpg', quality: 88 });
});
