// What tells the sides apart besides colour: eight emblems, and the shields and flags that bear them.

import { HEART, SUN } from 'sala/page';
import { type Drawing, inked, line, oval, place, shade } from './drawing.ts';
import { type Colours, PALETTE } from './palette.ts';

/** Paths about (0, 0), 20 across. */
export const EMBLEMS = {
  crown: 'M-8 7L-10-6L-4.5-1L0-9L4.5-1L10-6L8 7Z',
  bolt: 'M4-11L-8 2H-1L-4 11L8-3H1Z',
  diamond: 'M0-11L8 0L0 11L-8 0Z',
  clover: `${oval(0, -5, 4.8)}${oval(-5.2, 2, 4.8)}${oval(5.2, 2, 4.8)}M0-3L-3 10H3Z`,
  leaf: 'M9-9C-5-10-11-1-7 5L-10 9L-8.5 10L-5 7C2 11 10 4 9-9Z',
  sun: SUN,
  heart: HEART,
  tower: 'M-8-9H-4V-6H-2V-9H2V-6H4V-9H8V-3L5-1V5L8 7V10H-8V7L-5 5V-1L-8-3Z',
} as const;

export interface Livery extends Colours {
  /** Null for what belongs to nobody. */
  readonly emblem: string | null;
  /** The emblem's colour, unless it is cream. */
  readonly ink?: string;
}

function device({ emblem, dark, light, ink = PALETTE.cream }: Livery): Drawing {
  return emblem ? [line(emblem, ink === PALETTE.cream ? dark : light, 3), { d: emblem, fill: ink }] : [];
}

/** About (0, 0), 24 across. */
export function shield(livery: Livery): Drawing {
  return [
    inked('M-10-9.5Q0-13 10-9.5V1Q9.5 8 0 12Q-9.5 8-10 1Z', livery.main, 1.5),
    shade('M0-11.2Q5-11.2 10-9.5V1Q9.5 8 0 12Z', 0.14),
    place(device(livery), 0, -0.4, 0.66),
  ];
}

/** On a pole of this height. Nobody's city flies none. */
export function flag(livery: Livery, height: number): Drawing {
  if (!livery.emblem) return [];
  const cloth = [
    inked('M0 0Q6-2.5 12 0T24 0L20 7L24 13Q18 15.5 12 13T0 13Z', livery.main),
    place(device(livery), 10, 6.3, 0.44),
  ];
  return [
    line(`M0 0V${-height}`, PALETTE.ink, 1.6),
    place(cloth, 0, 1 - height),
    inked(oval(0, -height - 1, 1.6), PALETTE.gold, 0.8),
  ];
}

/** A column's standard. Its number goes at `BANNER_NUMBER`. */
export function banner(livery: Livery): Drawing {
  return [
    line('M-22 0V-47', PALETTE.ink, 3),
    line('M-22 0V-47', PALETTE.earth, 1.2),
    inked('M-22-45H31L26-34L31-23H-22Z', livery.dark, 1.5),
    { d: 'M-21.3-44.3H-5V-23.7H-21.3Z', fill: livery.main },
    line('M-5-24.7H28', livery.main, 1.8),
    place(device(livery), -13, -34, 0.6),
    inked('M-22-53L-19.5-48L-22-45L-24.5-48Z', PALETTE.gold, 1),
  ];
}

export const BANNER_NUMBER = { x: 11, y: -34.5 } as const;
