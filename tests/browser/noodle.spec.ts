// Noodle Run by real keys: online through the queue, offline at one keyboard, and to each ending.

import type { Page } from '@playwright/test';
import { generateCourse } from '#common/games/noodle/generator.ts';
import { NINJA, START_X } from '#common/games/noodle/tuning.ts';
import { Onlooker } from './noodle/onlooker.ts';
import { ARROWS, RacePage, WASD } from './noodle/race.ts';
import { BOWL_BEHIND, LAST_SECOND, OPEN_STREET } from './noodle/variants.ts';
import { ChatBox } from './pages/chat.ts';
import { Program } from './pages/program.ts';
import { QueuePage } from './pages/queue.ts';
import { TablePage } from './pages/table.ts';
import { TitlePage } from './pages/title.ts';
import { SMALL } from './pages/viewport.ts';
import { expect, test } from './support/fixtures.ts';

async function raceABot(page: Page): Promise<RacePage> {
  const table = await TablePage.sit(page, 'Ana', '#/noodle');
  await table.addBot('Easy');
  await table.pressSpace();
  return new RacePage(page);
}

test.describe('on an open street', () => {
  test.use({ variant: OPEN_STREET });

  test('two pages queue, chat, race, steal the bowl and see the same winner @quick', async ({
    sala,
    newPlayer,
  }) => {
    const onlooker = await Onlooker.connect(sala);
    const ana = { name: 'Ana', keys: WASD, race: new RacePage(await newPlayer(SMALL)) };
    const bea = { name: 'Bea', keys: ARROWS, race: new RacePage(await newPlayer(SMALL)) };
    const both = [ana, bea];
    const queues = await Promise.all(both.map(({ name, race }) => QueuePage.join(race.page, name, 'noodle')));
    for (const queue of queues) await expect((await queue.matched()).players).toHaveCount(2);

    await new ChatBox(ana.race.page).say('That bowl is mine');
    await expect(new ChatBox(bea.race.page).lines.last()).toHaveText(/Ana.*That bowl is mine/);
    await Promise.all(
      both.map(async ({ name, keys, race }) => {
        await race.pressSpace();
        await expect(race.progress(name)).toBeVisible();
        await race.page.keyboard.down(keys.right);
      }),
    );

    await expect.poll(() => onlooker.carrier).toBeDefined();
    const [victim, thief] = onlooker.carrier === ana.name ? [ana, bea] : [bea, ana];
    for (const { race } of both) await expect(race.carrying(victim.name)).toBeVisible();
    await thief.race.page.keyboard.down(thief.keys.attack);
    await expect.poll(() => onlooker.carrier, { intervals: [50] }).toBe(thief.name);
    await thief.race.page.keyboard.up(thief.keys.attack);
    for (const { race } of both) await expect(race.carrying(thief.name)).toBeVisible();

    await victim.race.page.keyboard.up(victim.keys.right);
    await thief.race.expectEnding('caught', 'You win!');
    await victim.race.expectEnding('caught', `${thief.name} wins`);
    expect(onlooker.winner).toBe(thief.name);

    await thief.race.page.keyboard.up(thief.keys.right);
    for (const { race } of both) await race.pressSpace();
    await expect.poll(() => onlooker.latest?.state.carrier).toBeNull();
    for (const { race } of both) await race.expectPhase('countdown', 'playing');
  });

  test('a whole run ends at the finish', async ({ sala, newPlayer }) => {
    const race = new RacePage(await newPlayer(SMALL));
    await TablePage.sit(race.page, 'Ana', '#/noodle');
    const onlooker = await Onlooker.connect(sala);
    const bea = await Program.connect(sala, 'Bea');
    bea.toTable({ type: 'join' }, { game: 'noodle', match: 'main' });
    await expect(race.player('Bea')).toBeVisible();
    bea.toTable({ type: 'ready' });
    await race.pressSpace();
    await expect(race.progress('Ana')).toBeVisible();
    await race.page.keyboard.down(WASD.right);
    await race.expectPhase('playing');
    bea.toTable({ type: 'input', move: 1 });

    await expect(race.result).toBeVisible({ timeout: 120_000 });
    await race.expectEnding('finish', onlooker.carrier === 'Ana' ? 'You win!' : 'Bea wins');
    expect(await race.x('Ana')).toBeGreaterThan(generateCourse(0).finish - START_X);
  });
});

test.describe('in the last second', () => {
  test.use({ variant: LAST_SECOND });

  test('the carrier wins at the finish', async ({ sala, newPlayer }) => {
    const onlooker = await Onlooker.connect(sala);
    const race = await raceABot(await newPlayer(SMALL));
    await expect.poll(() => onlooker.winner).toBeDefined();
    await race.expectEnding('finish', onlooker.carrier === 'Ana' ? 'You win!' : `${onlooker.carrier} wins`);
  });
});

test.describe('with the bowl left behind', () => {
  test.use({ variant: BOWL_BEHIND });

  test('the samurai wins', async ({ newPlayer }) => {
    const race = await raceABot(await newPlayer(SMALL));
    await race.expectEnding('samurai', 'The samurai wins');
    await expect(race.result).toContainText('both ninjas lose');
  });
});

test('two people play at one keyboard after the server has stopped', async ({ sala, newPlayer }) => {
  const [one, two] = ['Player 1', 'Player 2'];
  // Every course begins alike: an open street, and then the platform that the bowl stands on.
  const wall = (generateCourse(0).platforms[0]?.x ?? 0) - NINJA.width / 2;
  const page = await newPlayer({ ...SMALL, expectedErrors: /WebSocket/ });
  await page.clock.install();
  const title = await TitlePage.open(page, 'noodle');
  await sala.close();
  const race = await RacePage.stepped(title, 'Two players');

  await race.hold([WASD.left], async () => (await race.x(one)) < START_X);
  expect(await race.x(two)).toBe(START_X);
  await race.hold([ARROWS.left], async () => (await race.x(two)) < START_X);
  await race.hold(
    [WASD.right, ARROWS.right],
    async () => Math.min(await race.x(one), await race.x(two)) >= wall,
  );

  await race.hold([WASD.attack], async () => (await race.x(two)) < wall);
  await race.hold([WASD.right, WASD.jump, ARROWS.right], () => race.carrying(one).isVisible());
  await race.hold(
    [ARROWS.right, ARROWS.jump],
    async () => (await race.x(one)) - (await race.x(two)) < NINJA.width,
  );
  await race.hold([ARROWS.attack], () => race.carrying(two).isVisible());

  await race.hold([], () => race.result.isVisible());
  await page.clock.resume();
  await race.expectEnding('caught', `${two} wins`);
  await race.pressSpace();
  await race.expectPhase('countdown', 'playing');
  await expect(race.progress(two)).toHaveAttribute('aria-valuenow', String(START_X));
});
