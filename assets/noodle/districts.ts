// The shopfronts along the route: old town, neon arcade, shrine and riverside. Each is 1376 wide,
// stands on y = 0 and keeps inside its edges, so that any may follow any other.

import { type Art, art, blend, fill, glow, line, oval, place, rect, scatter, times } from './drawing.ts';
import {
  cherryTree,
  garland,
  lantern,
  NOODLE_STALL,
  neon,
  roof,
  STONE_LANTERN,
  shoji,
  sign,
  torii,
  vendingMachine,
} from './fixtures.ts';
import type { Word } from './kana.ts';
import { PALETTE } from './palette.ts';
import type { Frames } from './skeleton.ts';

const {
  ink,
  night,
  indigo,
  violet,
  plum,
  mauve,
  rose,
  amber,
  coral,
  red,
  wine,
  navy,
  pine,
  pink,
  cyan,
  jade,
  blue,
  steel,
} = PALETTE;

function townhouse(width: number, storeys: 1 | 2, curtain: string): Art {
  const half = width / 2;
  const upstairs = art(
    fill(rect(16 - half, -226, width - 32, 96), indigo),
    shoji(38 - half, -208, half - 52, 40),
    shoji(14, -208, half - 52, 40),
    place(roof(width + 16, 46), 0, -224),
  );
  return art(
    storeys === 2 ? upstairs : '',
    fill(rect(-half, -130, width, 130), blend(night, indigo)),
    shoji(18 - half, -100, half - 36, 60),
    line(
      times(Math.floor((half - 30) / 9), (slat) => `M${20 - half + slat * 9} -32V-4`),
      night,
      3,
    ),
    fill(rect(10, -104, half - 40, 104), blend(amber, wine), 0.4),
    fill(
      times(3, (flap) => rect(8 + (flap * (half - 34)) / 3, -106, (half - 34) / 3 - 2, 42)),
      curtain,
      0.6,
    ),
    line(oval(half / 2 - 10, -85, 9), steel, 2.4, 0.6),
    place(roof(width + 36, storeys === 2 ? 28 : 52), 0, -124),
    place(lantern(red), half - 12, -98),
    place(lantern(coral), -4, -98),
  );
}

function shop(width: number, height: number, word: Word, colour: string): Art {
  const [half, columns] = [width / 2, Math.floor((width - 30) / 46)];
  const windows = times(columns * Math.floor((height - 170) / 48), (pane) => {
    const d = rect(
      20 - half + (pane % columns) * 46,
      22 - height + Math.floor(pane / columns) * 48,
      34,
      30,
      2,
    );
    return scatter(pane, width) < 0.45 ? fill(d, colour, 0.26) : fill(d, night);
  });
  const stripes = Math.floor(width / 24);
  const stripe = (width - 12) / stripes;
  return art(
    fill(rect(-half, -height, width, height), blend(indigo, night)),
    fill(rect(-half - 5, -height - 8, width + 10, 10) + rect(half - 70, -height - 26, 40, 20), night),
    line(`M${-half - 4} ${-height - 8}h${width + 8}`, rose, 1.5, 0.6),
    windows,
    fill(rect(14 - half, -92, width - 28, 80), blend(colour, violet), 0.3),
    fill(
      times(stripes - 2, (jar) => rect(24 - half + jar * stripe, -58, 11, 14, 3)),
      night,
      0.6,
    ),
    line(`M${14 - half} -42H${half - 60}M${half - 60} -92V-12M${-half / 4} -92V-12`, night, 4),
    times(stripes, (index) =>
      fill(
        `M${6 - half + index * stripe} -112h${stripe}v22q${-stripe / 2} 12 ${-stripe} 0Z`,
        index % 2 ? violet : mauve,
        0.9,
      ),
    ),
    place(sign(word, 'across', colour), 0, -140),
  );
}

function pole(height: number): Art {
  return line(`M0 0V${-height}M-22 ${18 - height}h44M-16 ${36 - height}h32`, night, 6);
}

function fence(colour: string): Art {
  return line(
    `M0-46H1376M0-22H1376${times(32, (post) => `M${21.5 + post * 43} 0V${post % 4 ? -46 : -60}`)}`,
    colour,
    6,
  );
}

function oldTown(): Art {
  return art(
    fill(rect(0, -62, 1376, 62), night),
    line('M0-62H1376', violet, 7),
    place(cherryTree(3), 690, -10, 0.85),
    place(townhouse(270, 2, navy), 170, 0),
    place(townhouse(230, 1, wine), 452, 0),
    place(townhouse(260, 2, pine), 950, 0),
    place(townhouse(220, 1, navy), 1226, 0),
    place(pole(250), 590, 0),
    place(garland(286, 6), 304, -232),
    place(garland(238, 5), 590, -232),
    place(NOODLE_STALL, 700, 0, 0.92),
    place(sign('ソバ', 'down', amber), 1092, -186),
  );
}

