import fc from 'fast-check';
import { expect, test } from 'vitest';
import type { Snapshot } from '#common/sync/snapshot.ts';
import { StreamDecoder, StreamEncoder } from '#common/sync/stream.ts';
import { raycast } from './game.ts';
import { movement } from './movement.ts';
import { brawl, type Tick } from './testing/brawl.ts';
import { type Box, barriers, cellsOf, firstContact, overlap, shrunk } from './testing/oracle.ts';
import { BODY_RADIUS, DOOR_PASSABLE, FURNITURE_INSET, POSITION_STEPS } from './tuning.ts';
import type { Point } from './walk.ts';

const TICKS = 450;

function forEachSeed(holds: (seed: number) => void, numRuns = 12): void {
  fc.assert(fc.property(fc.nat(), holds), {
    seed: 1,
    numRuns: numRuns * (process.env.LONG_TESTS ? 25 : 1),
    endOnFailure: true,
  });
}

function forEachTick(holds: (tick: Tick) => void): void {
  forEachSeed((seed) => {
    for (const tick of brawl(seed, TICKS)) holds(tick);
  });
}

test('nobody ever stands in a wall, furniture or a closed door', () => {
  forEachTick(({ round: { map }, after: { players, doors } }) => {
    const shut = doors.filter(({ open }) => open < DOOR_PASSABLE);
    const solid = [
      ...cellsOf(map, 'XBW'),
      ...cellsOf(map, 'tou').map((box) => shrunk(box, FURNITURE_INSET)),
      ...shut.map(({ row, column }): Box => [column, row, column + 1, row + 1]),
    ];
    const stuck = players.filter(({ status, x, y }) => {
      const body: Box = [x - BODY_RADIUS, y - BODY_RADIUS, x + BODY_RADIUS, y + BODY_RADIUS];
      return status === 'alive' && solid.some((box) => overlap(box, body));
    });
    expect(stuck).toEqual([]);
  });
});

test('no shot, rocket or splash passes a wall or a door', () => {
  const checked = { shots: 0, hits: 0, splashes: 0, flights: 0 };
  forEachTick(({ round, before, after, events }) => {
    const boxes = barriers(round.map, before.doors).map((box) => shrunk(box, 1 / POSITION_STEPS));
    const player = (seat: number) => after.players.find((one) => one.seat === seat);
    function expectClear(what: keyof typeof checked, from: Point, to: Point): void {
      const length = Math.hypot(to.x - from.x, to.y - from.y);
      if (length === 0) return;
      checked[what]++;
      // A shot that grazes a leaf ends on it, so only the last rounding step may touch.
      expect(firstContact(boxes, from, to) * length, what).toBeGreaterThan(length - 1 / POSITION_STEPS);
    }

    for (const event of events) {
      if (event.type === 'fired') expectClear('shots', player(event.seat), event);
      if (event.type !== 'hurt') continue;
      const shot = events.find(
        ({ type, seat, struck }) => type === 'fired' && seat === event.by && struck === 'player',
      );
      const blast = events.find(({ type, x, y }) => type === 'exploded' && x === event.x && y === event.y);
      if (blast) expectClear('splashes', blast, player(event.seat));
      else if (event.by % 2 === 0) expectClear('hits', shot, player(event.seat));
    }
    for (const rocket of after.rockets) {
      expectClear(
        'flights',
        before.rockets.find(({ id }) => id === rocket.id) ?? player(rocket.seat),
        rocket,
      );
    }
  });
  expect(Math.min(...Object.values(checked))).toBeGreaterThan(20);
});

test('health and bullets stay in range, and only the living have health', () => {
  forEachTick(({ after }) => {
    const inRange = (value: number): boolean => Number.isInteger(value) && value >= 0 && value <= 100;
    const wrong = after.players.filter(
      ({ health, bullets, status }) =>
        !inRange(health) || !inRange(bullets) || health > 0 !== (status === 'alive'),
    );
    expect(wrong).toEqual([]);
  });
});

test('within a life, a player moves and fires exactly as the page predicts', () => {
  const predictable = ({ x, y, angle, trigger, weapon, fired }) =>
    JSON.stringify([x, y, angle, trigger, weapon, fired]);
  forEachTick(({ round: { map, state }, before, after, inputs }) => {
    for (const { seat, input } of inputs) {
      const [was, is] = [before, after].map((view) => movement.avatarOf(view, seat));
      const predicted = movement.move(was, input, { map, view: before, tick: state.tick });
      if (was.spawns === is.spawns) expect(predictable(is)).toBe(predictable(predicted));
    }
  });
});

test('a state that goes through JSON at every tick plays on the same', () => {
  forEachSeed((seed) => {
    const story = (ticks: Iterable<Tick>) =>
      [...ticks].map(({ after, events }) => JSON.stringify([after, events]));
    const reloaded = brawl(seed, TICKS, (round) => JSON.parse(JSON.stringify(round)));
    expect(story(reloaded)).toEqual(story(brawl(seed, TICKS)));
  }, 3);
});

test('the stream decodes to the views and events that went in', () => {
  const table = { match: 'main', game: 'raycast', phase: 'playing' };
  forEachSeed((seed) => {
    const decoder = new StreamDecoder();
    let encoder: StreamEncoder | undefined;
    for (const { round, after: state, events } of brawl(seed, TICKS)) {
      const snapshot: Snapshot = {
        table,
        map: round.map,
        round: 0,
        tick: round.state.tick,
        state,
        events,
        acks: [],
      };
      const frame = encoder?.encode(snapshot);
      encoder ??= new StreamEncoder(raycast.fields, 0, snapshot);
      // A keyframe tells how things stand, and not what has just happened.
      const expected = frame ? snapshot : { ...snapshot, events: [] };
      expect(decoder.decode(frame ?? encoder.keyframe())).toEqual(expected);
    }
  }, 3);
});
