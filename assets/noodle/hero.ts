// The Sumashu hero, a wrestler with a silver quiff and a fish-cake belt, with his pickup and his cut-in.

import { SWIRL } from './bowl.ts';
import {
  type Art,
  art,
  blend,
  fill,
  glow,
  inked,
  line,
  oval,
  place,
  rect,
  scatter,
  star,
  times,
  tube,
} from './drawing.ts';
import { write } from './kana.ts';
import { PALETTE } from './palette.ts';
import { ribbon, wave } from './skeleton.ts';

const { ink, night, cream, skin, coral, jade, pine, pink, wine, gold, amber, orange, steel, cyan } = PALETTE;

/** About 56 across, punching to the right. */
const GLOVE = art(
  inked(rect(-34, -18, 16, 36, 4), cream, 3),
  inked('M-22-18Q-14-28 6-27H16Q28-27 28-16V16Q28 27 16 27H0Q-16 27-22 18Z', gold, 3),
  fill('M-20 12Q0 22 26 14Q26 25 16 25H0Q-14 25-20 17Z', orange),
  line('M12-13H27M12 0H27M12 13H27', ink, 2.4),
  inked('M-14-8Q-4-14 6-8Q12-2 8 12Q2 17-3 11L-4 2', amber, 2.4),
  line('M-8-20Q2-23 16-21', cream, 3),
);

const HEAD = art(
  inked('M-20-14H20L23 8Q30 30 12 32H-4Q-22 26-20-14Z', skin, 3),
  fill('M-18 6Q-16 26-3 30H6Q-10 22-10 6Z', coral, 0.6),
  inked('M-22-13L4-7L27-15L25 2L11 5L6 1L0 5L-20 2Z', pine, 2.4),
  fill('M-12-6L2-2Q-6 4-12-6ZM22-7L10-2Q18 4 22-7Z', cream),
  inked('M-6 12Q8 15 21 10Q19 23 8 23Q-2 22-6 12Z', cream, 2),
  line('M-2 17Q8 19 19 15M13 27v3', ink, 1.2),
  inked('M-21 2Q-34-22-14-33Q8-46 36-42Q52-36 42-22Q34-12 14-16Q0-12-14-15Z', cream, 3),
  line('M-18-22Q4-36 34-34M0-21Q20-28 38-26', steel, 2.4),
);

const BODY = art(
  tube('M-58 26L-88 54L-122 40', pine, 24, 3.4),
  tube('M-108 46L-130 37L-138 50', amber, 20, 3.4),
  tube('M-56 18L-104 20L-146 14', jade, 26, 3.4),
  tube('M-130 16L-156 13L-166 26', gold, 21, 3.4),
  inked('M-66 2Q-40-8-24-34Q8-52 36-26Q52 6 24 32Q-10 44-58 40Z', jade, 3.4),
  fill('M-56 38Q-10 42 23 30Q38 18 40 2Q20 26-10 24T-60 28Z', pine),
  line('M8-4Q14 14 34 8M-18 8Q-14 18-18 24', ink, 2),
  tube('M-58 3L-50 38', gold, 12, 3),
  place(inked(star(10, 10, 8.4), cream, 1.4) + place(SWIRL, -0.4, -0.6, 1.15), -52, 22, 1.7),
);

/** `reach` runs from 0, with the fist drawn back, to 1, when it lands 130 ahead of his chest. */
export function hero(phase: number, reach: number): Art {
  const fist = 56 + 40 * reach;
  return art(
    inked(ribbon({ x: 0, y: -34 }, -90, 170, 62, phase), wine, 3.4),
    inked(ribbon({ x: 0, y: -36 }, -95, 160, 46, phase + 0.08), pink, 3.4),
    tube(`M22-12L${fist * 0.55} ${10 - 14 * reach}L${fist} 0`, jade, 28, 3.4),
    BODY,
    place(HEAD, 26, -50, 1.05, 4),
    tube('M-10-18L-38-6L-14 10', jade, 23, 3.4),
    inked('M-32-20Q-26-42-4-38Q12-30 6-12Q-14-24-32-20Z', gold, 3),
    place(GLOVE, 2, 14, 0.68, 14),
    place(GLOVE, fist, 0, 0.85 + 0.4 * reach),
  );
}

export function pickup(phase: number): Art {
  return art(
    glow(0, 0, 48, jade, 0.65 + 0.2 * wave(phase)),
    place(inked(star(8, 32, 23), jade), 0, 0, 1, 45 * phase),
    inked(oval(0, 0, 20), pine, 2),
    place(GLOVE, 0, -1, 0.56 + 0.03 * wave(phase), -90),
  );
}

/** Spans 1376 by 280 about (0, 0). */
export function cutIn(): Art {
  const panel = 'M-700-78L700-108V84L-700 128Z';
  const halftone = times(9, (row) => {
    const [x, y] = [-700 + (row % 2) * 9, 120 - row * 14];
    return `<g stroke-dasharray="0 18">${line(`M${x} ${y}l1400-44`, pink, 13 - row * 1.3, 0.75)}</g>`;
  });
  const streaks = times(26, (index) => {
    const x = -760 + scatter(index, 1) * 880;
    const y = -78 + scatter(index, 2) * 176 - x * 0.026;
    return `M${x} ${y}l${160 + scatter(index, 3) * 200}-9l-90 7Z`;
  });
  const shout = (colour: string, width: number): Art => write('スマッシュ', 'across', colour, width);
  return art(
    fill(panel, blend(gold, amber, orange)),
    halftone,
    fill(streaks, cream, 0.85),
    fill('M250-98L700-108V84L196 100Z', night),
    line('M250-98L196 100', cyan, 6),
    line(panel, ink, 20),
    line(panel, cream, 7),
    place(inked(star(13, 128, 80, 0.25), cream, 5) + fill(star(13, 96, 62, 0.25), pink), -236, 8),
    place(hero(0.2, 1), -404, 20, 1.55, -3),
    place(place(shout(ink, 9), 1, 1.5) + shout(ink, 9) + shout(cream, 4), 46, 0, 2.5, -7),
  );
}
