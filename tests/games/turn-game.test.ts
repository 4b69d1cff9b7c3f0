// A game of turns in the real room: its clock, its secrets, what it costs while it waits, and a start without it.

import { gunzipSync } from 'node:zlib';
import { expect, it, onTestFinished, vi } from 'vitest';
import { Recording } from '#common/replay/recording.ts';
import { loadMapLibrary } from '#room/maps/library.ts';
import cards from '../../templates/cards/rules.ts';
import { startTestRoom } from '../support/test-room.ts';

const TABLE = 'clients/my-game/sala';

async function open(parts = {}) {
  const game = { ...cards, step: vi.fn(cards.step) };
  const { library: maps } = await loadMapLibrary([game], []);
  const sala = await startTestRoom({ games: [game], maps, ...parts });
  onTestFinished(async () => {
    await sala.close();
    await sala.broker.close();
  });
  return { ...sala, game };
}

async function deal() {
  const sala = await open();
  const players = [await sala.program(), await sala.program()];
  const streams = [];
  for (const [seat, player] of players.entries()) {
    const { stream } = await player.ask(TABLE, 'join', { name: `P${seat}`, feed: true, stream: true });
    await player.client.subscribeAsync(stream);
    streams.push(stream);
  }
  for (const player of players) await player.send(TABLE, 'ready');
  await sala.pass(5, ...players);
  const viewOf = (seat: number) => players[seat].answers().findLast(({ type }) => type === 'view');
  return { ...sala, players, streams, viewOf };
}

it('shows each seat its own hand and a spectator none, and takes only legal moves in turn', async () => {
  const { players, viewOf, spectator, pass } = await deal();
  const shown = ({ state }) => state.hands.map((hand) => hand.cards.filter((card) => card !== null).length);
  expect([viewOf(0), viewOf(1), spectator.json('clients/my-game/players').at(-1)].map(shown)).toEqual([
    [6, 0],
    [0, 6],
    [0, 0],
  ]);
  expect(Object.keys(viewOf(0).state).sort()).toEqual(['hands', 'top', 'turn']);

  const [mover] = viewOf(0).state.turn.seats;
  await players[1 - mover].send(TABLE, 'draw');
  await players[mover].send(TABLE, 'play', { card: viewOf(0).state.top });
  await pass(0.2, ...players);
  const refusalOf = (seat: number) => players[seat].answers().findLast(({ type }) => type === 'error')?.code;
  expect([refusalOf(1 - mover), refusalOf(mover)]).toEqual(['not_your_turn', 'illegal_move']);
});

it('is not stepped, streamed or saved while it waits, and then moves for whoever is out of time', async () => {
  const { players, streams, viewOf, pass, game, room, store } = await deal();
  const writes = vi.spyOn(room.writeQueue, 'put');
  const cost = () => [
    game.step.mock.calls.length,
    players[0].raw(streams[0]).length,
    writes.mock.calls.length,
  ];
  await pass(1, ...players);
  const [before, { turn }] = [cost(), viewOf(0).state];
  await pass(20, ...players);
  expect(before[1]).toBeGreaterThan(0);
  expect(cost()).toEqual(before);

  await pass(8, ...players);
  expect(viewOf(0).state.turn).toMatchObject({ since: turn.endsAt, endsAt: turn.endsAt + 300 });
  await players[0].send(TABLE, 'leave');
  await pass(1, players[1]);
  const { result, tick } = viewOf(1);
  expect(result).toMatchObject({ winner: 1, ending: 'forfeit' });
  const replay = new Recording(gunzipSync(await store.rounds.replay(result.id)));
  expect(replay.ticks).toBe(tick);
  expect(replay.at(150).state).toEqual(replay.at(5).state);
  expect(replay.at(turn.endsAt).state.turn.since).toBe(turn.endsAt);
});

it('tells someone who begins to watch what the time is', async () => {
  const { players, pass, spectator } = await deal();
  await pass(10, ...players);
  const tickOf = () => spectator.json('clients/my-game/players').at(-1).tick;
  const stale = tickOf();
  await spectator.send(TABLE, 'watch');
  await pass(0.2, ...players);
  expect([stale < 20, tickOf() > 110]).toEqual([true, true]);
});

it('keeps its match through a start without it, and goes on with one whole replay', async () => {
  const { players, viewOf, store, close } = await deal();
  const { hands } = viewOf(0).state;
  await close();
  const without = await startTestRoom({ store });
  await without.pass(70);
  expect(without.logged.join()).toContain('my-game/main is kept');
  await without.close();
  await without.broker.close();

  const back = await open({ store });
  const returned = await Promise.all(players.map(({ key }) => back.program(key)));
  for (const [seat, player] of returned.entries())
    expect(await player.ask(TABLE, 'join', { name: `P${seat}`, feed: true })).toMatchObject({
      type: 'joined',
      seat,
    });
  await back.pass(15, ...returned);
  const latest = () => returned[0].answers().findLast(({ type }) => type === 'view');
  expect(latest()).toMatchObject({ phase: 'playing', state: { hands } });
  await returned[1].send(TABLE, 'leave');
  await back.pass(1, returned[0]);
  const replay = new Recording(gunzipSync(await store.rounds.replay(latest().result.id)));
  expect(replay.ticks).toBe(latest().tick);
});
