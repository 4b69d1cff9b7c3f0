// A game that was built apart from Sala, through the real commands.

import { execFileSync } from 'node:child_process';
import { cpSync, readFileSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { create, join as sit } from '#sdk/index.ts';
import { contest, scratch } from '../cli/run-arena.ts';
import { ownerOf, startFront } from '../cluster/support/processes.ts';
import { SALA } from '../support/child.ts';
import { LOOPBACK_FLAGS, launch } from '../support/launch.ts';
import { testBroker } from '../support/outside-sala.ts';
import { PROJECT } from '../support/project-copy.ts';

const sala = (cwd: string, ...words: string[]) => launch(cwd, [...SALA, ...words]);

/** With this repository's bundler in place of one that is installed. */
async function project(template: string, change = (rules: string) => rules) {
  const folder = scratch();
  cpSync(join(PROJECT, 'templates', template), folder, { recursive: true });
  symlinkSync(join(PROJECT, 'node_modules'), join(folder, 'node_modules'));
  writeFileSync(join(folder, 'rules.ts'), change(readFileSync(join(folder, 'rules.ts'), 'utf8')));
  return { folder, ...(await sala(folder, 'build').ended) };
}

it('is served, described and played by the typed client, and its results outlast it', async () => {
  const { folder } = await project('cards');
  const flags = [...LOOPBACK_FLAGS, '--data', scratch()];
  const host = launch(PROJECT, [...SALA, ...flags], { SALA_GAMES: folder });
  const { url, mqttUrl } = await host.running();
  const get = async (base: string, path: string) => (await fetch(`${base}api/${path}`)).json();
  expect((await get(url, 'games')).map(({ id }) => id)).toEqual([
    'conquista',
    'raycast',
    'noodle',
    'my-game',
  ]);
  expect(JSON.stringify(await get(url, 'asyncapi.json'))).toMatch(/clients\/my-game\/sala.*"hands"/s);

  const ana = await create('my-game', { broker: mqttUrl });
  const bo = await sit('my-game', { broker: mqttUrl, match: ana.match });
  void bo.play(({ tick }) => tick > 3 && bo.leave()).catch(() => undefined);
  const { id, winner } = await ana.play(() => undefined);
  expect(winner).toBe(0);
  await ana.leave();
  host.signal('SIGTERM');
  await host.ended;

  const without = await sala(PROJECT, ...flags).running();
  expect(JSON.stringify(await get(without.url, 'results'))).toContain(id);
  expect((await fetch(`${without.url}api/replays/${id}`)).status).toBe(200);
});

it('is known to the arena, the simulator and the load tool', async () => {
  const { folder } = await project('avatar');
  const { standings, folder: out } = await contest(`--game ${folder} --seed 1 --games 4`, [
    'builtin:1',
    'builtin:3',
  ]);
  expect(standings[0]).toMatchObject({ name: 'builtin-3', won: 4 });
  expect(readFileSync(join(out, 'page/page.js'), 'utf8')).toContain('Grab the gems');

  const input = '{"type": "reset"}\n{"type": "step", "turns": [{"input": {"x": 1}}]}\n';
  const lines = execFileSync(SALA[0], [...SALA.slice(1), 'sim', '--game', folder], {
    input,
    encoding: 'utf8',
  })
    .trim()
    .split('\n');
  expect(lines.map((line) => JSON.parse(line).views[0].state.runners[0].x)).toEqual([220, 247]);

  const { stdout, stderr } = await sala(
    PROJECT,
    'load',
    '--game',
    folder,
    '--players',
    '8',
    '--seconds',
    '30',
    '--json',
  ).ended;
  expect(JSON.parse(stdout), stderr).toMatchObject({
    game: 'my-game',
    steps: expect.arrayContaining([expect.anything()]),
  });
});

it('runs on a worker that has the same build, as an installed package too', async () => {
  const [{ folder }, data, elsewhere, broker] = [
    await project('cards'),
    scratch(),
    scratch(),
    await testBroker(),
  ];
  cpSync(join(folder, 'dist'), join(elsewhere, 'node_modules/@ana/cards/dist'), { recursive: true });
  await startFront(data, { ...broker.environment, SALA_GAMES: folder });
  const worker = (...flags: string[]) => launch(elsewhere, [...SALA, 'worker', ...flags], broker.environment);
  expect(await worker().ended).toMatchObject({
    code: 1,
    stderr: expect.stringContaining('refused this worker'),
  });
  const [, id] = /Worker (\w+) is working/.exec(await worker('--game', '@ana/cards').printed(/is working/));

  const ana = await create('my-game', { broker: broker.mqttUrl });
  await ana.addBot(1);
  await expect.poll(() => ownerOf(data, ana)).toBe(id);
  const { hands } = await new Promise((dealt) =>
    ana.play(({ state }) => dealt(state)).catch(() => undefined),
  );
  await ana.leave();
  expect(hands[1].cards).toContain(null);
  expect(hands[0].cards).not.toContain(null);
});

it('stops the start with a line that names the cause', async () => {
  const [{ folder: good }, { folder: twin }] = await Promise.all([project('cards'), project('avatar')]);
  const start = async (...paths: string[]) => {
    const { code, stderr } = await sala(
      PROJECT,
      ...LOOPBACK_FLAGS,
      ...paths.flatMap((path) => ['--game', path]),
    ).ended;
    expect([code, stderr.trim().split('\n').length]).toEqual([1, 1]);
    return stderr;
  };
  expect(await start(good, twin)).toContain(`has the id my-game, and so has ${good}`);
  expect(await start('./nowhere')).toContain('there is no such folder');
  writeFileSync(join(twin, 'dist/game.json'), '{"interface": 99}');
  expect(await start(twin)).toContain('built for version 99');
  rmSync(join(twin, 'dist'), { recursive: true });
  expect(await start(twin)).toContain('Run `npm run build`');
});

it('gives a fault in a build with the author’s own file and line', async () => {
  const [garbled, thrown, clashing] = await Promise.all([
    project('cards', (rules) => `\n\nconst = 1;\n${rules}`),
    project('cards', (rules) => `\nnull.oops;\n${rules}`),
    project('cards', (rules) => rules.replace("'my-game'", "'lobby'")),
  ]);
  expect(garbled).toMatchObject({
    code: 1,
    stderr: expect.stringContaining('rules.ts:3: Expected identifier'),
  });
  expect(thrown).toMatchObject({ code: 1, stderr: expect.stringMatching(/TypeError.*\(rules\.ts:2\)/) });
  expect(clashing.stderr).toContain('"lobby" is a word that Sala uses');
});

it('is not written over a folder that is in use, or under a name that cannot be an id', async () => {
  const folder = scratch();
  cpSync(join(PROJECT, 'templates/cards'), join(folder, 'mine'), { recursive: true });
  const refusals = await Promise.all(
    ['mine', 'Mi Juego', 'noodle'].map(async (name) => (await sala(folder, 'new', name).ended).stderr),
  );
  expect(refusals).toEqual(
    ['is there already', 'begin with a letter', 'comes with Sala'].map((words) =>
      expect.stringContaining(words),
    ),
  );
});
