import { readFile } from 'node:fs/promises';
import { get } from 'node:http';
import { json } from 'node:stream/consumers';
import { DiagnosticSeverity, Parser } from '@asyncapi/parser';
import mqtt from 'mqtt';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { games } from '#common/games/index.ts';
import { tally, tallyMaps } from '#common/match/testing/tally.ts';
import { lazyDocument } from '#room/http/asyncapi/document.ts';
import { startTestSala, type TestSala } from '../support/start-test-sala.ts';
import { type AsyncApi, eachObject, judge } from './served-document.ts';

let sala: TestSala;
let document: AsyncApi;

function ask(headers: Record<string, string> = {}, path = 'api/asyncapi.json'): Promise<AsyncApi> {
  return new Promise((resolve, reject) => {
    get(sala.url + path, { headers }, (response) => resolve(json(response) as Promise<AsyncApi>)).on(
      'error',
      reject,
    );
  });
}

beforeAll(async () => {
  sala = await startTestSala({
    publicUrl: 'https://school.example/arcade/',
    allowedHosts: ['sala.example', 'a.example'],
  });
  document = await ask();
});
afterAll(() => sala.close());

test('the official parser finds no error and no warning', async () => {
  const text = JSON.stringify(document);
  // With no reference to the outside, the parser has nothing to fetch.
  expect(text.match(/"\$ref":"[^#]/g)).toBeNull();
  const { document: parsed, diagnostics } = await new Parser().parse(text);
  expect(diagnostics.filter(({ severity }) => severity <= DiagnosticSeverity.Warning)).toEqual([]);
  expect(parsed?.operations().length).toBe(Object.keys(document.channels).length);

  const urls = Array.from(parsed?.servers() ?? [], (server) => server.url());
  expect(urls).toEqual([`${sala.mqttUrl}/`, sala.webSocketUrl]);
  for (const url of urls) {
    const client = await mqtt.connectAsync(url, { protocolVersion: 4, reconnectPeriod: 0 });
    await client.endAsync();
  }
});

test('it is also at the root', async () => {
  expect(await ask({}, 'asyncapi.json')).toEqual(document);
});

test.each([
  [{ host: 'sala.example:8080' }, 'sala.example', 'ws', 'sala.example:8080', '/mqtt'],
  [{ host: '[::1]:8080' }, '[::1]', 'ws', '[::1]:8080', '/mqtt'],
  [
    { 'x-forwarded-host': 'a.example, b.example', 'x-forwarded-proto': 'https' },
    'a.example',
    'wss',
    'a.example',
    '/mqtt',
  ],
  [{ host: 'school.example' }, 'school.example', 'wss', 'school.example', '/arcade/mqtt'],
])(
  'the servers are where a request with %j reached Sala',
  async (headers, name, protocol, host, pathname) => {
    expect((await ask(headers)).servers).toMatchObject({
      tcp: { host: `${name}:${sala.mqttPort}`, protocol: 'mqtt', protocolVersion: '3.1.1' },
      websocket: { protocol, host, pathname },
    });
  },
);

test('every message has a summary, and every JSON one an example and words for each field', () => {
  const { messages, schemas } = document.components;
  const { jsonMessages } = judge(document, { strict: true });
  expect(Object.keys(messages).filter((id) => !messages[id]?.summary)).toEqual([]);
  expect(jsonMessages.filter((id) => !messages[id]?.examples?.length)).toEqual([]);

  const bare: string[] = [];
  eachObject(schemas, ({ properties }) => {
    for (const [field, schema] of Object.entries(properties)) {
      if (field !== 'type' && !schema.description && !schema.$ref) bare.push(field);
    }
  });
  expect(bare).toEqual([]);
});

test('every topic in the manual is a channel', async () => {
  const manual = await readFile(new URL('../../docs/reference/protocol.md', import.meta.url), 'utf8');
  const rows = manual.split('\n').filter((line) => line.startsWith('| `clients/'));
  const listed = rows.flatMap((row) => row.split('|')[1]?.match(/clients\/[\w/]+/g) ?? []);
  const wanted = listed.flatMap((topic) => {
    const address = topic.replace(/NAME|INBOX/, '{inbox}').replace('KEY', '{key}');
    if (!address.includes('GAME')) return address;
    return games.flatMap(({ id }) => ['', '/{match}'].map((code) => address.replace('GAME', id) + code));
  });
  expect(wanted.length).toBeGreaterThan(25);
  expect(Object.values(document.channels).map(({ address }) => address)).toEqual(
    expect.arrayContaining(wanted),
  );
});

test('a game that has no reference is documented from its contract alone', () => {
  const bare: AsyncApi = JSON.parse(JSON.stringify(lazyDocument([tally], tallyMaps)({})));
  const { identify } = judge(bare, { strict: true });
  const score = (points: unknown) => () =>
    identify('receive', 'clients/tally/sala', JSON.stringify({ type: 'score', key: 'k'.repeat(16), points }));
  expect(score(3)().message).toBe('tally.score');
  expect(score('three')).toThrow('must be integer');
});
