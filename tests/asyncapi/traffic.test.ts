import { beforeAll, expect, test, vi } from 'vitest';
import { games } from '#common/games/index.ts';
import { InputPackets } from '#common/netcode/input-packet.ts';
import { inputTopic, playerIdOf } from '#common/protocol/proofs.ts';
import { type MatchAddress, topics } from '#common/protocol/topics.ts';
import { LOBBY, secret } from '../support/test-room.ts';
import { type AsyncApi, judge, servedDocument } from './served-document.ts';
import { type ShippedRoom, startShippedRoom } from './shipped-room.ts';

let document: AsyncApi;
beforeAll(async () => {
  document = await servedDocument();
});

/** Every game at its main table and at another, from the first seat to the result. */
async function playRounds({ program, pass, spectator }: ShippedRoom): Promise<void> {
  const tables = [];
  for (const game of games) {
    for (const main of [true, false]) {
      const player = await program();
      const wish = { name: `${game.id} ${main}`, feed: true, stream: true };
      if (main) await player.send(topics.commands({ game: game.id, match: 'main' }), 'join', wish);
      else await player.send(LOBBY, 'create', { ...wish, game: game.id, title: 'Contest' });
      const joined = player.answers().find(({ type }) => type === 'joined');
      const at = topics.commands(joined);
      await player.client.subscribeAsync([joined.stream, topics.watchStream(joined)]);
      const seconds = process.env.LONG_TESTS ? 120 : 6;
      const timed = 'timeLimit' in game.settings.parse({});
      await player.send(at, 'settings', timed ? { timeLimit: seconds / 60 } : {});
      await player.send(at, 'add_bot', { level: 3 });
      await player.send(at, 'chat', { text: 'Good luck', ref: 1 });
      await player.send(at, main ? 'ready' : 'start');
      tables.push({ game, player, at, joined });
    }
  }
  const players = tables.map(({ player }) => player);
  await pass(4, ...players);
  for (const { game, player, at, joined } of tables) {
    const { commands = [], input } = game.reference?.examples ?? {};
    for (const { type, ...fields } of commands) await player.send(at, type, fields);
    if (input) await player.send(at, 'input', input);
    if (game.steering) {
      const rest = { forward: 0, strafe: 0, angle: 0, weapon: null, move: 0, ...input };
      const packet = new InputPackets(game.steering.fields).encode({
        round: 0,
        number: 1,
        seen: 0,
        input: rest,
      });
      player.client.publish(inputTopic(playerIdOf(player.key), joined.input), Buffer.from(packet));
    }
    await player.send(at, 'sync');
    await player.send(at, 'watch');
  }
  const hasResult = (address: MatchAddress) => spectator.json(topics.players(address)).at(-1).result?.saved;
  for (let second = 0; second < 150 && !tables.every(({ joined }) => hasResult(joined)); second += 3) {
    await pass(3, ...players);
  }
  expect(tables.filter(({ joined }) => !hasResult(joined))).toEqual([]);
  for (const { game, player, at } of tables) {
    await player.send(at, 'vote', { map: game.maps.default });
    await player.send(at, 'leave');
  }
}

/** A small device, at MQTT 5. */
async function askBriefly({ broker, pass }: ShippedRoom): Promise<void> {
  const { client } = await broker.connect('mqtt', { protocolVersion: 5 });
  const [key, properties] = [secret(), { responseTopic: topics.inbox(secret()) }];
  for (const command of [{ type: 'join', name: 'Pad', feed: 'brief', maxBytes: 200 }, { type: 'leave' }]) {
    await client.publishAsync('clients/noodle/sala', JSON.stringify({ ...command, key }), {
      qos: 1,
      properties,
    });
    await pass(0.5);
  }
}

/** Teams are made, talk and point, and play to a result. */
async function teamUp({ program, pass }: ShippedRoom): Promise<void> {
  const una = await program();
  const options = { game: 'raycast', teams: 2, seats: 4, mode: 'flag', timeLimit: 0.05 };
  const at = topics.commands(await una.send(LOBBY, 'create', { name: 'Una', ...options }));
  await una.send(at, 'team', { team: 1 });
  for (const type of ['fill', 'shuffle', 'balance']) await una.send(at, type);
  await una.send(at, 'chat', { text: 'With me', team: true });
  await una.send(at, 'start');
  const mark = () => pass(1, una).then(() => una.send(at, 'mark', { x: 3, y: 4 }));
  await expect.poll(mark).toMatchObject({ type: 'mark' });
  await pass(7, una);
  await una.send(at, 'leave');
}

