// A bot's feet in a fight: stepping from side to side, at the distance that suits its weapon.

import { between, chance } from 'sala/game';
import { hasRoomForRocket } from './bot-arms.ts';
import { bearing, cellOf, stepFrom } from './bot-geometry.ts';
import type { Errand, Foe } from './bot-mind.ts';
import { isPassable } from './bot-paths.ts';
import type { Scene } from './bot-scene.ts';
import { ticks } from './bot-skills.ts';
import { canSee, distanceBetween } from './sight.ts';
import type { WeaponName } from './tuning.ts';
import { isBlocked } from './walk.ts';

/** In cells. */
const RANGES: Readonly<Record<WeaponName, { readonly near: number; readonly far: number }>> = {
  knife: { near: 0.5, far: 0.8 },
  pistol: { near: 2.5, far: 5.5 },
  machine_gun: { near: 2.5, far: 5 },
  chain_gun: { near: 2, far: 5 },
  rocket_launcher: { near: 5, far: 9 },
};
/** How far ahead it checks its footing, in cells. */
const FOOTING = 0.45;
const ON_THE_RUN: readonly Errand['purpose'][] = ['seize', 'carry', 'recover'];

/** Whether to stand and fight, rather than shoot on the way to somewhere else. */
export function holdsGround(scene: Scene, foe: Foe): boolean {
  const { mind, me, skill } = scene;
  const gap = distanceBetween(me, foe);
  if (mind.errand && ON_THE_RUN.includes(mind.errand.purpose)) return false;
  if (me.weapon === 'knife') return gap < 1.5;
  if (me.health < skill.caution && mind.errand?.purpose === 'fetch') return false;
  // It can see past a corner that its rocket would hit, and would stand there for good.
  const cramped = me.weapon === 'rocket_launcher' && !hasRoomForRocket(scene, bearing(me, foe));
  return !cramped && gap < 2 * RANGES[me.weapon].far;
}

/** The angle to step in, or null to stand. */
export function sidestep(scene: Scene, foe: Foe): number | null {
  const { mind, me, skill } = scene;
  const { random, clock } = mind;
  const toFoe = bearing(me, foe);
  if (clock >= mind.dodge.until) {
    const side = -mind.dodge.side || (chance(random, 0.5) ? 1 : -1);
    const until = clock + ticks(between(random, 0.4, 1.1));
    mind.dodge = { side: chance(random, skill.footwork) ? side : 0, until };
  }
  if (mind.dodge.side !== 0 && !isSound(scene, foe, toFoe - 90 * mind.dodge.side)) {
    const side = isSound(scene, foe, toFoe + 90 * mind.dodge.side) ? -mind.dodge.side : 0;
    mind.dodge = { ...mind.dodge, side };
  }

  const gap = distanceBetween(me, foe);
  const { near, far } = RANGES[me.weapon];
  const wish = gap > far ? 1 : gap < near ? -1 : 0;
  const advance = wish !== 0 && isSound(scene, foe, wish > 0 ? toFoe : toFoe + 180) ? wish : 0;
  const { side } = mind.dodge;
  if (advance === 0) return side === 0 ? null : toFoe - 90 * side;
  return toFoe - side * (90 - 45 * advance) + (side === 0 && advance < 0 ? 180 : 0);
}

/** Whether a step is free, keeps the opponent in sight, and leads nowhere that it could be shut in. */
function isSound(scene: Scene, foe: Foe, angle: number): boolean {
  const { me, ground } = scene;
  const place = stepFrom(me, angle, FOOTING);
  const { row, column } = cellOf(place);
  return isPassable(scene, row, column) && !isBlocked(ground, place.x, place.y) && canSee(ground, place, foe);
}
