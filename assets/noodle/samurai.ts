// The samurai, 300 tall in red lacquer, with his delivery box on his back and chopsticks for a crest.

import { BOWL, bowlSign, steam } from './bowl.ts';
import {
  type Art,
  art,
  fill,
  glow,
  inked,
  line,
  oval,
  type Point,
  place,
  rect,
  times,
  tube,
} from './drawing.ts';
import { PALETTE } from './palette.ts';
import { type Bend, bone, limb, type Pair, ribbon, runningLegs, through, wave } from './skeleton.ts';

const { ink, night, navy, red, wine, coral, gold, amber, cream, skin, steel, pine, jade, wood } = PALETTE;
const OUTLINE = 4;

interface Stance {
  readonly hips: number;
  readonly lean: number;
  readonly legs: Pair;
  readonly arms: Pair;
  readonly phase: number;
  /** What the leading hand does. */
  readonly hand: 'fist' | 'open' | 'bowl';
}

/** Centred on the face, which is about 64 across. */
export function samuraiHead(glad: boolean): Art {
  const eyes = glad
    ? line('M-6 3Q1-6 8 3M19 3Q25-6 31 3', ink, 3.4)
    : inked('M-9-6L11 1Q0 10-9-6ZM34-6L18 1Q28 10 34-6Z', cream, 2) +
      fill(oval(4, 1.4, 2.6) + oval(25, 1, 2.4), ink);
  return art(
    inked('M-30-20L-58 22Q-36 34-14 26L30-10Z', wine, OUTLINE),
    line('M-38-4L-20 2M-47 10L-20 15', gold, 2.4),
    inked(rect(-22, -18, 60, 50, 16), skin, OUTLINE),
    eyes,
    inked('M-22 6Q0 14 14 7Q28 13 39 6Q42 34 24 44H2Q-22 34-22 6Z', night, 3),
    inked(glad ? 'M0 24H28Q26 39 14 39T0 24Z' : rect(0, 25, 28, 11, 3), glad ? coral : cream, 2),
    glad ? '' : line('M7 26v9M14 26v9M21 26v9', ink, 1.4),
    inked('M14 13Q-4 8-12 20Q-18 24-25 20Q-16 36 14 20Q42 35 50 18Q44 22 39 18Q30 8 14 13Z', cream, 2.2),
    inked('M-36-14Q-36-54 4-54Q40-54 40-16Z', red, OUTLINE),
    line('M-25-26Q-23-42-8-46', coral, 4),
    inked('M-38-20Q4-28 44-20L52-9Q16-8 14-4Q0-12-38-9Z', wine, 3.4),
    inked('M-24-17L-46-32Q-52-14-40 0L-24-3Z', gold, 3),
    inked('M20-28L-12-84L-21-78L14-24Z', gold, 3),
    inked('M10-28L44-84L53-77L16-24Z', gold, 3),
    inked(oval(15, -31, 11), gold, 3),
    fill(oval(15, -31, 4.6), wine),
  );
}

/** Rows of laced plates that widen downward from (0, 0). */
function plates(width: number, rows: number): Art {
  return times(rows, (index) => {
    const row = rows - 1 - index;
    const [half, y] = [width / 2 + row * 3, row * 14];
    const lacing = times(3, (lace) => `M${(lace - 1) * half * 0.6} ${y + 7}v5`);
    return (
      inked(
        `M${-half} ${y}H${half}l3 17Q0 ${y + 22} ${-half - 3} ${y + 17}Z`,
        row === rows - 1 ? wine : red,
        3,
      ) + line(lacing, gold, 3)
    );
  });
}

const BOX = art(
  inked(rect(-112, -128, 76, 112, 7), pine, OUTLINE),
  fill(rect(-52, -126, 14, 108), ink, 0.3),
  inked(rect(-117, -136, 86, 18, 5), jade, OUTLINE),
  place(bowlSign(cream, 4), -81, -70, 1.05),
  line('M-106-28H-56', jade, 4),
);

const TORSO = art(
  inked('M-38 0Q-54-50-44-92Q0-112 46-90Q62-48 40 0Z', red, OUTLINE),
  fill('M-36-2Q-52-50-42-90L-22-96Q-30-44-16-2Z', wine),
  line('M-42-26Q4-16 47-26M-46-44Q4-34 51-44', ink, 2.4),
  line('M42-82Q50-66 48-54', coral, 4),
  inked(oval(22, -62, 12), gold, 3),
  fill(oval(22, -62, 5), wine),
  place(plates(34, 3), -26, 0, 1, 16),
  place(plates(38, 3), 20, 0, 1, -22),
  tube('M-40-4Q0 4 42-4', cream, 10, 3),
  line('M-26-7l-4 9M-10-5l-4 9M6-5l-4 9M22-6l-4 9', steel, 2),
);

