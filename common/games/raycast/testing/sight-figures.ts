// How well the culling does, over bots' play: whether opponents arrive in time, and how many are sent.

import { blend } from '#common/netcode/blend.ts';
import { layoutOf } from '../layout.ts';
import type { RaycastMap } from '../map.ts';
import { ahead, canSee, distanceBetween } from '../sight.ts';
import { TICK_RATE } from '../tuning.ts';
import { type PlayerView, type RaycastView, viewFields } from '../view.ts';
import type { Ground } from '../walk.ts';
import { BotMatch, EIGHT } from './bot-match.ts';

/** Half the width of a guard's picture, in cells. */
const HALF_WIDTH = 0.3;

function isDrawn(ground: Ground, eye: PlayerView, other: PlayerView): boolean {
  const gap = distanceBetween(eye, other) || 1;
  const aside = { x: (eye.y - other.y) / gap, y: (other.x - eye.x) / gap };
  return [0, HALF_WIDTH, -HALF_WIDTH].some((step) => canSee(ground, eye, ahead(other, aside, step)));
}

/**
 * A page predicts its own player a round trip past the newest frame, and draws everyone else a tick and a half before
 * it. An opponent is in time if the earlier of the two frames that they are drawn between has them.
 */
export function sightFigures(map: RaycastMap, seed: number, seconds: number, roundTripMs: number) {
  const match = new BotMatch(map, EIGHT, seed, { lives: 'unlimited', timeLimit: 60 });
  const lead = Math.ceil((roundTripMs / 1000) * TICK_RATE) + 2;
  const frames: { whole: RaycastView; seats: RaycastView[] }[] = [];
  const inView = new Set<string>();
  const figures = { appearances: 0, late: 0, opponents: 0, sent: 0 };

  for (let tick = 0; tick < seconds * TICK_RATE; tick++) {
    match.think();
    frames.push({
      whole: match.outlooks.whole.state,
      seats: EIGHT.map((_, seat) => match.outlooks.of(seat).state),
    });
    match.step();
    if (frames.length <= lead) continue;
    const [from, to, now] = [frames.shift(), frames[0], frames.at(-1)];
    const others = blend(viewFields, from.whole, to.whole, 0.5).players;
    for (const eye of now.whole.players) {
      const sent = from.seats[eye.seat];
      const ground = { layout: layoutOf(map), doors: blend(viewFields, sent, to.seats[eye.seat], 0.5).doors };
      figures.opponents += others.length - 1;
      figures.sent += sent.players.length - 1;
      // Nothing can be sent ahead of a player's own respawn, since that would give its place away.
      const respawned = eye.spawns !== others[eye.seat].spawns;
      for (const other of others) {
        const pair = `${eye.seat} ${other.seat}`;
        const drawn = other.seat !== eye.seat && other.status === 'alive' && isDrawn(ground, eye, other);
        if (drawn && !inView.has(pair) && !respawned) {
          figures.appearances++;
          if (!sent.players.some(({ seat }) => seat === other.seat)) figures.late++;
        }
        inView[drawn ? 'add' : 'delete'](pair);
      }
    }
  }
  return figures;
}
