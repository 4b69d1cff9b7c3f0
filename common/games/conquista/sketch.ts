// A round of Conquista in text.

import { type Glyph, type Sketch, seatLetter } from 'sala/game';
import { placeOfColumn } from './fog.ts';
import type { ConquistaView, MoveView } from './view.ts';

export function sketch({ cities, moves }: ConquistaView, tick: number): Sketch {
  const column = (move: MoveView): Glyph => ({
    ...placeOfColumn(cities, move, tick),
    seat: move.owner,
    text: `${seatLetter(move.owner).toLowerCase()}${move.troops}`,
  });
  const seats = new Set([...cities, ...moves].flatMap(({ owner }) => owner ?? []));
  return {
    marks: [
      ...moves.map(column),
      ...cities.map(({ x, y, owner, population }) => {
        const troops = population ?? '?';
        const text = owner === null ? `(${troops})` : `[${seatLetter(owner)}${troops}]`;
        return { x, y, seat: owner, text };
      }),
    ],
    scores: [...seats].map((seat) => {
      const held = cities.filter(({ owner }) => owner === seat);
      const marching = moves.filter(({ owner }) => owner === seat);
      return {
        seat,
        cities: held.length,
        population: held.reduce((sum, { population }) => sum + (population ?? 0), 0),
        marching: marching.reduce((sum, { troops }) => sum + troops, 0),
      };
    }),
    legend: "[A12] A's city of 12   (8) a free city   a5 five of A's troops",
  };
}
