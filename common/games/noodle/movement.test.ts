import { expect, test } from 'vitest';
import { noodle } from './game.ts';
import { LEFT, platforms, street } from './testing/street.ts';
import { LEAD_LIMIT, PLATFORM_HEIGHTS, STREET_Y } from './tuning.ts';
import { REST } from './view.ts';

const RIGHT = { move: 1 };
const JUMP = { jump: true };

test('a ninja is at full speed within five ticks, and the one behind runs faster', () => {
  const { play, a, b } = street({ a: { x: LEFT + 400 }, b: { x: LEFT + 600 } });
  play(5, RIGHT, RIGHT);
  expect([a().vx, b().vx]).toEqual([375, 375]);
  play(30, RIGHT, RIGHT);
  expect([a().vx, b().vx]).toEqual([400, 375]);
});

test('the camera scrolls 300 a second, and nobody outruns it', () => {
  const { play, a, view } = street();
  play(600, RIGHT, RIGHT);
  expect(view().scroll).toBe(LEFT + 3000);
  expect(a().x).toBe(view().scroll + LEAD_LIMIT);
});

test.for([
  { held: 1, height: 84, ticks: 21 },
  { held: 6, height: 126, ticks: 28 },
  { held: 60, height: 171, ticks: 37 },
])('a jump held for $held ticks rises $height, and is over in $ticks', ({ held, ...expected }) => {
  const { play, a } = street();
  let [height, ticks] = [0, 0];
  do {
    play(1, { jump: ticks++ < held });
    height = Math.max(height, Math.round(STREET_Y - a().y));
  } while (!a().grounded);
  expect({ height, ticks }).toEqual(expected);
});

test('a held key jumps once', () => {
  const { play, a } = street();
  play(100, JUMP);
  expect(a().jumps).toBe(1);
});

test.for([
  [6, 1],
  [7, 0],
])('a press %i ticks after leaving a ledge makes %i jumps', ([late, jumps]) => {
  const { play, a } = street({ course: platforms([LEFT + 620, 240]), a: { y: STREET_Y - 240 } });
  while (a().grounded) play(1, RIGHT);
  play(late - 1, RIGHT);
  play(1, JUMP);
  expect(a().jumps).toBe(jumps);
});

test.for([
  [6, 2],
  [7, 1],
])('a press %i ticks before the ground allows it makes %i jumps in all', ([early, jumps]) => {
  const { play, a } = street();
  play(20, JUMP);
  play(17 - early);
  play(10, JUMP);
  expect(a().jumps).toBe(jumps);
});

test('the two lowest heights stop a runner, who goes under the other three', () => {
  const stopped = PLATFORM_HEIGHTS.map((height) => {
    const { play, a } = street({ course: platforms([LEFT + 900, height]) });
    play(60, RIGHT);
    return a().x === LEFT + 878;
  });
  expect(stopped).toEqual([true, true, false, false, false]);
});

test('a platform is solid from above, from below and from the right', () => {
  const above = street({ course: platforms([LEFT + 700, 152]), a: { y: 200, grounded: false } });
  above.play(60);
  expect(above.a()).toMatchObject({ y: STREET_Y - 152, grounded: true });
  above.play(3, {}, JUMP);
  expect(above.b()).toMatchObject({ y: STREET_Y - 36, vy: 0, grounded: false });

  const beside = street({ course: platforms([LEFT + 500, 64]) });
  beside.play(30, { move: -1 });
  expect(beside.a().x).toBe(LEFT + 722);
});

test('a ninja moves once for each of its inputs in a tick', () => {
  const { round, a, b } = street({ a: { vx: 375 }, b: { vx: 375 } });
  const input = { seat: a().seat, input: { ...REST, move: 1 }, lag: 0 };
  noodle.step(round, [input, input], () => undefined);
  expect([a().x, b().x]).toEqual([LEFT + 812.5, LEFT + 800]);
});

test('a JSON input may leave out any field, and a bad one is refused by name', () => {
  const { schema } = noodle.steering;
  expect(schema.parse({ type: 'input', jump: true })).toEqual({ jump: true });
  expect(schema.safeParse({ move: 2 }).error.issues[0].path).toEqual(['move']);
  expect(schema.safeParse({ attack: 1 }).error.issues[0].path).toEqual(['attack']);
});
