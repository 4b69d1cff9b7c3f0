import { readFileSync } from 'node:fs';
import { gunzipSync } from 'node:zlib';
import fc from 'fast-check';
import { expect, it } from 'vitest';
import { ReplayError } from './file.ts';
import { Recording } from './recording.ts';

const fixture = (game: string) =>
  gunzipSync(readFileSync(new URL(`fixtures/version-2-${game}.sala`, import.meta.url)));

function refusal(bytes: Uint8Array): string | undefined {
  try {
    new Recording(bytes);
    return undefined;
  } catch (error) {
    if (error instanceof ReplayError) return error.kind;
    throw error;
  }
}

const GAMES = ['conquista', 'raycast', 'noodle'];

it.each(GAMES)('opens a version 2 replay of %s', (game) => {
  const replay = new Recording(fixture(game));
  const last = replay.at(Number.POSITIVE_INFINITY);
  expect(replay.header).toMatchObject({ game, players: [{ name: 'Ana' }, { bot: true }] });
  expect(last).toMatchObject({
    tick: replay.ticks,
    table: { phase: 'finished', result: replay.header.result },
  });
  expect(last.state).not.toEqual(replay.at(0).state);
});

it('names what is wrong with a file that it cannot play', () => {
  const good = fixture('conquista');
  const newer = Buffer.from(good.toString('latin1').replace('"version":2', '"version":3'), 'latin1');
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
