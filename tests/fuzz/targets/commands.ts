// JSON commands, through the intake into the lobby and into each game's match, waiting and in play.

import assert from 'node:assert/strict';
import type { Game } from '#common/game/contract.ts';
import { below, chance, nextSeed, type Random } from '#common/game/random.ts';
import { games } from '#common/games/index.ts';
import type { Answer } from '#common/protocol/answers.ts';
import { envelope, lobbyCommands, matchCommands, tableOptions } from '#common/protocol/commands.ts';
import { COUNTDOWN_MS } from '#common/protocol/limits.ts';
import { REFUSAL_CODES } from '#common/protocol/refusals.ts';
import { MAIN_TABLE, topics } from '#common/protocol/topics.ts';
import { mutateBytes } from '../mutate/bytes.ts';
import { oneOf } from '../mutate/draw.ts';
import { mutateJson } from '../mutate/json.ts';
import { KEY_MARK } from '../subjects/bare-room.ts';
import { TwinRooms } from '../subjects/twin-rooms.ts';
import type { Target, Verdict } from '../target.ts';

/** The room's clock moves by `STEP_MS` after this many cases. A scene is so shorter than a silence. */
const CASES_A_STEP = 25;
const STEP_MS = 50;
const WORDS = [
  ...[lobbyCommands, matchCommands, envelope, tableOptions.shape].flatMap(Object.keys),
  ...games.flatMap(({ id, maps, settings }) => [id, maps.default, ...Object.keys(settings.parse({}))]),
];
const CODES: readonly string[] = REFUSAL_CODES;

interface Client {
  readonly from: { readonly key: string; readonly inbox: string };
  readonly name: string;
  /** The command topic of the match that it last joined. */
  topic: string;
}

function rarely<T>(random: Random, items: readonly T[]): readonly T[] {
  return chance(random, 0.1) ? items : [];
}

/** Those that end a round are rare, or no round would last. */
function soundCommand(random: Random, game: Game, { name, topic }: Client): [topic: string, object] {
  const { settings, commands = [], input } = game.reference?.examples ?? {};
  const options = { title: 'Fuzz', map: game.maps.default, seats: 2, start: 'ready', settings };
  const anywhere = [{ type: 'ping' }, { type: 'chat', text: 'Hola' }, { type: 'chat_history' }];
  if (chance(random, 0.25)) {
    const wishes = ['create', 'queue', 'next_table'].map((type) => ({
      type,
      name,
      game: game.id,
      ...options,
    }));
    const others = [...anywhere, { type: 'hello', name }, { type: 'unqueue' }];
    return [
      topics.lobbyCommands,
      oneOf<object>(random, chance(random, name === 'Ana' ? 0 : 0.2) ? wishes : others),
    ];
  }
  if (chance(random, 0.4)) return [topic, input ? { type: 'input', ...input } : oneOf(random, commands)];
  const table = [
    ...[{ type: 'ready', ready: true }, { type: 'start' }, { type: 'add_bot', level: 1 }],
    ...[
      { type: 'settings', ...options },
      { type: 'settings', ...settings },
    ],
    { type: 'join', name, feed: chance(random, 0.2), stream: chance(random, 0.2) },
    ...rarely(random, [{ type: 'sync' }, { type: 'watch' }]),
    ...rarely(random, name === 'Ana' ? [] : [{ type: 'leave' }, { type: 'kick', seat: below(random, 4) }]),
  ];
  return [topic, oneOf<object>(random, [...anywhere, ...table])];
}

/** Whether the damage has left a key, or a piece of one, anywhere but in its own field. */
function givesKeyAway(bytes: Buffer): boolean {
  try {
    return JSON.stringify({ ...JSON.parse(`${bytes}`), key: '' }).includes(KEY_MARK);
  } catch {
    return /inbox\W+[\w-]*SECRETKEY/.test(`${bytes}`.replaceAll('\0', ''));
  }
}

function judge(answers: readonly Answer[], bytes: Buffer): Verdict {
  const [refusal, second] = answers.filter((answer) => answer.type === 'error');
  assert(!second, 'one command was refused twice');
  if (!refusal) {
    const type = /"type":"(\w+)"/.exec(`${bytes}`)?.[1] ?? '';
    const heard = /"key":"[\w-]{16,64}"/.test(`${bytes}`);
    return heard && (WORDS.includes(type) || /^(input|send|upgrade)$/.test(type))
      ? `accepted: ${type}`
      : 'refused: with nobody to answer';
  }
  assert(CODES.includes(refusal.code) && refusal.message !== '', `it was refused with ${refusal.code}`);
  if (refusal.code !== 'bad_message') return `refused: ${refusal.code}`;
  return /JSON/.test(refusal.message) ? 'refused: bad_message, as JSON' : 'refused: bad_message, by a field';
}

export const target: Target = async function* (random) {
  const game = oneOf(random, games);
  const rooms = await TwinRooms.open(nextSeed(random));
  const main = topics.commands({ game: game.id, match: MAIN_TABLE });
  const clients = ['Ana', 'Ben', 'Cho', 'Dan', 'Eva', 'Fay'].map(
    (name): Client => ({
      name,
      topic: main,
      from: { key: `${KEY_MARK}-of-${name}-0`, inbox: `inbox-${name}` },
    }),
  );
  const all = async (some: readonly Client[], type: string): Promise<void> => {
    for (const { from, name } of some) await rooms.send(main, JSON.stringify({ ...from, type, name }));
  };

  // Ana stays at the main table, which in most scenes is playing.
  await all(clients.slice(0, 2), 'join');
  if (chance(random, 0.7)) {
    await all(clients.slice(0, 2), 'ready');
    for (let passed = 0; passed < COUNTDOWN_MS; passed += 1600) {
      await rooms.pass(1600);
      await all(clients, 'ping');
    }
  }

  for (let made = 1; ; made++) {
    const client = oneOf(random, chance(random, 0.3) ? clients.slice(0, 2) : clients);
    const [topic, command] = soundCommand(random, game, client);
    const sound = { ...command, ...client.from };
    const inside = (): string => JSON.stringify(client.from).slice(0, -1);
    const bytes = chance(random, 0.2)
      ? mutateBytes(random, Buffer.from(JSON.stringify(sound)))
      : chance(random, 0.3)
        ? Buffer.from(mutateJson(random, sound, WORDS))
        : Buffer.from(`${inside()},${mutateJson(random, { ref: made, ...command }, WORDS).slice(1)}`);
    async function run(): Promise<Verdict> {
      if (givesKeyAway(bytes)) rooms.watchesKeys = false;
      const answers = await rooms.send(topic, bytes);
      for (const answer of answers) if (answer.type === 'joined') client.topic = topics.commands(answer);
      if (made % CASES_A_STEP === 0) await rooms.pass(STEP_MS);
      return judge(answers, bytes);
    }
    yield { bytes, run };
  }
};
