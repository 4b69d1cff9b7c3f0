// Replay files, damaged inside the gzip: each is refused by kind, or plays at every tick.

import assert from 'node:assert/strict';
import { below, chance, type Random } from '#common/game/random.ts';
import { packFrames, ReplayError, type ReplayHeader, replayOpening } from '#common/replay/file.ts';
import { Recording } from '#common/replay/recording.ts';
import { assertFinite } from '../finite.ts';
import { mutateBytes } from '../mutate/bytes.ts';
import { mutateFrame } from '../mutate/frames.ts';
import { mutateJson } from '../mutate/json.ts';
import { gameFootage, smallFootage } from '../subjects/footage.ts';
import { refused, type Target, type Verdict } from '../target.ts';

const HEADER: ReplayHeader = {
  ...{ id: 'fuzz', game: 'small', match: 'FUZZ', title: 'Fuzz', map: 'plain', result: null },
  ...{ players: [{ seat: 0, name: 'Ana', person: null, bot: false }], endedAt: 0, seconds: 1, tickRate: 30 },
};
const OPENING = replayOpening(HEADER);
const MARK = OPENING.subarray(0, OPENING.indexOf(0x0a) + 1);

function damage(random: Random, footage: readonly Uint8Array[]): Uint8Array {
  const frames = footage.slice(0, 1 + below(random, chance(random, 0.05) ? footage.length : 5));
  const file = (opening = OPENING): Uint8Array => Buffer.concat([opening, packFrames(frames)]);
  if (chance(random, 0.2)) return mutateBytes(random, file());
  if (chance(random, 0.25)) {
    const header = mutateJson(random, { version: 1, ...HEADER }, Object.keys(HEADER));
    return file(Buffer.concat([MARK, Buffer.from(`${header}\n`)]));
  }
  const at = below(random, frames.length);
  const [frame = new Uint8Array()] = frames.splice(at, 1);
  if (chance(random, 0.9)) frames.splice(at, 0, mutateFrame(random, frame));
  else frames.splice(below(random, frames.length + 1), 0, frame);
  return file();
}

function play(recording: Recording): Verdict {
  const { header, ticks } = recording;
  assert(Number.isFinite(header.tickRate) && header.tickRate >= 1, `the tick rate is ${header.tickRate}`);
  for (const text of [header.game, header.title, ...header.players.map(({ name }) => name)]) {
    assert.equal(typeof text, 'string');
  }
  const last = JSON.stringify(recording.at(ticks).state);
  for (const tick of [0, ticks >> 1, ticks]) {
    const snapshot = recording.at(tick);
    assert.equal(snapshot.tick, tick);
    assertFinite([snapshot.state, snapshot.events]);
  }
  assert.equal(JSON.stringify(recording.at(ticks).state), last, 'seeking changed the last tick');
  return 'accepted: played';
}

function open(bytes: Uint8Array): Verdict {
  let recording: Recording;
  try {
    recording = new Recording(bytes);
  } catch (error) {
    if (!(error instanceof ReplayError)) throw error;
    const cause = error.message.replace('the replay is damaged: ', '');
    return refused(/^Unexpected|in JSON/.test(cause) ? "the header's JSON is not valid" : cause);
  }
  return play(recording);
}

export const target: Target = function* (random) {
  const [ofGame, small] = [gameFootage(random), smallFootage(random)];
  for (;;) {
    const bytes = damage(random, chance(random, 0.1) ? ofGame : small);
    yield { bytes, run: () => open(bytes) };
  }
};
