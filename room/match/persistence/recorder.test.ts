import { gzipSync } from 'node:zlib';
import { expect, it } from 'vitest';
import { games } from '#common/games/index.ts';
import { Match } from '#common/match/match.ts';
import { defaultOptions } from '#common/match/options.ts';
import { replayOpening } from '#common/replay/file.ts';
import { Recording } from '#common/replay/recording.ts';
import { SHIPPED_MAPS } from '../../installation.ts';
import { loadMapLibrary } from '../../maps/library.ts';
import { Recorder } from './recorder.ts';

const { library: maps } = await loadMapLibrary(games, [SHIPPED_MAPS]);

/** At the first tick of a round among bots and one idle person. */
function botMatch(game, bots: number, settings = {}) {
  const usual = defaultOptions(game, maps, 'Test');
  const setup = {
    game,
    code: 'T',
    options: { ...usual, settings: { ...usual.settings, ...settings } },
    maps,
    seed: 1,
    now: 0,
  };
  const match = new Match(setup);
  match.table.join('ana', 'Ana');
  for (let bot = 0; bot < bots; bot++) match.table.commands.run('ana', { type: 'add_bot', level: 3 });
  match.table.commands.run('ana', { type: 'start' });
  while (!match.table.running) match.tick(0);
  return { match, setup };
}

function record(game, match: Match, ticks: number, each = (_snapshot) => undefined): Uint8Array {
  const recorder = new Recorder(game, { id: 'round', nextTick: 0 });
  for (let snapshot = match.snapshot; ; snapshot = match.tick(0)) {
    recorder.record(snapshot);
    each(snapshot);
    if (snapshot.tick === ticks || snapshot.table.result) break;
  }
  const { opening, chunk } = recorder.take();
  return Buffer.concat([replayOpening(opening), chunk.frames]);
}

it.each(games)('replays $id as it was seen live, tick for tick', (game) => {
  const live = [];
  const file = record(game, botMatch(game, Math.min(3, game.seats.max - 1)).match, 450, (one) =>
    live.push(one),
  );
  const replay = new Recording(file);
  expect(replay.ticks).toBeGreaterThan(100);
  for (const { tick, state, events, table } of live)
    expect(replay.at(tick)).toMatchObject({ tick, state, events, table });
  expect(replay.at(0).map).toEqual(live[0].map);
});

it.each(games)('plays $id on from a checkpoint exactly as it would have gone', (game) => {
  const { match, setup } = botMatch(game, Math.min(3, game.seats.max - 1));
  for (let tick = 0; tick < 60; tick++) match.tick(0);
  expect(match.table.running, 'the round must last until the checkpoint').toBe(true);
  const saved = JSON.parse(JSON.stringify({ match: match.save(), map: match.snapshot.map }));
  const twin = new Match({ ...setup, saved });
  twin.table.heard('ana');
  while (!twin.table.running) twin.tick(0);
  // Inputs are not saved, so the person gives the same one to both.
  for (const one of [match, twin]) one.hold('ana', {});
  for (let tick = 0; tick < 100; tick++) expect(twin.tick(0).state).toEqual(match.tick(0).state);
});

it.runIf(process.env.LONG_TESTS)(
  'fits five minutes of a shooter with eight busy players in 500 kB',
  async ({ annotate }) => {
    const game = games.find(({ id }) => id === 'raycast');
    const { match } = botMatch(game, 8, { lives: 'unlimited' });
    const file = record(game, match, 9000);
    const size = gzipSync(file).length;
    await annotate(`${Math.round(size / 1000)} kB, and ${Math.round(file.length / 1000)} kB before gzip`);
    expect(match.snapshot.tick).toBe(5 * 60 * 30);
    expect(size).toBeLessThanOrEqual(500_000);
  },
);
