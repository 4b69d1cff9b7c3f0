// Where the password and the host's token are printed, and where they are not, through the real command.

import { readdir, readFile, stat, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { renderUnicodeCompact } from 'uqr';
import { describe, expect, test } from 'vitest';
import { scratchData } from '#room/store/testing/test-store.ts';
import { findPython } from '../examples/python.ts';
import { SALA } from '../support/child.ts';
import { type Launched, LOOPBACK_FLAGS, launch } from '../support/launch.ts';
import { PROJECT } from '../support/project-copy.ts';

const TOKEN = 'the-hosts-own-token';
const SECRET_FLAGS = ['--password', 'otter 1', '--host-token', TOKEN];

function sala(args: string[], env?: NodeJS.ProcessEnv): Launched {
  return launch(PROJECT, [...SALA, ...args], env);
}

describe.skipIf(process.platform === 'win32')('secrets', { timeout: 180_000 }, () => {
  test('stay out of redirected output, and sala link prints them while that Sala runs', async () => {
    const data = await scratchData();
    const none = { code: 1, stdout: '', stderr: expect.stringContaining('no Sala is running') };
    const host = sala([...LOOPBACK_FLAGS, ...SECRET_FLAGS, '--data', data]);
    const { url, banner } = await host.running();
    expect(banner).toContain(`sala link --data ${data}`);
    for (const row of renderUnicodeCompact(url, { border: 2 }).split('\n')) expect(banner).toContain(row);

    const { stdout } = await sala(['link', '--data', data]).ended;
    expect(stdout.match(/http:\S+/g)).toEqual([
      `${url}#/?password=otter%201`,
      `${url}#/host/${TOKEN}?password=otter%201`,
    ]);
    expect((await stat(join(data, 'running.json'))).mode & 0o777).toBe(0o600);

    host.signal('SIGTERM');
    const ended = await host.ended;
    expect(ended.stdout + ended.stderr).not.toMatch(/otter|own-token/);
    expect(await readdir(data)).not.toContain('running.json');
    expect(await sala(['link', '--data', data]).ended).toEqual(none);
  });

  test("sala link has a service's own settings, and gives no links once that was killed", async () => {
    const data = await scratchData();
    const host = sala(LOOPBACK_FLAGS, { SALA_DATA: data, SALA_PUBLIC_URL: 'https://school.test/x/' });
    const { banner } = await host.running();
    const token = (await readFile(join(data, 'host-token'), 'utf8')).trim();
    expect(banner).not.toContain(token);
    expect((await sala(['--data', data, 'link']).ended).stdout).toContain(
      `https://school.test/x/#/host/${token}\n`,
    );

    host.signal('SIGKILL');
    await host.ended;
    const link = () => sala(['link'], { SALA_DATA: data }).ended;
    expect(await link()).toEqual({ code: 1, stdout: '', stderr: expect.stringContaining('was killed') });
    await writeFile(join(data, 'running.json'), 'otter');
    expect((await link()).stderr).toMatch(/running\.json cannot be read: it is damaged/);
  });

  test('are in the links that a terminal is shown', async () => {
    const inTerminal = [findPython() ?? 'python3', '-c', 'import pty, sys; pty.spawn(sys.argv[1:])'];
    const { url, banner } = await launch(PROJECT, [
      ...inTerminal,
      ...SALA,
      ...LOOPBACK_FLAGS,
      ...SECRET_FLAGS,
    ]).running();
    expect(url).toMatch(/\/#\/\?password=otter%201$/);
    expect(banner).toMatch(new RegExp(`Do not share.*\\s+http:\\S+#/host/${TOKEN}\\?password=`));
  });

  test.each([
    [['--pasword=otter'], '--pasword='],
    [['--password', 'blue', 'otter'], 'Put quotes'],
    [['--port', '--password=otter'], 'A port is'],
    [['--public-url', 'https://me:otter@school.test/'], 'school.test'],
    [['worker', '--broker', 'mqtt://room:otter@127.0.0.1'], 'SALA_BROKER_PASSWORD'],
    [['watch', '--broker', 'room:otter@127.0.0.1'], 'Give an address'],
    [['load', '--url', '127.0.0.1:1/#/host/otter?password=otter'], '--url'],
  ])('are not repeated by the error for %j', async (args, cause) => {
    // With no certificate to go with this key, a mistake that was let through would still start nothing.
    const { code, stdout, stderr } = await sala(args, { SALA_TLS_KEY: 'none' }).ended;
    expect([code, stderr]).toEqual([1, expect.stringContaining(cause)]);
    expect(stdout + stderr).not.toContain('otter');
  });

  test('are not repeated from a variable either', async () => {
    const { stderr } = await sala(LOOPBACK_FLAGS, {
      SALA_PUBLIC_URL: 'http://me:otter@a.test/#/?password=otter',
    }).ended;
    expect(stderr).toContain("'http://***@a.test/#***' from env 'SALA_PUBLIC_URL'");
  });
});
