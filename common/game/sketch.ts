// A public view reduced to characters at places, for a screen that can show only text.

export interface Glyph {
  readonly x: number;
  readonly y: number;
  /** A few characters, each one cell wide, centred on the place. */
  readonly text: string;
  /** Whose it is. Left out, it is scenery. */
  readonly seat?: number | null;
}

export interface Area {
  readonly left: number;
  readonly top: number;
  readonly right: number;
  readonly bottom: number;
}

export interface Sketch {
  /** Later ones cover earlier ones. */
  readonly marks: readonly Glyph[];
  /** Scenery that stays for the rest of the round, under the marks. */
  readonly traces?: readonly Glyph[];
  /** What to show. Left out, it is all that the round has marked so far. */
  readonly area?: Area;
  /** The scoreboard: a column for each figure. */
  readonly scores: readonly { readonly seat: number; readonly [figure: string]: string | number }[];
  /** What the characters stand for. */
  readonly legend: string;
}

/** Players differ by a letter as well as by colour. */
export function seatLetter(seat: number): string {
  return String.fromCharCode(65 + (seat % 26));
}
