// A round of Fortaleza in text. The view has no walls, so the floor shows where someone has walked.

import { type Sketch, seatLetter } from 'sala/game';
import { placeOfFlag } from './flags.ts';
import type { RaycastView } from './view.ts';

const FACINGS = '→↗↑↖←↙↓↘';

export function sketch({ players, scores, doors, items, rockets, bodies, flags }: RaycastView): Sketch {
  const alive = players.filter(({ status }) => status === 'alive');
  return {
    traces: alive.map(({ x, y }) => ({ x: Math.floor(x) + 0.5, y: Math.floor(y) + 0.5, text: '·' })),
    marks: [
      ...doors
        .filter(({ kind }) => kind !== 'secret_wall')
        .map(({ row, column, open }) => ({ x: column + 0.5, y: row + 0.5, text: open > 0.5 ? '/' : '#' })),
      ...items.map(({ x, y }) => ({ x, y, text: '+' })),
      ...bodies.map(({ x, y, seat }) => ({ x, y, seat, text: 'x' })),
      ...flags.flatMap((flag) => {
        const place = placeOfFlag(flag);
        return place ? { ...place, text: `!${flag.team}` } : [];
      }),
      ...rockets.map(({ x, y, seat }) => ({ x, y, seat, text: '*' })),
      ...alive.map(({ x, y, seat, angle }) => {
        return { x, y, seat, text: seatLetter(seat) + FACINGS.charAt(Math.round(angle / 45) % 8) };
      }),
    ],
    scores: players.map(({ seat, kills, deaths, status, health, weapon }) => {
      const captures = scores.find((score) => score.seat === seat)?.captures ?? 0;
      const flag = flags.some(({ carrier }) => carrier === seat) ? 'carries' : '';
      return {
        seat,
        ...(flags.length > 0 && { captures, flag }),
        kills,
        deaths,
        health: status === 'alive' ? health : status,
        weapon,
      };
    }),
    legend:
      "A→ a player   # door   + item   * rocket   !0 team 0's flag   x fallen   · floor that was walked",
  };
}
