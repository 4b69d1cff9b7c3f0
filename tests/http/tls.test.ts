import { createPrivateKey } from 'node:crypto';
import { once } from 'node:events';
import { mkdtemp, readFile, rm, writeFile } from 'node:fs/promises';
import { get } from 'node:https';
import { connect } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { json } from 'node:stream/consumers';
import mqtt from 'mqtt';
import { afterAll, beforeAll, expect, onTestFinished, test, vi } from 'vitest';
import { readTls } from '#cli/serve/tls.ts';
import { makeCertificate } from '../support/certificate.ts';
import { startTestSala } from '../support/start-test-sala.ts';

let folder: string;
beforeAll(async () => {
  folder = await mkdtemp(join(tmpdir(), 'sala-tls-'));
  const [{ key }] = await Promise.all([makeCertificate(folder), makeCertificate(folder, 'other')]);
  const locked = { type: 'pkcs8', format: 'pem', cipher: 'aes-128-cbc', passphrase: 'secret' } as const;
  await writeFile(join(folder, 'locked.key'), createPrivateKey(await readFile(key)).export(locked));
});
afterAll(() => rm(folder, { recursive: true }));

function read(cert?: string, key?: string, warn = vi.fn()): ReturnType<typeof readTls> {
  return readTls({ tlsCert: cert && join(folder, cert), tlsKey: key && join(folder, key) }, warn);
}

test.each([
  ['sala.crt', undefined, /go together/],
  ['gone.crt', 'sala.key', /--tls-cert .*gone\.crt cannot be read: there is no such file/],
  ['sala.crt', '.', /--tls-key .* it is a folder/],
  ['sala.key', 'sala.crt', /--tls-cert .* holds no certificate/],
  ['sala.crt', 'sala.crt', /--tls-key .* holds no private key/],
  ['sala.crt', 'locked.key', /has a passphrase/],
  ['sala.crt', 'other.key', /is not the key of/],
])('%s with %s is refused', (cert, key, cause) => {
  expect(() => read(cert, key)).toThrow(cause);
});

test('an expired certificate is a warning', () => {
  vi.setSystemTime(Date.now() + 3 * 86_400_000);
  onTestFinished(() => void vi.useRealTimers());
  const warn = vi.fn();
  read('sala.crt', 'sala.key', warn);
  expect(warn).toHaveBeenCalledWith(expect.stringContaining('expired on'));
});

test('it serves https, wss and mqtts, and stops though a handshake hangs', async () => {
  const tls = read('sala.crt', 'sala.key');
  const sala = await startTestSala({ tls });
  onTestFinished(() => sala.close());
  const silent = [sala.port, sala.mqttPort].map((port) => once(connect(port, '127.0.0.1').resume(), 'close'));

  const [answer] = await once(get(`${sala.url}api/server`, { ca: tls?.cert }), 'response');
  expect(await json(answer)).toMatchObject({ tls: true, links: [`https://127.0.0.1:${sala.port}/`] });
  for (const url of [sala.mqttUrl, sala.webSocketUrl]) {
    const client = await mqtt.connectAsync(url, { ca: tls?.cert, reconnectPeriod: 0 });
    await client.subscribeAsync('clients/lobby/matches');
    expect(await new Promise((resolve) => client.once('message', resolve))).toBe('clients/lobby/matches');
    await client.endAsync();
  }
  await sala.close();
  await Promise.all(silent);
});
