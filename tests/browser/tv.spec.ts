// The big screen, with nobody at its keyboard.

import { conquista } from '#common/games/conquista/game.ts';
import { startTestSala } from '../support/start-test-sala.ts';
import { ArcadePage } from './pages/arcade.ts';
import { ConsolePage } from './pages/console.ts';
import { Program } from './pages/program.ts';
import { TablePage } from './pages/table.ts';
import { TvPage } from './pages/tv.ts';
import { SMALL } from './pages/viewport.ts';
import { expect, test } from './support/fixtures.ts';

async function playBot(program: Program, game: string, title: string): Promise<void> {
  await program.create(game, { title });
  for (const type of ['add_bot', 'ready']) program.toTable({ type });
}

test('it opens from home without the name, and goes to a table by itself', async ({ sala, newPlayer }) => {
  const { page } = await ArcadePage.enter(await newPlayer(SMALL), 'Ana');
  const opened = page.context().waitForEvent('page');
  await page.getByRole('link', { name: 'Big screen' }).click();
  const tv = new TvPage(await opened);
  await tv.expectShowing('attract', '1 online');
  await expect(tv.join).toContainText(`127.0.0.1:${sala.port}`);
  await page.close();

  const bea = await Program.connect(sala, '<b>Bea</b>');
  await bea.create('conquista', { title: 'Final' });
  await tv.expectShowing('waiting', 'Final');
  await expect(tv.page.getByRole('list', { name: 'Seats' })).toContainText('<b>Bea</b>');
  bea.toTable({ type: 'leave' });
  await tv.expectShowing('attract');
  expect(await tv.page.evaluate(() => sessionStorage.getItem('sala.name'))).toBeNull();
  await expect(tv.screen).toHaveCSS('cursor', 'none');
});

test('it stays for a result, moves on, and outlasts its server', async ({ sala, newPlayer }) => {
  const tv = new TvPage(await newPlayer({ ...SMALL, expectedErrors: /WebSocket|api\/standings/ }));
  await tv.page.goto('#/tv');
  const ana = await Program.connect(sala, 'Ana');
  const bea = await Program.connect(sala, 'Bea');
  bea.toTable({ type: 'join' }, await ana.create('conquista', { title: 'First' }));
  await tv.expectShowing('waiting', 'Bea');
  ana.toTable({ type: 'start' });
  await tv.expectShowing('playing', 'First');
  await bea.playUntilRated(conquista);
  await playBot(await Program.connect(sala, 'Cal'), 'raycast', 'Second');
  bea.toTable({ type: 'leave' });
  await tv.expectShowing('finished', 'Ana wins');
  await expect(tv.leaders).toHaveText([/Ana/, /Bea/]);
  await tv.expectShowing('playing', 'Second');

  await sala.close();
  await expect(tv.page.getByText('Waiting for the server')).toBeVisible();
  const again = await startTestSala({ port: sala.port, pageFolder: process.env.E2E_PAGE_FOLDER });
  try {
    await tv.expectShowing('attract');
    await playBot(await Program.connect(again, 'Dan'), 'conquista', 'Third');
    await tv.expectShowing('playing', 'Third');
  } finally {
    await tv.page.close();
    await again.close();
  }
});

test('it reloads by itself when a part of it has failed to come', async ({ newPlayer }) => {
  const page = await newPlayer({
    ...SMALL,
    expectedErrors: /assets/,
    expectedFailure: /dynamically imported/,
  });
  await page.route('**/assets/tv-*.js', (route) => route.abort(), { times: 1 });
  await page.goto('#/tv');
  await new TvPage(page).expectShowing('attract');
});

test('a host who has played here is not counted for watching', async ({ sala, newPlayer }) => {
  const page = await newPlayer();
  await page.addInitScript(() => localStorage.setItem('sala.name', 'Teacher'));
  const host = await ConsolePage.open(page, sala);
  await (await Program.connect(sala, 'Ana')).create('conquista');
  const opened = page.context().waitForEvent('page');
  await host.match('Ana').getByRole('link', { name: 'Watch' }).click();
  await expect(new TablePage(await opened).player('Ana')).toBeVisible();
  await Program.connect(sala, 'Bea');
  await expect(host.people).toHaveText([/Ana/, /Bea/]);
});

test.describe('with a password', () => {
  test.use({ password: 'blue otter' });

  test('the host’s link leads to a screen that shows it', async ({ sala, newPlayer }) => {
    const page = await newPlayer();
    await page.goto(sala.hostLink);
    const opened = page.context().waitForEvent('page');
    await page.getByRole('link', { name: 'Big screen' }).click();
    await expect(new TvPage(await opened).join).toContainText('Password: blue otter');
  });
});
