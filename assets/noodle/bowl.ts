// The bowl of noodles that everyone is after. It is 56 across and centred on (0, 0).

import { type Art, art, fill, inked, line, oval, place, times, tube } from './drawing.ts';
import { PALETTE } from './palette.ts';
import { wave } from './skeleton.ts';

const { cream, gold, amber, orange, red, wine, pink, pine, jade, wood } = PALETTE;

/** The pink curl of a fish cake, which is also the hero's emblem. */
export const SWIRL = line('M0 0q2-1 2 1t-3 2-3-4 5-3 4 4', pink, 1.5);

export const BOWL: Art = art(
  tube('M6-8L27-27M10-6L31-21', wood, 2.2, 1.4),
  inked('M-23-6L-24-21L-11-24L-8-8Z', pine, 2),
  inked('M-24-2Q-22-17-2-17Q20-18 24-2Z', gold, 2),
  line('M-6-5Q-4-14 4-13M0-5Q3-11 9-11M-18-5Q-16-11-10-12', orange, 1.3),
  inked(oval(-10, -9, 7, 6), cream, 1.4),
  fill(oval(-10, -9, 3.4, 3), orange),
  inked(oval(14, -9, 7), cream, 1.4),
  place(SWIRL, 13.6, -9.6, 0.9),
  fill(oval(1, -16, 2.2, 1.6) + oval(5, -14, 2, 1.5), jade),
  inked('M-11 17H11L12 24H-12Z', wine),
  inked('M-28-4H28Q27 15 11 20H-11Q-27 15-28-4Z', red),
  fill('M26 2Q23 15 10 18.8H-6Q16 15 19 2Z', wine, 0.7),
  line(`M-19 10${times(5, () => 'v-4h4v4h3.6')}`, amber, 1.5),
  tube('M-27-3H27', cream, 3.6, 2),
);

/** A bowl in two strokes, for signs and badges. */
export function bowlSign(colour: string, width: number): Art {
  return line(
    'M-20 0H20Q19 14 8 17V21H-8V17Q-19 14-20 0ZM-9-6q-4-4 0-8t0-8M0-6q-4-4 0-8t0-8M9-6q-4-4 0-8t0-8',
    colour,
    width,
  );
}

export function steam(phase: number): Art {
  return times(3, (wisp) => {
    const age = (phase + wisp * 0.37) % 1;
    const sway = 6 * wave(age + 0.1);
    const d = `M${wisp * 12 - 13} ${-22 - age * 18}q${-sway - 3}-6 0-11t0-11`;
    return line(d, cream, 4.4 - age * 2, 0.1 + 0.7 * Math.sin(Math.PI * age));
  });
}