function arcade(): Art {
  const fish = 'M-40 0Q-8-34 26-2L42-16V16L26 2Q-8 34-40 0ZM-18-13Q-10 0-18 13M-27-3h1M0-8q5 8 0 16';
  const billboard =
    line('M-20 18V46M20 12V46', night, 4) +
    glow(0, 0, 60, cyan, 0.25) +
    neon((...pen) => line(fish, ...pen), cyan);
  return art(
    fill(rect(0, -70, 1376, 70), night),
    place(shop(230, 280, 'カラオケ', pink), 130, 0),
    place(shop(200, 222, 'スシ', cyan), 366, 0),
    place(shop(250, 224, 'ラーメン', amber), 750, 0),
    place(shop(190, 320, 'ネコ', jade), 990, 0),
    place(shop(180, 270, 'ソバ', pink), 1270, 0),
    place(billboard, 750, -280, 1.1),
    place(sign('ラーメン', 'down', coral), 262, -236),
    place(sign('カラオケ', 'down', cyan), 1104, -240),
    place(sign('スシ', 'down', pink), 616, -190),
    place(pole(290), 540, 0),
    line('M246-280Q400-236 540-272Q720-200 896-300', night, 1.6),
    place(vendingMachine(red), 510, 0),
    place(vendingMachine(blue), 574, 0),
    place(vendingMachine(steel), 1132, 0),
  );
}

function shrine(): Art {
  const hall = art(
    fill(rect(-130, -150, 260, 150), night),
    shoji(-104, -122, 208, 80),
    line('M-124-146V-24M-44-146V-24M44-146V-24M124-146V-24', wine, 11),
    fill(rect(-150, -26, 300, 13) + rect(-166, -13, 332, 13), violet),
    place(roof(370, 84), 0, -146),
    fill('M-84-152Q-26-176 0-226Q26-176 84-152Z', night),
    line('M-84-152Q-26-176 0-226Q26-176 84-152', plum, 6),
    fill(oval(0, -178, 8), amber, 0.6),
    place(lantern(amber), -84, -122),
    place(lantern(amber), 84, -122),
  );
  return art(
    fill(
      times(22, (bush) => oval(58 + bush * 60, -14, 56, 44 + 30 * scatter(bush, 2))),
      indigo,
    ),
    place(cherryTree(1), 170, 0, 1.05),
    place(cherryTree(7), 650, 0, 0.9),
    place(cherryTree(12), 1206, 0, 1.05),
    fence(night),
    place(torii(plum, indigo), 420, 0, 0.52),
    place(torii(wine, indigo), 420, 0, 0.74),
    place(torii(wine, wine), 420, 0, 1.02),
    place(hall, 920, 0),
    ...[262, 580, 712, 1126, 1320].map((x) => place(STONE_LANTERN, x, 0, 0.9)),
  );
}

function riverside(): Art {
  const ripples = times(
    44,
    (index) =>
      `M${20 + scatter(index, 1) * 1280} ${-84 + scatter(index, 2) * 74}h${14 + scatter(index, 3) * 40}`,
  );
  const boat = art(
    glow(0, -20, 110, amber, 0.25),
    shoji(-62, -40, 124, 28),
    place(roof(160, 18), 0, -40),
    fill('M-104-20Q-60-10 90-14L80 2H-80Z', ink),
    line('M-56 10h112M-40 18h70M-22 26h46', amber, 3, 0.35),
  );
  const willow = art(
    fill('M-14 0Q6-90-14-200L4-214Q24-100 14 0Z', night),
    fill('M-92-176Q-80-262 0-264Q84-262 94-176Q0-216-92-176Z', night),
    times(23, (index) => {
      const x = (index - 11) * 9.5;
      return line(
        `M${x * 0.2} ${-258 + (index % 3) * 14}Q${x * 1.1} -270 ${x} ${-150 + scatter(index, 8) * 70}`,
        index % 2 ? pine : indigo,
        5,
        0.7,
      );
    }),
  );
  const lamp = line('M0 0V-190', night, 6) + place(lantern(amber), 0, -196, 1.1);
  return art(
    fill(rect(0, -92, 1376, 92, 6), blend(violet, navy, indigo)),
    line(ripples, steel, 2, 0.3),
    place(boat, 440, -66),
    place(boat, 1010, -78, 0.7),
    fence(night),
    place(willow, 130, 0),
    place(willow, 1250, 0, 0.9),
    place(garland(300, 6), 600, -184),
    ...[290, 600, 900].map((x) => place(lamp, x, 0)),
    place(NOODLE_STALL, 750, 0, 0.85),
  );
}

export function districts(): Frames<Art> {
  return [oldTown(), arcade(), shrine(), riverside()];
}
