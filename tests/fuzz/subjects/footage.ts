// Sound frames of the stream, from the real encoder: of each game, and of a table with every kind of field.

import { below, chance, nextSeed, type Random } from '#common/game/random.ts';
import { games } from '#common/games/index.ts';
import { busy, choice, fixed, flag, int, list, nullable, struct, variant } from '#common/sync/fields.ts';
import type { Snapshot } from '#common/sync/snapshot.ts';
import { StreamEncoder, type StreamFields } from '#common/sync/stream.ts';
import { oneOf } from '../mutate/draw.ts';
import { runningMatch } from './running-match.ts';

const TICKS = 40;

const EVERY_KIND = {
  view: list(
    struct({ id: busy(int, 4), at: nullable(fixed(8)), marks: list(choice(['a', 'b', 'c'])) }),
    'id',
  ),
  event: variant({ hit: { hard: flag }, end: {} }),
};

function encode(fields: StreamFields, first: Snapshot, next: (tick: number) => Snapshot): Uint8Array[] {
  const encoder = new StreamEncoder(fields, 1, first);
  return [encoder.keyframe(), ...Array.from({ length: TICKS }, (_, at) => encoder.encode(next(at + 1)))];
}

/** A keyframe of tick 0, and a delta for each tick after it. */
export function gameFootage(random: Random): Uint8Array[] {
  const game = oneOf(random, games);
  const { match, tick } = runningMatch(game, nextSeed(random));
  return encode(game.fields, match.snapshot, tick);
}

/** Likewise, with a keyframe that is a tenth the size, and so as much quicker to read. */
export function smallFootage(random: Random): Uint8Array[] {
  const table = { game: 'small', match: 'FUZZ' } as Snapshot['table'];
  const item = (id: number): unknown => ({
    id,
    at: chance(random, 0.2) ? null : below(random, 2) / 8,
    marks: ['a', 'b', 'c'].slice(below(random, 4)),
  });
  const at = (tick: number): Snapshot => ({
    ...{ table, map: null, round: 1, tick, acks: [{ seat: 0, input: tick }] },
    state: [0, 1, 2].filter(() => chance(random, 0.8)).map(item),
    events: [{ type: 'hit', hard: true }, { type: 'end' }].slice(below(random, 3)),
  });
  return encode(EVERY_KIND, at(0), at);
}
