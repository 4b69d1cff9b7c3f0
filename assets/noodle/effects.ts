// The comic marks of a scuffle. Each is centred on (0, 0), and `age` and `phase` run from 0 up to 1.

import { type Art, art, fill, inked, line, oval, place, star, times } from './drawing.ts';
import { PALETTE } from './palette.ts';
import { bone, through, wave } from './skeleton.ts';

const { cream, gold, orange, steel } = PALETTE;
const CENTRE = { x: 0, y: 0 };

export function impact(age: number): Art {
  const sparks = times(9, (index) =>
    through(bone(CENTRE, index * 40 + 12, 34 + 44 * age), bone(CENTRE, index * 40 + 12, 54 + 26 * age)),
  );
  const burst =
    inked(star(9, 62, 28, 0.3), orange, 3) +
    fill(star(9, 48, 21, 0.3), gold) +
    fill(star(9, 30, 13, 0.3), cream);
  return art(
    line(oval(0, 0, 26 + 48 * age), cream, 9 - 9 * age, 1 - age),
    line(sparks, gold, 5 - 3 * age),
    age < 0.7 ? place(burst, 0, 0, 0.7 + 0.4 * wave(age * 1.1), 30 * age) : '',
  );
}

export function dust(age: number): Art {
  const puffs = (drop: number): string =>
    times(4, (index) => {
      const radius = (index % 3 ? 11 : 7.5) * (1 - age * age) * (0.8 + age * 0.6);
      return oval((index - 1.5) * (8 + 10 * age), drop - (index % 3 ? 4 : 0) - 10 * age, radius);
    });
  return fill(puffs(2), steel, 0.8 - age * 0.5) + fill(puffs(-1), cream, 0.9 - age * 0.6);
}

export function stars(phase: number): Art {
  return (
    line(oval(0, 0, 26, 7), cream, 1.5, 0.5) +
    times(3, (index) => {
      const turn = (phase + index) / 3;
      const depth = wave(turn + 0.25);
      return place(
        inked(star(5, 9, 4.4), gold, 1.6),
        26 * wave(turn),
        7 * depth,
        0.9 + 0.2 * depth,
        360 * turn,
      );
    })
  );
}
