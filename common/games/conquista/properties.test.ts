import fc from 'fast-check';
import { expect, test } from 'vitest';
import { createRandom, shuffled } from '#common/game/random.ts';
import type { Table } from '#common/protocol/view.ts';
import type { Snapshot } from '#common/sync/snapshot.ts';
import { StreamDecoder, StreamEncoder } from '#common/sync/stream.ts';
import { commands } from './commands.ts';
import { conquista } from './game.ts';
import type { ConquistaCommand } from './orders.ts';
import { type ConquistaRound, type ConquistaState, PARTS_PER_TROOP } from './state.ts';
import { symmetric } from './symmetric.ts';
import { Board } from './testing/board.ts';
import { play, startRound } from './testing/play.ts';
import { LEVELS, TICK_RATE } from './tuning.ts';
import type { ConquistaEvent } from './view.ts';

const LONG = Boolean(process.env.LONG_TESTS);
const runs = { seed: 1, numRuns: LONG ? 1000 : 50 };
const seeds = fc.integer({ min: 0, max: 2 ** 32 - 1 });

/** Six cities close together, so that random orders are often legal and columns often meet. */
const CROWDED = {
  name: 'Crowded',
  width: 200,
  height: 100,
  cities: [0, 1, 2, 3, 4, 5].map((id) => {
    return { x: (id % 3) * 100, y: id < 3 ? 0 : 100, level: 1 + (id % 5), population: 18, start: true };
  }),
};

const cityIds = fc.integer({ min: 0, max: 6 });
const sends = fc.record({
  type: fc.constant('send'),
  from: cityIds,
  to: cityIds,
  mode: fc.constantFrom(1, 2, 3),
});
const orders: fc.Arbitrary<ConquistaCommand> = fc.oneof(
  sends,
  sends,
  fc.record({ type: fc.constant('upgrade'), city: cityIds }),
);
/** Each order is tried by every seat, and followed by some ticks. */
const scripts = fc.array(fc.record({ order: orders, wait: fc.constantFrom(0, 0, 1, 15, 30) }), {
  minLength: 30,
  maxLength: 60,
});
const SEATS = [0, 2, 3, 7];

function ignore(): void {}

function parts({ cities, moves }: ConquistaState): number {
  const marching = moves.reduce((sum, move) => sum + move.troops * PARTS_PER_TROOP, 0);
  return cities.reduce((sum, city) => sum + city.parts, marching);
}

/** What a tick should add and take away, worked out apart from the rules' own code. */
function expectedChange({ tick, cities, moves }: ConquistaState): number {
  let change = 0;
  for (const city of cities) {
    const { production = 0, capacity = 0 } = LEVELS[city.level - 1] ?? {};
    const room = city.owner === null ? 0 : Math.max(0, capacity * PARTS_PER_TROOP - city.parts);
    const made = Math.min(room, (production * PARTS_PER_TROOP) / TICK_RATE);
    const force = (seat: number | null): number =>
      moves
        .filter((move) => move.to === city.id && move.arrives === tick + 1 && move.owner === seat)
        .reduce((sum, move) => sum + move.troops * PARTS_PER_TROOP, 0);
    const [first = 0, second = 0, ...others] = SEATS.filter((seat) => seat !== city.owner)
      .map(force)
      .sort((a, b) => b - a);
    const defence = city.parts + made + force(city.owner);
    const lead = first - second;
    const whole = defence - (defence % PARTS_PER_TROOP);
    const fallenInField = 2 * second + others.reduce((sum, other) => sum + other, 0);
    const fallenAtWalls = lead > 0 && lead >= whole ? defence + whole : 2 * lead;
    change += made - fallenInField - fallenAtWalls;
  }
  return change;
}

