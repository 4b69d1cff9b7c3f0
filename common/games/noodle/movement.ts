// What one input does to its ninja. The room and the page's prediction both run this. It reads only the
// ninja and the course, so a page that guesses the tick wrong still predicts exactly.

import type { Movement } from 'sala/game';
import type { Course } from './course.ts';
import { leadLimitAt } from './scroll.ts';
import { travel } from './travel.ts';
import { ATTACK, JUMP, RUN, SUMASHU, TICK_RATE } from './tuning.ts';
import {
  inputFields,
  type NinjaView,
  type NoodleEvent,
  type NoodleInput,
  type NoodleView,
  ninjaFields,
  viewFields,
} from './view.ts';

export interface NoodleMovement {
  map: Course;
  view: NoodleView;
  event: NoodleEvent;
  input: NoodleInput;
  avatar: NinjaView;
}

function countDown(timer: number): number {
  return Math.max(0, timer - 1);
}

function runSpeed({ vx, behind, stun }: NinjaView, move: number): number {
  if (stun > 0) return vx;
  const wanted = Math.round(move * (behind ? RUN.speedBehind : RUN.speed));
  return vx + Math.max(-RUN.acceleration, Math.min(RUN.acceleration, wanted - vx));
}

function fallSpeed({ vy, stun }: NinjaView, jumpHeld: boolean): number {
  const cutShort = vy < 0 && !jumpHeld && stun === 0;
  return Math.min(JUMP.maxFall, vy + (cutShort ? JUMP.gravityReleased : JUMP.gravity));
}

export function moveNinja(course: Course, ninja: NinjaView, input: NoodleInput): NinjaView {
  if (ninja.status !== 'running') return ninja;
  const free = ninja.stun === 0;
  const pressed = input.jump && !ninja.jumpHeld;
  const jumps = free && (pressed || ninja.buffer > 0) && (ninja.grounded || ninja.grace > 0);
  const swings = free && input.attack && ninja.cooldown === 0;
  const clock = ninja.clock + 1;
  const { x, y, vx, vy, grounded } = travel(
    course,
    {
      x: ninja.x,
      y: ninja.y,
      vx: runSpeed(ninja, input.move),
      vy: jumps ? -JUMP.speed : fallSpeed(ninja, input.jump),
    },
    leadLimitAt(clock),
  );
  const grace = ninja.grounded ? JUMP.ledgeGrace : countDown(ninja.grace);
  const buffer = pressed ? JUMP.buffer : countDown(ninja.buffer);

  return {
    seat: ninja.seat,
    x,
    y,
    vx,
    vy,
    facing: (free && Math.sign(input.move)) || ninja.facing,
    grounded,
    status: ninja.status,
    behind: ninja.shift === 1 ? !ninja.behind : ninja.behind,
    shift: countDown(ninja.shift),
    stun: countDown(ninja.stun),
    swing: swings ? ATTACK.swing : countDown(ninja.swing),
    cooldown: countDown(swings ? ATTACK.cooldown : ninja.cooldown),
    swings: ninja.swings + Number(swings),
    jumps: ninja.jumps + Number(jumps),
    grace: jumps ? 0 : grace,
    buffer: jumps ? 0 : buffer,
    dodge: jumps ? SUMASHU.dodge : countDown(ninja.dodge),
    jumpHeld: input.jump,
    clock,
  };
}

export const movement: Movement<NoodleMovement> = {
  tickRate: TICK_RATE,
  fields: { view: viewFields, input: inputFields, avatar: ninjaFields },
  avatarOf: ({ players }, seat) => players.find((player) => player.seat === seat),
  move: (ninja, input, { map }) => moveNinja(map, ninja, input),
};
