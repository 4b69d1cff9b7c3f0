// Makes a course from a seed: an open street, the bowl, and then figures that grow harder and closer.

import { below, chance, createRandom, pick } from 'sala/game';
import type { Course, Placed } from './course.ts';
import { BOWL_SPOT, BOWL_STAND, CLIMBS, type Figure, OBSTACLES } from './figures.ts';
import { leadLimitAt } from './scroll.ts';
import { ITEM_SIZE, PLATFORM, RUN_TICKS, STREET_Y, SUMASHU } from './tuning.ts';

/** Far enough that a late starter has drawn level by then. */
const BOWL_STAND_X = 2400;
/** Open street between figures: at the start, at the finish, and the most that chance adds. */
const GAP = { first: 400, last: 240, spread: 100 };
/** No figure starts this near the finish. */
const HOME_STRAIGHT = 1100;
/** The leader is this far past the line when the run ends. */
const OVERRUN = 60;

export function generateCourse(seed: number): Course {
  const random = createRandom(seed);
  const finish = leadLimitAt(RUN_TICKS) - OVERRUN;
  const platforms: Placed[] = [];
  const pickups: Placed[] = [];
  let prizeDue = BOWL_STAND_X + SUMASHU.spacing;
  let figure: Figure | undefined = BOWL_STAND;

  for (let x = BOWL_STAND_X; figure && x < finish - HOME_STRAIGHT; ) {
    for (const [along, height] of figure.platforms) {
      platforms.push({ id: platforms.length, x: x + along, y: STREET_Y - height });
    }
    if (figure.prize) {
      const [along, height] = figure.prize;
      if (chance(random, SUMASHU.chance))
        pickups.push({ id: pickups.length, x: x + along, y: STREET_Y - height });
      prizeDue = x + along + SUMASHU.spacing;
    }

    const share = x / finish;
    const gap = Math.round(GAP.first + (GAP.last - GAP.first) * share) + below(random, GAP.spread);
    x = (platforms.at(-1)?.x ?? x) + PLATFORM.width + gap;
    const last: Figure = figure;
    const choices: readonly Figure[] = x < prizeDue ? OBSTACLES : CLIMBS;
    figure = pick(
      random,
      choices.filter((next) => next.from <= share && next !== last),
    );
  }

  const bowl = { x: BOWL_STAND_X + BOWL_SPOT.along, y: STREET_Y - BOWL_SPOT.height - ITEM_SIZE / 2 };
  return { platforms, bowl, pickups, finish };
}
