// `sala --broker` and the programs that follow it there, as real commands.

import { describe, expect, test } from 'vitest';
import { findPython } from '../examples/python.ts';
import { SALA } from '../support/child.ts';
import { type Launched, launch } from '../support/launch.ts';
import { salaOn, testBroker } from '../support/outside-sala.ts';
import { PROJECT } from '../support/project-copy.ts';

const PAGE = ['--host', '127.0.0.1', '--port', '0'];

function sala(args: string[], env?: NodeJS.ProcessEnv): Launched {
  return launch(PROJECT, [...SALA, ...args], env);
}

describe.runIf(process.env.LONG_TESTS)('sala --broker', { timeout: 240_000 }, () => {
  test('refuses an open broker until that is named, refuses a second Sala, and starts again straight after SIGKILL', async () => {
    const { mqttUrl } = await testBroker({ open: true });
    expect(await sala([...PAGE, '--broker', mqttUrl]).ended).toMatchObject({
      code: 1,
      stderr: expect.stringMatching(/read commands.*--allow-leaky-broker 127\.0\.0\.1\.\n$/),
    });
    const flags = [...PAGE, '--broker', mqttUrl, '--allow-leaky-broker', '127.0.0.1'];
    const first = sala([...flags, '--mqtt-port', '0']);
    const { url, banner } = await first.running();
    expect(banner).toMatch(
      /--mqtt-port does nothing[\s\S]*can read commands[\s\S]*That is an outside broker/,
    );
    expect(await (await fetch(`${url}api/server`)).json()).not.toHaveProperty('mqttPort');

    const second = await sala(flags).ended;
    expect(second).toMatchObject({
      code: 1,
      stdout: '',
      stderr: expect.stringMatching(/^error: another Sala.*\n$/),
    });
    first.signal('SIGKILL');
    await first.ended;
    const third = sala(flags);
    await third.running();
    third.signal('SIGTERM');
    expect(await third.ended).toMatchObject({ code: 0, stderr: '' });
  });

  test('waits for a broker that is down, over TLS, and stops if that then refuses it', async () => {
    const mosquitto = await testBroker({ tls: true });
    await mosquitto.stop();
    const right = sala(PAGE, mosquitto.environment);
    const wrong = sala(PAGE, { ...mosquitto.environment, SALA_BROKER_PASSWORD: 'hush' });
    const [banner] = await Promise.all(
      [right, wrong].map((one) => one.printed(/is waiting for its broker[\s\S]*Ctrl/)),
    );
    await mosquitto.start();
    await expect.poll(async () => (await fetch(`${/http:\S+/.exec(banner)}healthz`)).status).toBe(200);
    const refused = await wrong.ended;
    expect(refused).toMatchObject({
      code: 1,
      stderr: expect.stringContaining('refused SALA_BROKER_USERNAME'),
    });
    expect(refused.stdout + refused.stderr).not.toContain('hush');
  });

  test('refuses flags that cannot be obeyed, and repeats no secret', async () => {
    const { mqttUrl } = await testBroker();
    const cases = [
      [['--broker', mqttUrl.replace('//', '//room:hush@')], 'SALA_BROKER_PASSWORD'],
      [['--broker', mqttUrl, '--broker-ws', mqttUrl], '--broker-ws takes'],
      [['--broker', mqttUrl, '--allow-leaky-broker', 'other.test'], 'which is 127.0.0.1'],
      [
        ['--broker', mqttUrl, '--broker-relay', 'on', '--broker-ws', 'ws://127.0.0.1'],
        'Leave out --broker-ws',
      ],
      [['--mqtt-port', '0', '--topic-prefix', 'a'], '--topic-prefix is for an outside broker'],
    ] as const;
    for (const [flags, cause] of cases) {
      const { code, stderr } = await sala([...PAGE, ...flags]).ended;
      expect([code, stderr]).toEqual([1, expect.stringContaining(cause)]);
      expect(stderr).not.toContain('hush');
    }
  });

  test('is reached under a prefix and a password by the starter bots, sala watch and sala load', async () => {
    const mosquitto = await testBroker({ password: 'sesame', prefixes: ['a'] });
    const { url } = await salaOn({ ...mosquitto.settings, prefix: 'a' }, { password: 'sesame' });
    const env = { SALA_BROKER: mosquitto.mqttUrl, SALA_TOPIC_PREFIX: 'a', SALA_PASSWORD: 'sesame' };
    const python = findPython() ?? 'python3';
    launch(PROJECT, [python, 'examples/conquista_bot.py'], { ...env, SALA_NAME: 'Snake' });
    launch(PROJECT, ['sh', 'examples/conquista_bot.sh'], { ...env, SALA_NAME: 'Conch' });
    await sala(['watch', 'conquista'], env).printed(/Snake[\s\S]*Conch|Conch[\s\S]*Snake/);
    const classic = await launch(PROJECT, [python, 'examples/classic_client.py', 'nowhere'], env).ended;
    expect(classic.stdout).toContain('Main table');

    const load = await sala(['load', '--url', url, '--players', '2', '--seconds', '20', '--json'], env).ended;
    expect(load.code).toBe(0);
    expect(JSON.parse(load.stdout).steps[0].frames).toBeGreaterThan(0);
  });
});
