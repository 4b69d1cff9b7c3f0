// What grows and stands on the land, and what swims around it.

import { type Drawing, inked, line, oval, shade } from './drawing.ts';
import { PALETTE } from './palette.ts';

const { sand, leaf, pine, grass, meadow, timber, ink, stone, rock, cream, wheat, earth, foam, deep } =
  PALETTE;

const CROWN = 'M-5-4C-11-4-11-12-6-13C-6-20 5-20 6-13C11-12 11-4 5-4Q0-2-5-4Z';
const FIR = 'M0-23L5-14H3L7.5-8H5L9-2.5Q0-.5-9-2.5L-5-8H-7.5L-3-14H-5Z';
const PEAK = 'M-34 0L-21-19L-16-17L-3-43L7-29L11-31L22-13L26-14L36 0';
const KNOLL = 'M-27 0Q-15-19-3-18Q11-18 27 0';

function broadleaf(colour: string): Drawing {
  return [
    shade(oval(3, 0, 8, 2.6), 0.16),
    line('M0 0V-5', timber, 2.2),
    { d: CROWN, fill: colour },
    shade('M6-13C11-12 11-4 5-4Q0-2-5-4Q6-5 6-13Z', 0.2),
    line('M-3.5-13Q-3-16 0-16', meadow, 1.4, 0.8),
    line(CROWN, ink, 0.9, 0.65),
  ];
}

function field(crop: string, furrow: string): Drawing {
  return [
    { d: 'M-19-3L5-10L20 1L-4 9Z', fill: crop, alpha: 0.9 },
    line('M-14-2L6-8M-11 .5L9-5.5M-8 3L12-3M-5 5.5L15-.5', furrow, 0.9, 0.6),
    line('M-19-3L5-10L20 1L-4 9Z', timber, 0.8, 0.45),
  ];
}

export const SCENERY = {
  oak: broadleaf(leaf),
  birch: broadleaf(grass),
  fir: [
    shade(oval(3, 0, 8, 2.4), 0.16),
    line('M0 0V-4', timber, 2),
    { d: FIR, fill: pine },
    shade('M0-23L5-14H3L7.5-8H5L9-2.5L1-1.5Z', 0.2),
    line(FIR, ink, 0.9, 0.65),
  ],
  hill: [
    { d: `${KNOLL}Q0 5-27 0Z`, fill: sand, alpha: 0.5 },
    { d: 'M-1-18Q11-17 27 0Q16 2.5 5 2.5Q10-8-1-18Z', fill: pine, alpha: 0.3 },
    line('M8-11l-2 4M13-7l-2 4M18-3.5l-1.5 3', pine, 0.9, 0.6),
    line(KNOLL, ink, 1.1, 0.55),
  ],
  mountain: [
    shade('M-20 2Q15 9 46 0L30-7Z', 0.12),
    { d: `${PEAK}Q0 7-34 0Z`, fill: rock },
    { d: 'M-34 0L-21-19L-16-17L-3-43L-1-27L-6-18L1-9L-3 3.5Q-18 3-34 0Z', fill: stone, alpha: 0.65 },
    { d: 'M-11-27L-3-43L7-29L4-25L0-29L-4-23L-7-28Z', fill: cream },
    shade('M-3-43L7-29L11-31L22-13L26-14L36 0Q16 3.5-3 3.5L1-9L-6-18L-1-27Z', 0.2),
    line('M-21-19L-19-9L-22-4M11-31L12-19L17-10', ink, 0.9, 0.35),
    line(PEAK, ink, 1.3, 0.8),
  ],
  boulders: [
    { d: 'M-7 0L-5-6L1-8L5-3L9-3L10 1Z', fill: rock },
    { d: 'M-7 0L-5-6L1-8L0 0Z', fill: stone, alpha: 0.7 },
    line('M-7 0L-5-6L1-8L5-3L9-3L10 1', ink, 0.9, 0.6),
  ],
  tuft: [line('M-3 0L-4.5-3.5M0 0V-5M3 0L4.5-3.5', pine, 0.9, 0.45)],
  flowers: [{ d: `${oval(-4, 0, 1.1)}${oval(1, -3, 1.1)}${oval(4, 1, 1.1)}`, fill: cream, alpha: 0.85 }],
  corn: field(wheat, earth),
  greens: field(grass, pine),
  wave: [line('M-12 0Q-8 0-6-3.5Q-4 0 0 0Q4 0 6-3.5Q8 0 12 0', foam, 1.2, 0.35)],
  whale: [
    inked('M-20 0Q-21-13-8-13Q3-13 10-3Q15-2 17-8L12-14L19-12L25-16L22-7Q21-1 16 0Z', deep, 1.1),
    { d: oval(-13, -5, 1), fill: cream },
    line('M-10-16V-21M-10-19Q-13-26-17-22M-10-19Q-7-26-3-22M-26 1Q-14 4-2 1T24 1', foam, 1.3, 0.85),
  ],
} as const satisfies Record<string, Drawing>;

export type SceneryKind = keyof typeof SCENERY;
