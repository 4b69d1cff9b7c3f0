// A Sumashu, staged from the camera's tick: the cut-in, the cue to jump, and the hero's flight.

import { OVERLAYS } from '#assets/noodle/overlays.ts';
import { PALETTE } from '#assets/noodle/palette.ts';
import { SUMASHU, VIEW } from '#common/games/noodle/tuning.ts';
import type { SumashuView } from '#common/games/noodle/view.ts';
import { art, looped, played } from '../art.ts';
import { text } from '../hud/text.ts';
import type { Runner, Shot } from '../shot.ts';
import type { Painter } from './painter.ts';

/** Above the highest platform, so that it hides no play. */
const CUT_IN_Y = 190;
/** In ticks. */
const SLIDE = 7;
const FLIGHT = 24;
const PUNCH = 8;
const FIST = 150;

function drawWarning(painter: Painter, { called, lands }: SumashuView, { tick, seconds, calm }: Shot): void {
  const { top, right, bottom, width } = painter;
  const glow = calm ? 0.45 : 0.45 + 0.2 * Math.sin(14 * seconds);
  painter.cover(OVERLAYS.alarm, painter.left - 4, top - 40, 240, bottom - top + 80, glow);
  painter.cover(OVERLAYS.alarm, right + 4, top - 40, -240, bottom - top + 80, glow);

  const [entered, left] = [(tick - called) / SLIDE, (lands - FLIGHT + SLIDE - tick) / SLIDE];
  if (left <= 0) return;
  const shift = calm ? 0 : width * (Math.max(0, 1 - entered) - Math.max(0, 1 - left));
  const [scaleX, scaleY] = [width / VIEW.width, Math.min(1, width / VIEW.width)];
  painter.draw(art.cutIn, right - width / 2 + shift, CUT_IN_Y, { scaleX, scaleY });
  const lettering = { size: 66 * scaleY, colour: PALETTE.gold };
  painter.write(text().sumashu, right - 0.18 * width + shift, CUT_IN_Y, lettering);
}

function drawHero(painter: Painter, target: Runner, lands: number, { tick, scroll, seconds }: Shot): void {
  const [x, y] = [target.x - scroll + FIST, target.y - 50];
  const toGo = (lands - tick) / FLIGHT;
  if (toGo > 1) return;
  if (toGo > 0) {
    const frame = looped(art.hero.fly, 6 * seconds);
    painter.draw(frame, x + (painter.right + 200 - x) * toGo, y - 260 * toGo * toGo, { scaleX: -1 });
  } else {
    const gone = Math.max(0, (tick - lands - PUNCH) / (SUMASHU.exit - PUNCH));
    const frame = played(art.hero.punch, (2 * (tick - lands)) / PUNCH);
    painter.draw(frame, x + 60 * gone, y - 800 * gone * gone, { scaleX: -1, alpha: 1 - gone * gone });
  }
}

export function drawSumashu(painter: Painter, shot: Shot): void {
  const { sumashu, runners, tick, scroll, over } = shot;
  if (!sumashu || over !== null) return;
  const toGo = sumashu.lands - tick;
  if (toGo > 0) drawWarning(painter, sumashu, shot);
  for (const target of runners.filter(({ seat }) => sumashu.targets.includes(seat))) {
    drawHero(painter, target, sumashu.lands, shot);
    if (!target.mine || toGo <= 0) continue;
    // A tenth of a second before the window opens, which is less than anyone takes to react.
    const now = toGo < SUMASHU.dodge + 6;
    const lettering = now ? { size: 44, colour: PALETTE.jade } : { size: 26, colour: PALETTE.cream };
    painter.write(now ? text().jump : text().brace, target.x - scroll, target.y - 215, lettering);
  }
}
