// Recovery, replays and results, on the real store. A crash here is a room that is simply abandoned.

import { readdir } from 'node:fs/promises';
import { join } from 'node:path';
import { describe, expect, it, vi } from 'vitest';
import { StreamDecoder } from '#common/sync/stream.ts';
import { replayOf } from '#room/store/testing/replay-of.ts';
import { loadCheckpoints } from '#room/store/testing/test-store.ts';
import { LOBBY, MAIN, secret, startTestRoom } from '../support/test-room.ts';

const PLAYERS = 'clients/tally/players';

/** Ana and Ben at the main table with a bot, one second into play. Ana is a page, and Ben a program. */
async function playing(parts = {}) {
  const test = await startTestRoom(parts);
  const [ana, ben] = [await test.program(), await test.program()];
  const lasting = secret();
  const { stream } = await ana.send(MAIN, 'join', { name: 'Ana', stream: true, secret: lasting });
  await ana.client.subscribeAsync(stream);
  await ben.send(MAIN, 'join', { name: 'Ben', feed: true });
  for (const type of ['add_bot', 'start']) await ana.send(MAIN, type);
  await test.pass(4.01, ana, ben);

  async function restart() {
    const next = await startTestRoom({ ...parts, store: test.store });
    const latest = () => next.spectator.json(PLAYERS).at(-1);
    return { ...next, latest, ana: await next.program(ana.key), ben: await next.program(ben.key) };
  }
  async function win(player = ana) {
    await player.send(MAIN, 'score', { points: 10 });
    await test.pass(0.3, ana, ben);
  }
  async function again() {
    await ana.send(MAIN, 'start');
    await test.pass(3.1, ana, ben);
  }
  const latest = () => test.spectator.json(PLAYERS).at(-1);
  return { ...test, ana, ben, stream, lasting, restart, win, again, latest };
}

