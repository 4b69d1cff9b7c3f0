// Every pose that a ninja takes, frame by frame.

import { type Art, fill, line } from './drawing.ts';
import type { Pose } from './ninja.ts';
import { PALETTE } from './palette.ts';
import { type Frames, frames, mapFrames, type Pair, runningLegs, wave } from './skeleton.ts';

const { cream, cyan } = PALETTE;

export type NinjaMove = 'idle' | 'run' | 'rise' | 'fall' | 'land' | 'strike' | 'tumble' | 'caught' | 'cheer';

function pair(farUpper: number, farLower: number, nearUpper: number, nearLower: number): Pair {
  return [
    [farUpper, farLower],
    [nearUpper, nearLower],
  ];
}

function pose(hips: number, lean: number, arms: Pair, legs: Pair, phase: number, wind = -95): Pose {
  return { hips, lean, arms, legs, phase, wind, mood: 'keen' };
}

function idle(phase: number): Pose {
  const dip = wave(phase);
  const legs = pair(36 + 6 * dip, -4 * dip, -8 + 6 * dip, -28 - 4 * dip);
  return pose(29 - dip, 8, pair(60, 130 + 8 * dip, -30, 50 + 8 * dip), legs, phase, -72);
}

export function run(phase: number): Pose {
  const swing = Math.cos(2 * Math.PI * phase);
  const arms = pair(15 + 65 * swing, 95 + 55 * swing, -10 - 70 * swing, 60 - 75 * swing);
  return pose(29.5 - 2.5 * wave(2 * phase), 24, arms, runningLegs(phase), 2 * phase, -102);
}

export function rise(phase: number): Pose {
  return pose(31, 12, pair(105, 140, -55, -35), pair(-16, -32, 92, -12), phase, -62);
}

function fall(phase: number): Pose {
  return pose(31, 4, pair(100, 125, -95, -125), pair(48, 8, -6, -52), phase, -138);
}

function land(phase: number): Pose {
  return pose(
    17 + 12 * phase,
    38 - 20 * phase,
    pair(45, 25, -80, -100),
    pair(88, -10, 25, -75 + 40 * phase),
    phase,
    -118,
  );
}

function swipe(thickness: number, alpha: number): Art {
  const arc = 'M24-98C92-84 96-16 34-2';
  return (
    fill(`${arc}C${96 - thickness}-26 ${92 - thickness}-74 24-98Z`, cream, alpha) + line(arc, cyan, 3, alpha)
  );
}

const LUNGE = pair(72, 8, -42, -68);
export const KICK: Pose = {
  ...pose(36, -22, pair(120, 160, -70, -30), pair(30, -75, 92, 92), 0.3),
  extra: swipe(34, 1),
};
const STRIKE: Frames<Pose> = [
  { ...pose(30, 14, pair(80, 120, -70, 10), pair(-10, -30, 95, -25), 0), extra: swipe(8, 0.7) },
  KICK,
  { ...KICK, lean: -14, phase: 0.55, extra: swipe(18, 0.75) },
  { ...pose(25, 22, pair(-50, 10, 70, 85), LUNGE, 0.8), extra: swipe(6, 0.3) },
];

export function tumble(phase: number): Pose {
  const sprawl = pose(30, -6, pair(110, 150, -80, -120), pair(80, 30, 25, -35), 2 * phase, -70);
  return { ...sprawl, mood: 'hurt', spin: -30 - 360 * phase };
}

export function caught(phase: number): Pose {
  const kick = wave(phase);
  const arms = pair(100 + 25 * kick, 130 + 30 * kick, -85 + 25 * kick, -120 + 30 * kick);
  return { ...pose(30, 6, arms, runningLegs(phase), phase, -35), mood: 'scared' };
}

export function cheer(phase: number): Pose {
  const hop = Math.sin(Math.PI * phase);
  const legs = pair(18 + 45 * hop, -20 * hop, -14, -14 - 70 * hop);
  const arms = pair(100 + 15 * hop, 150, -95 - 25 * hop, -155);
  return { ...pose(31 + 14 * hop, -4, arms, legs, phase, -70), mood: 'glad' };
}

export function drawMoves<Frame>(draw: (pose: Pose) => Frame): Record<NinjaMove, Frames<Frame>> {
  const loop = (count: number, move: (phase: number) => Pose): Frames<Frame> =>
    frames(count, (phase) => draw(move(phase)));
  return {
    idle: loop(4, idle),
    run: loop(8, run),
    rise: loop(2, rise),
    fall: loop(2, fall),
    land: loop(2, land),
    strike: mapFrames(STRIKE, draw),
    tumble: loop(6, tumble),
    caught: loop(4, caught),
    cheer: loop(4, cheer),
  };
}
