// What tells sixteen players apart: a colour, and an emblem for those who cannot rely on colour.

import { type Bitmap, LIVERY } from './art.ts';
import { gradient, PALETTE, tone } from './palette.ts';

export interface Livery {
  readonly name: string;
  /** 0xRRGGBB, bright enough for text and marks on a dark ground. */
  readonly colour: number;
  /** The colours that take the place of the palette's `LIVERY` entries, dark to light. */
  readonly ramp: readonly number[];
  /** 7 by 7, in one `LIVERY` entry. */
  readonly emblem: Bitmap;
}

const EMBLEM_SIDE = 7;

/** Name, shadow, colour, highlight, and the emblem's rows. The first few differ the most. */
const DYES: readonly (readonly [string, number, number, number, string])[] = [
  ['red', 0x38081a, 0xf03a34, 0xffa890, '#.#.#.# ####### .#####. .#####. .##.##. .##.##. ###.###'],
  ['blue', 0x0e1450, 0x3a7cff, 0xa8d4ff, '..####. .###... ###.... ###.... ###.... .###... ..####.'],
  ['yellow', 0x523008, 0xffd61e, 0xfffab0, '...#... .#...#. ..###.. #.###.# ..###.. .#...#. ...#...'],
  ['green', 0x06301c, 0x2cc440, 0xb4f898, '...#... ..###.. .#####. ..###.. .#####. ####### ...#...'],
  ['violet', 0x260c4c, 0xa650f4, 0xe4bcff, '...#... ..###.. .#####. ####### .#####. ..###.. ...#...'],
  ['orange', 0x4a1408, 0xff8418, 0xffd498, '...#... ..##... ..###.# .###### ####### ###.### .#...#.'],
  ['cyan', 0x063048, 0x24dcf0, 0xd0ffff, '.##...# #..###. ....... .##...# #..###. ....... #######'],
  ['pink', 0x501038, 0xff84c4, 0xffe0f0, '.##.##. ####### ####### ####### .#####. ..###.. ...#...'],
  ['white', 0x44445c, 0xeceaf0, 0xffffff, '..###.. .#####. ##...## ##...## ##...## .#####. ..###..'],
  ['lime', 0x243c08, 0xb4f030, 0xf0ffb8, '..###.. ..###.. ##.#.## ####### ##.#.## ...#... ..###..'],
  ['teal', 0x04242a, 0x149c88, 0x84e0c4, '..###.. ...#... .#####. ...#... #..#..# ##.#.## .#####.'],
  ['magenta', 0x38062e, 0xdc1c9c, 0xff94d8, '....... #..#..# ##.#.## ####### ####### ....... #######'],
  ['brown', 0x2c160c, 0xac7040, 0xe8c090, '####### ####### .#####. ..###.. ...#... ...#... .#####.'],
  ['lavender', 0x302c60, 0xb0a8ff, 0xf0ecff, '...#... ...#... ..###.. ####### ..###.. ...#... ...#...'],
  ['olive', 0x20220a, 0x8c9428, 0xd4d880, '...#... ..###.. .##.##. ##.#.## #.###.# .##.##. ##...##'],
  ['grey', 0x0e0e16, 0x747888, 0xb4b8c8, '####### #..#### #..#### ####..# .###.#. ..###.. ...#...'],
];

function emblem(rows: string): Bitmap {
  const pixels = Uint8Array.from(rows.replaceAll(' ', ''), (mark) =>
    mark === '#' ? tone('livery', 0.7) : 0,
  );
  return { width: EMBLEM_SIDE, height: EMBLEM_SIDE, pixels };
}

/** One for each seat. */
export const LIVERIES: readonly Livery[] = DYES.map(([name, shadow, colour, highlight, rows]) => ({
  name,
  colour,
  ramp: [...gradient([shadow, colour], LIVERY.length - 2), ...gradient([colour, highlight], 3).slice(1)],
  emblem: emblem(rows),
}));

/** By team: the liveries with the sun, the moon, the pine and the heart. */
const TEAM_LIVERIES = [2, 1, 3, 7];

/** An index in `LIVERIES`. A team is dressed alike. The replays of the first release have no `team`. */
export function liveryOf({ seat, team }: { readonly seat: number; readonly team?: number | null }): number {
  return typeof team === 'number' ? teamLivery(team) : seat;
}

export function teamLivery(team: number): number {
  return TEAM_LIVERIES[team] ?? 0;
}

/** The palette as one player wears it. */
export function paletteIn({ ramp }: Livery): number[] {
  return PALETTE.toSpliced(LIVERY.first, LIVERY.length, ...ramp);
}