describe('after a crash', () => {
  it('a round is back with its seats and score, and counts down once its people are', async () => {
    const before = await playing();
    await before.ben.send(MAIN, 'score', { points: 4 });
    await before.pass(1.5, before.ana, before.ben);
    const { ana, ben, pass, latest, program } = await before.restart();
    await pass(2, ana);
    expect(latest()).toMatchObject({
      phase: 'countdown',
      countdown: null,
      resuming: true,
      players: [{ name: 'Ana', connected: true }, { name: 'Ben', connected: false }, { bot: true }],
      state: { players: [{}, { score: 4 }, {}] },
    });
    const { tick } = latest();
    expect(before.latest().tick - tick).toBeLessThanOrEqual(30);
    expect((await (await program()).send(LOBBY, 'hello', { name: 'ben' })).code).toBe('name_taken');
    expect((await ana.send(MAIN, 'score', { points: 1 })).code).toBe('not_playing');

    await pass(2.9, ana, ben);
    expect(latest()).toMatchObject({ countdown: 1, tick });
    await pass(1.2, ana, ben);
    expect(latest()).toMatchObject({ phase: 'playing', resuming: false, tick: tick + 30 });
    expect(ben.answers().at(-1)).toMatchObject({ type: 'view', phase: 'playing' });
  });

  it('play resumes after 10 s without someone, whose 60 s only now begin to run', async () => {
    const { ana, pass, latest } = await (await playing()).restart();
    await pass(12.8, ana);
    expect(latest().phase).toBe('countdown');
    await pass(45, ana);
    expect(latest()).toMatchObject({ phase: 'playing', players: [{}, { name: 'Ben' }, {}] });
    await pass(3, ana);
    expect(latest().players).toHaveLength(2);
  });

  it('a waiting match is back with its code, options and chat, and one that was left is not', async () => {
    const { program, pass, store, spectator } = await startTestRoom();
    const [ana, ben] = [await program(), await program()];
    const { match } = await ana.send(LOBBY, 'create', { name: 'Ana', game: 'tally', map: 'narrow', goal: 3 });
    await ana.send(`${MAIN}/${match}`, 'chat', { text: 'Back soon' });
    await ben.send(MAIN, 'join', { name: 'Ben' });
    await pass(0.1);
    await ben.send(MAIN, 'leave');
    await pass(0.1);
    await expect.poll(() => spectator.json(`clients/tally/chat/${match}`)).toHaveLength(1);

    const next = await startTestRoom({ store });
    const back = await next.program(ana.key);
    expect(await back.send(LOBBY, 'hello', { name: 'Ana' })).toMatchObject({
      seated: { match },
      matches: [
        { match: 'main', players: 0 },
        { match, map: 'narrow', phase: 'waiting', players: 1 },
      ],
    });
    expect((await back.send(`${MAIN}/${match}`, 'chat_history')).lines).toMatchObject([
      { text: 'Back soon' },
    ]);
  });

  it('the replay is one, with each tick once', async () => {
    const before = await playing();
    await before.ben.send(MAIN, 'input', { move: 1 });
    await before.pass(2.5, before.ana, before.ben);
    // As if frames had reached the disk ahead of their checkpoint.
    await before.store.data.write([
      { sql: 'INSERT INTO replay_chunks SELECT round, 100, 130, frames, crc FROM replay_chunks LIMIT 1' },
    ]);
    const { ana, ben, pass, latest, store } = await before.restart();
    await pass(5, ana, ben);
    await ana.send(MAIN, 'score', { points: 10 });
    await pass(0.3);
    const replay = await replayOf(store, latest().result.id);
    expect(replay.ticks).toBe(latest().tick);
    expect(replay.at(60).state.players[1].x).toBe(30);
    expect(replay.at(replay.ticks).state).toEqual(latest().state);
  });

  it('a result is still showing, and is counted once', async () => {
    const before = await playing();
    await before.win();
    const { pass, latest, store } = await before.restart();
    await pass(1);
    expect(latest().result).toEqual(before.latest().result);
    expect(await store.rounds.list({ limit: 9, all: true })).toHaveLength(1);
    expect(await store.ratings.leaders('tally', 9, 0)).toMatchObject([{ matches: 1 }, {}, {}]);
  });

  it.each([
    ["state_version = '99.1'", 'upgraded', 'a newer Sala, and was set aside'],
    ["state = replace(state, 'score', 'scorn')", 'failed', 'set aside'],
  ])(
    'a checkpoint with %s ends its match with a notice, keeps its replay, and spares the rest',
    async (damage, reason, cause) => {
      const before = await playing();
      const { match } = await (await before.program()).send(LOBBY, 'create', { name: 'Cy', game: 'tally' });
      await before.pass(0.1);
      await before.store.data.write([{ sql: `UPDATE checkpoints SET ${damage} WHERE match = 'main'` }]);

      const { ana, logged, store } = await before.restart();
      await ana.send(LOBBY, 'hello', { name: 'Ana' });
      expect(ana.answers()).toMatchObject([
        { type: 'unseated', match: 'main', reason },
        { seated: null, matches: [{ players: 0 }, { match, players: 1 }] },
      ]);
      expect(logged.join()).toContain(cause);
      expect(await store.rounds.list({ limit: 9 })).toEqual([]);
      const [round] = await store.rounds.list({ limit: 9, all: true });
      expect((await replayOf(store, round.id)).ticks).toBe(30);
    },
  );
});

it('matches that began at different moments share one write a second, which has them all', async () => {
  const { ana, ben, program, pass, store } = await playing();
  await pass(0.4, ana, ben);
  const cy = await program();
  const { match } = await cy.send(LOBBY, 'create', { name: 'Cy', game: 'tally' });
  for (const type of ['add_bot', 'start']) await cy.send(`${MAIN}/${match}`, type);
  await pass(3.5, ana, ben, cy);
  const ticks = async () =>
    (await loadCheckpoints(store.data)).map(({ state }) => JSON.parse(state).match.play.tick);
  const [first, second] = await pass(1, ana, ben, cy).then(ticks);

  const write = vi.spyOn(store.data, 'write');
  await pass(2, ana, ben, cy);
  expect(write).toHaveBeenCalledTimes(2);
  expect(await ticks()).toEqual([first + 60, second + 60]);
});

