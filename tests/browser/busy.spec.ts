// A server that is short of memory or time says so, and lets a round start once it has room.

import { ArcadePage } from './pages/arcade.ts';
import { Program } from './pages/program.ts';
import { TablePage } from './pages/table.ts';
import { SMALL } from './pages/viewport.ts';
import { expect, test } from './support/fixtures.ts';

/** Each reading of its time is `step` later than the last, so that is what every tick seems to take. */
const machine = { heap: 0, step: 0, now: 0 };

test.use({ meter: { heapShare: () => machine.heap, time: () => (machine.now += machine.step) } });
test.beforeEach(() => {
  Object.assign(machine, { heap: 0, step: 0 });
});

test('a table is refused while memory is short', async ({ newPlayer }) => {
  const arcade = await ArcadePage.enter(await newPlayer(SMALL), 'Ana');
  machine.heap = 1;
  await arcade.card('Conquista').getByRole('button', { name: 'Play a bot' }).click();
  await expect(arcade.page.getByRole('alert')).toContainText('The server is very busy');
  machine.heap = 0;
  await arcade.create('Conquista');
});

test('a round waits for room, says why, and then starts by itself', async ({ sala, newPlayer }) => {
  const ana = await TablePage.sit(await newPlayer(SMALL), 'Ana', '#/conquista');
  const ben = await Program.connect(sala, 'Ben');
  ben.toTable({ type: 'join' }, { game: 'conquista', match: 'main' });
  await expect(ana.players).toHaveCount(2);
  for (let table = 0; table < 12; table++) {
    const owner = await Program.connect(sala, `Owner ${table}`);
    await owner.create('conquista');
    for (let bot = 0; bot < 7; bot++) owner.toTable({ type: 'add_bot', level: 1 });
    owner.toTable({ type: 'start' });
  }
  const metrics = async () => (await fetch(`${sala.url}metrics`)).text();
  await expect.poll(metrics).toContain('sala_matches{game="conquista",phase="playing"} 12');
  machine.step = 10;
  await expect.poll(metrics).toContain('sala_overloaded{cause="ticks"} 1');

  await ana.button('Start now').click();
  const notice = ana.page.getByRole('status').filter({ hasText: 'will start by itself' });
  await expect(notice).toBeVisible();
  machine.step = 0;
  await expect(notice).toBeHidden();
  await expect.poll(metrics).toContain('sala_matches{game="conquista",phase="playing"} 13');
});
