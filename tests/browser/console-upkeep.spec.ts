// What the host's screen does for whoever looks after the server: warnings, a backup, and CSV files for their spreadsheet.

import { mkdir, readFile } from 'node:fs/promises';
import { join } from 'node:path';
import type { Page } from '@playwright/test';
import { restore } from '#room/store/backup/restore.ts';
import { makeCertificate } from '../support/certificate.ts';
import { startTestSala } from '../support/start-test-sala.ts';
import { ConsolePage } from './pages/console.ts';
import { Program } from './pages/program.ts';
import { expect, test } from './support/fixtures.ts';

async function download(page: Page, button: string): Promise<string> {
  const [file] = await Promise.all([
    page.waitForEvent('download'),
    page.getByRole('button', { name: button }).click(),
  ]);
  return file.path();
}

test('it warns of late ticks, and its backup has the running round', async ({ sala, newPlayer }, {
  outputDir,
}) => {
  const host = await ConsolePage.open(await newPlayer(), sala);
  const ana = await Program.connect(sala, 'Ana');
  await ana.create('conquista', { feed: true });
  for (const type of ['add_bot', 'ready']) ana.toTable({ type });
  await expect(host.match('Ana')).toContainText('Playing');
  // The server runs in this process, which now stalls.
  Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 1500);
  await expect(host.page.locator('.board-warnings')).toContainText('has fallen behind');

  await host.press('Results');
  const restored = await restore(await download(host.page, 'Backup'), join(outputDir, 'restored'));
  expect(restored).toMatchObject({ matches: 1 });
  expect((await readFile(join(outputDir, 'restored/host-token'), 'utf8')).trim()).toBe(sala.hostToken);
});

test('in Spain it warns of the certificate in Spanish, and parts columns with semicolons until told otherwise', async ({
  newPlayer,
}, { outputDir }) => {
  await mkdir(outputDir, { recursive: true });
  const files = await makeCertificate(outputDir);
  const tls = { cert: await readFile(files.cert), key: await readFile(files.key) };
  const sala = await startTestSala({ tls, pageFolder: process.env.E2E_PAGE_FOLDER });
  try {
    const page = await newPlayer({
      locale: 'es-ES',
      ignoreHTTPSErrors: true,
      viewport: { width: 390, height: 844 },
    });
    await page.goto(sala.hostLink);
    await expect(page.locator('.board-warnings')).toContainText(/El certificado caduca el \d+ de \w+/);
    const header = async () => (await readFile(await download(page, 'Descargar CSV'), 'utf8')).slice(1, 17);
    await page.getByRole('button', { name: 'Resultados' }).click();
    expect(await header()).toBe('ended;round;game');
    await page.getByRole('radio', { name: 'Comas' }).check();
    await page.reload();
    await page.getByRole('button', { name: 'Resultados' }).click();
    expect(await header()).toBe('ended,round,game');
    await page.close();
  } finally {
    await sala.close();
  }
});
