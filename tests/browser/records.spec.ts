// The history, the standings, and replays from a link or a file.

import { readFile } from 'node:fs/promises';
import { gunzipSync, gzipSync } from 'node:zlib';
import type { Page } from '@playwright/test';
import { conquista } from '#common/games/conquista/game.ts';
import type { RoundRecord } from '#common/protocol/api.ts';
import { startTestSala, type TestSala } from '../support/start-test-sala.ts';
import { ArcadePage } from './pages/arcade.ts';
import { Program } from './pages/program.ts';
import { ReplayPage } from './pages/replay.ts';
import { TablePage } from './pages/table.ts';
import { SMALL } from './pages/viewport.ts';
import { expect, test } from './support/fixtures.ts';

const SAMPLE = new URL('../../common/replay/fixtures/version-2-noodle.sala', import.meta.url);

async function pick(page: Page, buffer: Buffer): Promise<void> {
  const choosing = page.waitForEvent('filechooser');
  await page.getByRole('button', { name: 'Open a replay file' }).click();
  await (await choosing).setFiles({ name: 'round.sala', mimeType: 'application/octet-stream', buffer });
}

async function drop(page: Page, file: Buffer): Promise<void> {
  const dataTransfer = await page.evaluateHandle(
    (bytes) => {
      const transfer = new DataTransfer();
      transfer.items.add(new File([new Uint8Array(bytes)], 'round.sala'));
      return transfer;
    },
    [...file],
  );
  await page.getByRole('main').dispatchEvent('drop', { dataTransfer });
}

/** A program against a bot, for the shortest time that is rated. */
async function playRound(sala: TestSala, name: string, game: string): Promise<void> {
  const program = await Program.connect(sala, name);
  program.toLobby({ type: 'create', game, settings: { timeLimit: 1, lives: 'unlimited' } });
  await expect.poll(() => program.seatedAt).toBeDefined();
  for (const type of ['add_bot', 'ready']) program.toTable({ type });
}

async function results(sala: TestSala): Promise<RoundRecord[]> {
  return (await fetch(`${sala.url}api/results`)).json();
}

test('a round is in the history and the standings, and its file opens on another server', async ({
  sala,
  newPlayer,
}) => {
  const page = await newPlayer(SMALL);
  await ArcadePage.enter(page, 'Ana');
  await page.getByRole('link', { name: 'History' }).click();
  await expect(page.getByRole('heading', { name: 'Nothing played yet' })).toBeVisible();
  await page.getByRole('link', { name: 'Standings' }).click();
  await expect(page.getByRole('heading', { name: 'The top spot is free' })).toBeVisible();

  const ana = await TablePage.sit(page, 'Ana', '#/conquista');
  const bea = await Program.connect(sala, '<b>Bea</b>');
  bea.toTable({ type: 'join' }, { game: 'conquista', match: 'main' });
  await expect(ana.players).toHaveCount(2);
  await ana.button('Start now').click();
  await bea.playUntilRated(conquista);
  bea.toTable({ type: 'leave' });
  await expect(ana.result).toBeVisible();

  await page.goto('#/standings/conquista');
  await expect(page.getByRole('rowheader')).toHaveText(['Ana', /^<b>Bea<\/b>\s*Bot$/]);
  await expect(page.getByRole('row').nth(1).getByRole('cell')).toHaveText(['1', /\d/, '1', '1']);
  await page.getByRole('link', { name: 'History' }).click();
  const round = page.getByRole('list', { name: 'Rounds' }).getByRole('listitem');
  await expect(round).toHaveText([/Ana wins.*<b>Bea<\/b>.*Conquista · 0:\d\d/]);
  const downloading = page.waitForEvent('download');
  await round.getByRole('link', { name: 'Download' }).click();
  const file = await readFile(await (await downloading).path());
  await page.getByRole('link', { name: 'Fortaleza' }).click();
  await expect(page.getByRole('heading', { name: 'Nothing played yet' })).toBeVisible();

  const other = await startTestSala({ pageFolder: process.env.E2E_PAGE_FOLDER });
  try {
    await page.goto(`${other.url}#/history`);
    await pick(page, file);
    const replay = new ReplayPage(page);
    await replay.position.press('End');
    await expect(replay.result.getByRole('heading', { level: 1 })).toHaveText('Ana wins');
    const saving = page.waitForEvent('download');
    await replay.controls.getByRole('link', { name: 'Download' }).click();
    expect(await readFile(await (await saving).path())).toEqual(file);
  } finally {
    await page.close();
    await other.close();
  }
});

test('long lists come a page at a time, and a Fortaleza replay plays fast through any eyes', async ({
  sala,
  newPlayer,
}) => {
  const names = Array.from({ length: 21 }, (_, index) => `Guard ${index}`);
  await Promise.all(names.map((name) => playRound(sala, name, 'raycast')));
  await expect.poll(() => results(sala), { timeout: 120_000 }).toHaveLength(names.length);
  const page = await newPlayer(SMALL);
  const more = page.getByRole('button', { name: 'Show more' });
  const rounds = page.getByRole('list', { name: 'Rounds' }).getByRole('listitem');
  for (const [hash, rows, total] of [
    ['#/standings/raycast', page.getByRole('rowheader'), 22],
    ['#/history', rounds, 21],
  ] as const) {
    await page.goto(hash);
    await expect(rows).toHaveCount(20);
    await more.click();
    await expect(rows).toHaveCount(total);
    await expect(more).toHaveCount(0);
  }

  await rounds.filter({ hasText: 'Guard 7' }).getByRole('link', { name: 'Watch' }).click();
  const replay = new ReplayPage(page);
  const bar = page.getByRole('region', { name: 'Watching' });
  await replay.pauseAt(0);
  await expect(bar).toContainText('Guard 7');
  await expect(page.getByRole('main')).not.toContainText(/behind|Ping/);
  await page.keyboard.press('ArrowRight');
  await expect(bar).toContainText('Bolt');
  await page.keyboard.type('....');
  await expect(replay.speed).toHaveText('8×');
  await page.keyboard.press('Space');
  await expect(replay.result.getByRole('rowheader')).toHaveCount(2);
  await expect(page.locator('.raycast-tally')).toContainText('0:00');
});

test('a replay that cannot be played says why, and a dropped file plays', async ({ newPlayer }) => {
  const page = await newPlayer({ ...SMALL, expectedErrors: /api\/replays/ });
  const heading = page.getByRole('heading', { level: 1 });
  await page.goto('#/replay/0123456789abcdef');
  await expect(heading).toHaveText('No such replay');
  await page.route('**/api/replays/*', (route) => route.fulfill({ status: 410 }));
  await page.reload();
  await expect(heading).toHaveText('This replay is gone');

  const file = await readFile(SAMPLE);
  const altered = (from: string, to: string): Buffer =>
    gzipSync(Buffer.from(gunzipSync(file).toString('latin1').replace(from, to), 'latin1'));
  for (const [bytes, message] of [
    [Buffer.from('Dear diary'), 'Not a replay'],
    [file.subarray(0, -20), 'This replay is damaged'],
    [altered('"version":2', '"version":99'), 'From a newer Sala'],
    [altered('"game":"noodle"', '"game":"chess"'), 'That game is not here'],
  ] as const) {
    await pick(page, bytes);
    await expect(heading).toHaveText(message);
  }
  await drop(page, file);
  const replay = new ReplayPage(page);
  await expect(replay.result.getByRole('heading', { level: 1 })).toHaveText('Bolt wins');
  await replay.pauseAt(1);
  await page.keyboard.press('n');
  await expect(replay.position).not.toHaveValue('1');
});
