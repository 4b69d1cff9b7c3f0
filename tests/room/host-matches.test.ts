// The host's actions on matches, as players see them over the real broker.

import { gunzipSync } from 'node:zlib';
import { expect, it } from 'vitest';
import { Recording } from '#common/replay/recording.ts';
import { LOBBY, MAIN, startTestRoom } from '../support/test-room.ts';

const PLAYERS = 'clients/tally/players';

/** Ana and Ben at the main table, a second into play. */
async function playing() {
  const test = await startTestRoom();
  const [ana, ben] = [await test.program(), await test.program()];
  await ana.send(MAIN, 'join', { name: 'Ana', stream: true });
  await ben.send(MAIN, 'join', { name: 'Ben', feed: true });
  await ana.send(MAIN, 'start');
  await test.pass(4, ana, ben);
  return { ...test, ana, ben, latest: () => test.spectator.json(PLAYERS).at(-1) };
}

it('deals a class of 31 into even tables, which wait for the host', async () => {
  const { program, room, act, pass } = await startTestRoom();
  const pupil = await program();
  for (let count = 0; count < 30; count++) {
    pupil.client.publish(
      LOBBY,
      JSON.stringify({ type: 'hello', name: `Pupil ${count}`, key: `${count}`.padStart(16, 'k') }),
    );
  }
  await pupil.send(LOBBY, 'hello', { name: 'Zoe', sole: true });
  const { matches } = await act({
    type: 'deal',
    game: 'tally',
    settings: { goal: 3 },
    start: false,
    level: 1,
  });
  const tables = () => room.overview().matches.filter(({ dealt }) => dealt);
  expect(tables().map(({ title }) => title)).toEqual(matches.map((_, index) => `Table ${index + 1}`));
  expect(tables().map(({ players }) => players.map(({ level = 0 }) => level).join(''))).toEqual([
    ...Array(7).fill('0000'),
    '0001',
  ]);
  const names = tables().flatMap(({ players }) => players.filter(({ bot }) => !bot).map(({ name }) => name));
  const sorted = room.overview().people.map(({ name }) => name);
  expect(names).not.toEqual(sorted);
  expect(new Set(names)).toEqual(new Set(sorted));

  await pupil.catchUp();
  const joined = pupil.answers().at(-1);
  expect(joined).toMatchObject({ type: 'joined', dealt: true, stream: expect.any(String) });
  expect(await pupil.send(`${MAIN}/${joined.match}`, 'kick', { seat: 0 })).toMatchObject({
    code: 'not_owner',
  });
  expect((await act({ type: 'start' })).matches).toEqual(matches);
  await pass(3.1);
  expect(new Set(tables().map(({ phase }) => phase))).toEqual(new Set(['playing']));
});

it('moves players out of a round, which nobody wins, with the delivery that each uses', async () => {
  const { ana, ben, act, idOf, pass, store, room, spectator } = await playing();
  const people = [idOf('Ben'), idOf('Ana'), 'gone'];
  await expect(act({ type: 'deal', game: 'tally', size: 5 })).rejects.toThrow('takes 2 to 4 players');
  await expect(act({ type: 'deal', game: 'tally', people: ['gone'] })).rejects.toThrow('nobody');
  const [{ match }] = (await act({ type: 'deal', game: 'tally', people, shuffle: false, start: false }))
    .matches;
  for (const player of [ana, ben]) await player.send(`${MAIN}/${match}`, 'ready');
  await pass(1, ana, ben);
  expect(ana.answers()).toContainEqual(
    expect.objectContaining({ dealt: true, seat: 1, stream: expect.any(String) }),
  );
  expect(ben.answers()).toContainEqual(
    expect.objectContaining({ type: 'view', match, phase: 'waiting', owner: null }),
  );
  expect([...ana.answers(), ...ben.answers()].filter(({ type }) => type === 'unseated')).toEqual([]);
  expect(await store.rounds.list({ limit: 9, all: true })).toMatchObject([{ result: null }]);
  expect(room.overview().matches.find((one) => one.match === 'main').players).toEqual([]);

  await act({ type: 'start', match: { game: 'tally', match } });
  await pass(3.1, ana, ben);
  await ana.send(`${MAIN}/${match}`, 'score', { points: 10 });
  await pass(0.3);
  const after = spectator.json(`${PLAYERS}/${match}`).at(-1);
  expect([after.phase, after.owner, after.dealt]).toEqual(['finished', 0, undefined]);
});

