import { describe, expect, test } from 'vitest';
import { turnBetween } from './bot-geometry.ts';
import { SKILLS } from './bot-skills.ts';
import { wireAngle } from './movement.ts';
import { outcome } from './outcome.ts';
import { BotMatch, duels, EIGHT, shippedMaps } from './testing/bot-match.ts';
import { avatar } from './testing/bot-stage.ts';
import { ANGLE_STEPS, TICK_RATE } from './tuning.ts';

const LONG = Boolean(process.env.LONG_TESTS);
const MAPS = shippedMaps();
const SEEDS = [...Array(LONG ? 20 : 1).keys()];

describe.each(MAPS.slice(0, LONG ? undefined : 2))('on $name', (map) => {
  test.each(SEEDS)('eight bots fight to the last survivor, and none is ever stuck (seed %i)', (seed) => {
    const match = new BotMatch(map, EIGHT, seed, { timeLimit: 10 });
    expect(match.finish().ending).toBe('survivor');
    expect(match.stuck).toEqual([]);
  });

  test.each(SEEDS)('a bot is never stuck in front of players who stand still (seed %i)', (seed) => {
    const match = new BotMatch(map, [3, null, null, null], seed);
    match.play(120, () => outcome(match.round) !== null);
    expect(match.stuck).toEqual([]);
  });

  test('bots send only what the wire carries, and turn no faster than their level may', () => {
    const match = new BotMatch(map, EIGHT, 1);
    const faults = [];
    for (let tick = 0; tick < (LONG ? 120 : 10) * TICK_RATE; tick++) {
      match.think();
      for (const [seat, level] of EIGHT.entries()) {
        const { forward = NaN, strafe = NaN, angle = NaN } = match.inputs[seat] ?? {};
        const turn = Math.abs(turnBetween(avatar(match, seat).angle, angle));
        const fair =
          [forward, strafe].every((speed) => Number.isInteger(speed * 16) && Math.abs(speed) <= 1) &&
          angle === wireAngle(angle) &&
          turn <= SKILLS[level].turning / TICK_RATE + 1 / ANGLE_STEPS;
        if (!fair) faults.push({ tick, seat, forward, strafe, angle, turn });
      }
      match.step();
    }
    expect(faults).toEqual([]);
  });
});

test('a bot that cannot move counts as stuck', () => {
  const cells = { name: 'Cells', width: 3, height: 1, rows: ['@X@'] };
  const match = new BotMatch(cells, [3, null], 1);
  match.play(6);
  expect(match.stuck).toHaveLength(1);
});

test.each([
  [2, 1],
  [3, 2],
] as const)('level %i beats level %i in most duels', (better, worse) => {
  const played = duels(MAPS, [better, worse], LONG ? 120 : 8);
  expect(played.filter(({ won }) => won).length).toBeGreaterThanOrEqual(0.75 * played.length);
});

test.each(MAPS.slice(0, LONG ? undefined : 1))('minds survive JSON at every tick, on $name', (map) => {
  const [plain, copied] = [new BotMatch(map, EIGHT, 2), new BotMatch(map, EIGHT, 2)];
  plain.play(30);
  copied.play(30, () => {
    copied.minds = JSON.parse(JSON.stringify(copied.minds));
    return false;
  });
  expect(plain.events.some(({ type }) => type === 'killed')).toBe(true);
  expect(copied.events).toEqual(plain.events);
  expect(copied.round.state).toEqual(plain.round.state);
});
