import { describe, expect, test } from 'vitest';
import { noodle } from './game.ts';
import { generateCourse } from './generator.ts';
import { race } from './testing/race.ts';
import { A, B, LEFT, platforms, street, TICK } from './testing/street.ts';
import { ATTACK, RUN_TICKS, STREET_Y, SUMASHU } from './tuning.ts';
import { REST } from './view.ts';

const RIGHT = { move: 1 };
const STRIKE = { attack: true };
const WAIST = STREET_Y - 40;

describe('the start', () => {
  test.for([[[]], [[3]], [[1, 4]]])('seats %j stand on one spot, with no ending', ([seats]) => {
    const deal = { map: generateCourse(1), settings: {} };
    const round = { ...deal, state: noodle.setup({ ...deal, seats, seed: 1 }) };
    expect(noodle.view(round).players).toMatchObject(seats.map((seat) => ({ seat, x: 600, y: STREET_Y })));
    expect(noodle.outcome(round)).toBeNull();
  });

  test('someone who does nothing has three seconds', () => {
    expect(race(1, [() => () => REST]).round.state.tick).toBe(180);
  });

  test('no attack works during the truce', () => {
    const { play, a } = street({ state: { tick: 0 }, a: { cooldown: ATTACK.truce } });
    play(ATTACK.truce, STRIKE);
    expect(a().swings).toBe(0);
    play(1, STRIKE);
    expect(a().swings).toBe(1);
  });
});

describe('the bowl', () => {
  const course = { bowl: { x: LEFT + 900, y: WAIST } };

  test('goes to the first to touch it, and stays when the other passes', () => {
    const { play, view, events } = street({ course, a: { x: LEFT + 780 } });
    expect(view()).toMatchObject({ carrier: null, bowl: course.bowl });
    play(40, RIGHT, RIGHT);
    expect(view()).toMatchObject({ carrier: B, bowl: null });
    expect(events).toEqual([{ type: 'took', seat: B }]);
  });

  test('goes to either seat in a dead heat', () => {
    const carriers = [...Array(1000).keys()].map((seed) => {
      const { play, view } = street({ course, seed });
      play(12, RIGHT, RIGHT);
      return view().carrier;
    });
    for (const seat of [A, B]) expect(carriers.filter((one) => one === seat).length).toBeGreaterThan(450);
  });
});

describe('an attack', () => {
  const state = { carrier: B };

  test('steals the bowl, and throws its victim back with no control for 200 ms', () => {
    const { play, view, b, events } = street({ state, a: { x: LEFT + 740 } });
    play(1, STRIKE);
    expect(view().carrier).toBe(A);
    play(12, {}, { move: 1, jump: true, attack: true });
    expect(b()).toMatchObject({ vx: -700, stun: 0, jumps: 0, swings: 0 });
    expect(b().x).toBeCloseTo(LEFT + 660, 0);
    expect(events).toEqual([{ type: 'hit', seat: B, by: A, stole: true, x: LEFT + 800, y: STREET_Y }]);
  });

  test('by the carrier only knocks back', () => {
    const { play, view, events } = street({ state });
    play(5, {}, STRIKE);
    expect(view().carrier).toBe(B);
    expect(events).toMatchObject([{ type: 'hit', seat: A, stole: false }]);
  });

  test.for([{ x: LEFT + 730 }, { y: 300, grounded: false }])('misses from %j', (a) => {
    const { play, events } = street({ state, a });
    play(10, STRIKE);
    expect(events).toEqual([]);
  });

  test('comes once a second at most', () => {
    const { play, a } = street({ a: { x: LEFT + 1000 } });
    play(60, STRIKE);
    expect(a().swings).toBe(1);
    play(1, STRIKE);
    expect(a().swings).toBe(2);
  });

  test.for([A, B])('from both at once throws both, and seat %i keeps the bowl', (carrier) => {
    const { play, view, a, b } = street({ state: { carrier } });
    play(1, STRIKE, STRIKE);
    expect([a().vx, b().vx, view().carrier]).toEqual([-700, -700, carrier]);
  });
});

