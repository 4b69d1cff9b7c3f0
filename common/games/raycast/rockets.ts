// Rockets fly in the present, where everyone can see and dodge them, and their blast does not spare whoever fired them.

import { type Course, firstMet } from './aim.ts';
import { groundOf } from './furnishings.ts';
import { ahead, canSee, distanceBetween, headingOf } from './sight.ts';
import { hurtBy, type RaycastRound, type RaycastState, type Tell, wirePoint } from './state.ts';
import { BODY_RADIUS, ROCKET, SEATS, TICK_RATE } from './tuning.ts';
import type { Point } from './walk.ts';
import type { Wound } from './wounds.ts';

const STEP = ROCKET.speed / TICK_RATE;
/** It looks further than it flies, or a player who runs at it could step past between two ticks. */
const FUSE = { range: STEP + BODY_RADIUS, width: ROCKET.width };

export function launchRocket(state: RaycastState, { seat, x, y, angle }: Course, tell: Tell): void {
  // A running number would tell whoever sees it how many were fired out of their sight.
  const id = state.tick * SEATS.max + seat;
  state.rockets = [...state.rockets, { id, seat, x, y, angle }];
  tell({ type: 'fired', seat, weapon: 'rocket_launcher', x, y, struck: 'nothing' });
}

export function flyRockets(round: RaycastRound, tell: Tell): Wound[] {
  const { state } = round;
  const wounds: Wound[] = [];
  state.rockets = state.rockets.flatMap((rocket) => {
    const heading = headingOf(rocket.angle);
    const { distance, seat } = firstMet(groundOf(round), rocket, FUSE, hurtBy(round, rocket.seat));
    if (distance === FUSE.range) return [{ ...rocket, ...ahead(rocket, heading, STEP) }];
    const flown = seat === undefined ? Math.max(0, distance - ROCKET.standoff) : distance;
    wounds.push(...explode(round, rocket.seat, ahead(rocket, heading, flown), tell));
    return [];
  });
  return wounds;
}

function explode(round: RaycastRound, by: number, blast: Point, tell: Tell): Wound[] {
  const from = wirePoint(blast);
  tell({ type: 'exploded', ...from });
  return hurtBy(round, by).flatMap((avatar): Wound[] => {
    const share = (ROCKET.radius - distanceBetween(blast, avatar)) / (ROCKET.radius - ROCKET.core);
    const damage = Math.round(ROCKET.damage * Math.min(1, share));
    if (damage <= 0 || !canSee(groundOf(round), blast, avatar)) return [];
    return [{ seat: avatar.seat, by, weapon: 'rocket_launcher', damage, from }];
  });
}
