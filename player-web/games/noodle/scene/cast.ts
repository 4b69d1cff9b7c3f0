// The ninjas, the samurai and what they are after.

import type { NinjaFrame, Point } from '#assets/noodle/gallery.ts';
import { OVERLAYS } from '#assets/noodle/overlays.ts';
import { NINJA_COLOURS } from '#assets/noodle/palette.ts';
import { ATTACK, JUMP, RUN, SAMURAI_REACH, STREET_Y, TICK_RATE, VIEW } from '#common/games/noodle/tuning.ts';
import { art, looped, played, sideOf } from '../art.ts';
import { text } from '../hud/text.ts';
import type { Runner, Shot } from '../shot.ts';
import type { Effects } from './effects.ts';
import type { Painter } from './painter.ts';

const SAMURAI_X = 50;
/** Street to one cycle of a run. */
const STRIDE = { ninja: 150, samurai: 210 };
/** He reaches for a ninja who is this near to being caught. */
const WITHIN_REACH = 190;
const GRAB_SECONDS = 0.3;

/** From 0, when safe, to 1, when caught. */
export function peril({ x }: Runner, scroll: number): number {
  return Math.max(0, Math.min(1, 1 - (x - scroll - SAMURAI_REACH) / (1.5 * WITHIN_REACH)));
}

export function drawSamurai(painter: Painter, { state, runners, scroll, seconds, over }: Shot): void {
  const { run, reach, grab, triumph } = art.samurai;
  const near = runners.some(({ x }) => x - scroll < SAMURAI_REACH + WITHIN_REACH);
  let frame = looped(near ? reach : run, scroll / STRIDE.samurai);
  if (over !== null && state.ending === 'caught') frame = played(grab, over / GRAB_SECONDS);
  if (over !== null && state.ending === 'samurai') frame = looped(triumph, 2 * seconds);
  painter.draw(OVERLAYS.shadow, SAMURAI_X + 20, STREET_Y + 4, { scaleX: 3.4, scaleY: 1.6, alpha: 0.45 });
  painter.draw(frame, SAMURAI_X, STREET_Y);
}

export function drawBowl(painter: Painter, { x, y }: Point, seconds: number): void {
  painter.draw(looped(art.steam, seconds), x, y);
  painter.draw(art.bowl, x, y);
}

export function drawPrizes(painter: Painter, { course, state, scroll, seconds, calm }: Shot): void {
  const bob = calm ? 0 : 4 * Math.sin(4 * seconds);
  if (state.bowl && state.ending !== 'samurai')
    drawBowl(painter, { x: state.bowl.x - scroll, y: state.bowl.y + bob }, seconds);
  // The room lists those in its sight, and this page may see further.
  const beyond = course.pickups.filter(
    ({ x }) => x > state.scroll + VIEW.width && x < scroll + painter.right + 60,
  );
  for (const { x, y } of [...state.pickups, ...beyond])
    painter.draw(looped(art.pickup, 1.5 * seconds), x - scroll, y + bob);
}

function frameOf(runner: Runner, { seconds, over, winner }: Shot, landing: boolean): NinjaFrame {
  const { moves } = art.ninjas[sideOf(runner.seat)];
  if (runner.status === 'caught') return looped(moves.caught, 3 * seconds);
  if (over !== null) return looped(runner.seat === winner ? moves.cheer : moves.idle, 2 * seconds);
  if (runner.stun > 0) return looped(moves.tumble, 4 * seconds);
  if (runner.swing > 0) return played(moves.strike, 1 - runner.swing / ATTACK.swing);
  if (!runner.grounded) return looped(runner.vy < 0 ? moves.rise : moves.fall, 4 * seconds);
  if (runner.vx !== 0) return looped(moves.run, (runner.facing * runner.x) / STRIDE.ninja);
  return looped(landing ? moves.land : moves.idle, seconds);
}

function placeOf(runner: Runner, { scroll, tick, over }: Shot): Point {
  // They start on one spot and often run level, so each is drawn a little to its own side.
  const apart = (sideOf(runner.seat) === 0 ? -1 : 1) * Math.max(8, 30 * (1 - tick / (2 * TICK_RATE)));
  // The other ninja is shown a moment behind the camera, and must not look caught for that.
  const x = Math.max(SAMURAI_REACH + 12, runner.x - scroll) + apart;
  if (runner.status !== 'caught' || over === null) return { x, y: runner.y };
  const share = Math.min(1, over / GRAB_SECONDS);
  const { grip } = art.samurai;
  return {
    x: x + (SAMURAI_X + grip.x + 2 * apart - x) * share,
    y: runner.y + (STREET_Y + grip.y - runner.y) * share,
  };
}

export function drawRunner(painter: Painter, runner: Runner, shot: Shot, effects: Effects): void {
  const { x, y } = placeOf(runner, shot);
  const squash = shot.calm ? 0 : effects.squash(runner.seat, shot.seconds);
  const stretch = shot.calm || shot.over !== null ? 0 : (0.14 * Math.max(0, -runner.vy)) / JUMP.speed;
  const [scaleX, scaleY] = [runner.facing * (1 + 0.25 * squash - stretch), 1 - 0.25 * squash + stretch];
  const frame = frameOf(runner, shot, squash > 0);

  if (runner.grounded) painter.draw(OVERLAYS.shadow, x, y + 2, { alpha: 0.45 });
  if (!shot.calm && shot.over === null && Math.abs(runner.vx) >= RUN.speed) {
    for (const [line, height] of [22, 44, 64].entries()) {
      const length = (runner.behind ? 110 : 70) + 30 * Math.sin(23 * shot.seconds + 2 * line);
      painter.cover(
        OVERLAYS.speedLine,
        x - 30 * Math.sign(runner.vx),
        y - height,
        -length * Math.sign(runner.vx),
        3,
        0.5,
      );
    }
  }
  painter.draw(frame, x, y, { scaleX, scaleY, alpha: runner.status === 'gone' ? 0.35 : 1 });

  const carrying = shot.state.carrier === runner.seat;
  if (carrying)
    drawBowl(painter, { x: x + frame.bowl.x * scaleX, y: y + frame.bowl.y * scaleY }, shot.seconds);
  if (runner.stun > 0 && shot.over === null) painter.draw(looped(art.stars, 3 * shot.seconds), x, y - 100);
  drawTag(painter, runner, shot, { x, y: y - (carrying ? 160 : 118) });
}

/** When the two are close, the second's name goes above the first's. */
function drawTag(painter: Painter, runner: Runner, { runners, tick }: Shot, { x, y }: Point): void {
  const side = sideOf(runner.seat);
  const crowded = runners.some(
    (other) => other.seat !== runner.seat && Math.hypot(other.x - runner.x, other.y - runner.y) < 130,
  );
  const alone = runner.mine && runners.filter(({ mine }) => mine).length === 1;
  const words = alone && tick < 3 * TICK_RATE ? text().you : runner.name;
  painter.write(words, x, y - (crowded && side === 1 ? 24 : 0), {
    size: 18,
    colour: NINJA_COLOURS[side].light,
  });
}
