// The sky from dusk to night, and what lies on the horizon. Coordinates are the view's.

import { type Art, art, blend, fill, glow, haze, line, oval, rect, scatter, times } from './drawing.ts';
import { PALETTE } from './palette.ts';

const { ink, night, indigo, violet, plum, mauve, rose, coral, amber, gold, cream, steel, blossom } = PALETTE;

/** From the top down. */
export const SKIES = {
  dusk: [indigo, plum, mauve, rose, coral, amber, amber, coral, rose],
  night: [ink, night, night, indigo, indigo, mauve, mauve, plum, violet],
} as const;
export const DUSK = blend(...SKIES.dusk);
export const NIGHT = blend(...SKIES.night);

export const SUN: Art = glow(0, 0, 170, gold, 0.6) + fill(oval(0, 0, 88), blend(cream, gold, coral));

export const MOON: Art = art(
  glow(0, 0, 130, steel, 0.5),
  fill(oval(0, 0, 54), cream),
  fill(oval(-18, -14, 13) + oval(16, 18, 9) + oval(22, -20, 6) + oval(-14, 26, 5), steel, 0.4),
);

/** The stacked bands of mist in a woodblock print. */
export function cloud(x: number, y: number, width: number, colour: string, alpha: number): Art {
  const bands =
    rect(x, y, width, 14, 7) +
    rect(x + width * 0.3, y + 13, width * 0.3, 10) +
    rect(x + width * 0.18, y + 22, width, 14, 7);
  return fill(bands + rect(x + width * 0.2, y - 10, width * 0.4, 12, 6), colour, alpha);
}

function towers(): Art {
  return times(43, (index) => {
    const [x, top] = [index * 32, 452 - scatter(index, 4) ** 2 * 84];
    const windows = times(6, (pane) =>
      scatter(index, pane + 9) < 0.45
        ? rect(x + 7 + (pane % 2) * 11, top + 9 + Math.floor(pane / 2) * 14, 5, 6)
        : '',
    );
    return fill(rect(x, top, Math.min(33, 1376 - x), 656 - top), plum) + fill(windows, amber, 0.55);
  });
}

/** Tiles every 1376, between y = 120 and the street. */
export function horizon(): Art {
  return art(
    cloud(90, 150, 230, blossom, 0.2),
    cloud(1040, 176, 250, blossom, 0.2),
    fill('M90 470Q380 370 492 204L520 210L544 202L566 206Q690 380 990 470Z', blend(plum, mauve)),
    fill('M544 202L566 206Q690 380 990 470H660Q570 340 544 202Z', violet, 0.3),
    fill(
      'M492 204L520 210L544 202L566 206Q594 246 628 278L590 266L584 294L552 268L528 300L508 268L472 290L472 264L434 274Q468 240 492 204Z',
      blossom,
      0.8,
    ),
    fill('M544 202L566 206Q594 246 628 278L590 266L584 294L560 274Z', mauve, 0.5),
    cloud(560, 310, 240, blossom, 0.28),
    cloud(200, 322, 170, blossom, 0.22),
    fill('M0 420Q110 370 250 424T640 430T1060 410T1376 420V560H0Z', mauve, 0.75),
    line(
      'M1180 240V290M1180 280Q1176 390 1146 460M1180 280Q1184 390 1214 460M1170 366l24 32h-30l26-32M1164 398l42 40M1196 398l-42 40',
      plum,
      5,
    ),
    fill(rect(1167, 318, 26, 11, 3) + rect(1162, 358, 36, 10, 3), plum),
    glow(1180, 240, 12, coral, 1),
    towers(),
    fill(rect(0, 440, 1376, 216), haze(rose), 0.55),
  );
}

export function starfield(width: number, height: number): Art {
  const dots = times(Math.round((width * height) / 5000), (index) =>
    oval(scatter(index, 5) * width, scatter(index, 6) ** 1.5 * height, 0.7 + scatter(index, 7) * 1.1),
  );
  return fill(dots, cream, 0.7);
}
