// All that stands still: the sky going from dusk to night, the districts, and the course.

import { type Layer, tileAt } from '#assets/noodle/gallery.ts';
import { OVERLAYS } from '#assets/noodle/overlays.ts';
import { type Course, platformsBetween } from '#common/games/noodle/course.ts';
import { scrollAt } from '#common/games/noodle/scroll.ts';
import { RUN_TICKS, STREET_Y, VIEW } from '#common/games/noodle/tuning.ts';
import { art, played } from '../art.ts';
import type { Painter } from './painter.ts';

export const ROUTE = scrollAt(RUN_TICKS);

function drawLayer(painter: Painter, layer: Layer, scroll: number): void {
  const offset = scroll * layer.parallax;
  for (
    let column = Math.floor(offset / layer.width);
    column * layer.width < offset + painter.right;
    column++
  ) {
    painter.draw(tileAt(layer, column, ROUTE), column * layer.width - offset, layer.top);
  }
}

export function drawBackdrop(painter: Painter, scroll: number): void {
  const { right, bottom } = painter;
  const progress = Math.min(1, scroll / ROUTE);
  const night = Math.max(0, Math.min(1, (progress - 0.35) / 0.4));
  painter.sky.darken(night);
  painter.draw(art.sun, 960, 290 + 420 * progress, { alpha: 1 - night });
  painter.draw(art.moon, 1040, 330 - 170 * night, { alpha: night });
  for (const layer of art.layers) drawLayer(painter, layer, scroll);
  if (bottom > VIEW.height)
    painter.cover(OVERLAYS.ground, -right / 4, VIEW.height - 2, 1.5 * right, 2 * (bottom - VIEW.height) + 4);
}

export function drawCourse(painter: Painter, course: Course, scroll: number): void {
  if (course.finish - scroll < painter.right + art.gate.width)
    painter.draw(art.gate, course.finish - scroll, STREET_Y);
  for (const { x, y } of platformsBetween(course, scroll, scroll + painter.right)) {
    painter.draw(played(art.platforms, x / course.finish), x - scroll, y);
  }
}

export function drawForeground(painter: Painter, scroll: number): void {
  drawLayer(painter, art.foreground, scroll);
}
