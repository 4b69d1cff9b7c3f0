// Behind the title screen's menu: the chase, for ever.

import type { JSX } from 'preact';
import { reducedMotion, Stage } from 'sala/page';
import { SCROLL_SPEED, STREET_Y } from '#common/games/noodle/tuning.ts';
import { art, looped } from './art.ts';
import { text } from './hud/text.ts';
import { drawBowl } from './scene/cast.ts';
import type { Painter } from './scene/painter.ts';
import { StreetScene } from './scene/scene.ts';
import { drawBackdrop, drawForeground, ROUTE } from './scene/street.ts';

function drawChase(painter: Painter, seconds: number): void {
  const scroll = (seconds * SCROLL_SPEED) % ROUTE;
  drawBackdrop(painter, scroll);
  painter.draw(looped(art.samurai.reach, 1.5 * seconds), 70, STREET_Y);
  for (const [side, { moves }] of art.ninjas.entries()) {
    const frame = looped(moves.run, 2.4 * seconds + side / 3);
    const x = painter.right * (0.8 + 0.1 * side) + 36 * Math.sin(0.9 * seconds + 2 * side);
    painter.draw(frame, x, STREET_Y);
    if (side === 1) drawBowl(painter, { x: x + frame.bowl.x, y: STREET_Y + frame.bowl.y }, seconds);
  }
  drawForeground(painter, scroll);
}

function createScene(): StreetScene {
  const began = performance.now();
  return new StreetScene((painter) =>
    drawChase(painter, reducedMotion.peek() ? 0 : (performance.now() - began) / 1000),
  );
}

export function TitleScene(): JSX.Element {
  return <Stage label={text().street} createScene={createScene} />;
}