test('troops are conserved apart from production, upgrades and combat', () => {
  const seen = new Set<string>();
  fc.assert(
    fc.property(seeds, scripts, (seed, script) => {
      const round = startRound(CROWDED, SEATS, seed);
      let expected = parts(round.state);
      const emit = (event: ConquistaEvent): void => {
        seen.add(event.type);
        if (event.type === 'upgraded') expected -= (LEVELS[event.level - 1]?.cost ?? 0) * PARTS_PER_TROOP;
      };
      for (const { order, wait } of script) {
        for (const seat of SEATS) commands.apply(round, seat, order, emit);
        for (let tick = 0; tick < wait; tick++) {
          expected += expectedChange(round.state);
          conquista.step(round, [], emit);
        }
        expect(parts(round.state)).toBe(expected);
        expect(round.state.cities.every((city) => Number.isInteger(city.parts) && city.parts >= 0)).toBe(
          true,
        );
      }
    }),
    runs,
  );
  expect([...seen].sort()).toEqual(['captured', 'eliminated', 'reinforced', 'repelled', 'sent', 'upgraded']);
});

test('one seed and one command list give one state, even through JSON', () => {
  fc.assert(
    fc.property(seeds, scripts, (seed, script) => {
      const replay = (between: (round: ConquistaRound) => ConquistaRound): ConquistaState => {
        let round = startRound(CROWDED, SEATS, seed);
        for (const { order, wait } of script) {
          for (const seat of SEATS) commands.apply(round, seat, order, ignore);
          for (let tick = 0; tick < wait; tick++) conquista.step(round, [], ignore);
          round = between(round);
        }
        return round.state;
      };
      expect(replay((round) => JSON.parse(JSON.stringify(round)))).toStrictEqual(replay((round) => round));
    }),
    runs,
  );
});

test('a refused command changes nothing and tells nobody', () => {
  fc.assert(
    fc.property(seeds, scripts, (seed, script) => {
      const round = startRound(CROWDED, SEATS, seed);
      for (const { order, wait } of script) {
        for (const seat of SEATS) {
          const before = JSON.stringify(round.state);
          const events: ConquistaEvent[] = [];
          const refusal = commands.apply(round, seat, order, (event) => events.push(event));
          expect([JSON.stringify(round.state) === before, events.length]).toEqual(
            refusal ? [true, 0] : [false, 1],
          );
        }
        for (let tick = 0; tick < wait; tick++) conquista.step(round, [], ignore);
      }
    }),
    runs,
  );
});

test('arrivals in one tick do not depend on the order of the messages', () => {
  const forces = fc.array(fc.record({ owner: fc.nat(3), population: fc.integer({ min: 1, max: 8 }) }), {
    minLength: 2,
  });
  fc.assert(
    fc.property(fc.option(fc.nat(3)), fc.nat(8), forces, seeds, (owner, population, sources, seed) => {
      const settle = (order: readonly [number, { owner: number }][]): unknown => {
        const board = new Board([{ owner, population }, ...sources.map((source) => ({ ...source, x: 100 }))]);
        for (const [index, source] of order) board.send(source.owner, index + 1, 0);
        return [board.run(30).round.state, board.events.slice(sources.length)];
      };
      expect(settle(shuffled(createRandom(seed), [...sources.entries()]))).toEqual(
        settle([...sources.entries()]),
      );
    }),
    { ...runs, numRuns: runs.numRuns * 4 },
  );
});

const TABLE: Table = {
  match: 'main',
  game: 'conquista',
  title: '',
  phase: 'playing',
  countdown: null,
  map: 'symmetric',
  seats: 8,
  start: 'ready',
  settings: {},
  owner: null,
  players: [],
  result: null,
};

test('decoding the stream of a bot game gives the views and events that were encoded', () => {
  fc.assert(
    fc.property(seeds, fc.integer({ min: 1, max: 7 }), (seed, rivals) => {
      const map = symmetric.generate(seed, rivals + 1);
      const decoder = new StreamDecoder();
      let encoder: StreamEncoder | undefined;
      play(map, [3, ...Array<2>(rivals).fill(2)], seed, (round, events) => {
        const state = conquista.view(round);
        const snapshot: Snapshot = {
          table: TABLE,
          map,
          round: 0,
          tick: round.state.tick,
          state,
          events,
          acks: [],
        };
        const frame = encoder?.encode(snapshot);
        encoder ??= new StreamEncoder(conquista.fields, 0, snapshot);
        expect(decoder.decode(frame ?? encoder.keyframe())).toEqual(snapshot);
      });
    }),
    { seed: 1, numRuns: LONG ? 30 : 1 },
  );
});
