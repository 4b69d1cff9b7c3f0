// Cups and the ladder, with real pages and programs.

import { text as readAll } from 'node:stream/consumers';
import { mentionsOf } from '#common/match/renaming.ts';
import { enter } from '#sdk/index.ts';
import { ArcadePage } from './pages/arcade.ts';
import { ConsolePage, PUPILS } from './pages/console.ts';
import { decideRound, enterPrograms, hostOf } from './pages/cup.ts';
import { expectAllSpanish } from './pages/language.ts';
import { TablePage } from './pages/table.ts';
import { SMALL } from './pages/viewport.ts';
import { expect } from './support/fixtures.ts';
import { SERVER_STOPS, test } from './support/killable.ts';

const A_ROUND = { timeout: 120_000 };
const WORDS = {
  en: {
    cup: 'Cup',
    start: 'Start the cup',
    own: 'Your cup',
    podium: 'Podium',
    replay: 'Replay',
    against: 'Against',
  },
  es: {
    cup: 'Copa',
    start: 'Empezar la copa',
    own: 'Tu copa',
    podium: 'Podio',
    replay: 'Repetición',
    against: 'Contra',
  },
};

for (const [locale, words] of Object.entries(WORDS)) {
  test(`a cup of 30 runs through all three games with one press and a crash (${locale})`, async ({
    server,
    newPlayer,
  }) => {
    test.setTimeout(480_000);
    const open = async (address: string) => {
      const page = await newPlayer({ ...SERVER_STOPS, baseURL: server.url, locale });
      await page.goto(address);
      return page;
    };
    const api = hostOf(server);
    const [ana, bruno] = [await open('?name=Ana'), await open('?name=Bruno')];
    const stop = enterPrograms(server.url, 28, 2);
    const [host, tv] = [await open(`#/host/${server.hostToken}`), await open('#/tv')];
    await expect.poll(async () => (await api.overview()).people.length).toBe(30);

    // The preset as it is, but with shorter rounds and breaks.
    await host.route('**/api/host', (route) => {
      const action = route.request().postDataJSON();
      if (!action) return route.continue();
      const rounds = action.rounds.slice(0, 3).map((round) => ({
        ...round,
        settings: round.settings.timeLimit && { ...round.settings, timeLimit: 0.25 },
      }));
      return route.continue({ postData: { ...action, rounds, auto: 14 } });
    });
    await host.getByRole('button', { name: words.cup, exact: true }).click();
    await host.getByRole('button', { name: words.start }).dblclick();

    for (const [round, game] of ['conquista', 'raycast', 'noodle'].entries()) {
      for (const page of [ana, bruno])
        await expect(page.getByRole('region', { name: words.own })).toContainText(words.against, A_ROUND);
      await expect(tv.getByRole('main')).toHaveAttribute('data-phase', 'cup', A_ROUND);
      if (round === 1 && locale === 'es') await expectAllSpanish(ana, mentionsOf(PUPILS));
      for (const page of [ana, bruno]) await expect(page).toHaveURL(new RegExp(`#/${game}/`), A_ROUND);
      await expect(tv.getByRole('complementary')).toBeVisible();
      if (round !== 1) continue;
      await new TablePage(ana).expectPhase('playing');
      const seat = bruno.url();
      await server.kill();
      await server.start();
      await bruno.reload();
      await new TablePage(bruno).expectPhase('countdown', 'playing', 'finished');
      expect(bruno.url()).toBe(seat);
    }

    for (const page of [tv, ana, bruno])
      await expect(page.getByRole('region', { name: words.podium })).toBeVisible(A_ROUND);
    const cup = await api.cup();
    await expect(tv.getByRole('region', { name: words.podium })).toContainText(cup.standings[0].name);
    const results = cup.rounds.flatMap(({ tables }) => tables.map(({ result }) => result));
    expect(results.flatMap(({ places }) => places).filter(Boolean)).toHaveLength(90);
    const played = await (await fetch(`${server.url}api/results?limit=200`)).json();
    expect(results.map(({ replay }) => replay).sort()).toEqual(played.map(({ id }) => id).sort());
    await expect(ana.getByRole('link', { name: words.replay })).toHaveCount(played.length);
    await ana.getByRole('link', { name: words.replay }).first().click();
    await expect(ana.getByRole('slider')).toBeVisible();
    await stop();
  });
}

