// Bots press the same three controls as people do, and are late and careless by their level.

import { type Bots, chance, type Outlook } from 'sala/game';
import { type BotMind, createMind, draw, SKILLS } from './bot-mind.ts';
import { climbsTo, goalOf, wallAhead } from './bot-route.ts';
import { ninjasTouch } from './contact.ts';
import type { Point } from './course.ts';
import { scrollAt } from './scroll.ts';
import type { NoodleTypes } from './state.ts';
import { NINJA, SUMASHU } from './tuning.ts';
import { type NinjaView, type NoodleInput, type NoodleView, REST } from './view.ts';

/** Nearer the left edge than this, fear makes any bot careful. */
const DANGER_X = 620;
const CAREFUL_TAKE_OFF = 70;
/** Of full speed: a little slower than the camera. */
const JOG = 0.7;
/** It eases off only this far from the left edge, where one punch is not fatal. */
const EASE_X = 850;
/** Ticks before a punch at which a bot jumps: in time, or too soon. */
const IN_TIME = [3, SUMASHU.dodge - 3] as const;
const TOO_SOON = [SUMASHU.dodge + 2, SUMASHU.dodge + 14] as const;

function inDanger(tick: number, { x }: NinjaView): boolean {
  return x - scrollAt(tick) < DANGER_X;
}

/** To the right, as a rule. It goes back for a bowl that it has overshot, and waits for a carrier behind it. */
function heading(
  mind: BotMind,
  { map, state, tick }: Outlook<NoodleTypes>,
  ninja: NinjaView,
  rival?: NinjaView,
): number {
  if (inDanger(tick, ninja)) return 1;
  if (state.carrier === null) return ninja.x > map.bowl.x ? -1 : 1;
  if (!rival || !ninja.grounded) return 1;
  const lead = ninja.x - rival.x;
  const atEase = lead > SKILLS[mind.level].mercy && ninja.x - scrollAt(tick) > EASE_X;
  if (state.carrier === ninja.seat) return atEase ? JOG : 1;
  return lead > NINJA.width && !inDanger(tick, rival) ? 0 : 1;
}

function dodges(
  mind: BotMind,
  { state: { sumashu }, tick }: Outlook<NoodleTypes>,
  ninja: NinjaView,
): boolean {
  if (!sumashu?.targets.includes(ninja.seat)) return false;
  if (mind.punch?.lands !== sumashu.lands) {
    const inTime = inDanger(tick, ninja) || chance(mind.random, SKILLS[mind.level].dodge);
    const early = draw(mind.random, inTime ? IN_TIME : TOO_SOON);
    mind.punch = { lands: sumashu.lands, jumpAt: sumashu.lands - early };
  }
  return tick >= mind.punch.jumpAt && tick < sumashu.lands && ninja.dodge === 0;
}

function meetsWall(
  mind: BotMind,
  { map, tick }: Outlook<NoodleTypes>,
  ninja: NinjaView,
  way: number,
): boolean {
  const takeOff = inDanger(tick, ninja) ? CAREFUL_TAKE_OFF : mind.takeOff;
  if (way === 0 || !wallAhead(map, ninja, way, Math.max(1, takeOff))) return false;
  return takeOff > 0 || mind.recovery-- <= 0;
}

function jumps(
  mind: BotMind,
  outlook: Outlook<NoodleTypes>,
  ninja: NinjaView,
  way: number,
  goal?: Point,
): boolean {
  const dodging = dodges(mind, outlook, ninja);
  if (!ninja.grounded) return ninja.jumpHeld && ninja.vy < 0;
  if (ninja.jumpHeld) return false;
  const climbing = goal !== undefined && way > 0 && climbsTo(mind, outlook.map, ninja, goal);
  if (!dodging && !climbing && !meetsWall(mind, outlook, ninja, way)) return false;
  mind.takeOff = draw(mind.random, SKILLS[mind.level].takeOff);
  mind.recovery = draw(mind.random, SKILLS[mind.level].recovery);
  return true;
}

/** It leaves the opponent alone until there is a bowl to fight over. */
function attacks(mind: BotMind, state: NoodleView, ninja: NinjaView, rival?: NinjaView): boolean {
  const ready = state.carrier !== null && ninja.cooldown === 0 && ninja.stun === 0;
  if (!ready || !rival || !ninjasTouch(ninja, rival) || mind.strike-- > 0) return false;
  mind.strike = draw(mind.random, SKILLS[mind.level].strike);
  return true;
}

function decide(mind: BotMind, outlook: Outlook<NoodleTypes>, seat: number): NoodleInput {
  const ninja = outlook.state.players.find((player) => player.seat === seat);
  if (mind.asleep > 0) mind.asleep--;
  if (!ninja || mind.asleep > 0) return REST;
  const rival = outlook.state.players.find((player) => player !== ninja);
  const move = heading(mind, outlook, ninja, rival);
  return {
    move,
    jump: jumps(mind, outlook, ninja, move, goalOf(mind, outlook, ninja)),
    attack: attacks(mind, outlook.state, ninja, rival),
  };
}

export const bots: Bots<NoodleTypes> = {
  create: createMind,
  think(mind, outlook, seat, _mark, span = 1) {
    // Its delays count ticks, so it lives through each of the span's, and holds whatever it pressed in any.
    const first = decide(mind, outlook, seat);
    let { jump, attack } = first;
    for (let tick = 1; tick < span; tick++) {
      const later = decide(mind, outlook, seat);
      [jump, attack] = [jump || later.jump, attack || later.attack];
    }
    return { input: { ...first, jump, attack } };
  },
};
