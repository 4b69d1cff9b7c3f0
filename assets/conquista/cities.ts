// The five levels of a city, from hamlet to citadel.

import { gatehouse, haystack, house, keep, palisade, rampart, tower, windmill } from './buildings.ts';
import { type Drawing, oval, place, shade } from './drawing.ts';
import { flag, type Livery } from './heraldry.ts';
import { PALETTE } from './palette.ts';

function yard(rx: number, ry: number): Drawing {
  return [
    shade(oval(3, 3, rx + 3, ry + 2), 0.2),
    { d: oval(0, 0, rx + 2, ry + 2), fill: PALETTE.sand, stroke: PALETTE.earth, width: 1.2 },
  ];
}

function hamlet(livery: Livery): Drawing {
  return [
    ...yard(30, 13),
    place(flag(livery, 38), 4, -6),
    place(house(livery), -11, -3),
    place(house(livery), 14, 5, 1.05),
    place(haystack(), -21, 7),
    place(haystack(), -11, 10, 0.8),
  ];
}

function village(livery: Livery): Drawing {
  const { back, front } = palisade(35, 15);
  return [
    ...yard(36, 16),
    ...back,
    place(flag(livery, 42), 9, -8),
    place(windmill(livery), -13, -5),
    place(house(livery), 15, -2),
    place(house(livery), -17, 7, 0.85),
    place(house(livery), 5, 10, 0.95),
    ...front,
  ];
}

function town(livery: Livery): Drawing {
  const { back, front } = rampart(38, 16, 8);
  return [
    ...yard(39, 17),
    ...back,
    place(flag(livery, 16), 1, -49),
    place(house(livery), -17, -9),
    place(tower(livery, 7, 27), 1, -6),
    place(house(livery), 20, -6),
    place(house(livery), -20, 4),
    place(house(livery), 13, 6),
    ...front,
    place(gatehouse(livery, 16), 0, 17),
  ];
}

function castle(livery: Livery): Drawing {
  const { back, front } = rampart(39, 16, 12);
  return [
    ...yard(43, 18),
    ...back,
    place(flag(livery, 24), -2, -44),
    place(tower(livery, 6, 30), 16, -8),
    place(keep(livery, 26, 42), -2, -2),
    place(house(livery), -19, 0, 0.9),
    place(house(livery), 15, 4, 0.9),
    ...front,
    place(tower(livery, 7.5, 23), -34, 9),
    place(tower(livery, 7.5, 23), 34, 9),
    place(gatehouse(livery, 20), 0, 17),
  ];
}

function citadel(livery: Livery): Drawing {
  const outer = rampart(44, 18, 13);
  const inner = rampart(27, 10, 26);
  return [
    ...yard(48, 20),
    ...outer.back,
    place(tower(livery, 6, 26), -36, -9),
    place(tower(livery, 6, 26), 36, -9),
    place(flag(livery, 15), 0, -69),
    place(tower(livery, 8, 46), 0, -5),
    place(tower(livery, 6, 42), -18, -3),
    place(tower(livery, 6, 42), 18, -3),
    place(inner.front, 0, -2),
    place(keep(livery, 18, 40), 0, 9),
    ...outer.front,
    place(tower(livery, 7, 21), -43, 6),
    place(tower(livery, 7, 21), 43, 6),
    place(tower(livery, 6, 21), -21, 17),
    place(tower(livery, 6, 21), 21, 17),
    place(gatehouse(livery, 20), 0, 19),
  ];
}

/** Level 1 first. */
export const CITIES = [hamlet, village, town, castle, citadel] as const;
