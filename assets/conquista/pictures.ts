// The key art and the lessons' illustrations. The page loads them as the SVG files in `pictures/`,
// which `npx vitest run assets/conquista --update` draws afresh.

import { CITIES } from './cities.ts';
import { type Drawing, inked, line, oval, type Placed, place, svgFile } from './drawing.ts';
import { EMBLEMS, flag, type Livery } from './heraldry.ts';
import { DUST, gauge, halo, medallion, POINTER, SPARK, UPGRADE_MARK } from './marks.ts';
import { DYES, PALETTE, UNDYED } from './palette.ts';
import { SCENERY } from './scenery.ts';
import { boat, soldier } from './troops.ts';

const { cream, gold, sand, meadow, grass, pine, sea, shoal, lagoon, foam, earth, ink } = PALETTE;
const { oak, birch, fir, hill, mountain, corn, greens, wave, tuft, flowers, boulders } = SCENERY;
const [hamlet, village, town, castle, citadel] = CITIES;
const BLUE: Livery = { ...DYES.blue, emblem: EMBLEMS.crown };
const RED: Livery = { ...DYES.red, emblem: EMBLEMS.bolt };
const NOBODY: Livery = { ...UNDYED, emblem: null };

/** Copies along a line, each a little off it. */
function row(drawing: Drawing, count: number, from: Spot, to: Spot, stray = 0): Placed[] {
  return Array.from({ length: count }, (_, index) => {
    const along = (axis: 0 | 1 | 2): number => from[axis] + ((to[axis] - from[axis]) * index) / (count - 1);
    return place(drawing, along(0), along(1) + stray * Math.sin(index * 2.4), along(2));
  }).sort((a, b) => a.y - b.y);
}

type Spot = readonly [x: number, y: number, scale: number];

function sunset(): Drawing {
  const rays = Array.from({ length: 9 }, (_, index) => {
    const [a, b] = [0, 0.16].map((turn) => Math.PI + index * 0.36 + turn);
    const far = (angle = 0): string => `${250 + 500 * Math.cos(angle)} ${108 + 500 * Math.sin(angle)}`;
    return `M250 108L${far(a)}L${far(b)}Z`;
  });
  const cloud = [{ d: 'M-34 0Q-32-8-21-7Q-17-18-4-14Q6-22 15-10Q30-12 33 0Z', fill: cream, alpha: 0.8 }];
  return [
    { d: 'M0 0H400V160H0Z', fill: DYES.orange.main },
    ...[300, 250, 205, 165, 130, 100].map((r) => ({
      d: oval(250, 108, r, r * 0.72),
      fill: DYES.yellow.light,
      alpha: 0.22,
    })),
    { d: rays.join(''), fill: cream, alpha: 0.15 },
    { d: oval(250, 108, 46), fill: cream },
    place(cloud, 40, 44, 1.1),
    place(cloud, 345, 38, 1.2),
    place(cloud, 200, 26, 0.6),
    line('M286 50q4-4 7 0q3-4 7 0M268 38q3-3 5 0q2-3 5 0M304 62q3-3 5 0q2-3 5 0', ink, 1, 0.7),
  ];
}

function keyArt(): Drawing {
  const shore =
    'M-5 122Q90 108 180 132Q232 146 214 160Q200 176 262 176Q300 176 286 160Q262 138 310 126Q360 116 405 122V305H-5Z';
  const crag = 'M-5 176Q40 150 110 156Q186 160 204 206Q222 250 300 270Q350 284 405 278V305H-5Z';
  const trooper = soldier(BLUE, true);
  return [
    ...sunset(),
    { d: 'M0 116H400V190H0Z', fill: sea },
    { d: 'M0 128H400V190H0Z', fill: shoal },
    line('M226 119h48M234 124h34M240 130h22M246 136h12', cream, 1.8, 0.8),
    line(shore, lagoon, 16),
    line(shore, foam, 7),
    { d: shore, fill: meadow, stroke: sand, width: 4 },
    place(boat(BLUE), 248, 160, 0.75),
    ...row(mountain, 4, [5, 130, 1.4], [160, 130, 0.7], 3),
    ...row(mountain, 3, [400, 130, 1.3], [325, 130, 0.7], 2),
    { d: 'M405 133Q330 130 300 150Q306 184 268 190Q272 236 405 246Z', fill: RED.light, alpha: 0.8 },
    line('M300 150Q306 184 268 190Q272 236 405 246', RED.main, 2.2),
    ...row(fir, 6, [310, 146, 0.6], [400, 150, 0.8], 3),
    place(corn, 305, 206, 0.9),
    place(greens, 380, 222),
    place(castle(RED), 346, 188, 1.12),
    place(village(NOBODY), 236, 214, 0.68),
    ...row(oak, 4, [176, 150, 0.7], [200, 184, 0.9], 2),
    ...row(fir, 6, [0, 156, 1], [70, 150, 0.8], 4),
    place(hill, 366, 270, 0.9),
    place(birch, 322, 252, 1.1),
    inked(crag, grass, 1.4),
    line('M100 214Q104 258 180 270T330 300', earth, 27),
    line('M100 214Q104 258 180 270T330 300', sand, 24),
    place(citadel(BLUE), 100, 186, 1.85),
    ...row(trooper, 7, [112, 240, 1.25], [244, 270, 1.8], -1),
    place(flag(BLUE, 38), 266, 280, 1.8),
    ...row(soldier(BLUE, false), 7, [104, 251, 1.35], [242, 286, 1.95], 1),
    place(trooper, 276, 290, 2.1),
    ...row(flowers, 4, [60, 262, 1.4], [170, 294, 1.6], 5),
    ...row(tuft, 4, [50, 240, 1.4], [130, 290, 1.8], 7),
    ...row(oak, 3, [8, 250, 1.9], [62, 304, 2.3]),
    ...row(fir, 2, [-2, 296, 3], [26, 312, 2.6]),
    place(boulders, 338, 294, 1.8),
    ...row(fir, 2, [372, 308, 2.3], [398, 304, 3]),
  ];
}

