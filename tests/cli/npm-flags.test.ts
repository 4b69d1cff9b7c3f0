// The real npm, running the real command from a package's start script.

import { writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { scratchData } from '#room/store/testing/test-store.ts';
import { SALA } from '../support/child.ts';
import { type Launched, launch } from '../support/launch.ts';

/** In variables, so that a Sala which starts when it should not is still on loopback. */
const LOOPBACK = { SALA_HOST: '127.0.0.1', SALA_PORT: '0', SALA_MQTT_PORT: '0' };

async function npmStart(args: string[], npmrc = ''): Promise<Launched> {
  const folder = await scratchData();
  const start = SALA.map((word) => `"${word}"`).join(' ');
  await writeFile(join(folder, 'package.json'), JSON.stringify({ scripts: { start } }));
  await writeFile(join(folder, '.npmrc'), npmrc);
  return launch(folder, ['npm', 'start', ...args], LOOPBACK);
}

describe.skipIf(process.platform === 'win32')('npm start', { timeout: 180_000 }, () => {
  test.each([
    ['--password=otter --host=127.0.0.1', '--host 127.0.0.1 --password PASSWORD'],
    ['--password otter', '--password PASSWORD'],
    ['--password=', '--password PASSWORD'],
    ['--mqtt-port 0', '--mqtt-port PORT'],
    ['--maps mine', '--maps FOLDER'],
    ['worker --broker=mqtt://room:otter@127.0.0.1', 'worker --broker URL'],
    ['map check duel.yaml --json', 'map check --json'],
  ])('%s stops, and gives the right command', async (typed, right) => {
    const { code, stderr } = await (await npmStart(typed.split(' '))).ended;
    expect([code, stderr]).toEqual([1, expect.stringContaining(`\n  npm start -- ${right}\n`)]);
    expect(stderr).toContain(`\n  npm start "--" ${right}\n`);
    expect(stderr.slice(stderr.indexOf('error: npm kept'))).not.toContain('otter');
  });

  test("starts with npm's own flags, and with settings in .npmrc that are named like Sala's", async () => {
    const npmrc = 'password = "for a registry"\nport=4873 ; its port\nchat=false\npublish\n';
    const { url } = await (await npmStart(['--loglevel=warn', '--json', '--offline'], npmrc)).running();
    expect(await (await fetch(`${url}api/server`)).json()).toMatchObject({ locked: false });
  });

  test('does not take a flag for the setting of the same name in .npmrc', async () => {
    const { code, stderr } = await (await npmStart(['--password=otter'], 'password=other\n')).ended;
    expect([code, stderr]).toEqual([1, expect.stringContaining('npm kept --password')]);
  });

  test('warns when npm itself has written a secret into redirected output', async () => {
    const { banner } = await (await npmStart(['--', '--password', 'otter'])).running();
    expect(banner).toContain('npm has written your flags');
    const silent = await (await npmStart(['--silent', '--', '--password', 'otter'])).running();
    expect(silent.banner).not.toMatch(/otter|npm has written/);
  });
});
