// How a command is answered: by its response topic, within a size, and when it is mangled.

import { connectAsync, type IClientOptions } from 'mqtt';
import { describe, expect, it, onTestFinished, vi } from 'vitest';
import { signedInbox } from '#common/protocol/proofs.ts';
import { scratchData } from '#room/store/testing/test-store.ts';
import { PATIENCE } from '../support/program.ts';
import { startTestSala, type TestSala } from '../support/start-test-sala.ts';

const [LOBBY, TABLE] = ['clients/lobby/sala', 'clients/conquista/sala'];
const [KEY, INBOX] = ['a-key-of-sixteen-or-more', 'my-own-inbox'];

async function salaFor(options = {}): Promise<TestSala> {
  const sala = await startTestSala(options);
  onTestFinished(sala.close);
  return sala;
}

async function connect({ mqttUrl }: TestSala, inboxes = [INBOX], options: IClientOptions = {}) {
  const client = await connectAsync(mqttUrl, { protocolVersion: 5, reconnectPeriod: 0, ...options });
  onTestFinished(() => client.endAsync(true));
  const heard = [];
  client.on('message', (topic, payload, { properties }) =>
    heard.push({
      to: topic.split('/').at(-1),
      size: payload.length,
      correlation: properties?.correlationData?.toString(),
      ...JSON.parse(`${payload}`),
    }),
  );
  await client.subscribeAsync(inboxes.map((inbox) => `clients/inbox/${inbox}`));
  const send = (topic: string, command: object | string | Buffer, properties = {}) =>
    client.publish(
      topic,
      command.constructor === Object ? JSON.stringify({ key: KEY, ...command }) : command,
      { properties },
    );
  const next = (wanted = (_answer) => true) =>
    vi.waitUntil(() => heard.some(wanted) && heard.splice(heard.findIndex(wanted), 1)[0], PATIENCE);
  let asked = 0;
  const ask = (topic: string, command: object | string, inbox = inboxes[0]) => {
    const correlation = `ñ${++asked}`;
    send(topic, command, {
      responseTopic: `clients/inbox/${inbox}`,
      correlationData: Buffer.from(correlation),
    });
    return next((answer) => answer.correlation === correlation);
  };
  return { client, heard, send, next, ask };
}

describe('a command with a response topic', () => {
  it('needs no inbox, and always gets one answer, with its correlation data', async () => {
    const { ask, heard } = await connect(await salaFor());
    const types = [];
    for (const [topic, command] of [
      [LOBBY, { type: 'hello', name: 'Ana' }],
      [LOBBY, { type: 'lobby' }],
      [LOBBY, { type: 'chat', text: 'Hi' }],
      [LOBBY, { type: 'queue', game: 'noodle', name: 'Ana' }],
      [LOBBY, { type: 'unqueue' }],
      [TABLE, { type: 'ready' }],
      [TABLE, { type: 'join', name: 'Ana' }],
      [TABLE, { type: 'add_bot' }],
      [TABLE, { type: 'ping' }],
      [TABLE, { type: 'upgrade', city: 0 }],
      [TABLE, 'no JSON, and no key'],
      [TABLE, { type: 'leave' }],
      [LOBBY, { type: 'goodbye' }],
    ]) {
      const { type, code } = await ask(topic, command);
      types.push(code ?? type);
    }
    expect(types.join(' ')).toBe(
      'welcome lobby said queued ok not_seated joined ok pong not_playing bad_message ok ok',
    );
    expect(heard).toEqual([]);
  });

  it('is answered there, while the feed stays with the inbox that the command names', async () => {
    const { ask, next } = await connect(await salaFor(), ['asking-inbox', INBOX]);
    expect(await ask(TABLE, { type: 'join', name: 'Ana', feed: true, inbox: INBOX, ref: 4 })).toMatchObject({
      to: 'asking-inbox',
      type: 'joined',
      ref: 4,
    });
    expect(await next(({ type }) => type === 'view')).toMatchObject({ to: INBOX, correlation: undefined });
  });

  it("writes to no other topic, and to no other key's signed inbox", async () => {
    const signed = signedInbox('the-key-of-somebody-else', 'any-twelve-characters');
    const { client, send, next, heard } = await connect(await salaFor(), [INBOX, signed]);
    await client.subscribeAsync('clients/lobby/chat');
    const correlationData = Buffer.from('mine');
    send(LOBBY, { type: 'ping' }, { responseTopic: `clients/inbox/${signed}` });
    send(LOBBY, { type: 'ping', inbox: INBOX }, { responseTopic: `clients/inbox/${signed}` });
    send(LOBBY, { type: 'ping', inbox: INBOX }, { responseTopic: 'clients/lobby/chat', correlationData });
    expect(await next()).toMatchObject({ to: INBOX, type: 'pong', correlation: 'mine' });
    expect(heard).toEqual([]);
  });
});

