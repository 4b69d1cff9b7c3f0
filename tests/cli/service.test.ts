// Sala as something that is left running: real processes, signals, backups and renewals.

import { execFile } from 'node:child_process';
import { once } from 'node:events';
import { readdirSync } from 'node:fs';
import { copyFile, cp, mkdir, readdir, readFile, symlink, writeFile } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { connect } from 'node:tls';
import { promisify } from 'node:util';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { withDatabase } from '#room/store/backup/copy.ts';
import { whatToInstall } from '#room/store/sqlite.ts';
import { fillStore, scratchData } from '#room/store/testing/test-store.ts';
import { makeCertificate } from '../support/certificate.ts';
import { SALA } from '../support/child.ts';
import { type Launched, LOOPBACK_FLAGS, launch } from '../support/launch.ts';
import { Program } from '../support/program.ts';
import { PROJECT } from '../support/project-copy.ts';

const TABLE = 'clients/conquista/sala';

const sala = (...args: string[]): Launched => launch(PROJECT, [...SALA, ...args]);
const oneLine = (words: string) => ({
  code: 1,
  stdout: '',
  stderr: expect.stringMatching(new RegExp(`^[^\\n]*${words}[^\\n]*\\n$`)),
});

describe.runIf(process.env.LONG_TESTS && process.platform === 'linux')('sala', { timeout: 180_000 }, () => {
  test('outlives a hang-up under nohup, logs only JSON when asked to, and reports its health', async () => {
    const data = ['--data', await scratchData()];
    const host = launch(PROJECT, ['nohup', ...SALA, ...LOOPBACK_FLAGS, ...data], { SALA_LOG_FORMAT: 'json' });
    const { links } = JSON.parse(await host.printed(/\n/));
    host.signal('SIGHUP');
    expect(await sala('health', ...data).ended).toEqual({ code: 0, stdout: 'ok\n', stderr: '' });
    await fetch(`${links[0]}api/nothing`);
    host.signal('SIGTERM');
    const { stdout } = await host.ended;
    expect(
      stdout
        .trim()
        .split('\n')
        .map((line) => JSON.parse(line)),
    ).toMatchObject([{ event: 'start' }, { code: 'no_such_route' }, { msg: 'Sala has stopped.' }]);
    expect(await sala('health', ...data).ended).toMatchObject(oneLine('no Sala is running'));
  });

  test('is backed up in the middle of a round, which goes on in the copy', async () => {
    const [data, scratch] = [await scratchData(), await scratchData()];
    const [file, into] = [join(scratch, 'backup.db.gz'), join(scratch, 'new')];
    const { mqttUrl } = await sala(...LOOPBACK_FLAGS, '--data', data).running();
    const ana = (await Program.connect(mqttUrl, { reconnectPeriod: 0 })).keepAlive();
    onTestFinished(() => ana.close());
    await ana.ask(TABLE, { type: 'join', name: 'Ana', feed: true });
    for (const type of ['add_bot', 'ready']) ana.send(TABLE, { type });
    await expect.poll(() => ana.view?.tick).toBeGreaterThan(60);

    expect(await sala('backup', file, '--data', data).ended).toMatchObject({ code: 0, stderr: '' });
    for (const [args, cause] of [
      [['backup', file, '--data', data], 'exists already'],
      [['backup', join(into, 'x'), '--data', data], 'there is no folder'],
      [['backup', `${file}2`, '--data', into], 'sala.db does not exist'],
      [['restore', file, '--data', data], 'Stop it first'],
      [['restore', `${file}2`, '--data', into], 'does not exist'],
      [['restore', scratch, '--data', into], 'is a folder'],
    ]) {
      expect(await sala(...args).ended).toMatchObject(oneLine(cause));
    }
    expect(await readdir(scratch)).toEqual(['backup.db.gz']);
    expect((await sala('--data', into, 'restore', file).ended).stdout).toContain('Open matches: 1.');

    const watcher = await Program.connect((await sala(...LOOPBACK_FLAGS, '--data', into).running()).mqttUrl, {
      reconnectPeriod: 0,
    });
    onTestFinished(() => watcher.close());
    await watcher.follow('clients/conquista/players');
    const view = await vi.waitUntil(() => watcher.json('clients/conquista/players')[0], { timeout: 20_000 });
    expect(view).toMatchObject({ roundId: ana.view.roundId, players: [{ name: 'Ana' }, { bot: true }] });
    expect(view.tick).toBeGreaterThan(0);
  });

  test.each([
    ['as it copies the database', /^(\.sala-|before-upgrade)/],
    ['as it migrates', /^before-upgrade/],
  ])('loses nothing when it is killed %s', async (_, sign) => {
    const [data, rounds] = [await scratchData(), 30_000];
    const file = join(data, 'sala.db');
    await copyFile(join(PROJECT, 'room/store/fixtures/version-4.db'), file);
    await withDatabase(file, async (database) => {
      await database.write([{ sql: 'DELETE FROM rounds' }, { sql: 'DELETE FROM replay_chunks' }]);
      await fillStore(database, { rounds, chunkBytes: 2000, game: 'noodle' });
    });
    const state = (of: string) =>
      withDatabase(of, (database) =>
        database.query(`SELECT user_version AS version, (SELECT count(result) FROM rounds) AS rounds,
          (SELECT count(*) FROM replay_chunks) AS chunks, (SELECT * FROM pragma_integrity_check) AS health FROM pragma_user_version`),
      );
    const whole = { rounds, chunks: rounds, health: 'ok' };

    const first = sala(...LOOPBACK_FLAGS, '--data', data);
    await vi.waitUntil(() => readdirSync(data).some((name) => sign.test(name)), {
      timeout: 60_000,
      interval: 2,
    });
    first.signal('SIGKILL');
    await first.ended;
    expect(await state(file)).toMatchObject([whole]);

    const second = sala(...LOOPBACK_FLAGS, '--data', data);
    await second.running();
    second.signal('SIGTERM');
    await second.ended;
    expect([await state(file), await state(join(data, 'before-upgrade.db'))]).toEqual([
      [{ ...whole, version: 5 }],
      [{ ...whole, version: 4 }],
    ]);
    expect((await readdir(data)).filter((name) => name.startsWith('.sala-'))).toEqual([]);
  });

  test('takes up a renewed certificate on both ports, and keeps the old one over a bad file', async () => {
    const folder = await scratchData();
    const { cert, key } = await makeCertificate(folder);
    const host = sala(...LOOPBACK_FLAGS, '--tls-cert', cert, '--tls-key', key, '--data', folder);
    const ports = [...(await host.running()).banner.matchAll(/s:\/\/127.0.0.1:(\d+)/g)].map(([, port]) =>
      Number(port),
    );
    expect(ports).toHaveLength(2);
    async function expectTrusted(ca: Buffer) {
      for (const port of ports) {
        const socket = connect({ host: '127.0.0.1', port, ca });
        await once(socket, 'secureConnect').finally(() => socket.destroy());
      }
    }
    const first = await readFile(cert);
    await writeFile(cert, 'half a file');
    await host.printed(/keeps the certificate that it had/);
    await expectTrusted(first);
    await makeCertificate(folder);
    await host.printed(/loaded anew/);
    await expectTrusted(await readFile(cert));
    expect((await sala('health', '--data', folder).ended).code).toBe(0);
  });

  test('says in one sentence what to install when SQLite has no binary', async () => {
    const copy = await scratchData();
    const bundle = dirname(SALA[1]);
    await cp(bundle, join(copy, 'dist'), { recursive: true });
    await mkdir(join(copy, 'node_modules'));
    for (const name of ['package.json', 'maps']) await symlink(join(PROJECT, name), join(copy, name));
    for (const name of await readdir(join(PROJECT, 'node_modules'))) {
      const [from, to] = [PROJECT, copy].map((root) => join(root, 'node_modules', name));
      if (name === 'libsql') await cp(from, to, { recursive: true });
      else if (name !== '@libsql') await symlink(from, to);
    }
    const program = [process.execPath, SALA[1].replace(bundle, join(copy, 'dist'))];
    expect(await launch(copy, [...program, ...LOOPBACK_FLAGS]).ended).toMatchObject(
      oneLine('libsql, is missing or broken: install'),
    );
    expect(whatToInstall('win32 arm64')).toContain('install the x64 build of Node.js');
  });

  test.each([
    ['18.20.4', 1],
    ['20.18.3', 1],
    ['20.19.0', 0],
    ['21.7.3', 1],
    ['22.11.0', 1],
    ['22.12.0', 0],
    ['23.11.0', 1],
    ['26.0.0', 0],
  ])('judges Node %s as its packages do', async (version, code) => {
    const pretence = `data:text/javascript,Object.defineProperty(process.versions,'node',{value:'${version}'})`;
    const ending = await launch(PROJECT, [process.execPath, '--import', pretence, 'bin/check-node.js']).ended;
    expect(ending).toMatchObject(code === 1 ? oneLine(`${version}: install`) : { code, stderr: '' });
  });

  test('has a unit that systemd finds sound, and well confined', async () => {
    const analyze = (...args: string[]) =>
      promisify(execFile)('systemd-analyze', [...args, join(PROJECT, 'deploy/systemd/sala.service')]);
    const { stdout, stderr } = await analyze('verify');
    expect(stdout + stderr).not.toContain('sala.service');
    await analyze('security', '--offline=true', '--threshold=20');
  });
});
