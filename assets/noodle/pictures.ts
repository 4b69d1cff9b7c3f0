// The key art, the lessons and the endings. The page loads them as the SVG files in `pictures/`,
// which `npx vitest run assets/noodle --update` draws afresh.

import { BOWL, steam } from './bowl.ts';
import { distances } from './distance.ts';
import { districts } from './districts.ts';
import {
  type Art,
  art,
  fill,
  glow,
  line,
  mirror,
  oval,
  place,
  rect,
  scatter,
  sprite,
  star,
  times,
  tube,
} from './drawing.ts';
import { dust, impact, stars } from './effects.ts';
import { cherryTree, garland, NOODLE_STALL, roof, sign, vendingMachine } from './fixtures.ts';
import { hero, pickup } from './hero.ts';
import { caught, cheer, KICK, rise, run, tumble } from './moves.ts';
import { ninja, type Pose, type Seat } from './ninja.ts';
import { PALETTE } from './palette.ts';
import { PLATFORMS } from './platforms.ts';
import { GRIP, grabbing, reaching, samurai, triumphant } from './samurai.ts';
import { DUSK, horizon, MOON, NIGHT, SUN, starfield } from './sky.ts';
import { gate, street } from './street.ts';

const { ink, night, indigo, cream, gold, blossom, pink, cyan, red, jade, coral, blue } = PALETTE;

const HOT_BOWL = glow(0, 0, 56, gold, 0.7) + BOWL + steam(0.3);

/** A leap, with the bowl held out like a waiter's tray. */
function getaway(): Art {
  const leap: Pose = {
    ...run(0.375),
    lean: 12,
    wind: -92,
    arms: [
      [78, 72],
      [-75, -50],
    ],
  };
  return ninja(0, leap) + place(BOWL + steam(0.3), 42, -56, 0.82, 14);
}

function speedLines(x: number, y: number): Art {
  return line(`M${x} ${y}h-34M${x - 10} ${y + 11}h-44M${x + 4} ${y + 22}h-26`, cream, 2, 0.6);
}

function flurry(count: number, width: number, height: number, piece: (index: number) => Art): Art {
  return times(count, (index) =>
    place(
      piece(index),
      scatter(index, 21) * width,
      scatter(index, 22) * height,
      0.6 + scatter(index, 23) * 0.7,
      index * 47,
    ),
  );
}

function keyArt(): Art {
  return art(
    fill(rect(0, 0, 800, 720), DUSK),
    starfield(800, 150),
    place(SUN, 596, 240, 1.9),
    place(horizon(), -60, 100, 0.8),
    place(distances()[0], -290, 640, 0.8),
    place(cherryTree(1), 760, 590, 1.1),
    place(NOODLE_STALL, 650, 544, 0.85),
    place(vendingMachine(blue), 776, 540, 0.85),
    line('M246 20V70M350 20V64', night, 3),
    place(sign('ラーメン', 'across', pink), 300, 92, 1.4, -3),
    place(garland(480, 6), -30, -8, 1.7, -2),
    place(street(), -20, 556, 1, -1.5),
    glow(130, 330, 280, red, 0.4),
    place(samurai(reaching(0.875)), 96, 566, 1.5),
    place(dust(0.5), 396, 548, 1.6),
    place(ninja(1, { ...run(0.875), mood: 'scared' }), 492, 556, 2.05),
    place(getaway(), 566, 356, 2.35, -8),
    flurry(26, 800, 560, () => fill('M-6 0Q0-6 6 0Q0 4-6 0Z', blossom, 0.85)),
  );
}

/** A quiet set, 360 by 240, with the street's surface at y = 212. */
function lesson(subject: Art): Art {
  return art(
    fill(rect(0, 0, 360, 330), DUSK),
    place(horizon(), -60, -6, 0.4),
    place(roof(150, 30) + fill(rect(-58, 0, 116, 30), indigo), 60, 190),
    place(roof(190, 36) + fill(rect(-76, 0, 152, 40), indigo), 290, 184),
    place(street(), 0, 212, 0.6),
    subject,
  );
}

function arrow(d: string, x: number, y: number, turn: number): Art {
  return `<g stroke-dasharray="1 9">${line(d, cream, 4)}</g>${place(line('M-8-7L0 0L-8 7', cream, 4), x, y, 1, turn)}`;
}

const RUN = art(
  place(samurai(reaching(0)), 24, 212, 0.56),
  place(PLATFORMS[0], 226, 122, 0.62),
  arrow('M150 200Q158 150 176 128', 178, 126, -55),
  place(ninja(0, rise(0)), 214, 106, 0.9),
  place(ninja(1, run(0.375)), 296, 213, 0.66),
);

const FETCH = art(
  place(PLATFORMS[0], 216, 120, 0.62),
  place(HOT_BOWL, 280, 86, 1.3),
  place(ninja(1, run(0)), 74, 212, 1.05),
  place(ninja(0, rise(0.5)), 176, 164, 1.05),
);

