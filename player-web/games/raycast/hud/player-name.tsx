// A player's shield and name, in their colour.

import type { JSX } from 'preact';
import { liveryOf } from '#assets/raycast/gallery.ts';
import { liveryColour } from '../bitmaps.ts';
import type { Bout } from '../bout.ts';
import { SeatMark } from '../seat-mark.tsx';
import { teamAt } from '../sides.ts';

export function PlayerName({ bout, seat }: { readonly bout: Bout; readonly seat: number }): JSX.Element {
  const bearer = { seat, team: teamAt(bout.visit.snapshot.peek().state, seat) };
  return (
    <span class="raycast-name" style={{ '--livery': liveryColour(liveryOf(bearer)) }}>
      <SeatMark {...bearer} />
      <bdi class="clipped">{bout.nameOf(seat)}</bdi>
    </span>
  );
}
