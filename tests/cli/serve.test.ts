// The flags of who gets in, through the real command.

import { describe, expect, test } from 'vitest';
import { SALA } from '../support/child.ts';
import { type Launched, LOOPBACK_FLAGS, launch } from '../support/launch.ts';
import { PROJECT } from '../support/project-copy.ts';

function sala(args: string[], env?: NodeJS.ProcessEnv): Launched {
  return launch(PROJECT, [...SALA, ...args], env);
}

describe.runIf(process.env.LONG_TESTS)('sala', { timeout: 180_000 }, () => {
  test('has a password, which sala watch then needs', async () => {
    const { mqttUrl } = await sala([...LOOPBACK_FLAGS, '--password', 'ñu 1']).running();
    const watch = ['watch', '--once', '--broker', mqttUrl];
    expect(await sala(watch).ended).toMatchObject({
      code: 1,
      stderr: expect.stringContaining('has a password'),
    });
    expect(await sala(watch, { SALA_PASSWORD: 'ñu 1' }).ended).toMatchObject({ code: 0, stderr: '' });
  });

  test.each([
    ['--password', ''],
    ['--host-token', 'sesame'],
    ['--tls-cert', 'cert.pem'],
  ])('refuses %s %j in one line, which repeats no secret', async (flag, value) => {
    const { code, stderr } = await sala([...LOOPBACK_FLAGS, flag, value]).ended;
    expect([code, stderr]).toEqual([1, expect.stringMatching(new RegExp(`^error: ${flag} .*\\n$`))]);
    expect(stderr).not.toContain('sesame');
  });
});