it('pauses with seats, clock and replay whole, through a crash, and resumes with a countdown', async () => {
  const before = await playing();
  await before.ana.send(MAIN, 'input', { move: 1 });
  await before.pass(0.2);
  await before.act({ type: 'pause' });
  await before.pass(0.2);
  const { tick, state } = before.latest();
  expect(await before.ben.send(MAIN, 'score', { points: 10 })).toMatchObject({ code: 'paused' });
  before.clock.advance(70_000);
  await before.pass(0.2);
  expect(before.latest()).toMatchObject({
    phase: 'playing',
    paused: true,
    tick,
    players: [{ heldFor: 57 }, { heldFor: 57 }],
  });

  const { program, pass, act, spectator, store } = await startTestRoom({ store: before.store });
  const latest = () => spectator.json(PLAYERS).at(-1);
  const ana = await program(before.ana.key);
  await pass(1, ana);
  expect(latest()).toMatchObject({ phase: 'playing', paused: true, tick, state });
  await act({ type: 'resume' });
  await pass(0.5, ana);
  expect(latest()).toMatchObject({ phase: 'countdown', countdown: 3, resuming: true, tick });
  await pass(3, ana);
  expect(latest()).toMatchObject({ phase: 'playing', state });
  expect(latest()).not.toHaveProperty('paused');

  await ana.send(MAIN, 'score', { points: 10 });
  await pass(0.3);
  const replay = new Recording(gunzipSync(await store.rounds.replay(latest().result.id)));
  expect(replay.header).toMatchObject({ seconds: 1, result: { winner: 0 } });
});

it('holds a countdown in a pause, and ends a match with word to its players', async () => {
  const { ana, ben, act, pass, latest, store } = await playing();
  await expect(act({ type: 'start', match: { game: 'tally', match: 'main' } })).rejects.toMatchObject({
    code: 'match_started',
  });
  await expect(act({ type: 'end', match: { game: 'tally', match: 'ZZZZ' } })).rejects.toMatchObject({
    code: 'no_such_match',
  });
  await act({ type: 'end' });
  await pass(0.1, ben);
  expect(ben.answers()).toContainEqual({ type: 'unseated', game: 'tally', match: 'main', reason: 'ended' });
  expect(await store.rounds.list({ limit: 9, all: true })).toMatchObject([{ result: null, replay: true }]);

  await ana.send(MAIN, 'join', { name: 'Ana' });
  await act({ type: 'start', match: { game: 'tally', match: 'main' } });
  await act({ type: 'pause' });
  await pass(4, ana);
  expect(latest()).toMatchObject({ phase: 'countdown', paused: true, players: [{}, { bot: true }] });
  await ana.send(MAIN, 'leave');
  await pass(0.1);
  expect(latest()).not.toHaveProperty('paused');
});

it('takes a game off offer for newcomers and the queue, until it is put back', async () => {
  const { ana, program, act, pass, store, spectator } = await playing();
  const eva = await program();
  await eva.send(LOBBY, 'queue', { name: 'Eva', game: 'tally' });
  await act({ type: 'offer', games: [] });
  await pass(0.2);
  await eva.catchUp();
  expect(eva.answers()).toMatchObject([{ type: 'offer', games: [] }, { code: 'game_off' }]);
  expect(await ana.send(MAIN, 'join', { name: 'Ana' })).toMatchObject({ type: 'joined' });
  await ana.send(MAIN, 'score', { points: 10 });
  await pass(0.3);
  expect(spectator.json('clients/lobby/matches').at(-1)).toMatchObject([{ phase: 'finished', open: false }]);

  const next = await startTestRoom({ store });
  const leo = await next.program();
  const wish = { name: 'Leo', game: 'tally' };
  expect(await leo.send(LOBBY, 'hello', wish)).toMatchObject({ games: [] });
  expect(await leo.send(MAIN, 'join', wish)).toMatchObject({ code: 'game_off' });
  for (const type of ['create', 'queue', 'next_table'])
    expect(await leo.send(LOBBY, type, wish)).toMatchObject({ code: 'game_off' });
  await next.act({ type: 'offer', games: ['tally'] });
  expect(await leo.send(LOBBY, 'create', wish)).toMatchObject({ type: 'joined' });
});
