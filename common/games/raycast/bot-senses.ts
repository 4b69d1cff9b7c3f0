// All that a bot learns of its opponents: it sees those in front of it, hears shots, and feels hits.

import { between, chance, type Seen } from 'sala/game';
import { partWay } from './bot-geometry.ts';
import type { Foe } from './bot-mind.ts';
import { inSight, type Scene } from './bot-scene.ts';
import { ticks } from './bot-skills.ts';
import { placeHeard } from './hearing.ts';
import { canSee, distanceBetween } from './sight.ts';
import { areAllies, type RaycastTypes } from './state.ts';
import { type Noise, WEAPONS } from './tuning.ts';
import type { PlayerView, RaycastEvent, ScoreView } from './view.ts';
import type { Point } from './walk.ts';

/** An opponent who is hidden for longer than this has to be reacted to afresh. */
const GLIMPSE = ticks(0.4);
/** How long it looks toward a shot, and how long a lead is worth following. */
const STARE = ticks(1.2);
const LEAD_LIFE = ticks(10);
/** In cells. */
export const CLOSE_BY = 2.5;
/** By up to how many cells it misplaces a sound, for each cell of distance. */
const VAGUENESS = 0.2;
/** How much of a change in an opponent's motion it takes in each tick. */
const UPTAKE = 0.18;

export function senseOpponents(scene: Scene, { state, events }: Seen<RaycastTypes>): void {
  const { mind, me } = scene;
  const opponents = state.players.filter((player) => player !== me && !areAllies(player, me));
  if (mind.lead && mind.clock > mind.lead.from + LEAD_LIFE) mind.lead = null;
  look(scene, opponents, state.scores);
  if (events.length > 0) listen(scene, opponents, events);
}

/** The opponent that it sees now, and has had time to react to. */
export function engagedFoe({ mind: { foe, clock }, skill }: Scene): Foe | null {
  return foe && foe.seen === clock && clock >= foe.noticed + ticks(skill.reaction) ? foe : null;
}

function look(scene: Scene, opponents: readonly PlayerView[], scores: readonly ScoreView[]): void {
  const { mind, me, skill } = scene;
  const { foe, clock } = mind;
  const visible = opponents.filter((player) => player.status === 'alive' && inSight(scene, player));
  // It stays with one opponent unless another is far nearer.
  const remoteness = (player: PlayerView): number =>
    distanceBetween(me, player) / (player.seat === foe?.seat ? 3 : 1);
  const [target] = visible.sort((a, b) => remoteness(a) - remoteness(b));

  if (!target) {
    if (foe) loseSight(scene, foe, scores);
    return;
  }
  const { seat, x, y, shielded } = target;
  if (foe?.seat === seat) {
    mind.foe = {
      seat,
      x,
      y,
      shielded,
      drift: driftOf(scene, foe, target),
      noticed: foe.noticed,
      seen: clock,
    };
  } else {
    mind.foe = { seat, x, y, shielded, drift: { x: 0, y: 0 }, noticed: clock, seen: clock };
    mind.aimError = skill.flinch * between(mind.random, 0.5, 1) * (chance(mind.random, 0.5) ? 1 : -1);
  }
}

function driftOf({ mind: { before, clock }, me }: Scene, foe: Foe, now: Point): Point {
  if (!before || foe.seen !== clock - 1) return foe.drift;
  const moved = { x: now.x - foe.x - (me.x - before.x), y: now.y - foe.y - (me.y - before.y) };
  return partWay(foe.drift, moved, UPTAKE);
}

function loseSight({ mind, me, skill, span }: Scene, foe: Foe, scores: readonly ScoreView[]): void {
  if (!scores.some(({ seat, status }) => seat === foe.seat && status === 'alive')) {
    mind.foe = null;
    mind.lead = null;
    mind.errand = null;
  } else if (mind.clock === foe.seen + span) {
    const from = Math.max(mind.clock, foe.noticed + ticks(skill.reaction));
    // Someone so near has more likely slipped past than gone round a corner.
    const watch = distanceBetween(me, foe) < CLOSE_BY ? STARE + ticks(skill.reaction) : GLIMPSE;
    mind.lead = { x: foe.x, y: foe.y, from, watched: from + watch };
  } else if (mind.clock > foe.seen + GLIMPSE) {
    mind.foe = null;
  }
}

function listen(scene: Scene, opponents: readonly PlayerView[], events: readonly RaycastEvent[]): void {
  const { mind, me, skill, ground } = scene;
  // One thing at a time: fresh noises would otherwise put off its reaction for ever.
  if (mind.foe || (mind.lead && mind.clock < mind.lead.watched)) return;

  const wounds = events
    .filter((event) => event.type === 'hurt')
    .filter(({ seat, by }) => seat === me.seat && by !== seat);
  const bangs = events.flatMap((event): Point | [] => {
    if (event.type === 'heard') return isGun(event.sound) ? placeHeard(me, event) : [];
    return (
      (event.type === 'fired' && isGun(event.weapon) && opponents.find(({ seat }) => seat === event.seat)) ||
      []
    );
  });
  const hurt = wounds.length > 0;
  const [source] = (
    hurt ? wounds : bangs.filter((place) => distanceBetween(me, place) <= skill.earshot)
  ).sort((a, b) => distanceBetween(me, a) - distanceBetween(me, b));
  if (!source) return;

  const blur = VAGUENESS * distanceBetween(me, source);
  const from = mind.clock + ticks(skill.reaction);
  const place = {
    x: source.x + between(mind.random, -blur, blur),
    y: source.y + between(mind.random, -blur, blur),
  };
  // Nobody turns to stare at a wall because of a bang behind it.
  mind.lead = { ...place, from, watched: hurt || canSee(ground, me, place) ? from + STARE : from };
}

function isGun(sound: Noise): boolean {
  return sound in WEAPONS && sound !== 'knife';
}
