import { beforeAll, expect, test } from 'vitest';
import { games } from '#common/games/index.ts';
import { topics } from '#common/protocol/topics.ts';
import { LOBBY } from '../support/test-room.ts';
import { type AsyncApi, judge, servedDocument } from './served-document.ts';
import { type ShippedRoom, startShippedRoom } from './shipped-room.ts';

let document: AsyncApi;
beforeAll(async () => {
  document = await servedDocument();
});

/** The examples of a channel, by message id, and a client with their key that gives their refusals. */
async function reader({ program }: ShippedRoom, channel: string) {
  const { address = '', messages = {} } = document.channels[channel] ?? {};
  const examples = Object.keys(messages).flatMap(
    (id) => document.components.messages[id]?.examples?.map(({ payload }) => payload) ?? [],
  );
  const { key, inbox } = examples[0] ?? {};
  const client = await program(String(key));
  await client.client.subscribeAsync(topics.inbox(String(inbox)));
  const untried = new Set(examples);
  return {
    untried,
    client,
    async send(...types: unknown[]): Promise<void> {
      for (const example of types.flatMap((type) => examples.filter((one) => one.type === type))) {
        untried.delete(example);
        await client.sendRaw(address, JSON.stringify(example));
      }
    },
    refusals: () =>
      [...client.raw(topics.inbox(String(inbox))), ...client.raw(topics.inbox(client.inbox))]
        .map(String)
        .filter((text) => text.includes('"type":"error"')),
  };
}

test("the room accepts the lobby's examples", async () => {
  const { send, untried, refusals } = await reader(await startShippedRoom(), 'lobby.sala');
  await send('hello', 'lobby', 'ping', 'chat', 'chat_history', 'queue', 'unqueue', 'create', 'next_table');
  await send('new_code', 'goodbye', 'erase', 'sign_out', 'sign_in');
  expect([...untried]).toEqual([]);
  // No example can have a code that works.
  await expect.poll(refusals).toEqual([expect.stringContaining('bad_code')]);
});

test.each(games.map(({ id }) => id))('the room accepts the examples of %s', async (game) => {
  const room = await startShippedRoom();
  const { send, untried, refusals, client } = await reader(room, `${game}.main.sala`);
  const main = { game, match: 'main' };
  await send('join', 'ping', 'chat', 'chat_history', 'settings', 'add_bot', 'kick', 'sync', 'watch');
  const later = ['leave', 'team', 'shuffle', 'balance', 'fill', 'mark', 'vote'];
  const rival = await room.program();
  await rival.send(topics.commands(main), 'join', { name: 'Ben' });
  await send('ready', 'start');
  await room.pass(4, client, rival);

  if (game === 'conquista') {
    // Starts are dealt by chance, so the orders go out with the key of whoever has their city.
    await room.pass(15, client, rival);
    const { owner } = room.spectator.json(topics.players(main)).at(-1).state.cities[0];
    for (const order of [...untried].filter(({ type }) => !later.includes(type))) {
      untried.delete(order);
      await client.sendRaw(
        topics.commands(main),
        JSON.stringify({ ...order, key: [client, rival][owner]?.key }),
      );
      await room.pass(2, client, rival);
    }
    const states = room.spectator.json(topics.players(main)).map(({ state }) => state);
    expect(states.flatMap(({ moves }) => moves)[0]).toMatchObject({ from: 0, to: 3 });
    expect(states.at(-1).cities[0].level).toBe(2);
  }
  const orders = [...untried].map(({ type }) => type).filter((type) => !later.includes(type));
  await send(...new Set(orders));
  await room.pass(1, client, rival);
  await rival.send(topics.commands(main), 'leave');
  await room.pass(1, client);
  await send('vote');
  const inTeams = games.some(({ id, teams }) => id === game && teams);
  if (inTeams) await client.send(topics.commands(main), 'settings', { teams: 2 });
  await send('team', 'fill', 'shuffle', 'balance');
  await client.send(topics.commands(main), 'start');
  // The spectators may be shown an earlier round still.
  const phase = () =>
    room.room.overview().matches.find((one) => one.game === game && one.match === 'main').phase;
  await expect.poll(() => room.pass(1, client).then(phase)).toBe('playing');
  await send('mark', 'leave');
  expect({ untried: [...untried], refusals: refusals() }).toEqual({ untried: [], refusals: [] });
});

const CONQUISTA = 'clients/conquista/sala';
const BAD: [topic: string, command: object][] = [
  [LOBBY, { type: 'dance' }],
  [LOBBY, { type: 'join', name: 'Ana' }],
  [LOBBY, { type: 'ping', key: 'short' }],
  [LOBBY, { type: 'ping', key: undefined }],
  [LOBBY, { type: 'ping', ref: 1.5 }],
  [LOBBY, { type: 'hello' }],
  [LOBBY, { type: 'hello', name: '   ' }],
  [LOBBY, { type: 'hello', name: 'a'.repeat(25) }],
  [LOBBY, { type: 'hello', name: 'A\u001bna' }],
  [LOBBY, { type: 'chat', text: ' ' }],
  [LOBBY, { type: 'chat', text: 'a'.repeat(501) }],
  [LOBBY, { type: 'queue', name: 'Ana', game: 'chess' }],
  [LOBBY, { type: 'create', name: 'Ana', game: 'conquista', seats: 99 }],
  [LOBBY, { type: 'create', name: 'Ana', game: 'conquista', lives: 3 }],
  [LOBBY, { type: 'create', name: 'Ana', game: 'raycast', settings: { lives: 0 } }],
  [CONQUISTA, { type: 'settings', timeLimit: 500 }],
  [CONQUISTA, { type: 'settings', title: 'a'.repeat(41) }],
  [CONQUISTA, { type: 'add_bot', level: 4 }],
  [CONQUISTA, { type: 'send', from: 0, to: 1, mode: 4 }],
  [CONQUISTA, { type: 'upgrade', city: '0' }],
  [CONQUISTA, { type: 'input', move: 1 }],
  ['clients/raycast/sala', { type: 'input', weapon: 6 }],
  ['clients/noodle/sala', { type: 'input', move: 2 }],
];
const AT_THE_LIMIT: typeof BAD = [
  [LOBBY, { type: 'hello', name: '🐙'.repeat(24) }],
  [LOBBY, { type: 'chat', text: 'a\n'.repeat(250) }],
  [LOBBY, { type: 'ping', mood: 'unknown fields are ignored' }],
  [CONQUISTA, { type: 'settings', title: 'a'.repeat(40), settings: { timeLimit: 120 } }],
];

test('the document and the room agree on which commands are bad', async () => {
  const { program } = await startShippedRoom();
  const { identify } = judge(document, { strict: false });
  const { key, inbox, send, sendRaw } = await program();
  await send(CONQUISTA, 'join', { name: 'Ana' });

  for (const entry of [...BAD, ...AT_THE_LIMIT]) {
    const [topic, command] = entry;
    const text = JSON.stringify({ key, inbox, ...command });
    const codes = (await sendRaw(topic, text)).flatMap(({ code }) => code ?? []);
    expect(codes, text).toEqual(BAD.includes(entry) ? ['bad_message'] : []);
    const checking = expect(() => identify('receive', topic, text), text);
    if (BAD.includes(entry)) checking.toThrow('fits no message');
    else checking.not.toThrow();
  }
});
