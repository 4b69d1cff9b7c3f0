import { connect } from 'node:net';
import { text } from 'node:stream/consumers';
import mqtt from 'mqtt';
import { pino } from 'pino';
import { afterAll, beforeAll, expect, onTestFinished, test, vi } from 'vitest';
import { splitPassword } from '#common/protocol/password.ts';
import { FREE_GUESSES, PasswordGuard } from '#room/http/password-guard.ts';
import { join } from '#sdk/index.ts';
import { startTestSala, type TestSala } from '../support/start-test-sala.ts';

const PASSWORD = 'Ñu: 100% #/?&+ 合言葉 🦦.';
const OWN_HEADER = { 'Sala-Password': encodeURIComponent(PASSWORD) };

let sala: TestSala;
beforeAll(async () => {
  sala = await startTestSala({ password: PASSWORD });
});
afterAll(() => sala.close());

function basic(password: string): Record<string, string> {
  return { Authorization: `Basic ${Buffer.from(`:${password}`).toString('base64')}` };
}

async function status(path: string, headers: Record<string, string> = {}): Promise<number> {
  return (await fetch(sala.url + path, { headers })).status;
}

/** The return code of the CONNACK. */
function connack(url: string, password?: string): Promise<unknown> {
  return mqtt.connectAsync(url, { username: 'anyone', password, reconnectPeriod: 0 }).then(
    (client) => client.endAsync().then(() => 0),
    ({ code }) => code,
  );
}

test.each(['mqttUrl', 'webSocketUrl'] as const)('%s takes only the password', async (door) => {
  const tries = [undefined, 'guess', `${PASSWORD}.`, `${PASSWORD} `, PASSWORD.normalize('NFD')];
  expect(await Promise.all(tries.map((password) => connack(sala[door], password)))).toEqual([5, 4, 4, 0, 0]);
});

test.each(['api/server', 'api/results', 'api/asyncapi.json', 'asyncapi.json', '%61pi/maps'])(
  '%s needs it, in either header',
  async (path) => {
    const tries = [{}, basic('guess'), basic(PASSWORD), OWN_HEADER];
    expect(await Promise.all(tries.map((headers) => status(path, headers)))).toEqual([401, 401, 200, 200]);
  },
);

test('the health check stays open, and the page is not sent a challenge that opens a dialog', async () => {
  expect(await status('healthz')).toBe(200);
  const refused = await fetch(`${sala.url}api/server`, { headers: { 'Sala-Password': '' } });
  expect(refused.headers.get('www-authenticate')).toBe('Sala-Password');
  expect(await refused.json()).toMatchObject({ code: 'bad_password' });
});

test("publishing needs it beside the author's secret, and the host's token needs none", async () => {
  const author = { Authorization: `Bearer ${'s'.repeat(32)}` };
  expect(await status('api/published', author)).toBe(401);
  expect(await status('api/published', { ...author, ...OWN_HEADER })).toBe(200);
  expect(await status('api/host', OWN_HEADER)).toBe(401);
  const headers = { Authorization: `Bearer ${sala.hostToken}` };
  const csv = await fetch(`${sala.url}api/host/results.csv`, { headers });
  expect([csv.headers.get('content-type'), await csv.text()]).toEqual([
    'text/csv; charset=utf-8',
    expect.stringContaining('name'),
  ]);
});

test('links carry it in the fragment, in characters that a terminal keeps', () => {
  const [link = ''] = sala.links;
  expect(link).toMatch(/^http:\/\/[\d.:]+\/#\/\?password=[\w%]+$/);
  expect(splitPassword(new URL(link).hash)).toEqual({ hash: '#/', password: PASSWORD });
  expect(splitPassword(new URL(sala.hostLink).hash).hash).toBe(`#/host/${sala.hostToken}`);
});

test('the typed client gets in with SALA_PASSWORD', async () => {
  onTestFinished(() => void vi.unstubAllEnvs());
  await expect(join('noodle', { broker: sala.mqttUrl })).rejects.toThrow(/Not authorized/);
  vi.stubEnv('SALA_PASSWORD', PASSWORD);
  const player = await join('noodle', { broker: sala.mqttUrl });
  expect(player.seat).toBe(0);
  await player.leave();
});

test('pipelined guesses get one answer between them', async () => {
  const socket = connect(sala.port, '127.0.0.1');
  socket.write('GET /api/server HTTP/1.1\r\nHost: sala\r\nSala-Password: guess\r\n\r\n'.repeat(3));
  expect((await text(socket)).match(/HTTP\/1\.1 \d+/g)).toEqual(['HTTP/1.1 401']);
});

test('only the address that guesses is made to wait, until it has stopped', () => {
  vi.useFakeTimers();
  onTestFinished(() => void vi.useRealTimers());
  const passwordGuard = new PasswordGuard(PASSWORD, () => undefined);
  for (let guess = 0; guess <= FREE_GUESSES.burst; guess++) {
    expect(passwordGuard.wait('guesser')).toBeUndefined();
    passwordGuard.admits('guess', 'guesser');
    passwordGuard.admits(undefined, 'newcomer');
  }
  expect([passwordGuard.wait('guesser'), passwordGuard.wait('newcomer')]).toEqual([
    expect.any(Promise),
    undefined,
  ]);
  vi.advanceTimersByTime(60_000);
  expect(passwordGuard.wait('guesser')).toBeUndefined();
});

test('sixty get in from the address of one who guesses, each after a wait', async () => {
  const lines: string[] = [];
  const school = await startTestSala({
    password: PASSWORD,
    log: pino({}, { write: (line) => lines.push(line) }),
  });
  onTestFinished(() => school.close());
  const waits = vi.spyOn(PasswordGuard.prototype, 'wait');
  onTestFinished(() => waits.mockRestore());
  await Promise.all(Array.from({ length: 30 }, () => connack(school.mqttUrl, 'hunch')));
  expect(lines.join()).toContain('Many wrong passwords have come from 127.0.0.1');
  expect(lines.join()).not.toContain('hunch');

  waits.mockClear();
  const pupils = Array.from({ length: 60 }, (_, at) =>
    connack(at % 2 ? school.mqttUrl : school.webSocketUrl, PASSWORD),
  );
  const api = fetch(`${school.url}api/server`, { headers: OWN_HEADER });
  expect(await Promise.all(pupils)).toEqual(Array(60).fill(0));
  expect((await api).status).toBe(200);
  expect(waits.mock.results.filter(({ value }) => value !== undefined)).toHaveLength(61);
});
