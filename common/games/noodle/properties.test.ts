// What holds on every course and in every tick, with bots whose keys are now and then pressed at random.

import { expect, test } from 'vitest';
import { below, between, chance, createRandom } from '#common/game/random.ts';
import { simulate } from '#common/netcode/testing/simulation.ts';
import { StreamDecoder, StreamEncoder } from '#common/sync/stream.ts';
import { noodle } from './game.ts';
import { generateCourse } from './generator.ts';
import { bot, type Driver, race, seeds } from './testing/race.ts';
import { ITEM_SIZE, LEAD_LIMIT, NINJA, PLATFORM, SAMURAI_REACH, STREET_Y, SUMASHU } from './tuning.ts';
import type { NoodleInput } from './view.ts';

const SEEDS = [...Array(process.env.LONG_TESTS ? 100 : 6).keys()];

const clumsy: Driver = (seed) => {
  const [random, play] = [createRandom(seed), bot(2)(seed)];
  let slip: NoodleInput | undefined;
  return (round, seat) => {
    if (chance(random, slip ? 0.15 : 0.015)) {
      const keys = { move: between(random, -1, 1), jump: chance(random, 0.5), attack: chance(random, 0.5) };
      slip = slip ? undefined : keys;
    }
    return slip ?? play(round, seat);
  };
};

function overlaps(platform, left: number, top: number, width: number, height: number): boolean {
  const across = left < platform.x + PLATFORM.width && left + width > platform.x;
  return across && top < platform.y + PLATFORM.height && top + height > platform.y;
}

test('courses differ, keep their order, and hold nothing inside a platform', async ({ annotate }) => {
  const courses = seeds(100).map(generateCourse);
  expect(new Set(courses.map((course) => JSON.stringify(course))).size).toBe(courses.length);
  // The samurai takes one pickup as late as he can, and a ninja takes the next as early as can be.
  const closest = LEAD_LIMIT + (NINJA.width + ITEM_SIZE) / 2 - SAMURAI_REACH + 5 * (SUMASHU.warning + 6);
  for (const { platforms, pickups, bowl, finish } of courses) {
    expect(platforms).toEqual(platforms.toSorted((a, b) => a.x - b.x));
    expect(platforms.at(-1).x + PLATFORM.width).toBeLessThan(finish);
    expect(pickups.filter(({ x }, at) => x - pickups[at - 1]?.x <= closest)).toEqual([]);
    const buried = [bowl, ...pickups].filter(({ x, y }) =>
      platforms.some((one) => overlaps(one, x - ITEM_SIZE / 2, y - ITEM_SIZE / 2, ITEM_SIZE, ITEM_SIZE)),
    );
    expect(buried).toEqual([]);
  }
  const mean = (name: string) => courses.flatMap((course) => course[name]).length / courses.length;
  await annotate(`${mean('platforms')} platforms and ${mean('pickups')} pickups a course`);
});

test.for(SEEDS)(
  'seed %i: nobody is ever inside a platform, and one bowl passes from hand to hand',
  (seed) => {
    const carriers: (number | null)[] = [null];
    const inside = [];
    const watched: Driver = (own) => {
      const play = clumsy(own);
      return (round, seat) => {
        const { players, carrier, bowl } = noodle.view(round);
        for (const { x, y } of players) {
          const box = [x - NINJA.width / 2, y - NINJA.height, NINJA.width, NINJA.height] as const;
          if (y > STREET_Y || round.map.platforms.some((one) => overlaps(one, ...box))) inside.push({ x, y });
        }
        if (carrier !== carriers.at(-1)) carriers.push(carrier);
        if ((carrier === null) === (bowl === null)) throw new Error('there is not exactly one bowl');
        return play(round, seat);
      };
    };
    const { events, round } = race(seed, [watched, clumsy]);
    if (round.state.carrier !== carriers.at(-1)) carriers.push(round.state.carrier);

    expect(inside).toEqual([]);
    const told = events.flatMap((event) => {
      if (event.type === 'took') return [event.seat];
      return event.type === 'hit' && event.stole ? [event.by] : [];
    });
    expect(carriers).toEqual([null, ...told]);
  },
);

test.for(SEEDS)('seed %i: a round that goes through JSON now and then ends the same', (seed) => {
  const random = createRandom(seed);
  const copying: Driver = (own) => {
    const play = clumsy(own);
    return (round, seat) => {
      if (below(random, 100) === 0) Object.assign(round, JSON.parse(JSON.stringify(round)));
      return play(round, seat);
    };
  };
  expect(race(seed, [copying, clumsy])).toEqual(race(seed, [clumsy, clumsy]));
});

test('the stream decodes to the view, tick for tick', async ({ annotate }) => {
  const { match } = simulate({ game: noodle, players: 2 });
  const encoder = new StreamEncoder(noodle.fields, 1, match.snapshot);
  const decoder = new StreamDecoder();
  const first = decoder.decode(encoder.keyframe());
  const players = [bot(2)(1), bot(2)(2)];
  const deal = { map: first.map, settings: {} };
  const round = { ...deal, state: noodle.setup({ ...deal, seats: [0, 1], seed: 1 }) };
  let bytes = 0;
  while (!round.state.ending) {
    const events = [];
    const inputs = players.map((play, seat) => ({ seat, input: play(round, seat), lag: 0 }));
    noodle.step(round, inputs, (event) => events.push(event));
    const state = noodle.view(round);
    const frame = encoder.encode({ ...match.snapshot, tick: round.state.tick, state, events });
    const decoded = decoder.decode(frame);
    bytes += frame.length;
    expect([decoded.state, decoded.events]).toEqual([state, events]);
  }
  expect(round.state.ending).toBe('finish');
  await annotate(`${(bytes / round.state.tick).toFixed(1)} bytes a frame`);
});
