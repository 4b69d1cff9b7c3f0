// The furniture of the street. Whatever stands has its foot at (0, 0); whatever hangs, its middle.

import { type Art, art, blend, fill, glow, line, oval, place, rect, scatter, times } from './drawing.ts';
import { LETTER_PITCH, type Word, write } from './kana.ts';
import { PALETTE } from './palette.ts';

const {
  ink,
  night,
  indigo,
  violet,
  plum,
  mauve,
  rose,
  coral,
  amber,
  cream,
  wine,
  red,
  pink,
  blossom,
  cyan,
  gold,
  steel,
} = PALETTE;

export function lantern(colour: string): Art {
  return art(
    glow(0, 0, 36, colour, 0.45),
    fill(rect(-10, -13, 20, 26, 9), colour, 0.9),
    fill(oval(0, 0, 4.5, 10), gold, 0.55),
    line('M-9-5H9M-9 5H9', wine, 1, 0.5),
    fill(rect(-5, -16, 10, 4) + rect(-5, 12, 10, 4), ink),
  );
}

/** A sagging cord of lanterns, from (0, 0) to (width, 0). */
export function garland(width: number, count: number): Art {
  return (
    line(`M0 0Q${width / 2} 60 ${width} 0`, night, 2) +
    times(count, (index) => {
      const along = (index + 0.5) / count;
      return place(lantern(index % 2 ? amber : coral), along * width, 120 * along * (1 - along) + 11, 0.7);
    })
  );
}

/** A tiled roof with upswept corners, whose eave is centred on (0, 0). */
export function roof(width: number, height: number): Art {
  const [eave, ridge] = [width / 2, width / 2 - height * 0.9];
  const count = Math.round(width / 15);
  const ribs = times(count, (index) => {
    const across = ((index + 0.5) / count) * 2 - 1;
    return `M${across * ridge} ${3 - height}Q${across * (ridge + 6)} ${-height / 3} ${across * (eave - 12)} -4`;
  });
  return art(
    fill(
      `M${-eave} -12Q${-ridge - 8} -12 ${-ridge} ${-height}H${ridge}Q${ridge + 8} -12 ${eave} -12L${eave - 9} 2H${9 - eave}Z`,
      blend(violet, indigo),
    ),
    line(ribs, night, 2, 0.7),
    line(`M${-eave} -12l9 13H${eave - 9}l9-13`, night, 4),
    line(`M${-ridge - 5} ${-height - 6}l5 6H${ridge}l5-6`, night, 7),
    line(`M${-ridge + 2} ${-height - 4}H${ridge - 2}`, rose, 1.5, 0.6),
  );
}

/** A lit paper screen. */
export function shoji(x: number, y: number, width: number, height: number): Art {
  const [columns, rows] = [Math.round(width / 14), Math.round(height / 20)];
  const bars =
    times(columns + 1, (bar) => `M${x + (bar * width) / columns} ${y}v${height}`) +
    times(rows + 1, (bar) => `M${x} ${y + (bar * height) / rows}h${width}`);
  return fill(rect(x, y, width, height), blend(amber, rose), 0.52) + line(bars, night, 2);
}

/** Lights a drawing as a neon tube. */
export function neon(draw: (colour: string, width: number, alpha: number) => Art, colour: string): Art {
  return draw(colour, 11, 0.1) + draw(colour, 6, 0.2) + draw(colour, 2.4, 0.95);
}

export function sign(word: Word, flow: 'across' | 'down', colour: string): Art {
  const length = word.length * LETTER_PITCH + 18;
  const [width, height] = flow === 'down' ? [40, length] : [length, 40];
  const board = rect(-width / 2, -height / 2, width, height, 6);
  return art(
    glow(0, 0, length * 0.72, colour, 0.28),
    fill(board, night),
    line(board, colour, 2, 0.55),
    neon((...pen) => write(word, flow, ...pen), colour),
  );
}

