// A round of Conquista in text.

import { type Mark, type Sketch, seatLetter } from '#common/game/sketch.ts';
import type { ConquistaView, MoveView } from './view.ts';

export function sketch({ cities, moves }: ConquistaView, tick: number): Sketch {
  function column({ owner, from, to, troops, departs, arrives }: MoveView): Mark[] {
    const [start, end] = [cities[from], cities[to]];
    if (!start || !end) return [];
    const done = Math.min(1, Math.max(0, (tick - departs) / Math.max(1, arrives - departs)));
    const [x, y] = [start.x + done * (end.x - start.x), start.y + done * (end.y - start.y)];
    return [{ x, y, seat: owner, text: `${seatLetter(owner).toLowerCase()}${troops}` }];
  }

  const seats = new Set([...cities, ...moves].flatMap(({ owner }) => owner ?? []));
  return {
    marks: [
      ...moves.flatMap(column),
      ...cities.map(({ x, y, owner, population }) => {
        const text = owner === null ? `(${population})` : `[${seatLetter(owner)}${population}]`;
        return { x, y, seat: owner, text };
      }),
    ],
    scores: [...seats].map((seat) => {
      const held = cities.filter(({ owner }) => owner === seat);
      const marching = moves.filter(({ owner }) => owner === seat);
      return {
        seat,
        cities: held.length,
        population: held.reduce((sum, { population }) => sum + population, 0),
        marching: marching.reduce((sum, { troops }) => sum + troops, 0),
      };
    }),
    legend: "[A12] A's city of 12   (8) a free city   a5 five of A's troops",
  };
}
