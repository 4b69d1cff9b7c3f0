// Each way to get Sala gives the same page and maps. These install from the registry, so they are long tests.

import { execFile } from 'node:child_process';
import { mkdir, readdir, rm, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { promisify } from 'node:util';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { type Launched, LOOPBACK_FLAGS, launch } from '../support/launch.ts';
import { deadLinks } from '../support/links.ts';
import { copySources, scratchFolder } from '../support/project-copy.ts';

async function git(cwd: string, ...args: string[]): Promise<string> {
  const identity = [
    '-c',
    'user.name=Test',
    '-c',
    'user.email=test@example.org',
    '-c',
    'commit.gpgsign=false',
  ];
  return (await promisify(execFile)('git', [...identity, ...args], { cwd })).stdout;
}

async function succeed(cwd: string, command: string[]): Promise<string> {
  const { code, stdout, stderr } = await launch(cwd, command).ended;
  expect(code, stderr).toBe(0);
  return stdout;
}

/** What a running Sala serves, which it is then asked to stop serving. */
async function served(host: Launched): Promise<object> {
  const { url } = await host.running();
  const page = await (await fetch(url)).text();
  const [, script = 'no script'] = /src="\.\/(assets\/[^"]+\.js)"/.exec(page) ?? [];
  expect((await fetch(url + script)).status).toBe(200);
  const maps = await (await fetch(`${url}api/maps`)).json();
  expect(maps).toContainEqual(expect.objectContaining({ generated: false }));
  host.signal('SIGTERM');
  expect((await host.ended).code).toBe(0);
  return { page, maps };
}

describe.runIf(process.env.LONG_TESTS && process.platform !== 'win32')('installing', () => {
  let scratch = '';
  let origin = '';

  async function clone(name: string): Promise<string> {
    await git(scratch, 'clone', origin, name);
    return join(scratch, name);
  }

  async function install(name: string, source: string): Promise<Launched> {
    const folder = join(scratch, name);
    await mkdir(folder);
    await writeFile(join(folder, 'package.json'), '{}');
    await succeed(folder, ['npm', 'install', source]);
    return launch(folder, [join(folder, 'node_modules/.bin/sala'), ...LOOPBACK_FLAGS]);
  }

  beforeAll(async () => {
    scratch = await scratchFolder();
    origin = join(scratch, 'origin');
    await copySources(origin);
    await git(origin, 'init');
    await git(origin, 'add', '.');
    await git(origin, 'commit', '--message', 'Sala');
  });
  afterAll(() => rm(scratch, { recursive: true, force: true }));

  test('a fresh clone, a tarball and a git URL serve the same page and maps', async () => {
    const fresh = await clone('fresh');
    const expected = await served(launch(fresh, ['npm', 'start', '--', ...LOOPBACK_FLAGS]));
    expect(await git(fresh, 'status', '--porcelain')).toBe('');

    const gitUrl = `git+${pathToFileURL(origin)}`;
    const packed = await clone('packed');
    const tarball = join(packed, (await succeed(packed, ['npm', 'pack', '--silent'])).trim());
    expect(await served(await install('from-tarball', tarball))).toEqual(expected);
    const importing = [
      process.execPath,
      '--eval',
      "import('sala/client').then((it) => console.log(it.join.name))",
    ];
    expect(await succeed(join(scratch, 'from-tarball'), importing)).toBe('join\n');
    expect(await served(await install('from-git', gitUrl))).toEqual(expected);

    const globally = (prefix: string): string[] => ['npm', 'install', '--global', '--prefix', prefix];
    for (const [prefix, source] of Object.entries({ tar: [tarball], git: ['--install-links', gitUrl] })) {
      await succeed(scratch, [...globally(prefix), ...source]);
      expect(await served(launch(scratch, [join(scratch, prefix, 'bin/sala'), ...LOOPBACK_FLAGS]))).toEqual(
        expected,
      );
    }
    const linked = await launch(scratch, [...globally('linked'), gitUrl]).ended;
    expect(linked.stderr).toContain('--install-links');

    const contents = await readdir(join(scratch, 'from-tarball/node_modules/sala'), { recursive: true });
    const manual = contents.filter((path) => path.endsWith('.md') && !path.startsWith('node_modules'));
    expect(manual).toEqual(expect.arrayContaining(['README.md', 'docs/hosting/service.md']));
    expect(
      manual.flatMap((page) => deadLinks(join(scratch, 'from-tarball/node_modules/sala'), page)),
    ).toEqual([]);
    const needed =
      /^(bin|deploy|dist|docs|examples|maps|node_modules|python|templates|package\.json$|LICENSE$|(README|CHANGELOG)\.md$)/;
    const unwanted = /^(dist|maps).*((?<!\.d)\.ts|\.map)$|^examples.*(\.test\.ts|testing)$/;
    expect(contents.filter((path) => !needed.test(path) || unwanted.test(path))).toEqual([]);
  });
});
