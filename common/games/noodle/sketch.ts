// A round of Noodle Run in text: the stretch of street that the players see.

import { type Glyph, type Sketch, seatLetter } from 'sala/game';
import { NINJA, PLATFORM, SAMURAI_REACH, STREET_Y, VIEW } from './tuning.ts';
import type { NoodleView } from './view.ts';

/** Close enough that a line has no gaps on a wide terminal. */
const LINE_STEP = 4;
const SKY = 480;

function line(left: number, width: number, y: number, text: string): Glyph[] {
  return Array.from({ length: width / LINE_STEP }, (_, step) => ({ x: left + step * LINE_STEP, y, text }));
}

export function sketch({ players, scroll, progress, carrier, bowl, platforms, pickups }: NoodleView): Sketch {
  const middle = NINJA.height / 2;
  return {
    area: { left: scroll, right: scroll + VIEW.width, top: STREET_Y - SKY, bottom: STREET_Y },
    marks: [
      ...line(scroll, VIEW.width, STREET_Y, '─'),
      ...platforms.flatMap(({ x, y }) => line(x, PLATFORM.width, y, '═')),
      ...pickups.map(({ x, y }) => ({ x, y, text: '*' })),
      ...(bowl ? [{ ...bowl, text: 'U' }] : []),
      { x: scroll + SAMURAI_REACH / 2, y: STREET_Y - middle, text: '>>>>' },
      ...players
        .filter(({ status }) => status === 'running')
        .map(({ seat, x, y }) => {
          return { x, y: y - middle, seat, text: seatLetter(seat) + (seat === carrier ? 'U' : '') };
        }),
    ],
    scores: players.map(({ seat, status, stun }) => ({
      seat,
      status: status === 'running' && stun > 0 ? 'stunned' : status,
      bowl: seat === carrier ? 'yes' : '',
    })),
    legend: `A a ninja   U the bowl   * Sumashu   >>>> the samurai   ${Math.floor(100 * progress)}% of the street`,
  };
}