const STEAL = art(
  place(ninja(1, tumble(0.02)), 84, 196, 1.2),
  place(stars(0), 62, 78),
  place(mirror(ninja(0, KICK)), 236, 210, 1.3),
  place(impact(0.2), 146, 150, 0.6),
  place(HOT_BOWL, 172, 62, 1, 14),
  arrow('M206 48Q236 46 246 76', 247, 80, 75),
);

const SUMASHU = art(
  place(ninja(1, tumble(0.08)), 58, 160, 0.95),
  place(impact(0.2), 112, 108, 0.85),
  place(mirror(hero(0.2, 1)), 214, 104, 0.8),
  place(ninja(0, run(0.875)), 250, 214, 0.66),
  place(pickup(0), 306, 182, 0.8),
);

/** 960 by 320, with the street's surface at y = 290. */
function ending(district: number, light: string, subject: Art): Art {
  return art(
    fill(rect(0, 0, 960, 400), district < 2 ? DUSK : NIGHT),
    starfield(960, 150),
    district < 2 ? place(SUN, 790, 130, 0.8) : place(MOON, 820, 66, 0.7),
    place(horizon(), 0, -70, 0.7),
    place(districts()[district] ?? '', 0, 290, 0.7),
    place(street(), 0, 290, 0.7),
    glow(480, 170, 300, light, 0.4),
    subject,
  );
}

function rival(seat: Seat): Seat {
  return seat === 0 ? 1 : 0;
}

function caughtEnding(loser: Seat): Art {
  const arrest = samurai(grabbing(1)) + place(ninja(loser, caught(0)), GRIP.x, GRIP.y);
  const sweat = line('M214-246l10-10M222-228l14-4M198-256l3-13', cyan, 4);
  return ending(
    1,
    red,
    art(
      place(arrest + sweat, 376, 310, 0.98),
      place(dust(0.3), 690, 284, 1.3),
      speedLines(720, 236),
      place(ninja(rival(loser), { ...run(0.875), mood: 'glad' }), 780, 288, 1.25),
    ),
  );
}

function feastEnding(winner: Seat): Art {
  const eating: Pose = {
    ...cheer(0),
    hips: 12,
    lean: 4,
    wind: -100,
    legs: [
      [100, 70],
      [85, 95],
    ],
    arms: [
      [70, 100],
      [30, 90],
    ],
  };
  const slurp = art(
    ninja(winner, eating),
    fill(oval(11, -37, 6, 3.6), ink),
    times(3, (strand) =>
      tube(`M${8 + strand * 3} -37q1 7 ${9 + strand} 6t${12 + strand} 10`, gold, 1.8, 0.8),
    ),
    place(BOWL + steam(0.3), 40, -16, 0.8),
  );
  const confetti = flurry(46, 960, 250, (index) =>
    fill(index % 3 ? rect(-5, -2, 10, 4) : star(4, 8, 3), [gold, pink, cyan, jade][index % 4] ?? gold),
  );
  const sulk =
    ninja(rival(winner), { ...eating, mood: 'hurt', lean: -12, wind: -70 }) + place(stars(0), 0, -84, 0.9);
  return ending(
    3,
    gold,
    place(gate(), 200, 290, 0.62) +
      confetti +
      place(slurp, 440, 292, 3.1) +
      place(mirror(sulk), 770, 292, 1.4),
  );
}

function samuraiEnding(): Art {
  const dazed = (seat: Seat): Art =>
    ninja(seat, { ...tumble(0), spin: -62, wind: -20 }) + place(stars(seat / 2), -24, -88, 0.9);
  const sparkles = times(5, (index) =>
    place(fill(star(4, 12, 3), index % 2 ? cream : coral), 590 + scatter(index, 2) * 70, 24 + index * 28),
  );
  return ending(
    2,
    gold,
    art(
      place(samurai(triumphant(0.3)), 424, 308, 0.88),
      sparkles,
      place(dazed(0), 230, 312, 1.35),
      place(mirror(dazed(1)), 730, 312, 1.35),
    ),
  );
}

function file(content: Art, width: number, height: number): string {
  return sprite(content, [0, 0, width, height]).svg;
}

/** By file name, without the ending. A number is the seat of the ninja who is caught, or who feasts. */
export const PICTURES: Readonly<Record<string, string>> = {
  'key-art': file(keyArt(), 800, 600),
  'lesson-run': file(lesson(RUN), 360, 240),
  'lesson-bowl': file(lesson(FETCH), 360, 240),
  'lesson-steal': file(lesson(STEAL), 360, 240),
  'lesson-sumashu': file(lesson(SUMASHU), 360, 240),
  'ending-caught-0': file(caughtEnding(0), 960, 320),
  'ending-caught-1': file(caughtEnding(1), 960, 320),
  'ending-feast-0': file(feastEnding(0), 960, 320),
  'ending-feast-1': file(feastEnding(1), 960, 320),
  'ending-samurai': file(samuraiEnding(), 960, 320),
};