describe('a replay', () => {
  it('equals the live stream tick for tick, from wherever it is read', async () => {
    const { ana, ben, stream, pass, win, latest, store } = await playing();
    await ben.send(MAIN, 'input', { move: -0.25 });
    await pass(12, ana, ben);
    await win();
    const decoder = new StreamDecoder();
    const live = ana
      .raw(stream)
      .map((frame) => decoder.decode(frame))
      .filter(({ table }) => /playing|finished/.test(table?.phase))
      .filter(({ tick }, index) => tick === index);
    const replay = await replayOf(store, latest().result.id);
    expect(live).toHaveLength(replay.ticks + 1);
    const order = [...live.keys(), 300, 5, 129, 128, 0];
    for (const tick of order) expect(replay.at(tick)).toEqual(live[tick]);
    expect(replay.events.map(({ tick }) => tick)).toEqual([300, replay.ticks]);
  });

  it('is not served while its round runs, and is kept when the host breaks it off', async () => {
    const { act, pass, store } = await playing();
    const [id] = await store.rounds.running();
    expect(await store.rounds.replay(id)).toBe('unknown');
    await act({ type: 'end' });
    await pass(0.1);
    expect((await replayOf(store, id)).header).toMatchObject({
      result: null,
      players: [{ name: 'Ana' }, {}, {}],
    });
  });

  it('is pruned oldest first, and its result stays', async () => {
    const { win, again, store } = await playing({ replayBudget: 3500 });
    for (let round = 0; round < 4; round++) await win().then(again);
    const kept = (await store.rounds.list({ limit: 9 })).map(({ replay }) => replay);
    expect(kept).toEqual([true, kept[1], false, false]);
  });

  it('is set aside when it is damaged', async () => {
    const { win, latest, store, logged } = await playing();
    await win();
    await store.data.write([{ sql: 'UPDATE replay_chunks SET frames = zeroblob(40) WHERE first_tick = 1' }]);
    expect(await store.rounds.replay(latest().result.id)).toBe('gone');
    expect(await readdir(join(store.data.path, 'set-aside'))).toHaveLength(1);
    expect(logged.join()).toContain('is damaged');
    expect(await store.rounds.list({ limit: 9 })).toMatchObject([{ replay: false }]);
  });
});

describe('a result', () => {
  it('is not shown until it is stored', async () => {
    const { ana, clock, spectator, pass, latest } = await playing();
    await ana.send(MAIN, 'score', { points: 10 });
    // No write can finish within one turn of the clock.
    clock.advance(1000);
    await spectator.catchUp();
    expect(latest().phase).toBe('playing');
    await pass(0.2);
    expect(latest().result).toMatchObject({ winner: 0, saved: true });
  });

  it('shows as unsaved while the disk is full, and is saved, once, when there is room', async () => {
    const { ana, ben, pass, win, latest, store, logged } = await playing();
    await store.data.query('PRAGMA max_page_count = 1');
    await ben.send(MAIN, 'input', { move: 1 });
    await pass(40, ana, ben);
    await win();
    expect(store.data.trouble).toContain('full');
    expect(latest().result).toMatchObject({ winner: 0, saved: false });

    await store.data.query('PRAGMA max_page_count = 1000000');
    await pass(2, ana, ben);
    expect(latest().result.saved).toBe(true);
    expect((await replayOf(store, latest().result.id)).ticks).toBe(latest().tick);
    expect(await store.ratings.leaders('tally', 1, 0)).toMatchObject([{ name: 'Ana', matches: 1, wins: 1 }]);
    expect(logged.map((record) => JSON.parse(record).msg.slice(0, 12))).toEqual([
      'Nothing can ',
      'Saving works',
    ]);
  });

  it('rates a browser’s secret and a program’s key, never a name, and stores neither', async () => {
    const { ana, ben, lasting, program, win, again, pass, store } = await playing();
    await win();
    const stored = JSON.stringify(await store.data.query('SELECT * FROM checkpoints, ratings, rounds'));
    for (const hidden of [ana.key, ben.key, lasting]) expect(stored).not.toContain(hidden);

    // Ana comes back in a new tab under another name, and someone else takes hers.
    await ana.send(MAIN, 'join', { name: 'Impostor', secret: secret() });
    await ana.send(MAIN, 'leave');
    const tab = await program();
    await tab.send(MAIN, 'join', { name: 'Anita', secret: lasting });
    await ana.send(MAIN, 'join', { name: 'Ana' });
    await ben.send(MAIN, 'start');
    await again();
    await win(tab);
    await pass(0.1);
    const leaders = await store.ratings.leaders('tally', 9, 0);
    expect(leaders[0]).toMatchObject({ place: 1, name: 'Anita', bot: false, matches: 2, wins: 2 });
    expect(leaders[0].rating).toBeGreaterThan(1000);
    expect(
      leaders
        .slice(1)
        .map(({ name, bot, program, matches }) => [name, bot, program, matches])
        .sort(),
    ).toEqual([
      ['Ana', false, false, 1],
      ['Ben', false, true, 2],
      ['Level 2 bot', true, false, 2],
    ]);
  });
});
