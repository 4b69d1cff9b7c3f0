// Your own face, which shows how you are faring.

import type { Bitmap } from './art.ts';
import type { Expression } from './catalogue.ts';
import { INK, shade, tone } from './palette.ts';
import { anchored, fromRows, mirrored, mounted, outlined, paint, pixelAt } from './pixels.ts';

const SIDE = 32;

const LEGEND = {
  '#': INK,
  W: tone('bone', 1),
  I: tone('water', 0.3),
  T: tone('steel', 0.9),
  S: tone('steel', 0.62),
  s: tone('steel', 0.36),
  G: tone('gold', 0.75),
  g: tone('gold', 0.45),
  L: tone('livery', 0.72),
  l: tone('livery', 0.42),
  A: tone('skin', 0.92),
  a: tone('skin', 0.76),
  b: tone('skin', 0.58),
  c: tone('skin', 0.36),
  H: tone('leather', 0.42),
  h: tone('leather', 0.2),
  R: tone('red', 0.55),
  r: tone('red', 0.3),
  v: tone('slate', 0.4),
};

/** The left half. The right is its mirror, in shadow. */
const HEAD = `
  ..........sSSSG
  ........sSSTTSG
  .......sSTTTSSG
  ......sSTTSSSSG
  ......sSTSSSSSG
  .....lLLLLLLLLG
  ...sslllllllllg
  .sSSTTTTSSSSSSS
  sSSSSssssssssss
  ...hhhccccccccc
  ...hHcbbbbbbbbb
  ...hHbaaaaaaaaa
  ..chHbaaaaaaaaa
  ..bcHbaaaaaaaaA
  ..bcHbaaaaaaabA
  ..bchbaaaaaaabA
  ..cbhbaAAAaaabA
  ...chbaAAaaabaA
  ....hbaaaaaacba
  ....hbbaaaaabcc
  ....hcbaaHHHHHH
  ....hcbaHHHhhhh
  ....hHcHHhbbbbb
  .....hHHhbaaaaa
  .....hHHbaaaaaa
  ...LLlhHHbbaaHH
  .LLLLlshHHHHHHH
  LLLLLLlShhHHHHH
  LLLLLLLlSShhHHH
  LLLLLLLLlsSShhh`;

/** For the eye on the left, brow and all. */
const EYES = {
  ahead: 'hhhh... .hhhhhh .c####c .WWI#W. .bWIIb.',
  out: 'hhhh... .hhhhhh .c####c .I#WWW. .IIWWb.',
  in: '.hhhhh. hhh..hh .c####c .WWWI#. .bWWII.',
  shut: 'hhh.... .hhhh.. .##chhh ..c###. .###cb.',
  crossed: '....... .#...#. ..#.#.. ...#... ..#.#.. .#...#.',
  swollen: 'hhhh... .hhhhhh .vvvvvv .v####v .bvvvv.',
} as const;

const MOUTHS = {
  set: '.......... ..cccccc.. ...bbbb...',
  panting: '..######.. ..#WWWW#.. ..#rrrr#.. ...cccc...',
  clenched: '.########. #WWWWWWWW# #WTWTTWTW# .########.',
  grinning: '#WWWWWWWW# .#WWWWWW#. ..#rRRr#.. ...####...',
  slack: '..######.. ..#rrRR#.. ...##RR... .....RR...',
} as const;

const LOOKS: Readonly<
  Record<Expression, readonly [keyof typeof EYES, keyof typeof EYES, keyof typeof MOUTHS]>
> = {
  ahead: ['ahead', 'ahead', 'set'],
  left: ['out', 'in', 'set'],
  right: ['in', 'out', 'set'],
  wince: ['shut', 'shut', 'clenched'],
  grin: ['ahead', 'ahead', 'grinning'],
  dead: ['crossed', 'crossed', 'slack'],
};

/** What each stage after the first adds, and where. */
const WOUNDS: readonly (readonly (readonly [string, number, number])[])[] = [
  [['..R .Rr Rr.', 21, 17]],
  [
    ['R R R r', 14, 20],
    ['#.. .#s .s# ..#', 20, 3],
    ['bvv .vb', 8, 17],
  ],
  [
    ['rRRr .RR. .R.. .R.. .r..', 15, 10],
    ['Rr R. R. r.', 20, 25],
  ],
  [
    ['rRRR RRr. RR.. Rr.. R... RR.. RR.. rR.. .R.. .R.. .r..', 6, 10],
    ['RRr .RR .rR ..R ..R ..r', 23, 16],
    ['.#. #s# .#.', 10, 3],
  ],
];

export function drawFace(stage: number, expression: Expression): Bitmap {
  const half = fromRows(HEAD, LEGEND);
  const head = paint(SIDE - 2, SIDE - 2, (x, y) =>
    x < half.width ? pixelAt(half, x, y) : shade(pixelAt(half, SIDE - 3 - x, y), -1),
  );
  const dead = expression === 'dead';
  const [left, right, mouth] = LOOKS[expression];
  const swollen = stage >= 3 && !dead && right !== 'shut';
  let face: Bitmap = outlined(anchored(head, 0, 0));
  const add = (part: Bitmap, x: number, y: number): void => {
    face = mounted(face, anchored(part, 0, 0), x, y);
  };
  for (const [rows, x, y] of WOUNDS.slice(0, stage).flat()) add(fromRows(rows, LEGEND), x, y);
  add(fromRows(EYES[left], LEGEND), 7, dead ? 11 : 12);
  add(mirrored(fromRows(EYES[swollen ? 'swollen' : right], LEGEND)), 18, dead ? 11 : 12);
  add(fromRows(MOUTHS[mouth === 'set' && stage >= 3 ? 'panting' : mouth], LEGEND), 11, 23);
  return dead ? drained(face) : face;
}

function drained(face: Bitmap): Bitmap {
  return paint(SIDE, SIDE, (x, y) => {
    const colour = pixelAt(face, x, y);
    return colour >= tone('skin', 0) && colour <= tone('skin', 1) ? shade(colour, 0, 'stone') : colour;
  });
}
