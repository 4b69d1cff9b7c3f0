import { readFileSync } from 'node:fs';
import { gunzipSync } from 'node:zlib';
import fc from 'fast-check';
import { expect, it } from 'vitest';
import { ReplayError } from './file.ts';
import { Recording } from './recording.ts';

const fixture = (game: string, version = 1) =>
  gunzipSync(readFileSync(new URL(`fixtures/version-${version}-${game}.sala`, import.meta.url)));

function refusal(bytes: Uint8Array): string | undefined {
  try {
    return void new Recording(bytes);
  } catch (error) {
    if (error instanceof ReplayError) return error.kind;
    throw error;
  }
}

const GAMES = ['conquista', 'raycast', 'noodle'];

it.each(GAMES)('opens a version 1 replay of %s', (game) => {
  const replay = new Recording(fixture(game));
  const last = replay.at(Number.POSITIVE_INFINITY);
  expect(replay.header).toMatchObject({ game, players: [{ name: 'Ana' }, { bot: true }] });
  expect(last).toMatchObject({
    tick: replay.ticks,
    table: { phase: 'finished', result: replay.header.result },
  });
  expect(last.state).not.toEqual(replay.at(0).state);
});

// Each is the round of its version 1 file, written again.
it.each(GAMES)('shows the same round in the version 2 replay of %s', (game) => {
  const [first, second] = [1, 2].map((version) => new Recording(fixture(game, version)));
  expect(second.events).toEqual(first.events);
  for (const tick of [first.ticks, 0, first.ticks >> 1]) {
    const acks = tick > 0 ? [{ seat: 0, input: Math.ceil(0.9 * tick) }] : [];
    expect(second.at(tick)).toEqual({ ...first.at(tick), acks });
  }
});

it('names what is wrong with a file that it cannot play', () => {
  const good = fixture('conquista');
  const newer = Buffer.from(good.toString('latin1').replace('"version":1', '"version":3'), 'latin1');
  const files = [
    Buffer.from('game: conquista'),
    newer,
    good.subarray(0, 40),
    good.subarray(0, good.length - 3),
  ];
  expect(files.map(refusal)).toEqual(['foreign', 'newer', 'damaged', 'damaged']);
});

it('throws nothing else, whichever byte is changed', () => {
  const good = fixture('conquista');
  fc.assert(
    fc.property(fc.nat(good.length - 1), fc.nat(255), (at, byte) => {
      expect([undefined, 'foreign', 'newer', 'damaged']).toContain(refusal(good.with(at, byte)));
    }),
    { seed: 1, numRuns: process.env.LONG_TESTS ? 10_000 : 200 },
  );
});
