// Games of one's own, as their author makes them: from the packed Sala, outside this checkout. It installs from the registry.

import { spawnSync } from 'node:child_process';
import { existsSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { rm } from 'node:fs/promises';
import { join } from 'node:path';
import type { Page } from '@playwright/test';
import { Child } from '../support/child.ts';
import { PROJECT, scratchFolder } from '../support/project-copy.ts';
import { freePort } from '../support/system.ts';
import { ReplayPage } from './pages/replay.ts';
import { TablePage } from './pages/table.ts';
import { expect, test } from './support/fixtures.ts';
import { SERVER_STOPS } from './support/killable.ts';

const PHONE = { viewport: { width: 390, height: 844 }, hasTouch: true, isMobile: true };

let scratch = '';
const children: Child[] = [];

/** Without what `npm test` hands down, which an author's shell would not have. */
function run(cwd: string, command: string, ...words: string[]): string {
  const env = Object.fromEntries(
    Object.entries(process.env).filter(
      ([name]) => !/^(npm_(package|lifecycle|config_local_prefix)|INIT_CWD|NODE_ENV)/.test(name),
    ),
  );
  const { status, stdout, stderr } = spawnSync(command, words, { cwd, env, encoding: 'utf8' });
  expect(status, stdout + stderr).toBe(0);
  return stdout;
}

function blocksOf(page: string): string[] {
  return [...readFileSync(join(PROJECT, 'docs', page), 'utf8').matchAll(/```(?:tsx?|css)\n(.*?)```/gs)].map(
    ([, code]) => code,
  );
}

function make(name: string, template: string, files: Record<string, string> = {}): string {
  const folder = join(scratch, name);
  if (existsSync(folder)) return folder;
  run(scratch, 'npx', 'sala', 'new', name, '--template', template);
  const own = readdirSync(folder).filter((file) => /^(rules|page|screen)\./.test(file));
  expect(
    own
      .map((file) => readFileSync(join(folder, file), 'utf8'))
      .join('')
      .split('\n').length,
  ).toBeLessThan(200);
  for (const [file, text] of Object.entries(files)) writeFileSync(join(folder, file), text);
  run(folder, 'npm', 'install', '--prefer-offline', '--no-audit');
  run(folder, 'npm', 'test');
  run(folder, 'npm', 'run', 'build');
  return folder;
}

/** The project's own Sala, in that folder. */
function sala(folder: string, ...words: string[]): Child {
  const child = new Child([
    'sh',
    '-c',
    'cd "$0" && exec node node_modules/sala/bin/sala.js "$@"',
    folder,
    ...words,
  ]);
  children.push(child);
  return child;
}

async function serve(folder: string) {
  const [port, mqttPort] = [await freePort(), await freePort()];
  const flags = `--game . --host 127.0.0.1 --port ${port} --mqtt-port ${mqttPort} --data data`.split(' ');
  let child = sala(folder, ...flags);
  await child.printed(/Ctrl\+C/);
  return {
    player: { ...SERVER_STOPS, viewport: { width: 1000, height: 620 }, baseURL: `http://127.0.0.1:${port}/` },
    mqttUrl: `mqtt://127.0.0.1:${mqttPort}`,
    async crash(page: Page) {
      await child.kill();
      await expect(page.getByRole('dialog', { name: 'Server offline' })).toBeVisible();
      child = sala(folder, ...flags);
      await expect(page.getByRole('heading', { name: 'The server is back' })).toBeVisible();
    },
  };
}

async function openReplay({ page, result }: TablePage): Promise<ReplayPage> {
  await expect(result).toBeVisible({ timeout: 120_000 });
  const ranking = await result.getByRole('row').allTextContents();
  const opening = page.context().waitForEvent('page');
  await result.getByRole('link', { name: 'Watch the replay' }).click();
  const replay = new ReplayPage(await opening);
  await replay.position.press('End');
  await expect(replay.result.getByRole('row')).toHaveText(ranking);
  return replay;
}

/** Presses the first button that can be pressed, for as long as `more` says. */
async function playTurns(pages: Page[], buttons: string, more: () => Promise<boolean>): Promise<void> {
  while (await more()) {
    for (const page of pages)
      await page
        .locator(buttons)
        .last()
        .click({ timeout: 250 })
        .catch(() => undefined);
  }
}

const shot = (page: Page, name: string) => page.screenshot({ path: test.info().outputPath(`${name}.png`) });

test.describe.configure({ mode: 'serial' });
test.beforeAll(async () => {
  test.setTimeout(600_000);
  scratch = await scratchFolder();
  const tarball = run(PROJECT, 'npm', 'pack', '--silent', '--pack-destination', scratch).trim();
  writeFileSync(join(scratch, 'package.json'), '{}');
  run(scratch, 'npm', 'install', '--prefer-offline', '--no-audit', `./${tarball}`);
});
test.afterEach(() => Promise.all(children.splice(0).map((child) => child.kill())));
test.afterAll(() => rm(scratch, { recursive: true, force: true }));

test('the real-time template is played through a crash, to a replay', async ({ newPlayer }) => {
  const server = await serve(make('gems', 'avatar'));
  const page = await newPlayer(server.player);
  await page.goto('?name=Ana');
  await expect(page.getByRole('heading', { name: 'Gems' })).toBeVisible();
  await shot(page, 'home');
  const ana = await TablePage.sit(page, 'Ana', '#/gems');
  await ana.addBot('Easy');
  await shot(page, 'table');
  await ana.pressSpace();
  await ana.expectPhase('playing');
  const own = page
    .getByRole('list', { name: 'Scores' })
    .getByRole('listitem')
    .filter({ hasText: 'Ana' })
    .locator('b');
  // She sweeps the field until she has run into a gem.
  for (let leg = 0; (await own.textContent()) === '0' && !(await ana.result.isVisible()); leg++)
    await page.keyboard.press(['d', 'w', 'a', 's', 's'][leg % 5], { delay: 500 + ((leg * 370) % 900) });
  await shot(page, 'play');
  await server.crash(page);
  const replay = await openReplay(ana);
  await expect(replay.position).toHaveAttribute('max', '1800');
  await replay.pauseAt(900);
  await expect(replay.page.getByRole('timer', { name: 'Time left' })).toHaveText('0:30');
});

test('`npm run dev` shows each seat, steps, and reloads on a save', async ({ newPlayer }) => {
  const folder = make('gems', 'avatar');
  const [url] = await sala(folder, 'dev', '--port', '0').printed(/http:\S+/);
  const page = await newPlayer({ ...SERVER_STOPS, viewport: { width: 1400, height: 700 } });
  await page.goto(url);
  const status = page.getByRole('status', { name: 'Status' });
  const tick = async () => Number(/\d+/.exec(await status.textContent()));
  await expect(page.locator('iframe')).toHaveCount(3);
  const pane = page.frameLocator('[title="Player 1"]');
  await expect(pane.locator('canvas')).toBeVisible();
  await page.getByRole('slider', { name: 'Latency' }).fill('200');
  await page.getByText('View as JSON').first().click();
  const places = async () =>
    JSON.parse(await page.locator('details pre').textContent())
      .runners.slice(0, 2)
      .map(({ x }) => x);
  const [own, other] = await places();
  await pane.locator('.play-frame').click({ position: { x: 30, y: 200 } });
  await page.keyboard.down('d');
  await expect.poll(async () => (await places())[0]).toBeGreaterThan(own + 50);
  await page.keyboard.up('d');
  expect((await places())[1]).toBe(other);
  await expect(page.locator('summary').first()).toContainText(/[1-9]\d+ B\/s down, [1-9]\d+ up/);
  await shot(page, 'dev');

  await page.getByRole('button', { name: 'Pause' }).click();
  await page.getByRole('button', { name: 'New round' }).click();
  await expect.poll(tick).toBe(0);
  await page.getByRole('button', { name: 'Step' }).click();
  await expect.poll(tick).toBe(1);

  const rules = readFileSync(join(folder, 'rules.ts'), 'utf8');
  const line = rules.split('\n').indexOf('    state.ticksLeft--;') + 1;
  await page.getByRole('button', { name: 'Play' }).click();
  writeFileSync(join(folder, 'rules.ts'), rules.replace('state.ticksLeft--;', "throw new Error('oops');"));
  await expect(page.getByRole('alert')).toHaveText(new RegExp(`Error: oops\\s+at rules.ts:${line}`));
  writeFileSync(join(folder, 'rules.ts'), rules.replace('state.ticksLeft--;', 'state.;'));
  await expect(page.getByRole('alert')).toContainText(`rules.ts:${line}: Expected identifier`);
  writeFileSync(join(folder, 'rules.ts'), rules.replace('60 * 30', '600 * 30'));
  await expect(pane.getByRole('timer')).toHaveText(/^(10|9):/);
  await expect(page.getByRole('alert')).toHaveCount(0);
});

test('the card template hides each hand, and is played through a crash, to a replay', async ({
  newPlayer,
}) => {
  const server = await serve(make('eights', 'cards'));
  const pages = [await newPlayer(server.player), await newPlayer({ ...server.player, ...PHONE })];
  const [ana, bo] = [
    await TablePage.sit(pages[0], 'Ana', '#/eights'),
    await TablePage.sit(pages[1], 'Bo', '#/eights'),
  ];
  await ana.pressSpace();
  await bo.readyButton.tap();
  await ana.expectPhase('playing');
  const handOf = (page: Page) =>
    page.locator('.card-table section').last().getByRole('button').allTextContents();
  const hands = await Promise.all(pages.map(handOf));
  expect(new Set(hands.flat()).size).toBe(12);
  await Promise.all(pages.map((page, at) => shot(page, `cards-${at}`)));

  await server.crash(pages[0]);
  await ana.expectPhase('playing');
  expect(await Promise.all(pages.map(handOf))).toEqual(hands);
  await playTurns(pages, '.card-table button:enabled', () => ana.result.isHidden());
  await shot(pages[0], 'result');
  const replay = await openReplay(ana);
  await replay.pauseAt(1);
  await replay.page.getByLabel('Whose view').selectOption({ label: 'As Bo saw it' });
  await expect.poll(() => handOf(replay.page)).toEqual(hands[1]);
});

test('the manual’s game is played on a phone, against the manual’s program', async ({ newPlayer }) => {
  const names = ['rules.ts', 'screen.tsx', 'screen.css', 'page.ts', 'rules.test.ts'];
  const files = Object.fromEntries(blocksOf('games/README.md').map((code, at) => [names[at], code]));
  const folder = make('pig', 'cards', { ...files, 'program.ts': blocksOf('hosting/own-games.md')[0] });
  const server = await serve(folder);
  const page = await newPlayer({ ...server.player, ...PHONE });
  const ana = await TablePage.sit(page, 'Ana', '#/pig');
  const program = new Child(['sh', '-c', 'cd "$0" && exec node --import tsx program.ts', folder], {
    SALA_BROKER: server.mqttUrl,
  });
  children.push(program);
  await expect(ana.players).toHaveCount(2);
  await ana.readyButton.tap();
  await ana.expectPhase('playing');
  await shot(page, 'pig');
  await playTurns([page], '.pig button:enabled', () => ana.result.isHidden());
  await program.printed(/The winner is seat \S*[01]/);
});
