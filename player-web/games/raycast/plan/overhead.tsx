// The whole castle from above, for a watcher: everyone on it, and every shot and blast.

import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { TEXT_FONT } from 'sala/page';
import { MAX_HEALTH, ROCKET } from '#common/games/raycast/tuning.ts';
import type { PlayerView, RaycastEvent } from '#common/games/raycast/view.ts';
import type { Point } from '#common/games/raycast/walk.ts';
import { gallery } from '../bitmaps.ts';
import type { Bout } from '../bout.ts';
import { text } from '../hud/text.ts';
import { EMBLEM_INK } from '../seat-mark.tsx';
import { flagsOf } from '../sides.ts';
import { stamp } from './masonry.ts';
import { drawFlags, drawGaze, drawShield, fit, Plan } from './plan.ts';
import { type Painter, PlanCanvas } from './plan-canvas.tsx';

const AFTERGLOW_TICKS = 8;
/** CSS pixels. */
const SMALLEST_SHIELD = 16;
const NAME = { size: 13, widest: 110 } as const;

function drawFlare(
  context: CanvasRenderingContext2D,
  event: RaycastEvent,
  players: readonly PlayerView[],
): void {
  context.beginPath();
  if (event.type === 'exploded') {
    context.arc(event.x, event.y, ROCKET.radius * 0.7, 0, 2 * Math.PI);
    context.fillStyle = '#ffa028';
    context.fill();
  } else if (event.type === 'fired') {
    const { x, y } = players.find(({ seat }) => seat === event.seat) ?? event;
    context.moveTo(x, y);
    context.lineTo(event.x, event.y);
    Object.assign(context, { strokeStyle: '#ffe468', lineWidth: 0.1 });
    context.stroke();
  }
}

/** Above a place, in CSS pixels, of which one is `pixel` cells. With `health`, from 0 to 1, a bar stands under it. */
function drawLabel(
  context: CanvasRenderingContext2D,
  { x, y }: Point,
  words: string,
  pixel: number,
  health?: number,
): void {
  context.save();
  context.transform(pixel, 0, 0, pixel, x, y);
  Object.assign(context, { font: `600 ${NAME.size}px ${TEXT_FONT}`, textAlign: 'center', lineJoin: 'round' });
  Object.assign(context, { lineWidth: 4, strokeStyle: EMBLEM_INK, fillStyle: EMBLEM_INK });
  if (health !== undefined) context.fillRect(-13, -8, 26, 5);
  context.strokeText(words, 0, -12, NAME.widest);
  context.fillStyle = '#fff';
  context.fillText(words, 0, -12, NAME.widest);
  context.fillStyle = '#ec4c38';
  context.fillRect(-12, -7, 24 * (health ?? 0), 3);
  context.restore();
}

function overheadPainter(bout: Bout): Painter {
  const plan = new Plan(bout.visit.snapshot.peek().map);
  let flares: { readonly tick: number; readonly event: RaycastEvent }[] = [];
  return (context, ratio) => {
    const { tick, state, events, ground } = bout.moment.value;
    const living = state.players.filter(({ status }) => status === 'alive');
    flares = [
      ...flares.filter((flare) => Math.abs(tick - flare.tick) < AFTERGLOW_TICKS),
      ...events.map((event) => ({ tick, event })),
    ];
    for (const player of living) plan.chart.visit(player);
    state.doors.forEach(({ open }, index) => {
      if (open > 0) plan.chart.discover(index);
    });

    const pixel = ratio / fit(context, plan.bounds);
    const side = Math.max(0.95, SMALLEST_SHIELD * pixel);
    plan.draw(context, state.doors, state.items);
    for (const body of state.bodies) stamp(context, gallery.icons.skull, body, 0.55);
    for (const player of living) drawGaze(context, player, player, 3 * side);
    for (const flare of flares) {
      context.globalAlpha = Math.max(0, 1 - (tick - flare.tick) / AFTERGLOW_TICKS);
      drawFlare(context, flare.event, living);
    }
    context.globalAlpha = 1;
    for (const rocket of state.rockets) stamp(context, gallery.explosion[0], rocket, 0.7);
    drawFlags(context, ground.layout, { flags: flagsOf(state), players: living }, 2 * side);
    for (const player of living) drawShield(context, player, side);
    for (const { x, y, seat, health } of living)
      drawLabel(context, { x, y: y - side / 2 }, bout.nameOf(seat), pixel, health / MAX_HEALTH);
    for (const mark of bout.visit.notes?.value ?? []) {
      stamp(context, gallery.icons.pin, mark, side);
      drawLabel(context, { x: mark.x, y: mark.y - side / 2 + 10 * pixel }, mark.text ?? '', pixel);
    }
  };
}

export function Overhead({ bout }: { readonly bout: Bout }): JSX.Element {
  const paint = useMemo(() => overheadPainter(bout), [bout]);
  return (
    <div class="raycast-overhead">
      <PlanCanvas label={text().overhead} paint={paint} />
    </div>
  );
}
