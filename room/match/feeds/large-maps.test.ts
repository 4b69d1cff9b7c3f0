// The feeds of a match on a map as full as an earlier Sala accepted.

import { describe, expect, it } from 'vitest';
import { raycast } from '#common/games/raycast/game.ts';
import { Arena } from '#common/games/raycast/testing/arena.ts';
import { BotMatch, shippedMaps } from '#common/games/raycast/testing/bot-match.ts';
import { filledWith } from '#common/games/raycast/testing/large-maps.ts';
import { FEED_BYTES_A_SECOND } from '#common/protocol/limits.ts';
import { matchView } from '#common/sync/snapshot.ts';
import { StreamDecoder } from '#common/sync/stream.ts';
import { DelayLine } from './delay-line.ts';
import { KEYFRAME_BYTES_A_SECOND } from './keyframe-turns.ts';
import { LiveFeed } from './live-feed.ts';
import { PublicFeed } from './public-feed.ts';

const ADDRESS = { game: 'raycast', match: 'main' };
const PLAYERS = 'clients/raycast/players';
const NEW_PLAYER = 'clients/raycast/new_player';
const STREAM = 'w/raycast/main';
const citadel = shippedMaps().find(({ name }) => name === 'The Citadel');

const bytesOf = (messages: Uint8Array[]): number => messages.reduce((sum, { length }) => sum + length, 0);
const parsed = (messages: Uint8Array[]) => messages.map((message) => JSON.parse(`${message}`));

/** Both feeds of a table of 16 bots, with listeners on these topics. `sent` is by topic or player. */
function tableOn(map, phase: string, listening: string[] = [], clock = { now: 0 }) {
  const messages = new Map<string, Uint8Array[]>();
  const sent = (to: string): Uint8Array[] => messages.get(to) ?? [];
  const deliver = (to: string, message: Uint8Array) => messages.set(to, [...sent(to), message]);
  const bus = { publish: deliver, mayHaveListeners: (topic: string) => listening.includes(topic) };
  const services = { bus, clock, tell: deliver };
  const match = new BotMatch(map, Array(16).fill(3), 1, { lives: 'unlimited', sight: 'all' });
  const table = { ...ADDRESS, phase, settings: { delay: 0 } };
  let snapshot = { table, map, round: 0, tick: 0, state: raycast.view(match.round), events: [], acks: [] };
  const feeds = {
    public: new PublicFeed(services, raycast, ADDRESS, snapshot),
    live: new LiveFeed(services, raycast, ADDRESS, { snapshot }),
  };

  function change(changes: object, inTable: object = {}): void {
    snapshot = { ...snapshot, ...changes, table: { ...snapshot.table, ...inTable } };
  }

  function run(ticks: number, each: (tick: number) => void = () => undefined): void {
    for (let tick = 0; tick < ticks; tick++) {
      clock.now += 1000 / 30;
      each(tick);
      if (snapshot.table.phase === 'playing') {
        match.think();
        match.step();
        snapshot = { ...snapshot, tick: snapshot.tick + 1, state: raycast.view(match.round) };
      }
      feeds.live.tick(snapshot, feeds.public.latest, clock.now);
      feeds.public.tick(snapshot, clock.now);
    }
  }
  return { ...feeds, sent, change, run, latest: () => snapshot };
}

describe('JSON views', () => {
  it('come ten times a second on the largest shipped map', () => {
    const table = tableOn(citadel, 'playing', [PLAYERS]);
    table.live.add('ana', 0, { feed: true });
    table.run(20 * 30);
    expect(table.sent(PLAYERS)).toHaveLength(200);
    expect(table.sent('ana')).toHaveLength(201);
  });

  it('keep to the budget on a full map, and still tell each phase and the result', () => {
    const table = tableOn(filledWith('4'), 'playing', [PLAYERS]);
    table.live.add('ana', 0, { feed: true });
    table.run(8 * 30);
    for (const to of [PLAYERS, 'ana']) {
      expect(table.sent(to).length).toBeGreaterThan(1);
      expect(bytesOf(table.sent(to).slice(0, -1))).toBeLessThan(8 * FEED_BYTES_A_SECOND);
    }

    table.change({}, { phase: 'finished', result: { winner: 3 } });
    table.run(1);
    expect(`${table.sent(PLAYERS).at(-1)}` === JSON.stringify(matchView(table.latest()))).toBe(true);
    table.change({}, { phase: 'countdown' });
    table.run(3 * 30);
    table.change({}, { phase: 'playing' });
    table.run(1);
    for (const to of [PLAYERS, 'ana']) {
      expect(parsed(table.sent(to).slice(-3))).toMatchObject([
        { phase: 'finished', result: { winner: 3 } },
        { phase: 'countdown' },
        { phase: 'playing' },
      ]);
    }
  });

  it('are not hurried by a countdown that is started and stopped in every tick', () => {
    const table = tableOn(filledWith('a'), 'waiting', [PLAYERS]);
    table.run(5 * 30, (tick) => table.change({}, { phase: tick % 2 ? 'waiting' : 'countdown' }));
    expect(table.sent(PLAYERS)).toHaveLength(3);
  });

  it('write an unchanged list once for all the tables on its map', () => {
    const map = filledWith('a');
    const tables = [1, 2, 3].map(() => tableOn(map, 'waiting', [PLAYERS]));
    let written = 0;
    const toJSON = () => ({ written: ++written });
    Object.assign(tables[0].latest().state.items[0], { toJSON });
    for (const table of tables) table.run(30);
    expect(tables.map((table) => table.sent(PLAYERS).length)).toEqual([1, 1, 1]);
    expect(written).toBe(1);
  });
});