/** The lobby, the queue, a refusal, a kick, a silence and a second tab. */
async function mingle({ program, pass }: ShippedRoom): Promise<void> {
  const [ana, ben, eva] = [await program(), await program(), await program()];
  await ana.send(LOBBY, 'hello', { name: 'Ana', sole: true, secret: secret() });
  await ana.send(LOBBY, 'chat', { text: 'Anyone?', ref: 2 });
  await expect.poll(() => ana.answers().at(-1).type).toBe('said');
  await ana.send(LOBBY, 'chat_history');
  await ben.send(LOBBY, 'hello', { name: 'ANA' });

  await eva.send(LOBBY, 'queue', { name: 'Eva', game: 'raycast', stream: true });
  await ana.send(LOBBY, 'queue', { name: 'Ana', game: 'noodle' });
  await ben.send(LOBBY, 'queue', { name: 'Ben', game: 'noodle' });
  await pass(4, ana);
  await ben.send(LOBBY, 'hello', { name: 'Ben' });
  await ben.send(LOBBY, 'lobby');
  await eva.send(LOBBY, 'unqueue');

  await ana.send(LOBBY, 'next_table', { name: 'Ana', game: 'conquista', stream: true });
  await ben.send(LOBBY, 'next_table', { name: 'Ben', game: 'conquista', stream: true });
  await ana.send('clients/conquista/sala', 'kick', { seat: 1 });
  await ben.send('clients/conquista/sala', 'ready');
  await ana.send(LOBBY, 'ping', { inbox: secret() });
}

/** Two keys of one person, a code, and an erasure. */
async function beOnePerson({ program, act, idOf }: ShippedRoom): Promise<void> {
  await act({ type: 'offer', games: ['raycast'] });
  const [tab, other, phone] = [await program(), await program(), await program()];
  const mia = { name: 'Mia', secret: secret(), sole: true, stream: true };
  await tab.send(LOBBY, 'queue', { ...mia, game: 'raycast' });
  await other.ask(LOBBY, 'create', { ...mia, game: 'raycast' });
  await phone.ask(LOBBY, 'sign_in', { code: (await tab.ask(LOBBY, 'new_code')).code });
  await phone.ask(LOBBY, 'sign_out');
  await other.send(LOBBY, 'goodbye');
  await tab.ask(LOBBY, 'erase');
  await other.send(LOBBY, 'hello', { name: 'Noa' });
  await act({ type: 'rename', person: idOf('Noa'), name: 'Noa B' });
  for (const onlyListed of [true, false]) await act({ type: 'switch', onlyListed });
}

async function holdCup({ program, pass, act }: ShippedRoom): Promise<void> {
  const entrants = [await program(), await program()];
  for (const [at, one] of entrants.entries())
    await one.send(LOBBY, 'hello', { name: `Entrant ${at}`, sole: true });
  await act({ type: 'cup', format: 'points', rounds: [{ game: 'noodle' }] });
  await pass(1, ...entrants);
  await act({ type: 'end_cup' });
}

/** All that players hear of the host's screen. */
async function preside({ program, pass, room, act, idOf }: ShippedRoom): Promise<void> {
  const leo = await program();
  await leo.send(LOBBY, 'hello', { name: 'Leo', feed: true });
  const person = idOf('Leo');
  await act({ type: 'deal', game: 'conquista', people: [person] });
  await act({ type: 'pause' });
  await pass(1, leo);
  await act({
    type: 'delete_line',
    chat: null,
    name: 'Ana',
    at: room.overview().chat.find(({ chat }) => !chat).at,
  });
  await act({ type: 'offer', games: [] });
  await act({ type: 'rename', person, name: 'Leo B' });
  await act({ type: 'mute', person });
  await act({ type: 'remove', person });
  await act({ type: 'readmit', person: room.overview().removed[0].id });
  await act({ type: 'end' });
}

test('all that a room sends and receives is documented, and all that is documented happens', async () => {
  const room = await startShippedRoom();
  // At the bus, since no subscription would show a topic that nobody knows of.
  const published = vi.spyOn(room.broker.bus, 'publish');
  await playRounds(room);
  await askBriefly(room);
  await teamUp(room);
  await mingle(room);
  await holdCup(room);
  await preside(room);
  await beOnePerson(room);
  room.spectator.client.publish(topics.classic('raycast', secret(), secret()), '');
  await room.spectator.catchUp();
  await room.close();

  const { identify, jsonMessages } = judge(document, { strict: true });
  const received = room.broker.commands.map((line) => line.split(/ (.*)/s));
  const seen = [
    ...published.mock.calls.map(([topic, payload]) => identify('send', topic, `${Buffer.from(payload)}`)),
    ...received
      // The test room's way of waiting for the broker.
      .filter(([topic, payload]) => topic !== LOBBY || payload !== '')
      .map(([topic = '', payload = '']) => identify('receive', topic, payload)),
  ];
  const [messages, channels] = [
    new Set(seen.map((one) => one.message)),
    new Set(seen.map((one) => one.channel)),
  ];
  expect(jsonMessages.filter((id) => !messages.has(id))).toEqual([]);
  expect(Object.keys(document.channels).filter((id) => !channels.has(id))).toEqual([]);
});

test('the check finds an undocumented field at any depth, and an undocumented topic', () => {
  const { identify } = judge(document, { strict: true });
  const view = JSON.stringify(document.components.messages['conquista.players']?.examples?.[0]?.payload);
  const sending = (topic: string, payload: string) => () => identify('send', topic, payload);
  expect(sending('clients/conquista/players', view)().message).toBe('conquista.players');
  const walled = view.replace('"population"', '"walls":1,"population"');
  expect(sending('clients/conquista/players', walled)).toThrow('"additionalProperty":"walls"');
  expect(sending('clients/conquista/scores', view)).toThrow('is not documented');
  // A client that goes by the served document survives a later release's fields.
  expect(
    judge(document, { strict: false }).identify('send', 'clients/conquista/players', walled),
  ).toBeDefined();
});