test('the host runs a knockout by hand, and a player who is out watches', async ({ sala, newPlayer }) => {
  test.setTimeout(240_000);
  const api = hostOf(sala);
  const { page } = await ArcadePage.enter(await newPlayer(SMALL), 'Ana');
  const stop = enterPrograms(sala.url, 4, 1);
  const host = await ConsolePage.open(await newPlayer(), sala);
  await expect(host.people).toHaveCount(5);
  const bar = host.page.getByRole('region', { name: 'Cup', exact: true });
  await host.press('Cup');
  await host.dialog.getByRole('radio', { name: /^A party/ }).check();
  await host.dialog.getByRole('radio', { name: 'When I say' }).check();
  await host.dialog.getByLabel('League').fill('Term 1/2');
  await host.dialog.getByText('Change the format').click();
  await host.dialog.getByLabel('play on').uncheck();
  await host.dialog.getByLabel('Game').nth(1).selectOption('Conquista');
  await host.dialog.getByLabel('Table').nth(1).selectOption('2 at a table');
  await expect(host.dialog.getByRole('status')).toHaveText('Knockout · 3 rounds, up to 9 min');
  await host.press('Start the cup');
  await expect(page.getByRole('region', { name: 'Bracket' })).toContainText('Ana');

  await expect
    .poll(async () => (await api.overview()).matches.some(({ cup, seconds }) => cup && seconds > 0))
    .toBe(true);
  await host.press('Tables and people');
  await host.press('Withdraw: Ana');
  await host.press('Add: Ana');
  await host.press('Play it again');
  await host.confirm('Play this table again?', 'Play it again');
  await host.press('Correct the result');
  await host.dialog.getByRole('combobox').first().selectOption('2nd');
  await host.confirm('Correct the result', 'Save');
  await expect(host.dialog).toContainText(/places changed from no result to .+ 2nd, .+ 1st/);
  await host.press('Withdraw: Ana');
  await host.press('Close');
  await expect(bar).toContainText('Semi-finals · Conquista · The host starts it');
  await host.press('Start the round');

  await expect(page.getByRole('region', { name: 'Your cup' })).toContainText('withdrawn');
  await page.getByRole('link', { name: 'Watch' }).first().click();
  await new TablePage(page).expectPhase('playing');
  await expect
    .poll(async () => (await api.overview()).matches.filter(({ phase }) => phase === 'countdown'))
    .toEqual([]);
  await host.press('Judge all tables now');
  await host.confirm('Judge now?', 'Judge now');
  await page.getByRole('button', { name: /^Back to the cup/ }).click();
  await host.press('End the cup');
  await host.confirm('End the cup?', 'End the cup');
  await expect(page.getByRole('region', { name: 'Podium' })).toBeVisible();

  await host.press('Tables and people');
  for (const kind of ['Cup', 'League']) {
    const [file] = await Promise.all([host.page.waitForEvent('download'), host.press(`${kind} as CSV`)]);
    expect((await readAll(await file.createReadStream())).trim().split('\r\n')).toHaveLength(6);
  }
  await host.press('Close');
  await host.press('Take down the podium');
  await page.getByRole('link', { name: 'Term 1/2' }).click();
  await expect(page.getByRole('region', { name: 'League' }).getByRole('rowheader')).toHaveCount(5);
  await page.getByRole('link', { name: 'Cups' }).click();
  await expect(page.getByRole('link', { name: /Sala Cup.*5 players/ })).toBeVisible();
  await stop();
});

test('a seat in a cup is found on another computer', async ({ sala, newPlayer }) => {
  const api = hostOf(sala);
  const first = await ArcadePage.enter(await newPlayer(SMALL), 'Ana');
  const code = await first.readCode();
  const stop = enterPrograms(sala.url, 1, 1);
  await expect(first.online).toHaveCount(2);
  await api.act({ type: 'cup', format: 'swiss', rounds: [{ game: 'conquista' }], auto: 0 });
  await new TablePage(first.page).expectPhase('playing');
  const seat = first.page.url();

  const second = await newPlayer(SMALL);
  await second.goto(`#/code/${code}`);
  await second.getByRole('button', { name: 'Play here' }).click();
  await new TablePage(second).expectPhase('playing');
  expect(second.url()).toBe(seat);
  await expect(first.page.getByRole('heading', { name: 'Opened elsewhere' })).toBeVisible();
  await stop();
});

test('a result shows the points that it brings in the cup', async ({ sala, newPlayer }) => {
  const api = hostOf(sala);
  const { page, online } = await ArcadePage.enter(await newPlayer(SMALL), 'Ana');
  const stop = enterPrograms(sala.url, 1, 1);
  await expect(online).toHaveCount(2);
  await api.act({ type: 'cup', format: 'points', rounds: Array(3).fill({ game: 'conquista' }) });
  await decideRound(api);
  const { rounds, standings } = await api.cup();
  const { entrant } = standings.find(({ name }) => name === 'Ana');
  const places = rounds[0].tables[0].entrants.map((one) => (one === entrant ? 1 : 2));
  await api.act({ type: 'correct', round: 1, table: 1, places });
  await api.act({ type: 'next_round' });
  const table = new TablePage(page);
  await table.expectPhase('playing');
  await api.act({ type: 'finish' });
  await expect(table.result.getByText(/in the cup/)).toBeVisible();
  const { points } = (await api.cup()).standings.find((line) => line.entrant === entrant);
  await expect(table.result).toContainText(`+${points - 100} points · ${points} in the cup`);
  await stop();
});

test('a person climbs the ladder against a program, round after round', async ({ sala, newPlayer }) => {
  const [stop, results] = [new AbortController(), []];
  const program = enter(
    {},
    {
      broker: sala.mqttUrl,
      name: 'Bea',
      ladder: 'noodle',
      signal: stop.signal,
      onResult: (result) => results.push(result),
    },
  );
  const { page } = await ArcadePage.enter(await newPlayer(SMALL), 'Ana');
  const table = new TablePage(page);
  await page.goto('#/standings/noodle');
  await page.getByRole('link', { name: 'Climb the ladder' }).click();
  for (const round of [1, 2]) {
    await expect(page.getByRole('heading', { name: 'Match found!' })).toBeVisible();
    await table.pressSpace();
    await expect(table.result).toContainText('Your next opponent');
    await expect.poll(() => results).toHaveLength(round);
  }
  await page.getByRole('link', { name: 'Leave the ladder' }).click();
  await expect(new ArcadePage(page).online).toHaveCount(2);
  stop.abort();
  await program;
});