describe('new_player', () => {
  it('tells of a whole table of newcomers at once on a shipped map', () => {
    const table = tableOn(citadel, 'waiting', [NEW_PLAYER]);
    for (let seat = 0; seat < 16; seat++) table.public.announce({ seat, name: 'Bot' });
    table.run(1);
    expect(table.sent(NEW_PLAYER)).toHaveLength(16);
  });

  it('keeps to the budget on a full map, and ends with whoever has the seat', () => {
    const table = tableOn(filledWith('a'), 'waiting', [NEW_PLAYER]);
    table.run(60, (tick) => table.public.announce({ seat: 1, name: `Guest ${tick}` }));
    table.run(20 * 30);
    expect(parsed(table.sent(NEW_PLAYER)).map(({ name }) => name)).toEqual(['Guest 0', 'Guest 59']);
  });
});

describe('keyframes', () => {
  it('go at once to a crowd on a shipped map', () => {
    const table = tableOn(citadel, 'waiting');
    for (let ask = 0; ask < 1000; ask++) table.public.sendKeyframe('ana');
    expect(table.sent('ana')).toHaveLength(1000);
  });

  it("share one budget on a full map, in which a crowd at one table does not use up another's turn", () => {
    const [map, clock] = [filledWith('a'), { now: 0 }];
    const [crowded, quiet] = [1, 2].map(() => tableOn(map, 'waiting', [], clock));
    quiet.live.add('ana', 0, { stream: true });
    const crowd = Array.from({ length: 50 }, (_, index) => `watcher ${index}`);
    crowded.run(30, (tick) => {
      for (const watcher of crowd) crowded.public.sendKeyframe(watcher);
      if (tick === 5) quiet.live.sendKeyframe('ana');
      quiet.live.tick(quiet.latest(), quiet.latest(), clock.now);
    });
    const all = [...crowd.flatMap(crowded.sent), ...quiet.sent('ana')];
    expect(bytesOf(all.slice(2))).toBeLessThan(2 * KEYFRAME_BYTES_A_SECOND);
    expect(quiet.sent('ana')).toHaveLength(1);
    expect(new StreamDecoder().decode(quiet.sent('ana')[0]).state.items).toHaveLength(256 * 256 - 16);
  });

  it('are not drawn out by changing between full maps, and the stream ends on the last', () => {
    const maps = [filledWith('a'), filledWith('f')];
    const states = maps.map((map) => raycast.view(new BotMatch(map, [], 1).round));
    const table = tableOn(citadel, 'waiting', [STREAM]);
    table.run(60, (tick) => table.change({ map: maps[tick % 2], state: states[tick % 2], round: tick + 1 }));
    table.run(30);
    expect(bytesOf(table.sent(STREAM).slice(4))).toBeLessThan(2 * 3 * KEYFRAME_BYTES_A_SECOND);
    const decoder = new StreamDecoder();
    const last = table
      .sent(STREAM)
      .map((frame) => decoder.decode(frame))
      .at(-1);
    expect(last).toMatchObject({ round: 60, map: maps[1] });
  });
});

it('a delay holds no long list, and gives back what it was given', () => {
  const arena = new Arena([`@${'4'.repeat(199)}`, ...Array(4).fill('a'.repeat(200))], [{ angle: 0 }]);
  const snapshotAt = (tick: number) => ({ round: 0, tick, state: arena.view });
  const line = new DelayLine(raycast.fields.view, snapshotAt(0));
  const given = Array.from({ length: 40 }, (_, tick) => {
    arena.run(1, { forward: 1 });
    const snapshot = snapshotAt(tick + 1);
    line.hold(snapshot, 0, 1000);
    return snapshot;
  });
  expect(line.release(500)).toEqual([]);
  const released = line.release(1000);
  expect(released).toEqual(given);
  expect(released.at(-1).state.items).not.toBe(given.at(-1).state.items);
  expect(released.at(-1).state.items.at(-1)).toBe(given.at(-1).state.items.at(-1));
});
