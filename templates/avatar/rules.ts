// Gather gems for a minute. Dash into a rival, and three of theirs fly out. Gems are heavy, so the leader is slow.

import {
  between,
  byScore,
  chance,
  clamp,
  createRandom,
  defineGame,
  fixed,
  int,
  list,
  quantise,
  type Random,
  type StickInput,
  stick,
  struct,
  type ValueOf,
  variant,
} from 'sala/game';

export const [WIDTH, HEIGHT, RADIUS] = [960, 640, 22];
/** In ticks, 30 to a second. The timer counts down from `rest`, and the dash lasts while it is above `ends`. */
export const DASH = { rest: 50, ends: 42 };

const place = { x: fixed(4, 'linear'), y: fixed(4, 'linear') };
export const runner = struct({ seat: int, ...place, score: int, dash: int, stun: int });
const gem = struct({ id: int, x: int, y: int });
const view = struct({ runners: list(runner, 'seat'), gems: list(gem, 'id'), ticksLeft: int });
const event = variant({ took: { seat: int }, hit: { seat: int } });

export type Runner = ValueOf<typeof runner>;
type Point = { x: number; y: number };
type State = {
  runners: Runner[];
  gems: ValueOf<typeof gem>[];
  ticksLeft: number;
  drops: number;
  random: Random;
};
type Types = {
  state: State;
  view: ValueOf<typeof view>;
  event: ValueOf<typeof event>;
  input: StickInput<'dash'>;
};

const distance = (a: Point, b: Point): number => Math.hypot(a.x - b.x, a.y - b.y);
const nearestTo =
  (to: Point) =>
  (a: Point, b: Point): number =>
    distance(a, to) - distance(b, to);

/** One input's effect. The page runs this too, ahead of the server, so it may read nothing but the view. */
export function move(me: Runner, { x, y, dash: pressed }: Types['input']): Runner {
  if (me.stun > 0) return { ...me, stun: me.stun - 1 };
  const dash = pressed && me.dash === 0 ? DASH.rest : Math.max(0, me.dash - 1);
  const speed = (dash > DASH.ends ? 22 : Math.max(5, 9 - me.score / 8)) / Math.max(1, Math.hypot(x, y));
  const within = (at: number, size: number): number => quantise(clamp(at, RADIUS, size - RADIUS), 4);
  return { ...me, dash, x: within(me.x + x * speed, WIDTH), y: within(me.y + y * speed, HEIGHT) };
}

function drop(state: State, near: Point, spread: number): void {
  const along = (at: number, size: number): number =>
    Math.round(between(state.random, Math.max(30, at - spread), Math.min(size - 30, at + spread)));
  state.gems.push({ id: state.drops++, x: along(near.x, WIDTH), y: along(near.y, HEIGHT) });
}

export default defineGame<Types>({
  id: 'my-game',
  seats: { min: 2, max: 8 },
  fields: { view, event },
  steering: stick('dash'),

  setup({ seats, seed }) {
    const runners = seats.map((seat, at) => {
      const angle = (2 * Math.PI * at) / seats.length;
      const [x, y] = [WIDTH / 2 - 260 * Math.cos(angle), HEIGHT / 2 - 240 * Math.sin(angle)].map(Math.round);
      return { seat, x, y, score: 0, dash: 0, stun: 0 };
    });
    return { runners, gems: [], ticksLeft: 60 * 30, drops: 0, random: createRandom(seed) };
  },

  step({ state }, inputs, emit) {
    state.ticksLeft--;
    for (const { seat, input } of inputs)
      state.runners = state.runners.map((me) => (me.seat === seat ? move(me, input) : me));
    if (state.gems.length < 10 && chance(state.random, 0.06)) drop(state, { x: 0, y: 0 }, WIDTH);

    const dashing = state.runners.filter(({ dash, stun }) => dash > DASH.ends && stun === 0);
    state.runners = state.runners.map((me) => {
      if (me.stun > 0 || !dashing.some((other) => other !== me && distance(other, me) < 2 * RADIUS)) return me;
      for (let lost = 0; lost < Math.min(3, me.score); lost++) drop(state, me, 140);
      emit({ type: 'hit', seat: me.seat });
      return { ...me, score: Math.max(0, me.score - 3), stun: 30 };
    });
    state.gems = state.gems.filter((one) => {
      const [taker] = state.runners.filter(({ stun }) => stun === 0).sort(nearestTo(one));
      if (!taker || distance(taker, one) > RADIUS + 12) return true;
      state.runners = state.runners.map((me) => (me === taker ? { ...me, score: me.score + 1 } : me));
      emit({ type: 'took', seat: taker.seat });
      return false;
    });
  },

  outcome({ state: { runners, ticksLeft } }, timeUp) {
    return timeUp || ticksLeft <= 0 ? byScore(runners.map(({ seat, score }) => ({ seat, score }))) : null;
  },

  bot({ state: { runners, gems } }, seat, { level, random }) {
    const [me] = runners.filter((one) => one.seat === seat);
    const prey = runners.find((one) => one !== me && one.score > 2 && distance(one, me) < 50 * level);
    const [goal = me] = prey && (me.dash === 0 || me.dash > DASH.ends) ? [prey] : gems.toSorted(nearestTo(me));
    const push = (0.4 + 0.2 * level) / Math.max(1, distance(goal, me));
    const dash = goal === prey && chance(random, 0.1 * level);
    return { input: { x: (goal.x - me.x) * push, y: (goal.y - me.y) * push, dash } };
  },
});
