// `sala/client` as another project gets it: from the tarball, with none of the server's packages beside it.

import { execFile } from 'node:child_process';
import { cp, mkdir, readdir, readFile, rm, symlink, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { afterAll, beforeAll, describe, expect, onTestFinished, test } from 'vitest';
import { launch } from '../support/launch.ts';
import { copySources, PROJECT, scratchFolder } from '../support/project-copy.ts';
import { startTestSala } from '../support/start-test-sala.ts';

const CLIENT_PACKAGES = ['mqtt', 'yaml', 'zod', '@preact', '@types', '@exodus', '@noble'];
const TSC = [process.execPath, join(PROJECT, 'node_modules/typescript/bin/tsc')];

const PROGRAM = `
import { create, SalaError } from 'sala/client';
import * as root from 'sala';
const player = await create('noodle');
await player.addBot(1);
const refused = await root.join('noodle', { match: player.match }).catch((error) => error);
console.log(Object.keys(root).join(), player.seat, refused instanceof SalaError && refused.code);
await player.leave();
`;

/** Each line after the first two is a mistake. */
const MISTAKES = `import { create, join } from 'sala/client';
const [ninja, general] = [await join('noodle'), await join('conquista')];
ninja.input({ fire: true });
ninja.input({ jump: 1 });
ninja.send({ type: 'upgrade', city: 1 });
general.input({});
general.send({ type: 'send', from: 0, to: 1, mode: 4 });
await general.play(({ state }) => void state.cities[0]?.health);
await ninja.play((_view, map) => void map.rows);
(await general.play(() => undefined)).ranking[0]?.kills;
await create('raycast', { settings: { lives: 'many' } });
await join('chess');
`;

describe.runIf(process.env.LONG_TESTS && process.platform !== 'win32')('the packed client', () => {
  let scratch = '';
  let consumer = '';
  let installed = '';

  beforeAll(async () => {
    scratch = await scratchFolder();
    consumer = join(scratch, 'consumer');
    installed = join(consumer, 'node_modules/sala');
    const cwd = join(scratch, 'sala');
    const run = async (command: string, ...args: string[]): Promise<string> =>
      (await promisify(execFile)(command, args, { cwd })).stdout.trim();

    await copySources(cwd);
    await symlink(join(PROJECT, 'node_modules'), join(cwd, 'node_modules'));
    // The page's build is slow, and install.test.ts has the whole.
    await run('node', 'node_modules/vite/bin/vite.js', 'build', '--config', 'vite.sdk.config.ts');
    await run('node', '--eval', "import('./scripts/declarations.js').then((it) => it.buildDeclarations())");
    const { scripts: _, ...manifest } = JSON.parse(await readFile(join(cwd, 'package.json'), 'utf8'));
    await writeFile(join(cwd, 'package.json'), JSON.stringify(manifest));

    await mkdir(installed, { recursive: true });
    await run('tar', '-xzf', await run('npm', 'pack', '--silent'), '-C', installed, '--strip-components=1');
    for (const name of CLIENT_PACKAGES) {
      await symlink(join(PROJECT, 'node_modules', name), join(consumer, 'node_modules', name));
    }
    await cp(join(installed, 'examples'), consumer, { recursive: true });
    const files = {
      'package.json': '{ "type": "module" }',
      'program.js': PROGRAM,
      'program.ts': PROGRAM,
      'mistakes.ts': MISTAKES,
    };
    for (const [name, text] of Object.entries(files)) await writeFile(join(consumer, name), text);
  }, 300_000);
  afterAll(() => rm(scratch, { recursive: true, force: true }));

  test('it runs in plain JavaScript, under both names, and lets the process end', async () => {
    const sala = await startTestSala();
    onTestFinished(() => sala.close());
    expect(
      await launch(consumer, [process.execPath, 'program.js'], { SALA_BROKER: sala.mqttUrl }).ended,
    ).toEqual({
      code: 0,
      stdout: 'SalaError,create,enter,join,watch 0 match_full\n',
      stderr: '',
    });
  });

  test.each([
    ['nodenext', 'nodenext'],
    ['bundler', 'preserve'],
  ])(
    'with %s resolution, strict TypeScript finds the mistakes and nothing else',
    async (resolution, module) => {
      const flags = `--noEmit --strict --types node --module ${module} --moduleResolution ${resolution}`;
      const sources = ['program.ts', 'mistakes.ts', 'fortaleza-bot.ts', 'noodle-bot.ts'];
      const { stdout } = await launch(consumer, [...TSC, ...flags.split(' '), ...sources]).ended;
      const mistakes = MISTAKES.trim()
        .split('\n')
        .map((_line, index) => `mistakes.ts(${index + 1}`);
      expect(stdout.match(/^\S[^,\n]*/gm), stdout).toEqual(mistakes.slice(2));
    },
  );

  test('it comes with the examples, and without their tests or a game’s private types', async () => {
    const paths = await readdir(installed, { recursive: true });
    expect(paths).toContain('examples/noodle-bot.ts');
    expect(
      paths.filter((path) => /^(?!templates).*\.test\.|\/testing\/|state\.d\.ts|emitted/.test(path)),
    ).toEqual([]);
  });
});
