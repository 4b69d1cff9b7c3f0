// The real rules on streets with no platforms, where an ending depends on no seed and no quick finger.

import type { Game } from '#common/game/contract.ts';
import type { Point } from '#common/games/noodle/course.ts';
import { type NoodleTypes, noodle } from '#common/games/noodle/game.ts';
import { generateCourse } from '#common/games/noodle/generator.ts';
import { scrollAt } from '#common/games/noodle/scroll.ts';
import { change } from '#common/games/noodle/state.ts';
import { ITEM_SIZE, RUN_TICKS, SEATS, START_X, STREET_Y, TICK_RATE } from '#common/games/noodle/tuning.ts';

const ON_THE_STREET = STREET_Y - ITEM_SIZE / 2;
/** Too near the end for the samurai to reach a ninja who stands still. */
const LATE_TICK = RUN_TICKS - TICK_RATE;

function withBowlAt(bowl: Point): Game<NoodleTypes> {
  const course = { ...generateCourse(0), platforms: [], pickups: [], bowl };
  const street = { name: 'An open street', seats: SEATS.max, generate: () => course };
  return { ...noodle, maps: { default: 'street', generators: { street } } };
}

/** Whoever holds right runs into the bowl, and on to the finish. */
export const OPEN_STREET = withBowlAt({ x: START_X + 600, y: ON_THE_STREET });

/** The bowl is between the samurai and the start. */
export const BOWL_BEHIND = withBowlAt({ x: START_X / 2, y: ON_THE_STREET });

/** The round begins a second before its end, with both ninjas at the bowl. */
export const LAST_SECOND: Game<NoodleTypes> = {
  ...withBowlAt({ x: scrollAt(LATE_TICK) + START_X, y: ON_THE_STREET }),
  setup(deal) {
    const state = { ...noodle.setup(deal), tick: LATE_TICK };
    for (const runner of state.runners) change(runner, { x: deal.map.bowl.x, clock: LATE_TICK });
    return state;
  },
};

/** An open street on which nothing happens until someone runs, however slowly their browser starts. */
export const PATIENT_STREET: Game<NoodleTypes> = {
  ...OPEN_STREET,
  step(round, inputs, emit) {
    if (round.state.tick > 0 || inputs.some(({ input }) => input.move > 0)) noodle.step(round, inputs, emit);
  },
};
