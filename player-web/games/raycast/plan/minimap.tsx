// The surroundings of the player in view, with only the opponents and secrets that they can see.

import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { canSee } from '#common/games/raycast/sight.ts';
import { middleOf } from '#common/games/raycast/walk.ts';
import { Ping } from '#web/hud/ping.tsx';
import { bearing, type Pose } from '../bearing.ts';
import type { Bout } from '../bout.ts';
import { text } from '../hud/text.ts';
import { EMBLEM_INK } from '../seat-mark.tsx';
import { drawGaze, drawShield, lookAt, Plan } from './plan.ts';
import { type Painter, PlanCanvas } from './plan-canvas.tsx';

const CELLS_ACROSS = 15;
/** Degrees to either side. */
const IN_VIEW = 50;

function drawArrow(context: CanvasRenderingContext2D, { x, y, angle }: Pose): void {
  const arrow = new Path2D('M.9 0L-.6 .6L-.25 0L-.6-.6z');
  context.translate(x, y);
  context.rotate((-angle * Math.PI) / 180);
  Object.assign(context, { lineWidth: 0.3, lineJoin: 'round', strokeStyle: EMBLEM_INK, fillStyle: '#fff' });
  context.stroke(arrow);
  context.fill(arrow);
}

function minimapPainter(bout: Bout): Painter {
  const plan = new Plan(bout.visit.snapshot.peek().map);
  return (context) => {
    const { state, ground, subject, camera } = bout.moment.value;
    if (!subject) return;
    plan.chart.visit(camera);
    state.doors.forEach((door, index) => {
      if (door.open > 0 && canSee(ground, camera, middleOf(door))) plan.chart.discover(index);
    });

    lookAt(context, camera, context.canvas.width / CELLS_ACROSS);
    // Doors are drawn shut, since one that opened would give away whoever went through.
    plan.draw(
      context,
      state.doors.map((door) => ({ ...door, open: 0 })),
      state.items,
    );
    drawGaze(context, camera, subject.seat, 4.5);
    for (const player of state.players) {
      if (player.seat === subject.seat || player.status !== 'alive') continue;
      if (Math.abs(bearing(camera, player)) < IN_VIEW && canSee(ground, camera, player)) {
        drawShield(context, player, 1.4);
      }
    }
    drawArrow(context, camera);
  };
}

export function Minimap({ bout }: { readonly bout: Bout }): JSX.Element {
  const paint = useMemo(() => minimapPainter(bout), [bout]);
  return (
    <div class="raycast-minimap raycast-plaque" hidden={bout.director.overhead.value}>
      <div class="raycast-niche">
        <PlanCanvas label={text().minimap} paint={paint} />
      </div>
      <Ping roundTrip={bout.visit.roundTrip} />
    </div>
  );
}
