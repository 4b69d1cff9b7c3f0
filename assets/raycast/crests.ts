// The shield that hangs over a guard's head, so that its emblem tells players apart as well as their colour.

import type { Sprite } from './catalogue.ts';
import { LIVERIES } from './liveries.ts';
import { INK, tone } from './palette.ts';
import { anchored, outlined, paint, pixelAt } from './pixels.ts';

const [WIDTH, HEIGHT] = [9, 11];
/** The row from which it narrows to a point. */
const SHOULDER = 8;
const FAR_SCALE = 3;

/** One for each seat, in `LIVERY`, anchored at its point. */
export function drawCrests(): Sprite[] {
  return LIVERIES.map(({ emblem }) => {
    const shield = paint(WIDTH, HEIGHT, (x, y) => {
      if (Math.min(x, WIDTH - 1 - x) < 1.5 * (y - SHOULDER) - 0.5) return 0;
      return pixelAt(emblem, x - 1, y - 1) ? INK : tone('livery', 0.8);
    });
    return outlined(anchored(shield, (WIDTH - 1) / 2, HEIGHT));
  });
}

/** For a guard too far off for his shield to be read: the emblem alone, three times the size, told by its outline. */
export function drawFarCrests(): Sprite[] {
  return LIVERIES.map(({ emblem }) => {
    const side = emblem.width * FAR_SCALE;
    const mark = paint(side, side, (x, y) =>
      pixelAt(emblem, Math.floor(x / FAR_SCALE), Math.floor(y / FAR_SCALE)) ? tone('livery', 0.8) : 0,
    );
    return outlined(anchored(mark, (side - 1) / 2, side));
  });
}
