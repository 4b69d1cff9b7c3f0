// A bot's hands: which weapon to hold, where to point it, and when to pull the trigger.

import { between } from 'sala/game';
import { firstMet } from './aim.ts';
import { bearing, DEGREES_A_RADIAN, stepFrom, turnBetween } from './bot-geometry.ts';
import type { Foe } from './bot-mind.ts';
import { TURNING_LAG } from './bot-motion.ts';
import { alliesOf, type Scene } from './bot-scene.ts';
import { ticks } from './bot-skills.ts';
import { distanceBetween, trace } from './sight.ts';
import { HARM, ROCKET, WEAPONS, type WeaponName } from './tuning.ts';

/** In cells. A rocket needs this much clear room, and it takes more before it draws the launcher. */
const ROCKET_ROOM = ROCKET.radius + 1.5;
const ROCKET_RANGE = { from: 5, to: 11 } as const;
/** How far to the side of a target it still thinks a shot worth taking, in cells. */
const CLOSE_ENOUGH = 0.45;
/** With fewer bullets than this it prefers the machine gun's bursts to the chain gun. */
const PLENTY = 20;

export function chooseWeapon({ me }: Scene, foe: Foe | null): WeaponName {
  const has = (weapon: WeaponName): boolean => me.weapons.includes(weapon);
  const drawn = me.chosen === 'rocket_launcher';
  if (has('rocket_launcher') && me.bullets >= WEAPONS.rocket_launcher.cost) {
    const gap = foe ? distanceBetween(me, foe) : ROCKET_RANGE.from;
    const suits =
      gap >= (drawn ? ROCKET_ROOM : ROCKET_RANGE.from) && gap <= ROCKET_RANGE.to + (drawn ? 2 : 0);
    if (suits && (drawn || (foe && !has('chain_gun')))) return 'rocket_launcher';
  }
  if (has('chain_gun') && (me.bullets >= PLENTY || me.chosen === 'chain_gun' || !has('machine_gun'))) {
    return 'chain_gun';
  }
  return has('machine_gun') ? 'machine_gun' : 'pistol';
}

/** The angle at which it believes a shot would hit. Each call is one more tick of settling. */
export function takeAim({ mind, me, skill }: Scene, foe: Foe): number {
  const kept = Math.exp(-1 / ticks(skill.settling));
  // Uniform noise of this width holds the error's standard deviation at `tremor`.
  const shake = skill.tremor * Math.sqrt(3 * (1 - kept ** 2));
  mind.aimError = mind.aimError * kept + between(mind.random, -shake, shake);
  const allowance = TURNING_LAG * skill.tracking;
  const expected = { x: foe.x + foe.drift.x * allowance, y: foe.y + foe.drift.y * allowance };
  return bearing(me, expected) + mind.aimError;
}

/** `angle` is where it points in this tick. */
export function pullsTrigger(scene: Scene, foe: Foe, angle: number): boolean {
  const { mind, me, skill } = scene;
  const gap = distanceBetween(me, foe);
  const off = Math.abs(turnBetween(angle, bearing(me, foe) + mind.aimError));
  const onTarget = off < Math.atan2(CLOSE_ENOUGH, gap) * DEGREES_A_RADIAN + skill.tremor;
  if (foe.shielded || !onTarget || (me.weapon === 'knife' && gap > HARM.knife.range)) return false;
  if (scene.friendlyFire && endangersAlly(scene, foe, angle)) return false;
  if (me.weapon === 'rocket_launcher' && (gap < ROCKET_ROOM || !hasRoomForRocket(scene, angle))) return false;

  if (mind.clock >= mind.finger.down && me.trigger.cooldown <= 1) {
    const up = mind.clock + (WEAPONS[me.weapon].repeats ? ticks(skill.squeeze) : 1);
    mind.finger = { up, down: up + ticks(skill.rest * between(mind.random, 0.7, 1.3)) };
  }
  return mind.clock < mind.finger.up;
}

function endangersAlly(scene: Scene, foe: Foe, angle: number): boolean {
  const { me, ground } = scene;
  const living = alliesOf(scene).filter(({ status }) => status === 'alive');
  const lane = { range: distanceBetween(me, foe), width: 2 * CLOSE_ENOUGH };
  const inBlast =
    me.weapon === 'rocket_launcher' && living.some((ally) => distanceBetween(ally, foe) < ROCKET.radius);
  return inBlast || firstMet(ground, { ...me, angle }, lane, living).seat !== undefined;
}

/** It looks down a lane rather than a line, since it moves before the rocket leaves. */
export function hasRoomForRocket({ me, ground }: Scene, angle: number): boolean {
  return [-0.2, 0, 0.2].every(
    (aside) => trace(ground, stepFrom(me, angle + 90, aside), angle, ROCKET_ROOM) >= ROCKET_ROOM,
  );
}