const FIST = inked(rect(-17, -8, 34, 32, 12), skin, 3.4) + line('M-7 14v9M1 14v9M9 14v8', ink, 2);
const FINGERS = 'M-10 12L-20 28L-17 38M-3 14L-6 35L-1 45M5 14L8 35L14 43M10 4L25 10L30 20';
const OPEN_HAND = line(FINGERS, ink, 16) + inked(oval(0, 7, 17), skin, 3.4) + line(FINGERS, skin, 9.5);

function leg(hips: Point, bend: Bend, cloth: string): Art {
  const { middle, end } = limb(hips, bend, 50);
  const foot =
    inked('M-14-8H10Q32-4 34 9H-15Z', cream, 3.4) +
    tube('M-15 11H35', wood, 4, 3) +
    line('M8-6L16 8', red, 4);
  return art(
    place(foot, end.x, end.y, 1, -bend[1] * (bend[1] < -60 ? 0.7 : 0.25)),
    tube(through(middle, bone(middle, bend[1], 38)), wine, 25, OUTLINE),
    line(through(bone(middle, bend[1], 16), bone(middle, bend[1], 38)), gold, 5),
    tube(through(hips, middle), cloth, 42, OUTLINE),
  );
}

function arm(shoulder: Point, bend: Bend, cloth: string, hand: Art): Art {
  const { d, middle, end } = limb(shoulder, bend, 42);
  return art(
    tube(d, cloth, 27, OUTLINE),
    tube(through(bone(middle, bend[1], 12), bone(middle, bend[1], 30)), red, 24, 3),
    line(through(bone(middle, bend[1], 10), bone(middle, bend[1], 28)), amber, 4),
    place(hand, end.x, end.y, 1, -bend[1]),
  );
}

export function samurai({ hips: height, lean, legs, arms, phase, hand }: Stance): Art {
  const hips = { x: 30, y: -height };
  const chest = bone(hips, 180 - lean, 76);
  const head = bone(hips, 172 - lean, 118);
  const [leading, trailing] = [bone(chest, 90, 30), bone(chest, -90, 22)];
  const palm = limb(leading, arms[0], 42).end;
  const prize = glow(0, 0, 70, gold, 0.7) + BOWL + steam(phase);
  return art(
    inked(ribbon(bone(hips, -90, 30), -80, 80, 16, 2 * phase), cream, 3),
    arm(leading, arms[0], navy, hand === 'open' ? OPEN_HAND : FIST),
    leg(hips, legs[0], navy),
    place(BOX, hips.x, hips.y + 3 * wave(2 * phase + 0.2), 1, lean * 0.7),
    leg(hips, legs[1], navy),
    place(TORSO, hips.x, hips.y, 1, lean),
    arm(trailing, arms[1], navy, FIST),
    place(plates(40, 3), trailing.x - 2, trailing.y - 22, 1, -arms[1][0] * 0.35),
    place(samuraiHead(hand === 'bowl'), head.x, head.y, 1, hand === 'bowl' ? -8 : 4),
    hand === 'bowl' ? place(prize, palm.x + 8, palm.y - 48, 1.25) : '',
  );
}

export function chasing(phase: number): Stance {
  const swing = Math.cos(2 * Math.PI * phase);
  const arms: Pair = [
    [20 + 35 * swing, 100 + 35 * swing],
    [-12 - 42 * swing, 68 - 45 * swing],
  ];
  return { hips: 102 - 4 * wave(2 * phase), lean: 12, legs: runningLegs(phase), arms, phase, hand: 'fist' };
}

export function reaching(phase: number): Stance {
  const stance = chasing(phase);
  const stretch: Bend = [50 + 6 * wave(phase), 62 + 10 * wave(phase)];
  return { ...stance, lean: 22, arms: [stretch, stance.arms[1]], hand: 'open' };
}

const PLANTED: Pair = [
  [34, 6],
  [-18, -22],
];
const AKIMBO: Bend = [-48, 38];

/** From the snatch, at 0, to the catch held up at arm's length, at 1. */
export function grabbing(lift: number): Stance {
  const arms: Pair = [[40 + 58 * lift, 45 + 70 * lift], AKIMBO];
  return {
    hips: 108,
    lean: 30 - 30 * lift,
    legs: PLANTED,
    arms,
    phase: lift / 2,
    hand: lift ? 'fist' : 'open',
  };
}

/** Where a ninja's feet dangle once the grab is over. */
export const GRIP: Point = { x: 172, y: -146 };

export function triumphant(phase: number): Stance {
  const pump = wave(phase);
  const arms: Pair = [[98 + 6 * pump, 150 + 6 * pump], AKIMBO];
  return { hips: 108 + 2 * pump, lean: -4, legs: PLANTED, arms, phase, hand: 'bowl' };
}
