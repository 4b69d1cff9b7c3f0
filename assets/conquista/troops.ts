// Soldiers, and the boat that carries them over water. All face right.

import { type Drawing, inked, line, oval, shade } from './drawing.ts';
import { type Colours, PALETTE } from './palette.ts';

const { ink, stone, sand, timber, cream, foam, gold } = PALETTE;

/** Two poses make the march: mid-stride, and with the feet passing. */
export function soldier({ main, light }: Colours, striding: boolean): Drawing {
  return [
    shade(oval(0.5, 0, 5, 1.8), 0.25),
    line(striding ? 'M-1-5L-3.5 0M1-5L3.5 0' : 'M-1-5V0M1-5L1.2-1', ink, 2),
    line('M4-4L6-22', timber, 1),
    inked('M6.4-26L7.5-21.5H4.5Z', cream, 0.7),
    inked('M-4-4.5L-3-12.5H3L4-4.5Z', main, 0.7),
    inked(oval(0.3, -14.5, 3), sand, 0.7),
    inked('M-3.5-14.8Q-3.5-19 0-19.5Q3.8-19 4-14.8Z', stone, 0.7),
    inked(oval(-1.8, -8.3, 3.6), main, 0.7),
    { d: oval(-1.8, -8.3, 1.6), fill: light },
  ];
}

export function boat({ main }: Colours): Drawing {
  return [
    line('M-24 3Q-12 7 0 5T21 3M-30 0h6', foam, 1.6, 0.9),
    line('M0-4V-27', ink, 1.5),
    inked('M-9-25H8Q14-17 9-9H-8Q-4-17-9-25Z', cream),
    { d: 'M-3-24.4H2.5Q8-17 3.5-9.6H-2Q2-17-3-24.4Z', fill: main },
    inked('M-18-10Q-14-5-8-5H10Q16-5 20-12Q19 2 9 3H-9Q-17 2-18-10Z', timber),
    ...[-8, -1, 6].map((x) => inked(oval(x + 1, -3, 2.8), main, 0.8)),
    inked(oval(20, -12, 1.5), gold, 0.8),
  ];
}
