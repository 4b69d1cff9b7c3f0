// The signs that are laid over the map: counts, rings, warnings and the dust of battle. All are about (0, 0).

import { type Drawing, inked, line, oval, place, shade } from './drawing.ts';
import { type Livery, shield } from './heraldry.ts';
import { PALETTE } from './palette.ts';

const { ink, cream, gold, alarm } = PALETTE;
const GAUGE_RADIUS = 17.5;

/** What a city's population is written on. */
export function medallion(livery: Livery): Drawing {
  return [
    ...(livery.emblem ? [place(shield(livery), -28, 0, 0.95)] : []),
    shade(oval(1, 2, livery.emblem ? 21 : 16), 0.25),
    ...(livery.emblem ? [{ d: oval(0, 0, 20.5), fill: ink }] : []),
    inked(oval(0, 0, 15), livery.dark, 1.5),
  ];
}

/** The ring about a medallion, for a share of the city's capacity. It turns gold when full. */
export function gauge(share: number): Drawing {
  if (share >= 1) return [line(oval(0, 0, GAUGE_RADIUS), gold, 3.4)];
  const [r, angle] = [GAUGE_RADIUS, 2 * Math.PI * share];
  const end = `${r * Math.sin(angle)} ${-r * Math.cos(angle)}`;
  return [
    line(oval(0, 0, r), cream, 3, 0.16),
    line(`M0 ${-r}A${r} ${r} 0 ${share > 0.5 ? 1 : 0} 1 ${end}`, cream, 3),
  ];
}

export const UPGRADE_MARK: Drawing = [
  inked(oval(0, 0, 10), gold, 1.5),
  line('M-4.5-.5L0-5L4.5-.5M-4.5 5L0 .5L4.5 5', ink, 2.2),
];

export const WARNING_MARK: Drawing = [
  inked('M0-13L13.5 10H-13.5Z', alarm, 1.8),
  line('M0-4.5V2M0 6.2v.1', cream, 3),
];

/** Round the medallion of the viewer's own city, which has its team's colours like any ally's. */
export const OWN_MARK: Drawing = [line(oval(0, 0, 23), ink, 7.5), line(oval(0, 0, 23), '#fff', 4.5)];

/** A place that an ally has pointed out. Its tip is at (0, 0). */
export const PIN: Drawing = [
  inked('M0 0C-5-12-14-20-14-30A14 14 0 0 1 14-30C14-20 5-12 0 0Z', cream, 2),
  line('M0-37V-28M0-22v.1', alarm, 4.5),
];

/** Lies on the ground about a city. */
export function halo(colour: string): Drawing {
  const ring = oval(0, 0, 56, 30);
  return [{ d: ring, fill: colour, alpha: 0.28 }, line(ring, ink, 6.5, 0.45), line(ring, colour, 4)];
}

export const SPARK: Drawing = [inked('M0-7L2-2L7 0L2 2L0 7L-2 2L-7 0L-2-2Z', gold, 0.8)];

export const DUST: Drawing = [
  { d: `${oval(-5, 1, 6)}${oval(1, -3, 7)}${oval(6, 2, 5.5)}`, fill: cream, alpha: 0.9 },
];

/** Its tip is at (0, 0). */
export const POINTER: Drawing = [inked('M0 0V22L5.5 17L9 25L13 23L9.5 15.5H16.5Z', cream, 1.6)];
