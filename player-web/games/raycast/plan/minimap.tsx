// The surroundings of the player in view, with their allies, and only the opponents and secrets that one of them can see.

import { computed } from '@preact/signals';
import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { Ping } from 'sala/page';
import { canSee } from '#common/games/raycast/sight.ts';
import { areAllies } from '#common/games/raycast/state.ts';
import { middleOf, type Point } from '#common/games/raycast/walk.ts';
import { bearing, type Pose } from '../bearing.ts';
import { gallery } from '../bitmaps.ts';
import type { Bout } from '../bout.ts';
import { text } from '../hud/text.ts';
import { EMBLEM_INK } from '../seat-mark.tsx';
import { flagsOf } from '../sides.ts';
import { stamp } from './masonry.ts';
import { drawFlags, drawGaze, drawShield, lookAt, Plan } from './plan.ts';
import { type Painter, PlanCanvas } from './plan-canvas.tsx';

const CELLS_ACROSS = 15;
/** Degrees to either side. */
const IN_VIEW = 50;
const REPAINT_MS = 50;

function drawArrow(context: CanvasRenderingContext2D, { x, y, angle }: Pose): void {
  const arrow = new Path2D('M.9 0L-.6 .6L-.25 0L-.6-.6z');
  context.translate(x, y);
  context.rotate((-angle * Math.PI) / 180);
  Object.assign(context, { lineWidth: 0.3, lineJoin: 'round', strokeStyle: EMBLEM_INK, fillStyle: '#fff' });
  context.stroke(arrow);
  context.fill(arrow);
}

/** What lies beyond the minimap is shown at its edge. */
function onRim(middle: Point, { x, y }: Point): Point {
  const share = Math.min(
    1,
    (CELLS_ACROSS / 2 - 0.8) / Math.max(Math.abs(x - middle.x), Math.abs(y - middle.y)),
  );
  return { x: middle.x + share * (x - middle.x), y: middle.y + share * (y - middle.y) };
}

function minimapPainter(bout: Bout): Painter {
  const plan = new Plan(bout.visit.snapshot.peek().map);
  const beat = computed(() => bout.moment.value && Math.floor(performance.now() / REPAINT_MS));
  return (context) => {
    void beat.value;
    const { state, ground, subject, camera } = bout.moment.peek();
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
      state.items.filter(
        ({ x, y }) => Math.max(Math.abs(x - camera.x), Math.abs(y - camera.y)) < CELLS_ACROSS / 2 + 1,
      ),
    );
    drawGaze(context, camera, subject, 4.5);
    const living = state.players.filter(({ seat, status }) => seat !== subject.seat && status === 'alive');
    const allies = living.filter((player) => areAllies(player, subject));
    const seen = living.filter(
      (player) =>
        !allies.includes(player) &&
        [camera, ...allies].some(
          (eye) => Math.abs(bearing(eye, player)) < IN_VIEW && canSee(ground, eye, player),
        ),
    );
    drawFlags(context, ground.layout, { flags: flagsOf(state), players: [subject, ...allies, ...seen] }, 2.6);
    for (const player of seen) drawShield(context, player, 1.4);
    for (const ally of allies) drawShield(context, { ...ally, ...onRim(camera, ally) }, 1.4);
    for (const mark of [...bout.marks.marks.value, ...(bout.visit.notes?.value ?? [])])
      stamp(context, gallery.icons.pin, onRim(camera, mark), 1.5);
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
