// A seat's colour and number, for a game that has no emblems of its own.

import type { JSX } from 'preact';

const COLOURS = ['#4da3ff', '#ff6b6b', '#ffd23f', '#5fdc8b', '#c792ff', '#ff9f43', '#4fe0e0', '#ff8fd0'];

export function seatColour(seat: number): string {
  return COLOURS[seat % COLOURS.length] ?? '#fff';
}

/** One em in size. */
export function SeatBadge({ seat }: { readonly seat: number }): JSX.Element {
  return (
    <svg width="1em" height="1em" viewBox="-10 -10 20 20" aria-hidden="true">
      <circle r="10" fill={seatColour(seat)} />
      <text y="4.5" fill="#0b0d1c" font-size="13" font-weight="800" text-anchor="middle">
        {seat + 1}
      </text>
    </svg>
  );
}
