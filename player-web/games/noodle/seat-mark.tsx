// A seat's ninja, by the head: blue with fox ears, or orange with a straw hat.

import type { JSX } from 'preact';
import type { SeatProps } from 'sala/page';
import { sprite } from '#assets/noodle/drawing.ts';
import { ninjaHead } from '#assets/noodle/ninja.ts';
import { Picture } from './picture.tsx';

const HEADS = ([0, 1] as const).map((seat) => sprite(ninjaHead(seat, 'keen'), [-31, -36, 62, 62]).svg);

export function SeatMark({ seat }: Pick<SeatProps, 'seat'>): JSX.Element | null {
  const head = HEADS[seat];
  return head ? <Picture svg={head} kind="mark" alt="" /> : null;
}
