// Playing through the death of the worker that runs the match, with no reload.

import type { RaycastView } from '#common/games/raycast/view.ts';
import { Child, SALA_FROM_SOURCE } from '../support/child.ts';
import { type Mosquitto, startMosquitto } from '../support/mosquitto.ts';
import { startTestSala } from '../support/start-test-sala.ts';
import { Program } from './pages/program.ts';
import { TablePage } from './pages/table.ts';
import { SMALL } from './pages/viewport.ts';
import { test as base, expect } from './support/fixtures.ts';

const test = base.extend<{ mosquitto: Mosquitto; startWorker: () => Promise<Child> }>({
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from its pattern.
  mosquitto: async ({}, use) => {
    const mosquitto = await startMosquitto();
    await use(mosquitto);
    await mosquitto.close();
  },
  sala: async ({ mosquitto }, use) => {
    const sala = await startTestSala({
      outside: { ...mosquitto.settings, webSocketUrl: new URL(mosquitto.webSocketUrl) },
      pageFolder: process.env.E2E_PAGE_FOLDER,
    });
    await use(sala);
    await sala.close();
  },
  startWorker: async ({ mosquitto }, use) => {
    const workers: Child[] = [];
    await use(async () => {
      const worker = new Child([...SALA_FROM_SOURCE, 'worker'], mosquitto.environment);
      workers.push(worker);
      await worker.printed(/is working/);
      return worker;
    });
    await Promise.all(workers.map((worker) => worker.kill()));
  },
});

test("a round goes on after its worker's death, and takes inputs again", async ({
  sala,
  startWorker,
  newPlayer,
}) => {
  const first = await startWorker();
  const bea = await Program.connect(sala, 'Bea');
  const { match } = await bea.create('raycast', { feed: true, settings: { sight: 'all' } });
  await startWorker();
  const page = await newPlayer({ ...SMALL, expectedErrors: /WebSocket/ });
  const ana = await TablePage.sit(page, 'Ana', `#/raycast/${match}`);
  bea.toTable({ type: 'start' });
  await expect(page.getByRole('timer', { name: 'Time left' })).toHaveText(/4:5[0-8]/);
  const canvas = await page.locator('.stage canvas').elementHandle();

  await first.kill();
  await expect(page.getByText('The round goes on from here.')).toBeVisible();
  await ana.expectPhase('playing');
  await page.keyboard.down('Space');
  const shots = (): number | undefined => (bea.state as RaycastView | undefined)?.players[1]?.trigger.shots;
  await expect.poll(shots).toBeGreaterThan(0);
  expect(await canvas.evaluate((element) => element.isConnected)).toBe(true);
});