function lesson(subject: Drawing): Drawing {
  const isle = 'M14 80Q8 36 60 30Q110 14 166 28Q232 30 228 82Q232 134 160 136Q110 146 62 134Q12 128 14 80Z';
  return [
    { d: 'M0 0H240V160H0Z', fill: sea },
    line(isle, shoal, 26),
    line(isle, foam, 9),
    { d: isle, fill: meadow, stroke: sand, width: 5 },
    place(wave, 20, 14),
    place(wave, 220, 152),
    place(fir, 112, 42),
    place(oak, 128, 44),
    place(tuft, 120, 126),
    ...subject,
  ];
}

/** Drawn as strokes, since a picture cannot load the page's fonts. */
const TWELVE = 'M-9-4L-5.5-6V6M0-3.5Q1-6.5 4-6Q9-5 6 0L0.5 6H8';

function badge(livery: Livery, share: number): Drawing {
  return [...medallion(livery), ...gauge(share), line(TWELVE, cream, 2.6)];
}

const GROW: Drawing = [
  { d: oval(120, 92, 78, 36), fill: BLUE.light, alpha: 0.85 },
  place(corn, 58, 92),
  place(village(BLUE), 120, 84, 1.1),
  place(badge(BLUE, 0.7), 120, 116),
  ...row(soldier(BLUE, false), 3, [172, 96, 1.2], [200, 92, 1.2]),
];

const SEND: Drawing = [
  place(halo(cream), 58, 92, 0.72),
  place(village(BLUE), 58, 92, 0.85),
  place(hamlet(NOBODY), 188, 84, 0.9),
  line('M100 106Q134 112 162 98M153 96L163 97.5L158 106', BLUE.dark, 3),
  ...row(soldier(BLUE, true), 4, [108, 94, 1.1], [146, 90, 1.1]),
  place(POINTER, 192, 88),
];

const UPGRADE: Drawing = [
  place(hamlet(BLUE), 54, 96, 0.8),
  line('M92 90H114M107 83L115 90L107 97', pine, 4),
  place(halo(gold), 170, 96, 0.85),
  place(town(BLUE), 170, 96),
  place(SPARK, 138, 56),
  place(SPARK, 206, 62, 1.3),
  place(UPGRADE_MARK, 76, 112),
  place(POINTER, 52, 98),
];

const CONQUER: Drawing = [
  {
    d: 'M18 80Q14 40 60 34Q100 22 150 28Q132 80 160 132Q110 142 62 130Q16 124 18 80Z',
    fill: BLUE.light,
    alpha: 0.85,
  },
  place(citadel(BLUE), 68, 102, 0.9),
  place(town(RED), 190, 90, 0.75),
  ...row(soldier(BLUE, true), 4, [122, 108, 1.1], [156, 104, 1.1]),
  place(DUST, 170, 98, 1.2),
  place(SPARK, 172, 86),
];

/** By file name, without the ending. */
export const PICTURES: Readonly<Record<string, string>> = {
  'key-art': svgFile(keyArt(), '0 0 400 300'),
  grow: svgFile(lesson(GROW), '0 0 240 160'),
  send: svgFile(lesson(SEND), '0 0 240 160'),
  upgrade: svgFile(lesson(UPGRADE), '0 0 240 160'),
  conquer: svgFile(lesson(CONQUER), '0 0 240 160'),
};
