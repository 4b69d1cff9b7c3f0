// The two thieves: one with fox ears and a crescent, one with a straw hat and a diamond.

import { type Art, art, fill, inked, line, oval, type Point, place, rect, tube } from './drawing.ts';
import { NINJA_COLOURS, PALETTE } from './palette.ts';
import { type Bend, bone, limb, type Pair, ribbon, through } from './skeleton.ts';

const { ink, cream, skin, gold, amber, wood, red, blossom } = PALETTE;

export type Seat = 0 | 1;
export type Mood = 'keen' | 'hurt' | 'glad' | 'scared';

export interface Pose {
  /** The hips' height above the feet's anchor. */
  readonly hips: number;
  /** Degrees ahead of upright. */
  readonly lean: number;
  readonly arms: Pair;
  readonly legs: Pair;
  readonly mood: Mood;
  /** Where the scarf blows, as a bone's direction. */
  readonly wind: number;
  readonly phase: number;
  /** Degrees that the whole figure turns about its middle. */
  readonly spin?: number;
  /** Drawn over the figure. */
  readonly extra?: Art;
}

const EYES: Readonly<Record<Mood, Art>> = {
  keen: art(
    fill(oval(3, 1.5, 2.4, 3.6) + oval(14, 1.5, 2.1, 3.4), ink),
    fill(oval(3.8, 0.6, 0.9) + oval(14.7, 0.6, 0.8), cream),
    line('M-2-4.6L6.5-1.8M17.5-4.4L11-1.8', ink, 2),
  ),
  hurt: line('M-1-2L5 1L-1 4M17-2L11 1L17 4', ink, 2.2),
  glad: line('M-1 3Q2.5-4 6 3M11 3Q14-4 17 3', ink, 2.2),
  scared:
    inked(oval(3, 0, 5, 6) + oval(14.5, 0, 4.6, 5.6), cream, 1.4) +
    fill(oval(2, 0, 1.6) + oval(13.5, 0, 1.6), ink),
};

const { main: fur, dark: farFur } = NINJA_COLOURS[0];
const EARS = art(
  inked('M5-16L23-29Q25-17 18-7Z', farFur),
  inked('M-19-4Q-27-17-24-30L-3-17Z', fur),
  fill('M-17-11Q-21-17-20.5-24L-10-17Z', blossom),
);
const CRESCENT = fill('M5-17A5.4 5.4 0 1 0 11-10A4.6 4.6 0 0 1 5-17Z', cream);
const HAT = art(
  inked('M-30-5Q-14-15-1-28Q14-17 31-10Q2-3-30-5Z', gold),
  fill('M-27-6Q-13-15-2-26L-11-5.6Z', amber),
  line('M-2-25L-18-6M0-25L16-8', wood, 0.9),
  inked('M3-19L7-13.5L3-8L-1-13.5Z', red, 1.2),
);

/** Centred on the skull. */
export function ninjaHead(seat: Seat, mood: Mood): Art {
  const { main, dark, light } = NINJA_COLOURS[seat];
  return art(
    seat === 0 ? EARS : '',
    inked(oval(0, 0, 20, 18.5), main),
    fill('M-18.6-3Q-20 16 0 17.3Q10 17 15 11Q-10 17-18.6-3Z', dark),
    line('M-13-10Q-9-15-3-15.5', light, 2),
    inked(rect(-6, -6, 26.5, 14, 6.5), skin, 1.6),
    seat === 0 ? CRESCENT : place(HAT, 0, -2),
    EYES[mood],
  );
}

function leg(hips: Point, bend: Bend, cloth: string): Art {
  const { d, middle, end } = limb(hips, bend, 13.5);
  const toe = bone(end, bend[1] + 90, 6);
  return art(
    line(through(hips, middle), ink, 16.5),
    tube(d, cloth, 8),
    line(through(hips, middle), cloth, 12),
    tube(through(end, toe), cream, 6, 2.2),
  );
}

function arm(shoulder: Point, bend: Bend, cloth: string): Art {
  const { d, end } = limb(shoulder, bend, 11);
  return tube(d, cloth, 7, 2.2) + inked(oval(end.x, end.y, 5.2), skin, 2);
}

function joints({ hips: height, lean }: Pose): Record<'hips' | 'shoulder' | 'neck' | 'head', Point> {
  const hips = { x: -lean * 0.25, y: -height - 2 };
  const neck = bone(hips, 180 - lean, 22);
  return { hips, shoulder: bone(hips, 180 - lean, 15), neck, head: bone(neck, 180 - lean * 0.7, 15) };
}

/** A ninja runs with the bowl balanced on the head, where both players can see who has it. */
export function bowlSpot(pose: Pose): Point {
  const { x, y } = pose.spin === undefined ? joints(pose).head : { x: 0, y: -68 };
  return { x: Math.round(x), y: Math.round(y - 44) };
}

export function ninja(seat: Seat, pose: Pose): Art {
  const { main, dark, light } = NINJA_COLOURS[seat];
  const { lean, arms, legs, mood, wind, phase, spin, extra = '' } = pose;
  const { hips, shoulder, neck, head } = joints(pose);
  const scarf = seat === 0 ? light : cream;
  const knot = { x: neck.x - 8, y: neck.y + 1 };
  const torso = art(
    inked(rect(-11, -24, 22, 28, 8), main),
    line('M-2-20L7-8', dark, 2),
    inked(rect(-11.5, -7, 23, 6, 2), scarf, 1.6),
  );
  const figure = art(
    inked(ribbon(knot, wind + 17, 38, 8, phase + 0.35), scarf, 2),
    inked(ribbon(knot, wind, 56, 10, phase), scarf, 2),
    arm({ x: shoulder.x + 4, y: shoulder.y }, arms[0], dark),
    leg(hips, legs[0], dark),
    leg(hips, legs[1], main),
    place(torso, hips.x, hips.y, 1, lean),
    place(inked(rect(-14, -4, 28, 10, 5), scarf, 2), neck.x, neck.y, 1, lean * 0.7),
    place(ninjaHead(seat, mood), head.x, head.y, 1, lean * 0.25),
    arm({ x: shoulder.x - 3, y: shoulder.y + 1 }, arms[1], main),
  );
  return (spin === undefined ? figure : place(place(figure, 0, 46), 0, -42, 1, spin)) + extra;
}
