// Each game in a browser, through Mosquitto's WebSocket listener and the shipped ACL.

import type { ConquistaMap } from '#common/games/conquista/map.ts';
import type { MapListing } from '#common/protocol/api.ts';
import { type Mosquitto, startMosquitto } from '../support/mosquitto.ts';
import { startTestSala } from '../support/start-test-sala.ts';
import { Audience } from './conquista/audience.ts';
import { Battlefield } from './conquista/battlefield.ts';
import { Onlooker as RaceOnlooker } from './noodle/onlooker.ts';
import { RacePage, WASD } from './noodle/race.ts';
import { ArcadePage } from './pages/arcade.ts';
import { Program } from './pages/program.ts';
import { TablePage } from './pages/table.ts';
import { SMALL } from './pages/viewport.ts';
import { Guard } from './raycast/guard.ts';
import { Onlooker } from './raycast/onlooker.ts';
import { test as base, expect } from './support/fixtures.ts';

const THROUGH_OUTAGES = { ...SMALL, expectedErrors: /WebSocket/ };

const test = base.extend<{ mosquitto: Mosquitto; prefix: string; tls: boolean }>({
  prefix: ['', { option: true }],
  tls: [false, { option: true }],

  mosquitto: async ({ password, tls, prefix }, use) => {
    const mosquitto = await startMosquitto({ password, tls, prefixes: [prefix] });
    await use(mosquitto);
    await mosquitto.close();
  },

  sala: async ({ mosquitto, prefix, password }, use) => {
    const sala = await startTestSala({
      outside: { ...mosquitto.settings, prefix },
      password,
      pageFolder: process.env.E2E_PAGE_FOLDER,
    });
    await use(sala);
    await sala.close();
  },
});

test('Noodle Run is steered to a result', async ({ sala, newPlayer }) => {
  const onlooker = await RaceOnlooker.connect(sala);
  const race = new RacePage(await newPlayer(SMALL));
  await TablePage.sit(race.page, 'Ana', '#/noodle');
  const ben = await Program.connect(sala, 'Ben');
  const table = { game: 'noodle', match: 'main' };
  for (const type of ['join', 'ready']) ben.toTable({ type }, table);
  await expect(race.player('Ben')).toBeVisible();
  await race.pressSpace();
  await expect(race.progress('Ana')).toBeVisible();
  await race.page.keyboard.down(WASD.right);

  const xOf = (seat: number): number => onlooker.latest?.state.players[seat]?.x ?? 0;
  await expect.poll(() => xOf(0) - xOf(1), { intervals: [50] }).toBeGreaterThan(100);
  ben.toTable({ type: 'leave' }, table);
  await expect(race.result).toBeVisible();
  await expect.poll(() => onlooker.winner).toBe('Ana');
});

test('Conquista is played, and goes on when the broker has restarted', async ({
  sala,
  mosquitto,
  newPlayer,
}) => {
  const listings: MapListing[] = await (await fetch(`${sala.url}api/maps`)).json();
  const listing = listings.find(({ game, generated }) => game === 'conquista' && !generated);
  const map: ConquistaMap = await (await fetch(`${sala.url}api/maps/conquista/${listing?.id}`)).json();
  const audience = new Audience(sala.mqttPort);
  const table = await TablePage.sit(await newPlayer(THROUGH_OUTAGES), 'Ana', '#/conquista');
  await table.addBot('Easy');
  await table.forceSettings(sala, { map: listing?.id });
  await expect.poll(() => audience.latest?.map).toBe(listing?.id);
  await table.pressSpace();
  await table.expectPhase('playing');

  await mosquitto.stop();
  const notice = table.page.getByText('Server offline');
  await expect(notice).toBeVisible();
  await mosquitto.start();
  await expect(notice).toBeHidden();

  const field = new Battlefield(table.page, map);
  await field.expectShown();
  await expect.poll(() => audience.latest?.phase).toBe('playing');
  const [from, to] = [
    audience.homeOf('Ana'),
    audience.latest?.state.cities.find(({ owner }) => owner === null)?.id ?? 0,
  ];
  await field.drag(from, to);
  await expect.poll(() => audience.columns).toContainEqual(expect.objectContaining({ from, to }));
  audience.stop();
});

test('Fortaleza is steered, and again when Sala has restarted behind the broker', async ({
  mosquitto,
  newPlayer,
  sala,
}, { outputDir }) => {
  const options = {
    outside: mosquitto.settings,
    port: sala.port,
    dataFolder: outputDir,
    pageFolder: process.env.E2E_PAGE_FOLDER,
  };
  await sala.close();
  let running = await startTestSala(options);
  const onlooker = new Onlooker(sala.mqttPort);
  const table = await TablePage.sit(
    await newPlayer({ ...SMALL, expectedErrors: /ERR_CONNECTION/ }),
    'Ana',
    '#/raycast',
  );
  await table.forceSettings(sala, { settings: { delay: 0 } });
  const ben = await Program.connect(sala, 'Ben');
  for (const type of ['join', 'ready']) ben.toTable({ type }, { game: 'raycast', match: 'main' });
  await expect(table.player('Ben')).toBeVisible();
  await table.pressSpace();
  const ana = new Guard(table, 'Ana', onlooker);

  async function turn(): Promise<void> {
    await table.expectPhase('playing');
    await expect.poll(() => onlooker.latest?.phase).toBe('playing');
    const { angle } = ana.avatar;
    await ana.hold('ArrowLeft', (avatar) => Math.abs(avatar.angle - angle) > 30);
  }
  await turn();
  await running.close();
  running = await startTestSala(options);
  await expect.poll(() => onlooker.latest?.phase).not.toBe('playing');
  await turn();
  ben.toTable({ type: 'leave' });
  await expect(table.result).toBeVisible();
  onlooker.stop();
  await running.close();
});

test.describe('with a prefix, a password and TLS', () => {
  test.use({ prefix: 'class-7', password: 'blue otter', tls: true });

  test('a page on another host name waits for the broker, and asks for the password', async ({
    sala,
    mosquitto,
    newPlayer,
  }) => {
    await mosquitto.stop();
    const page = await newPlayer({ ...SMALL, ignoreHTTPSErrors: true, expectedErrors: /WebSocket/ });
    const sockets = new Set<string>();
    page.on('websocket', (socket) => sockets.add(socket.url()));
    await page.goto(`http://game.test:${sala.port}/?name=Ana`);
    await expect(page.getByText('Server offline')).toBeVisible();
    await mosquitto.start();

    const field = page.getByLabel('Password', { exact: true });
    await field.fill('blue otter');
    await field.press('Enter');
    await expect(new ArcadePage(page).online).toHaveText([/Ana/]);
    expect([...sockets]).toEqual([`${mosquitto.webSocketUrl.replace('127.0.0.1', 'game.test')}/`]);
  });
});
