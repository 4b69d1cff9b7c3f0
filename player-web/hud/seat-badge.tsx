// A seat's colour and emblem, for a game that has none of its own.

import type { JSX } from 'preact';

const COLOURS = ['#4da3ff', '#ff6b6b', '#ffd23f', '#5fdc8b', '#c792ff', '#ff9f43', '#4fe0e0', '#ff8fd0'];

export function seatColour(seat: number): string {
  return COLOURS[seat % COLOURS.length] ?? '#fff';
}

/** For those who cannot rely on colour. Each is about (0, 0), and 12 across. */
const EMBLEMS = [
  'M0-5A5 5 0 0 1 0 5A5 5 0 0 1 0-5',
  'M0-6L6 4.5H-6Z',
  'M-4.5-4.5H4.5V4.5H-4.5Z',
  'M0-6.5L6.5 0L0 6.5L-6.5 0Z',
  'M-2-6H2V-2H6V2H2V6H-2V2H-6V-2H-2Z',
  'M0 6L6-4.5H-6Z',
  'M-6-2H6V2H-6Z',
  'M-5-5H5L-5 5H5Z',
];

/** One em in size. */
export function SeatBadge({ seat }: { readonly seat: number }): JSX.Element {
  return (
    <svg width="1em" height="1em" viewBox="-10 -10 20 20" aria-hidden="true">
      <circle r="10" fill={seatColour(seat)} />
      <path d={EMBLEMS[(seat + Math.floor(seat / COLOURS.length)) % EMBLEMS.length]} fill="#0b0d1c" />
    </svg>
  );
}
