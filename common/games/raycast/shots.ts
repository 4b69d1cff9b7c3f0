// Bullets and stabs land at once, and are judged against the opponents as their shooter saw them.

import { fixed, int, list, rememberTick, rewind, struct } from 'sala/game';
import { type Course, firstMet } from './aim.ts';
import { groundOf } from './furnishings.ts';
import { ahead, headingOf } from './sight.ts';
import { hurtBy, type RaycastRound, type RaycastState, type Target, type Tell, wirePoint } from './state.ts';
import { FALLOFF, HARM, type Harm, type InstantWeapon, POSITION_STEPS, TICK_RATE } from './tuning.ts';
import type { Wound } from './wounds.ts';

const moving = fixed(POSITION_STEPS, 'linear');
const everyone = list(struct({ seat: int, x: moving, y: moving, spawns: fixed(1, 'cut') }), 'seat');

export interface Shot extends Course {
  readonly weapon: InstantWeapon;
  readonly lag: number;
}

export function landShot(round: RaycastRound, shot: Shot, tell: Tell): Wound[] {
  const { weapon } = shot;
  const harm = HARM[weapon];
  const { distance, seat } = firstMet(groundOf(round), shot, harm, targetsSeen(round, shot));
  const end = wirePoint(ahead(shot, headingOf(shot.angle), distance));
  const missed = distance < harm.range ? 'wall' : 'nothing';
  tell({ type: 'fired', seat: shot.seat, weapon, ...end, struck: seat === undefined ? missed : 'player' });
  if (seat === undefined) return [];
  return [{ seat, by: shot.seat, weapon, damage: damageAt(harm, distance), from: wirePoint(shot) }];
}

export function rememberTargets({ past, players }: RaycastState): void {
  const targets = players.map(({ avatar: { seat, x, y, spawns } }) => ({ seat, x, y, spawns }));
  rememberTick(past, targets, TICK_RATE);
}

/** Only those who are still in the life that they were seen in. */
function targetsSeen(round: RaycastRound, shot: Shot): readonly Target[] {
  const now = hurtBy(round, shot.seat);
  const seen = rewind(everyone, round.state.past, shot.lag) ?? now;
  return seen.filter(({ seat, spawns }) => now.some((one) => one.seat === seat && one.spawns === spawns));
}

function damageAt({ near, far }: Harm, distance: number): number {
  const share = (distance - FALLOFF.from) / (FALLOFF.to - FALLOFF.from);
  return Math.round(near + (far - near) * Math.min(1, Math.max(0, share)));
}
