// A seat's or a team's shield: its colour, with its emblem on it.

import type { JSX } from 'preact';
import { teamLook } from 'sala/page';
import { LIVERIES, liveryOf } from '#assets/raycast/gallery.ts';
import { liveryColour } from './bitmaps.ts';

export type Bearer = Parameters<typeof liveryOf>[0];

/** Both paths are on a grid of 13 by 13. */
export const SHIELD = 'M1 0h11v10h-1v1h-1v1h-2v1h-3v-1h-2v-1h-1v-1h-1z';
export const EMBLEM_INK = '#14111c';

/** By livery. */
const EMBLEMS = LIVERIES.map(({ emblem: { width, pixels } }) => {
  const square = (at: number): string => `M${3 + (at % width)} ${2 + Math.floor(at / width)}h1v1h-1z`;
  return Array.from(pixels, (index, at) => (index === 0 ? '' : square(at))).join('');
});

export interface Arms {
  readonly field: string;
  readonly emblem: string;
  readonly ink: string;
}

/** A team's shield has the colours that it has in the rest of the page. */
export function armsOf(bearer: Bearer): Arms {
  const livery = liveryOf(bearer);
  const { main = liveryColour(livery), ink = EMBLEM_INK } =
    typeof bearer.team === 'number' ? teamLook(bearer.team) : {};
  return { field: main, emblem: EMBLEMS[livery] ?? '', ink };
}

export function SeatMark(bearer: Bearer): JSX.Element {
  const { field, emblem, ink } = armsOf(bearer);
  return (
    <svg width="1em" height="1em" viewBox="0 0 13 13" aria-hidden="true">
      <path d={SHIELD} fill={field} />
      <path d={emblem} fill={ink} />
    </svg>
  );
}