export function vendingMachine(colour: string): Art {
  const drinks = times(12, (can) =>
    fill(
      rect(-19 + (can % 4) * 10, -88 + Math.floor(can / 4) * 16, 7, 11, 2),
      [pink, cream, amber, cyan, coral][can % 5] ?? cream,
      0.7,
    ),
  );
  return art(
    glow(0, -60, 70, cyan, 0.22),
    fill(rect(-28, -100, 56, 100, 4), night),
    fill(rect(-28, -100, 56, 97, 4), colour, 0.55),
    fill(rect(-23, -93, 46, 52, 2), steel, 0.5),
    drinks,
    fill(rect(-19, -21, 38, 11, 2) + rect(12, -36, 8, 10), night),
    line('M-18-32H2', cream, 3, 0.5),
  );
}

/** 300 tall. */
export function torii(colour: string, shadow: string): Art {
  return art(
    fill('M-104 0L-92-262H-72L-80 0ZM104 0L92-262H72L80 0Z', blend(colour, shadow)),
    fill(rect(-126, -222, 252, 17) + rect(-9, -262, 18, 42), colour),
    fill('M-138-280Q0-262 138-280L131-258Q0-246-131-258Z', colour),
    fill('M-154-300Q0-274 154-300L144-277Q0-260-144-277Z', night),
    fill(rect(-108, -30, 32, 30, 3) + rect(76, -30, 32, 30, 3), night),
    fill(rect(-95, -205, 21, 8) + rect(74, -205, 21, 8), ink, 0.3),
  );
}

export const STONE_LANTERN: Art = art(
  glow(0, -68, 52, amber, 0.4),
  fill('M-20 0V-9H-8V-46H-19V-55H19V-46H8V-9H20V0ZM-14-55V-82H14V-55Z', violet),
  fill('M-29-84Q-10-88-4-101L0-109L4-101Q10-88 29-84L24-78H-24Z', plum),
  fill(rect(-7, -75, 14, 15, 2), amber, 0.85),
);

export function cherryTree(seed: number): Art {
  const puffs = (count: number, size: number, lift: number): string =>
    times(count, (index) => {
      const across = ((index + scatter(index, seed + lift)) / count) * 2 - 1;
      const y = -168 - lift - (1 - across * across) * (12 + 58 * scatter(index, seed + size));
      return oval(across * (118 - lift * 0.7), y, size * (0.75 + 0.5 * scatter(index, seed)), size * 0.72);
    });
  return art(
    fill(puffs(14, 40, 0), plum),
    fill('M-17 0Q-2-60-14-112L-74-176L-6-132L4-200L12-126L80-180L16-102Q10-50 19 0Z', night),
    fill(puffs(16, 30, 18), mauve),
    fill(puffs(15, 20, 36), rose, 0.7),
    fill(puffs(30, 3.5, 44) + puffs(20, 3, 8), blossom, 0.6),
  );
}

export const NOODLE_STALL: Art = art(
  glow(0, -84, 130, amber, 0.3),
  fill(rect(-72, -128, 144, 74), amber, 0.3),
  line('M-72-130V-20M72-130V-20', night, 6),
  fill(`M-46-60h26v-20h-26Z${times(3, (dish) => `M${dish * 22} -69h18q-1 9-9 9t-9-9Z`)}`, night),
  fill(rect(-76, -58, 152, 44), indigo),
  line('M-84-58H84', plum, 6),
  line(`${oval(-38, -20, 18)}M-56-20h36M-38-38v36M58-14V0`, night, 5),
  fill(
    times(4, (flap) => rect(-63 + flap * 32, -128, 30, 34)),
    wine,
  ),
  place(write('ラーメン', 'across', blossom, 2.4, 0.85), 0, -110, 1.2),
  place(roof(196, 28), 0, -128),
  place(lantern(red), 88, -104, 1.15),
);
