// A bot senses, decides where to go, and then steers with the same input that a person sends.

import type { BotMove, Bots, Mark, Outlook } from 'sala/game';
import { chooseWeapon, pullsTrigger, takeAim } from './bot-arms.ts';
import { reviewErrand } from './bot-errands.ts';
import { holdsGround, sidestep } from './bot-footwork.ts';
import { bearing, turnBetween } from './bot-geometry.ts';
import { type BotMind, createMind, type Foe } from './bot-mind.ts';
import { move } from './bot-motion.ts';
import type { Scene } from './bot-scene.ts';
import { CLOSE_BY, engagedFoe, senseOpponents } from './bot-senses.ts';
import { SKILLS } from './bot-skills.ts';
import { takeStock } from './bot-stock.ts';
import { followRoute } from './bot-travel.ts';
import { layoutOf } from './layout.ts';
import { distanceBetween } from './sight.ts';
import type { RaycastTypes } from './state.ts';
import type { RaycastInput } from './view.ts';

/** Ticks between two looks at the items and locks around it. */
const GLANCE = 4;
/** Having come within this many cells of a lead, it gives it up. */
const SEARCHED = 1.5;

export const bots: Bots<RaycastTypes> = {
  create: createMind,

  think(
    mind: BotMind,
    outlook: Outlook<RaycastTypes>,
    seat: number,
    mark?: Mark,
    span = 1,
  ): BotMove<RaycastTypes> {
    const { map, settings, state, events, tick } = outlook;
    const me = state.players.find((player) => player.seat === seat);
    if (!me) return {};
    mind.clock += span;
    if (me.status !== 'alive') {
      forgetLife(mind);
      return { input: { forward: 0, strafe: 0, angle: me.angle, fire: false, use: false, weapon: null } };
    }

    const scene: Scene = {
      mind,
      me,
      skill: SKILLS[mind.level],
      ground: { layout: layoutOf(map), doors: state.doors },
      view: state,
      mark,
      span,
      friendlyFire: settings.friendlyFire,
    };
    senseOpponents(scene, outlook);
    if (mind.clock % GLANCE < span) takeStock(scene, state);
    reviewErrand(scene, mark?.tick === tick || events.some(({ type }) => type === 'flag'));
    const foe = engagedFoe(scene);
    const input = foe ? fight(scene, foe) : travel(scene);
    mind.before = { x: me.x, y: me.y, health: me.health };
    return { input };
  },
};

/** What it has learnt of the map outlives it. */
function forgetLife(mind: BotMind): void {
  mind.before = null;
  mind.foe = null;
  mind.lead = null;
  mind.errand = null;
  mind.spin = 0;
  mind.stride = { x: 0, y: 0 };
}

function fight(scene: Scene, foe: Foe): RaycastInput {
  const { mind, me } = scene;
  const stands = holdsGround(scene, foe);
  // With only a knife and somewhere better to be, it runs.
  if (!stands && me.weapon === 'knife' && mind.errand?.purpose !== 'hunt') return travel(scene);

  const course = stands ? null : followRoute(scene);
  if (course?.atDoor) return travel(scene);
  const heading = course ? course.heading : sidestep(scene, foe);
  const { forward, strafe, angle } = move(scene, {
    gaze: takeAim(scene, foe),
    urgent: true,
    heading,
    haste: 1,
  });
  const weapon = chooseWeapon(scene, foe);
  return { forward, strafe, angle, fire: pullsTrigger(scene, foe, angle), use: false, weapon };
}

function travel(scene: Scene): RaycastInput {
  const { mind, me, skill } = scene;
  const { lead, clock } = mind;
  if (lead && clock >= lead.watched && distanceBetween(me, lead) < SEARCHED) mind.lead = null;
  const course = followRoute(scene);
  const alert = lead !== null && clock >= lead.from && clock < lead.watched && !course?.atDoor;
  // It stops short of someone whom it has yet to react to, or is looking round for.
  const turning = alert && Math.abs(turnBetween(me.angle, bearing(me, lead))) > skill.fieldOfView / 2;
  const presence = engagedFoe(scene) ? null : (mind.foe ?? (turning ? lead : null));
  const waits = presence !== null && distanceBetween(me, presence) < CLOSE_BY;
  const heading = course && !waits ? course.heading : null;
  const gaze = alert ? bearing(me, lead) : course && !waits ? course.gaze : me.angle;
  // It slows down to turn, rather than walk where it is not looking.
  const haste = alert ? 1 : Math.max(0.2, Math.min(1, 1.35 - Math.abs(turnBetween(me.angle, gaze)) / 70));
  const { forward, strafe, angle } = move(scene, { gaze, urgent: alert, heading, haste });
  return {
    forward,
    strafe,
    angle,
    fire: false,
    use: course?.use ?? false,
    weapon: chooseWeapon(scene, null),
  };
}
