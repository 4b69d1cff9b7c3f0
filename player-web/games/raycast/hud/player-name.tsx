// A player's shield and name, in their colour.

import type { JSX } from 'preact';
import { seatColour } from '../bitmaps.ts';
import type { Bout } from '../bout.ts';
import { SeatMark } from '../seat-mark.tsx';

export function PlayerName({ bout, seat }: { readonly bout: Bout; readonly seat: number }): JSX.Element {
  return (
    <span class="raycast-name" style={{ '--livery': seatColour(seat) }}>
      <SeatMark seat={seat} />
      <bdi class="clipped">{bout.nameOf(seat)}</bdi>
    </span>
  );
}
