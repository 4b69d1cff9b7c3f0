// One frame of a round, from back to front.

import { OVERLAYS } from '#assets/noodle/overlays.ts';
import type { Shot } from '../shot.ts';
import { drawPrizes, drawRunner, drawSamurai, peril } from './cast.ts';
import type { Effects } from './effects.ts';
import type { Painter } from './painter.ts';
import { drawBackdrop, drawCourse, drawForeground } from './street.ts';
import { drawSumashu } from './sumashu.ts';

export function drawRound(painter: Painter, shot: Shot, effects: Effects): void {
  const { course, runners, scroll, seconds, calm, over } = shot;
  const own = runners.find(({ mine }) => mine);
  if (own) painter.follow(own.x - scroll);
  drawBackdrop(painter, scroll);
  drawCourse(painter, course, scroll);
  drawPrizes(painter, shot);
  drawSamurai(painter, shot);
  for (const runner of runners) drawRunner(painter, runner, shot, effects);
  effects.draw(painter, shot);
  drawForeground(painter, scroll);

  const watched = runners.some(({ mine }) => mine) ? runners.filter(({ mine }) => mine) : runners;
  const danger = over === null ? Math.max(0, ...watched.map((runner) => peril(runner, scroll))) : 0;
  const pulse = calm ? 0.75 : 0.75 + 0.15 * Math.sin(12 * seconds);
  painter.cover(
    OVERLAYS.danger,
    painter.left - 4,
    painter.top - 40,
    420,
    painter.bottom - painter.top + 80,
    danger * pulse,
  );
  drawSumashu(painter, shot);
}
