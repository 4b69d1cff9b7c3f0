import { mkdtemp, readFile, rm } from 'node:fs/promises';
import { connect } from 'node:net';
import { hostname, tmpdir } from 'node:os';
import { join } from 'node:path';
import { pino } from 'pino';
import { afterAll, beforeAll, expect, onTestFinished, test } from 'vitest';
import { hostCheck, machineNames } from '#room/http/allowed-hosts.ts';
import { makeCertificate } from '../support/certificate.ts';
import { startTestSala, type TestSala } from '../support/start-test-sala.ts';

const UPGRADE = [
  'Connection: Upgrade',
  'Upgrade: websocket',
  'Sec-WebSocket-Version: 13',
  'Sec-WebSocket-Protocol: mqtt',
  `Sec-WebSocket-Key: ${Buffer.alloc(16).toString('base64')}`,
];

let sala: TestSala;
const logged: string[] = [];
beforeAll(async () => {
  sala = await startTestSala({
    publicUrl: 'https://school.test/games/x/',
    allowedHosts: ['Arcade.Test.', 'salón.test'],
    allowedOrigins: ['*'],
    log: pino({}, { write: (line) => logged.push(JSON.parse(line).msg) }),
  });
});
afterAll(() => sala.close());

/** Written by hand, since HTTP clients mend or refuse an odd `Host`. */
async function ask(...lines: string[]): Promise<{ status: number; text: string }> {
  const socket = connect(sala.port, '127.0.0.1').setEncoding('utf8');
  socket.write(`${[...lines, 'Connection: close'].join('\r\n')}\r\n\r\n`);
  let text = '';
  for await (const chunk of socket) {
    text += chunk;
    if (text.startsWith('HTTP/1.1 101')) break;
  }
  return { status: Number(text.split(' ')[1]), text };
}

async function statuses(...headers: string[]): Promise<number[]> {
  const answers = [
    await ask('GET /api/games HTTP/1.1', ...headers),
    await ask('GET /mqtt HTTP/1.1', ...headers, ...UPGRADE),
  ];
  return answers.map(({ status }) => status);
}

test('a page of a rebound name cannot play, read or publish, and both ends are told the flag', async () => {
  const rebound = ['Host: rebound.test:8080', 'Origin: http://rebound.test:8080'];
  const answers = [
    await ask('GET /mqtt HTTP/1.1', ...rebound, ...UPGRADE),
    await ask('POST /api/published HTTP/1.1', ...rebound, `Authorization: Bearer ${'a'.repeat(32)}`),
  ];
  for (const path of ['', 'api/results', 'api/host', 'metrics', 'healthz']) {
    answers.push(await ask(`GET /${path} HTTP/1.1`, ...rebound));
  }
  for (const answer of answers) {
    expect(answer).toEqual({ status: 403, text: expect.stringContaining('--allow-host rebound.test') });
  }
  expect(logged).toContainEqual(expect.stringContaining('--allow-host rebound.test'));
});

test.each([
  '192.0.2.7:8080',
  '[::1]:8080',
  '[2001:DB8::7]',
  'LOCALHOST.:80',
  'sala.localhost',
  'teachers_pc:8080',
  'Anas-MacBook.local.',
  hostname(),
  'school.test:443',
  'ARCADE.test',
  'arcade.test.:80',
  'xn--saln-sqa.test',
])('it answers to %s', async (host) => {
  expect(await statuses(`Host: ${host}`)).toEqual([200, 101]);
});

test.each([
  'other.test.',
  'sub.arcade.test',
  'arcade.test.other.test',
  'localhost.other.test',
  'other.notlocal',
  '127.0.0.1.other.test',
  `${hostname()}.other.test`,
  'other.test@localhost',
  'localhost/.other.test',
  'localhost:80:80',
  '[other.test]',
  '<b>',
  '',
])('it does not answer to %j', async (host) => {
  expect(await statuses(`Host: ${host}`)).toEqual([403, 403]);
});

test('the name that a proxy was asked for is checked too', async () => {
  const through = (name: string) => statuses('Host: 127.0.0.1', `X-Forwarded-Host: ${name}, inner.test`);
  expect(await through('school.test')).toEqual([200, 101]);
  expect(await through('other.test')).toEqual([403, 403]);
});

test('a health check needs no Host, and a target cannot excuse a foreign one', async () => {
  expect((await ask('GET /healthz HTTP/1.0')).status).toBe(200);
  expect((await ask('GET http://localhost/api/games HTTP/1.1', 'Host: other.test')).status).toBe(403);
  expect((await ask('GET http://other.test/mqtt HTTP/1.1', 'Host: localhost', ...UPGRADE)).status).toBe(404);
});

test("it answers to the machine's name in its own domains, and to its certificate's", async () => {
  const folder = await mkdtemp(join(tmpdir(), 'sala-hosts-'));
  onTestFinished(() => rm(folder, { recursive: true }));
  const check = hostCheck({
    names: machineNames('PC7.lab.test', ['school.test']),
    certificate: await readFile((await makeCertificate(folder)).cert),
    warn: () => undefined,
  });
  const hosts = ['pc7.lab.test', 'pc7.school.test', 'game.test', 'pc8.school.test', 'pc7.other.test'];
  expect(hosts.filter((host) => check({ host }) === undefined)).toEqual(hosts.slice(0, 3));
});
