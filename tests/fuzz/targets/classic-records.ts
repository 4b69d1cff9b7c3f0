// Classic records, into a room: one that is read writes back as it came, and any other is refused.

import assert from 'node:assert/strict';
import { below, chance, type Random } from '#common/game/random.ts';
import { topics } from '#common/protocol/topics.ts';
import { GAME } from '#room/adapters/classic/listing.ts';
import { answers } from '#room/adapters/classic/records.ts';
import { type ClassicRequest, parseRequest } from '#room/adapters/classic/requests.ts';
import { int32, mutateBytes } from '../mutate/bytes.ts';
import { EDGES, oneOf } from '../mutate/draw.ts';
import { assertNoKey, bareRoom, KEY_MARK } from '../subjects/bare-room.ts';
import type { Target, Verdict } from '../target.ts';

const CLIENTS = 6;
/** The clock moves by `STEP_MS` after this many cases, which keeps each key under its rate. */
const CASES_A_STEP = 25;
const STEP_MS = 50;
const ODD_TEXTS = [
  '',
  ' ',
  'keep.yaml',
  '../keep',
  '__proto__',
  '\0',
  '\u202e',
  '信号',
  'x'.repeat(1024),
  'x'.repeat(1025),
];

const text = (words: string): Buffer[] => [int32(Buffer.byteLength(words)), Buffer.from(words)];

/** Written from docs/reference/classic.md, as a client would. */
function write(request: ClassicRequest): Buffer {
  if (request.type === 'hello') return Buffer.alloc(0);
  if (request.type === 'action') return Buffer.concat([int32(0), int32(request.action)]);
  if (request.type === 'join')
    return Buffer.concat([int32(9), ...[request.title, request.name].flatMap(text)]);
  const { seats, title, map, name } = request;
  return Buffer.concat([int32(8), int32(seats), ...[title, map, name].flatMap(text)]);
}

function anyRequest(random: Random, client: number): ClassicRequest {
  const or = (usual: string): string => (chance(random, 0.2) ? oneOf(random, ODD_TEXTS) : usual);
  const number = (count: number): number =>
    chance(random, 0.2) ? oneOf(random, EDGES) : below(random, count);
  if (chance(random, 0.02)) return { type: 'hello' };
  if (client < 2 || chance(random, 0.1)) return { type: 'action', action: number(12) };
  const [title, name] = [or(oneOf(random, ['Duel', 'Other'])), or(`Player ${client}`)];
  if (chance(random, 0.5)) return { type: 'join', title, name };
  return { type: 'create', seats: number(4), title, map: or('crypt'), name };
}

function assertWritesBack(request: ClassicRequest, bytes: Buffer): void {
  // Reading drops an action's player id, a map's file ending, and a byte-order mark.
  if (bytes.includes('.yaml') || bytes.includes('\ufeff')) return;
  const from = request.type === 'action' ? 4 : 0;
  assert(
    write(request).subarray(from).equals(bytes.subarray(from)),
    `it was read as ${JSON.stringify(request)}`,
  );
}

export const target: Target = async function* (random) {
  const room = await bareRoom(random);
  const topicOf = (client: number): string =>
    topics.classic(GAME, `inbox-no-${client}`, `${KEY_MARK}-number-${client}`);

  // Clients 0 and 1 are in play, and the others are looking for a match.
  await room.send(topicOf(0), write({ type: 'create', seats: 2, title: 'Play', map: 'crypt', name: 'Ana' }));
  await room.send(topicOf(1), write({ type: 'join', title: 'Play', name: 'Ben' }));
  for (const ms of [1600, 1600]) {
    await room.pass(ms);
    for (const client of [0, 1]) await room.send(topicOf(client), write({ type: 'hello' }));
  }

  for (let made = 1; ; made++) {
    const client = below(random, CLIENTS);
    const record = write(anyRequest(random, client));
    const bytes = chance(random, 0.8) ? mutateBytes(random, record) : record;
    async function run(): Promise<Verdict> {
      const request = parseRequest(bytes);
      if (request) assertWritesBack(request, bytes);
      const published = await room.send(topicOf(client), bytes);
      const refusals = published.filter(({ payload }) => payload === answers.refused).length;
      if (!request) assert(refusals === 1 && published.length === 1, 'no record, and yet not simply refused');
      assertNoKey(published);
      if (made % CASES_A_STEP === 0) assertNoKey(await room.pass(STEP_MS));
      if (!request) return 'refused: no record';
      return refusals > 0 ? `refused: ${request.type}, by the room` : `accepted: ${request.type}`;
    }
    yield { bytes, run };
  }
};
