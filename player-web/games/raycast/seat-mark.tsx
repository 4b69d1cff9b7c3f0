// A seat's shield: its colour, with its emblem on it.

import type { JSX } from 'preact';
import { LIVERIES } from '#assets/raycast/gallery.ts';
import type { SeatProps } from '#web/games/contract.ts';
import { seatColour } from './bitmaps.ts';

/** Both paths are on a grid of 13 by 13. */
export const SHIELD = 'M1 0h11v10h-1v1h-1v1h-2v1h-3v-1h-2v-1h-1v-1h-1z';
export const EMBLEM_INK = '#14111c';

export function emblemPath(seat: number): string {
  const emblem = LIVERIES[seat]?.emblem;
  if (!emblem) return '';
  const { width, pixels } = emblem;
  const square = (at: number): string => `M${3 + (at % width)} ${2 + Math.floor(at / width)}h1v1h-1z`;
  return Array.from(pixels, (index, at) => (index === 0 ? '' : square(at))).join('');
}

export function SeatMark({ seat }: Pick<SeatProps, 'seat'>): JSX.Element {
  return (
    <svg width="1em" height="1em" viewBox="0 0 13 13" aria-hidden="true">
      <path d={SHIELD} fill={seatColour(seat)} />
      <path d={emblemPath(seat)} fill={EMBLEM_INK} />
    </svg>
  );
}
