import { describe, expect, test } from 'vitest';
import { BOT_LEVELS } from '#common/protocol/view.ts';
import { SKILLS, ticks } from './bot-skills.ts';
import type { BotMatch } from './testing/bot-match.ts';
import { alter, avatar, BOT, DUMMY, stage } from './testing/bot-stage.ts';
import type { RaycastInput } from './view.ts';

const IDLE = { forward: 0, strafe: 0, angle: 0, fire: false, use: false, weapon: null } as const;
const SEEDS = [1, 2, 3, 4, 5, 6, 7, 8];

/** The bot's inputs over some seconds, while the opponent does as told. */
function record(
  match: BotMatch,
  seconds: number,
  opponent: (tick: number) => Partial<RaycastInput> = () => ({}),
): unknown[] {
  return Array.from({ length: ticks(seconds) }, (_, tick) => {
    match.think();
    match.inputs[DUMMY] = { ...IDLE, ...opponent(tick) };
    match.step();
    return match.inputs[BOT];
  });
}

describe.each(BOT_LEVELS)('a bot of level %i', (level) => {
  const { reaction } = SKILLS[level];
  const divided = ['.......X.a..', '.>..X..X?.m.', '....X..X.1..', '..a....X....'];

  test('is unmoved by a silent opponent behind a wall, who walks about and takes things', () => {
    const busy = stage(divided, level);
    const inputs = record(busy, 20, (tick) => ({ forward: 1, angle: (tick * 7) % 360 }));
    expect(busy.events).toContainEqual(expect.objectContaining({ type: 'took', seat: DUMMY }));
    expect(inputs).toEqual(record(stage(divided, level), 20));
  });

  test('hears a shot behind a wall', () => {
    const inputs = record(stage(divided, level), 5, (tick) => ({ fire: tick === 10 }));
    expect(inputs).not.toEqual(record(stage(divided, level), 5));
  });

  test('does not notice an opponent behind its back', () => {
    const behind = record(stage(['X.X?.>...........a'], level), 1.5);
    expect(behind).toEqual(record(stage(['X?X..>...........a'], level), 1.5));
  });

  test('goes to where it last saw an opponent, not to where they are', () => {
    const picture = ['X.....X', 'XXXXXXX', '>.....?', '.XXXXXX', '.......'];
    const [left, right] = [1.5, 5.5].map((x) => {
      const match = stage(picture, level);
      match.play(0.1);
      alter(match, DUMMY, { x, y: 0.5 });
      return { match, inputs: record(match, 8) };
    });
    expect(left?.inputs).toEqual(right?.inputs);

    const match = stage(picture, level);
    match.play(0.1);
    alter(match, DUMMY, { x: 1.5, y: 0.5 });
    const arrived = (): boolean => avatar(match, BOT).x > 4.5 && avatar(match, BOT).y < 3;
    match.play(8, arrived);
    expect(arrived()).toBe(true);
  });

  test.each(SEEDS)('fires no sooner than it can react (seed %i)', (seed) => {
    const match = stage(['>.......?'], level, seed);
    match.play(10);
    const first = match.events.find(({ type }) => type === 'fired');
    expect(first?.tick).toBeGreaterThan(ticks(reaction));
  });

  test('turns on someone who shoots it in the back from out of earshot', () => {
    const match = stage([`?${'.'.repeat(17)}>${'.'.repeat(30)}a`], level);
    record(match, reaction + 2, (tick) => ({ fire: tick === 2 }));
    expect(avatar(match, BOT).health).toBeLessThan(100);
    expect(Math.abs(avatar(match, BOT).angle - 180)).toBeLessThan(30);
  });
});