describe('a Sumashu', () => {
  const taken = { course: { pickups: [{ id: 0, x: LEFT + 1000, y: WAIST }] }, a: { x: LEFT + 1000 } };

  test('works once: a warning, and then a punch for the other ninja, who keeps the bowl', () => {
    const { play, view, a, b, events } = street({ ...taken, state: { carrier: B } });
    expect(view().pickups).toHaveLength(1);
    play(SUMASHU.warning);
    const lands = TICK + 1 + SUMASHU.warning;
    expect(view()).toMatchObject({ pickups: [], sumashu: { by: A, targets: [B], called: TICK + 1, lands } });
    expect(b().vx).toBe(0);
    play(1);
    expect([a().vx, b().vx, view().carrier]).toEqual([0, -1000, B]);
    expect(events.map(({ type }) => type)).toEqual(['summoned', 'punched']);
  });

  test.for([
    { early: 0, softened: [B], vx: -450 },
    { early: 20, softened: [B], vx: -450 },
    { early: 21, softened: [], vx: -1000 },
  ])('throws at $vx after a jump $early ticks before it', ({ early, softened, vx }) => {
    const { play, view, b } = street(taken);
    play(SUMASHU.warning - early);
    play(early + 1, {}, { jump: true });
    expect([b().vx, view().sumashu.softened]).toEqual([vx, softened]);
  });

  test('that the samurai gets hits both, and then the hero leaves', () => {
    const { play, view, a, b } = street({ course: { pickups: [{ id: 0, x: LEFT + 155, y: 300 }] } });
    play(SUMASHU.warning + 1, RIGHT, RIGHT);
    expect(view().sumashu).toMatchObject({ by: null, targets: [A, B] });
    expect([a().vx, b().vx]).toEqual([-1000, -1000]);
    play(SUMASHU.exit, RIGHT, RIGHT);
    expect(view()).toMatchObject({ sumashu: null, ending: null });
  });
});

describe('the end', () => {
  test('a platform holds a careless carrier until the samurai comes, and the other wins', () => {
    const scene = { course: platforms([LEFT + 600, 64]), a: { x: LEFT + 500 }, b: { x: LEFT + 900 } };
    const { play, outcome, events } = street({ ...scene, state: { carrier: A } });
    play(120, RIGHT, RIGHT);
    const ranking = [
      { seat: B, place: 1, status: 'running' },
      { seat: A, place: 2, status: 'caught' },
    ];
    expect(outcome()).toMatchObject({ ending: 'caught', winner: B, ranking });
    expect(events).toEqual([{ type: 'caught', seat: A }]);
  });

  test('both caught in one tick is a draw', () => {
    const { play, outcome } = street({ state: { carrier: A } });
    play(200);
    expect(outcome()).toMatchObject({
      ending: 'caught',
      winner: null,
      ranking: [{ place: 1 }, { place: 1 }],
    });
  });

  test('the carrier wins at the finish, even from behind', () => {
    const { play, outcome, view } = street({ state: { tick: RUN_TICKS - 30, carrier: B } });
    play(29, RIGHT);
    expect(outcome()).toBeNull();
    play(1, RIGHT);
    expect(outcome()).toMatchObject({ ending: 'finish', winner: B });
    expect(view().progress).toBe(1);
  });

  test('both lose when the samurai reaches the bowl', () => {
    const { play, outcome } = street({ course: { bowl: { x: LEFT + 200, y: WAIST } } });
    play(10);
    expect(outcome()).toMatchObject({ ending: 'samurai', winner: null });
  });

  test('whoever stays wins by forfeit, and nobody does when both go', () => {
    const { round, outcome } = street({ state: { carrier: A } });
    noodle.forfeit(round, A, () => undefined);
    expect(outcome()).toMatchObject({ ending: 'forfeit', winner: B });
    noodle.forfeit(round, B, () => undefined);
    expect(outcome()).toMatchObject({ ending: 'forfeit', winner: null });
  });
});
