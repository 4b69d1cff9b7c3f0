// The data folder of each release, with tables of every kind in it, under today's Sala.

import { copyFile, readdir, readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { games } from '#common/games/index.ts';
import { topics } from '#common/protocol/topics.ts';
import { SHIPPED_MAPS } from '#room/installation.ts';
import { loadMapLibrary } from '#room/maps/library.ts';
import { replayOf } from '#room/store/testing/replay-of.ts';
import { openTestStore, scratchData } from '#room/store/testing/test-store.ts';
import { filesWith } from '../support/people.ts';
import { LOBBY, startTestRoom } from '../support/test-room.ts';

const FIXTURES = new URL('fixtures/', import.meta.url);
const releases = (await readdir(FIXTURES)).flatMap((file) => /^(release-.+)\.db$/.exec(file)?.[1] ?? []);

it.each(releases)('resumes every table of %s, and plays each round to its result', async (release) => {
  const data = await scratchData();
  await copyFile(new URL(`${release}.db`, FIXTURES), join(data, 'sala.db'));
  const seen = JSON.parse(await readFile(new URL(`${release}.json`, FIXTURES), 'utf8'));
  const { library: maps } = await loadMapLibrary(games, [SHIPPED_MAPS]);
  const store = await openTestStore(data);
  const { program, pass, spectator, logged, act } = await startTestRoom({
    games,
    maps,
    store,
    replayBudget: 1e8,
  });
  const players = await Promise.all(seen.map(({ key }) => program(key)));
  const viewOf = (one) => JSON.parse(`${spectator.raw(topics.players(one)).at(-1)}`);

  await pass(1);
  const resumedAt = new Map();
  for (const [index, one] of seen.entries()) {
    const { game, match, title, map, settings, phase, tick, name, names, winner } = one;
    expect((await players[index].send(LOBBY, 'hello', { name })).seated).toEqual({ game, match });
    const view = viewOf(one);
    expect(view).toMatchObject({ title, map, settings, players: names.map((name) => ({ name })) });
    expect(view.resuming ? 'playing' : view.phase).toBe(phase);
    expect(view.tick).toBeGreaterThanOrEqual(tick);
    if (phase === 'finished')
      expect(view.result).toMatchObject({ winner, winners: winner === null ? [] : [winner] });
    resumedAt.set(one, view);
    if (phase !== 'playing') await players[index].send(topics.commands(one), 'ready');
  }

  for (const type of ['resume', 'start'] as const) await act({ type });
  await pass(52, ...players);
  const rounds = await store.rounds.list({ limit: 50, all: true });
  for (const [one, { tick, state }] of resumedAt) {
    expect(viewOf(one).tick, one.name).toBeGreaterThan(one.phase === 'playing' ? tick : 0);
    if (one.phase !== 'playing') continue;
    const [{ id, result }, ...others] = rounds.filter(({ match }) => match === one.match);
    expect(others).toEqual([]);
    const leavers = result.ranking.filter(({ left }) => left).map(({ name }) => name);
    expect(result.ranking.map(({ name }) => name).sort()).toEqual([...one.names, ...leavers].sort());
    expect(leavers).toEqual(/^(Playing-conquista|Open-|Late-)/.test(one.name) ? [`Left-${one.game}`] : []);
    // That frame is the release's own view of the state that it saved.
    const replay = await replayOf(store, id);
    // Spectators of a recovered Fortaleza are shown only the scores, until their delay has run.
    const saved = replay.at(tick).state;
    if (one.game === 'raycast')
      expect(saved.players).toMatchObject(
        state.scores.map(({ seat, status, lives, kills, deaths, treasure }) => ({
          seat,
          status,
          lives,
          kills,
          deaths,
          treasure,
        })),
      );
    else expect(state).toMatchObject(saved);
    expect(replay.at(replay.ticks).table.result).toEqual(result);
  }
  expect(logged.map((line) => JSON.parse(line).msg)).toEqual([expect.stringContaining('matches are back')]);
});

it.each(releases)('erases a player of %s from its tables and replays, which still play', async (release) => {
  const data = await scratchData();
  await copyFile(new URL(`${release}.db`, FIXTURES), join(data, 'sala.db'));
  const store = await openTestStore(data);
  const { library: maps } = await loadMapLibrary(games, [SHIPPED_MAPS]);
  const { act } = await startTestRoom({ games, maps, store, replayBudget: 1e8 });
  const [round] = await store.rounds.list({ limit: 1 });
  const erased = [round.players.find(({ bot }) => !bot).name, 'Left-raycast', 'Playing-noodle'];
  for (const { id } of store.people.all.filter(({ name }) => erased.includes(name)))
    await act({ type: 'erase', person: id });
  for (const name of erased) expect(await filesWith(data, name), name).toEqual([]);
  const replay = await replayOf(store, round.id);
  expect(replay.at(replay.ticks).table.result.ranking.map(({ name }) => name)).toContain('Anonymous');
});
