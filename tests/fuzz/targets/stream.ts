// The binary stream: a damaged frame is read or refused with a RangeError, and a refusal changes nothing.

import assert from 'node:assert/strict';
import { below, chance, type Random } from '#common/game/random.ts';
import { StreamDecoder } from '#common/sync/stream.ts';
import { assertFinite } from '../finite.ts';
import { mutateFrame } from '../mutate/frames.ts';
import { gameFootage, smallFootage } from '../subjects/footage.ts';
import { type Case, refused, type Target, type Verdict } from '../target.ts';

/** The frames that follow an accepted one, which are read against whatever it left. */
const FOLLOWING = 2;

function read(decoder: StreamDecoder, frame: Uint8Array): Verdict {
  try {
    const snapshot = decoder.decode(frame);
    if (typeof snapshot === 'string') return `refused: a ${snapshot}`;
    assertFinite([snapshot.round, snapshot.tick, snapshot.acks, snapshot.state, snapshot.events]);
    assert(typeof snapshot.table === 'object', 'the table is no object');
    return 'accepted: a delta';
  } catch (error) {
    // Running out of stack is a RangeError too.
    if (error instanceof RangeError && !error.message.includes('call stack')) return refused(error.message);
    throw error;
  }
}

/** Gives a maker of cases, each of which damages one of these frames. */
function casesOf(frames: readonly Uint8Array[], random: Random): () => Case {
  const reader = new StreamDecoder();
  const steps = frames.map((frame) => ({ frame, before: reader.copy(), sound: reader.decode(frame) }));
  return () => {
    const at = chance(random, 0.4) ? 0 : below(random, steps.length);
    const step = steps[at];
    assert(step && typeof step.sound === 'object');
    const { frame, before, sound } = step;
    const bytes = mutateFrame(random, frame);
    function run(): Verdict {
      const decoder = before.copy();
      const verdict = read(decoder, bytes);
      if (verdict.startsWith('accepted')) {
        for (const next of frames.slice(at + 1, at + 1 + FOLLOWING)) read(decoder, next);
        return at === 0 ? 'accepted: a keyframe' : verdict;
      }
      if (at > 0) {
        const after = decoder.decode(frame);
        assert(typeof after === 'object', `the sound frame is now a ${after}`);
        assert.equal(JSON.stringify(after.state), JSON.stringify(sound.state));
      }
      return verdict;
    }
    return { bytes, run };
  };
}

export const target: Target = function* (random) {
  const [ofGame, small] = [casesOf(gameFootage(random), random), casesOf(smallFootage(random), random)];
  for (;;) yield chance(random, 0.2) ? ofGame() : small();
};
