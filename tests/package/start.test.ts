// The real built command, in a copy of the project that shares this one's packages.

import { once } from 'node:events';
import { appendFile, cp, mkdir, readdir, readFile, rm, symlink, writeFile } from 'node:fs/promises';
import { type AddressInfo, createServer } from 'node:net';
import { join } from 'node:path';
import mqtt from 'mqtt';
import { renderUnicodeCompact } from 'uqr';
import { afterAll, beforeAll, describe, expect, onTestFinished, test } from 'vitest';
import { attempt } from '../../scripts/run.js';
import { type Launched, LOOPBACK_FLAGS, launch } from '../support/launch.ts';
import { copySources, PROJECT, scratchFolder } from '../support/project-copy.ts';

const BUILD_TIMEOUT_MS = 300_000;

/** Holds a loopback port until the test ends. One that is taken already serves as well. */
async function holdPort(port: number): Promise<number> {
  const server = createServer().listen(port, '127.0.0.1');
  onTestFinished(() => void server.close());
  return once(server, 'listening').then(
    () => (server.address() as AddressInfo).port,
    () => port,
  );
}

const longTest = test.runIf(process.env.LONG_TESTS);

// Windows has no signals or process groups to test with.
describe.skipIf(process.platform === 'win32')('the sala command', () => {
  let root = '';
  let goodMap = '';
  const sala = (args: string[], env?: NodeJS.ProcessEnv): Launched =>
    launch(root, [process.execPath, 'bin/sala.js', ...args], env);

  beforeAll(async () => {
    root = await scratchFolder();
    await copySources(root);
    await symlink(join(PROJECT, 'node_modules'), join(root, 'node_modules'));
    expect(await attempt(process.execPath, ['scripts/prepare.js'], { cwd: root })).toBe(true);

    const shipped = await readdir(join(root, 'maps'), { recursive: true });
    goodMap = join(root, 'maps', shipped.find((file) => file.endsWith('.yaml')) ?? '');
    await mkdir(join(root, 'class/maps'), { recursive: true });
    await cp(goodMap, join(root, 'class/maps/ours.yaml'));
    await writeFile(join(root, 'class/maps/broken\u001b[2J.yaml'), 'name: Broken\n\tgame: [');
  }, BUILD_TIMEOUT_MS);
  afterAll(() => rm(root, { recursive: true, force: true }));

  test.each([
    ['Ctrl+C', (host: Launched) => host.pressCtrlC()],
    ['SIGTERM', (host: Launched) => host.signal('SIGTERM')],
  ])('npm start serves, and %s tells the players and leaves nothing behind', async (_, stop) => {
    const host = launch(root, ['npm', 'start', '--', ...LOOPBACK_FLAGS]);
    const { url, mqttUrl, banner } = await host.running();
    expect(banner.match(/http:\S+/g)).toEqual([expect.stringMatching(/^http:\/\/127\.0\.0\.1:\d+\/$/)]);
    expect(banner).toContain('npm start -- link --data ');
    for (const row of renderUnicodeCompact(url, { border: 2 }).split('\n')) expect(banner).toContain(row);
    expect(await (await fetch(url)).text()).toContain('./assets/');

    const player = await mqtt.connectAsync(mqttUrl, { reconnectPeriod: 0 });
    const answers: string[] = [];
    player.on('message', (_topic, payload) => answers.push(JSON.parse(String(payload)).type));
    await player.subscribeAsync('clients/inbox/ana-inbox');
    const hello = { type: 'hello', name: 'Ana', key: 'a'.repeat(16), inbox: 'ana-inbox' };
    await player.publishAsync('clients/lobby/sala', JSON.stringify(hello));
    await expect.poll(() => answers).toEqual(['welcome']);

    stop(host);
    const { code, stderr } = await host.ended;
    expect(code).toBe(0);
    expect(stderr).not.toContain('Installing');
    expect(stderr).not.toContain('Building');
    await expect.poll(() => answers).toEqual(['welcome', 'closing']);
  });

  longTest('it exits with 0 however often Ctrl+C is pressed', async () => {
    const host = sala(LOOPBACK_FLAGS);
    await host.running();
    const presses = setInterval(() => host.signal('SIGINT'), 1);
    onTestFinished(() => clearInterval(presses));
    expect((await host.ended).code).toBe(0);
  });

  longTest(
    'a broken map is reported safely, and the rest load, from a folder relative to the host',
    async () => {
      const host = launch(join(root, 'class'), ['npm', 'start', '--', ...LOOPBACK_FLAGS, '--maps', 'maps']);
      const { url, banner } = await host.running();
      expect(banner).toMatch(/Warning: .*broken\\u001b\[2J\.yaml:\d+:\d+: \w/);
      expect(banner).not.toContain('\u001b[2J');
      expect(await (await fetch(`${url}api/maps`)).json()).toContainEqual(
        expect.objectContaining({ id: 'ours' }),
      );
    },
  );

  longTest('settings come from the environment, and a flag wins', async () => {
    const env = {
      SALA_HOST: '127.0.0.1',
      SALA_PORT: '0',
      SALA_MQTT_PORT: '0',
      SALA_PUBLIC_URL: 'http://a.test',
    };
    const { banner } = await sala(['--public-url', 'https://b.test/games/x', '--data', 'new'], env).running();
    expect(banner.match(/https?:\S+/g)).toEqual(['https://b.test/games/x/']);
    expect(banner).toMatch(/mqtt:\/\/127\.0\.0\.1:\d+\n/);
  });

  test.each(['--port', '--mqtt-port'])('a taken %s is one line and a failure', async (flag) => {
    const port = await holdPort(0);
    const { code, stdout, stderr } = await sala([...LOOPBACK_FLAGS, flag, `${port}`]).ended;
    expect({ code, stdout }).toEqual({ code: 1, stdout: '' });
    expect(stderr).toMatch(new RegExp(`^error: port ${port} is in use.* ${flag}\\.\n$`));
  });

  longTest('if the default MQTT port is taken, it starts on another and says which', async () => {
    await holdPort(1883);
    const { url, banner } = await sala(['--host', '127.0.0.1', '--port', '0']).running();
    const { mqttPort } = (await (await fetch(`${url}api/server`)).json()) as { mqttPort: number };
    expect(banner).toContain(`mqtt://127.0.0.1:${mqttPort} (port 1883 was taken)`);
  });

  longTest.each([
    [['--port', '80\n\u001b[2J'], '--port'],
    [['--port', '4000', '--mqtt-port', '4000'], 'must differ'],
    [['--prot', '1'], 'Did you mean --port'],
  ])('%j is refused in one line', async (args, cause) => {
    const { code, stderr } = await sala([...LOOPBACK_FLAGS, ...args]).ended;
    expect(code).toBe(1);
    expect(stderr).toMatch(/^error: [ -~]+\n$/);
    expect(stderr).toContain(cause);
  });

  test('map check exits 0 for a playable map and 1 otherwise', async () => {
    const good = await sala(['map', 'check', goodMap, '--json']).ended;
    expect(good.code).toBe(0);
    expect(JSON.parse(good.stdout)).toMatchObject({ ok: true, errors: [] });
    const bad = await sala(['map', 'check', 'missing.yaml']).ended;
    expect(bad.code).toBe(1);
    expect(bad.stdout).toContain('missing.yaml');
  });

  longTest('--version is that of the package', async () => {
    const { version } = JSON.parse(await readFile(join(PROJECT, 'package.json'), 'utf8'));
    expect(await sala(['--version']).ended).toEqual({ code: 0, stdout: `${version}\n`, stderr: '' });
  });

  longTest('npm start builds again after a source has changed', { timeout: BUILD_TIMEOUT_MS }, async () => {
    await appendFile(join(root, 'cli/main.ts'), "console.log('edited');\n");
    const { stdout } = await launch(root, ['npm', 'start', '--', 'map', 'check', goodMap]).ended;
    expect(stdout).toContain('edited');
  });

  longTest('npm run dev stops over a flag that npm kept', async () => {
    const { code, stderr } = await launch(root, ['npm', 'run', 'dev', '--host=127.0.0.1']).ended;
    expect([code, stderr]).toEqual([1, expect.stringContaining('npm run dev -- --host 127.0.0.1\n')]);
  });

  longTest('npm run dev serves the sources, and restarts on a change', async () => {
    const host = launch(root, ['npm', 'run', 'dev', '--', ...LOOPBACK_FLAGS]);
    const { url } = await host.running();
    expect(await (await fetch(url)).text()).toContain('@vite/client');
    await (await mqtt.connectAsync(`${url.replace('http', 'ws')}mqtt`, { reconnectPeriod: 0 })).endAsync();
    await appendFile(join(root, 'cli/serve/server.ts'), "console.log('restarted');\n");
    await host.printed(/restarted.*Ctrl\+C/s);
    expect(await (await fetch(`${url}api/server`)).json()).toMatchObject({ links: [url] });
    host.pressCtrlC();
    await host.ended;
    await expect(fetch(url)).rejects.toThrow();
  });
});
