// A contest's page, opened from the disk with no server, and its replays with their notes.

import { execFileSync } from 'node:child_process';
import { pathToFileURL } from 'node:url';
import { axeFaults } from './access/audit.ts';
import { expect, test } from './support/fixtures.ts';

/** As a user runs it, so that the viewer is built. */
function contest(flags: string, ...entrants: string[]): string {
  const out = test.info().outputPath('contest');
  const words = ['arena', '--seed', '1', '--turn-time', '60', '--out', out, ...flags.split(' '), ...entrants];
  execFileSync(process.execPath, ['scripts/start.js', ...words], { stdio: 'pipe' });
  return pathToFileURL(`${out}/index.html`).href;
}

test('the page leads from the standings to a fault’s log, and to a replay that steps a tick at a time', async ({
  newPlayer,
}) => {
  const url = contest(
    '--set fog=true --time-limit 2',
    'Begoña=stdio:node tests/cli/turn-bot.js stdio',
    'Bo=stdio:python3 examples/turns/conquista.py',
    'Oops=stdio:python3 -c "1 / 0"',
    'builtin:1',
  );
  const page = await newPlayer();
  await page.goto(url);
  await expect(page.getByRole('row').nth(1)).toContainText(/1\s*Bo\s*6\s*100%/);
  expect(await axeFaults(page)).toEqual([]);
  await page.screenshot({ path: test.info().outputPath('results.png'), fullPage: true });
  const fault = page.getByRole('row', { name: /Forfeit: it crashed/ });
  await expect(fault.getByRole('link', { name: 'Log' })).toHaveAttribute('href', /Oops\.log$/);

  await page.locator('#game-1').getByRole('link', { name: 'Watch' }).click();
  const notes = page.getByRole('region', { name: 'Notes' });
  await page.getByRole('button', { name: 'Pause' }).click();
  const seek = async (tick: number) => {
    await page.getByRole('slider').press('Home');
    await page.getByRole('slider').blur();
    for (let at = 0; at + 150 <= tick; at += 150) await page.keyboard.press('l');
    for (let at = 0; at < tick % 150; at++) await page.keyboard.press('o');
  };
  await seek(15);
  await expect(notes).toContainText(/Turn 1 · tick 15.*Begoña\s*turn 1\s*Refused: .*"city":1/);
  await page.keyboard.press('u');
  await expect(notes).toContainText(/Turn 0 · tick 14.*Begoña\s*turn 0/);

  await seek(450);
  await expect(page.locator('.conquista-note')).toHaveText(/\d+ coming/);
  await expect(page.locator('.conquista-note')).toBeInViewport({ ratio: 1 });
  await page.screenshot({ path: test.info().outputPath('notes.png') });
  await page.getByLabel('Whose view').selectOption({ label: 'As Begoña saw it' });
  await expect(page.locator('.conquista-note')).toHaveCount(0);
  await expect(notes.getByRole('heading', { level: 3 })).toHaveText([/Begoña/]);
});

for (const [game, file] of [
  ['raycast', 'fortaleza'],
  ['noodle', 'noodle'],
]) {
  test(`a replay of ${game} plays from the disk`, async ({ newPlayer }) => {
    const page = await newPlayer();
    await page.goto(
      contest(`--game ${game} --time-limit 1`, `stdio:python3 examples/turns/${file}.py`, 'builtin:1'),
    );
    await page.locator('#game-1').getByRole('link', { name: 'Watch' }).click();
    await expect(page.getByRole('region', { name: 'Notes' })).toContainText(/Turn [1-9]\d/);
    await expect(page.locator('canvas').first()).toBeVisible();
  });
}