describe.each([
  ['a maximum packet size', { properties: { maximumPacketSize: 200 } }, {}],
  ['maxBytes', {}, { inbox: INBOX, maxBytes: 165 }],
])('with %s', (_, options, limit) => {
  it('an answer that will not fit becomes a short error, and a long refusal is cut', async () => {
    const { ask, next } = await connect(await salaFor(), [INBOX], options);
    const answers = [
      await ask(LOBBY, { type: 'hello', name: 'Ana', ref: -12, ...limit }),
      await ask(LOBBY, { type: 'lobby' }),
      await ask(TABLE, { type: 'ñ"'.repeat(20), ref: 3 }),
      await ask(TABLE, { type: 'join', name: 'Ana', feed: true }),
      await next(({ message }) => message.includes('view')),
    ];
    expect(answers).toMatchObject([
      {
        code: 'too_large',
        message: expect.stringMatching(/^this welcome has \d+ bytes, and you have room for 16\d$/),
        ref: -12,
      },
      { code: 'too_large' },
      { code: 'bad_message', message: expect.stringMatching(/^.{20,}\.\.\.$/), ref: 3 },
      { type: 'joined' },
      { code: 'too_large' },
    ]);
    expect(Math.max(...answers.map(({ size }) => size))).toBeLessThan(170);
  });
});

it('a brief feed follows the table in place of views, and goes on after a restart', async () => {
  const dataFolder = await scratchData();
  const first = await startTestSala({ dataFolder });
  const before = await connect(first);
  before.send(TABLE, { type: 'join', name: 'Ana', inbox: INBOX, feed: 'brief', maxBytes: 150 });
  expect(await before.next(({ type }) => type === 'brief')).toMatchObject({
    phase: 'waiting',
    seat: 0,
    ready: false,
    players: 1,
    result: null,
  });
  for (const command of [{ type: 'settings', timeLimit: 0.05 }, { type: 'add_bot' }, { type: 'ready' }])
    before.send(TABLE, command);
  expect(await before.next(({ countdown }) => countdown === 3)).toMatchObject({ ready: true, players: 2 });
  await before.next(({ phase }) => phase === 'playing');
  await first.close();

  const after = await connect(await salaFor({ dataFolder }));
  const pulse = setInterval(() => after.send(TABLE, { type: 'ping' }), 500);
  onTestFinished(() => clearInterval(pulse));
  const { result } = await after.next(({ phase }) => phase === 'finished');
  expect(result).toEqual({ place: expect.any(Number), won: result.winner === 0, winner: result.winner });
  expect(new Set([...before.heard, ...after.heard].map(({ type }) => type))).toEqual(
    new Set(['joined', 'brief', 'closing', 'pong']),
  );
});

it('a mangled command whose inbox is legible is told the cause', async () => {
  const { send, next } = await connect(await salaFor(), [INBOX, 'short']);
  const command = { type: 'hello', name: 'Iñigo', key: KEY, inbox: INBOX };
  const json = JSON.stringify(command, null, 1).replaceAll('\n', '');
  const utf16 = Buffer.from(`\ufeff${json}`, 'utf16le');
  for (const [mangled, cause] of [
    [json.replaceAll('"', '\\"'), 'backslashes'],
    [JSON.stringify(json), 'encoded twice'],
    [JSON.stringify(JSON.stringify(json)), 'encoded twice'],
    [`'${json}'`, 'single quotes around it'],
    [json.replaceAll('"', "'"), 'single quotes'],
    [json.replaceAll('"', ''), 'no quotes'],
    [json.replace(/"(.*?)"/g, '“$1”'), 'curly quotes'],
    [json.replace('}', ',}'), 'comma'],
    [json.slice(0, -1), 'cut short'],
    [`${json}\0abc`, 'follows its closing brace'],
    [json + json, 'follows its closing brace'],
    [json.replace('}', ', "lists": False}'), 'true, false'],
    [json.replace('}', ', "ref": ?}'), "token '?'"],
    [json.replace(',', ''), 'position 18'],
    [json.replace('"key"', '"Key"'), 'key: is missing, and Key'],
    [{ ...command, lists: 0 }, 'lists: must be true or false'],
    [{ ...command, inbox: `clients/inbox/${INBOX}` }, 'inbox: must be'],
    [`${json}\0`, 'NUL'],
    [Buffer.from(json, 'latin1'), 'not UTF-8'],
    [utf16, 'UTF-16'],
    [Buffer.from(utf16).swap16(), 'UTF-16'],
    [utf16.subarray(2), 'UTF-16'],
    [`type=hello&inbox=${INBOX}`, 'one JSON object'],
    [JSON.stringify([command]), 'one JSON object'],
    [{ ...command, inbox: 'short' }, 'inbox: must be 8 to 64'],
    [{ ...command, key: 'short' }, 'key: must be 16'],
    [{ ...command, ref: '1' }, 'ref: "1" is in quotes'],
    [{ ...command, feed: 'true' }, 'feed: "true" is in quotes'],
  ]) {
    send(LOBBY, mangled);
    expect(await next(), `${mangled}`).toMatchObject({
      code: 'bad_message',
      message: expect.stringContaining(cause),
    });
  }
  send(TABLE, { type: 'send', from: 0, to: 1, mode: '1' });
  expect((await next()).message).toBe('mode: "1" is in quotes, which make it text: send 1 without them');
  send('clients/fortaleza/sala', { type: 'ping' });
  expect((await next()).message).toBe('there is no such game: the ids are conquista, raycast, noodle');
  send(LOBBY, `\ufeff${json}\r\n`);
  expect(await next()).toMatchObject({ type: 'welcome', name: 'Iñigo' });
});
