// What is over in a moment: rockets, explosions, the marks of shots, and a guard's arrival.

import { type Frames, SIDES, type Sprite } from './catalogue.ts';
import { flash } from './flames.ts';
import { hash } from './noise.ts';
import { type RampName, tone } from './palette.ts';
import { around, frames, layered, shifted } from './pixels.ts';
import { sculpt } from './sculpt.ts';
import { ball, gem, place, rod } from './solids.ts';
import { BONE, BRASS, FLAME, RUBY } from './surfaces.ts';

export function drawRocket(): Frames {
  const rocket = [
    rod(BONE, [0, 0, -7], [0, 0, 4], 2.8),
    rod(BRASS, [0, 0, 2.5], [0, 0, 4], 3.2),
    rod(RUBY, [0, 0, 4], [0, 0, 11], 3.2, 0.3),
    gem(RUBY, [0, 0, -5], [7, 1.2, 4]),
    gem(RUBY, [0, 0, -5], [1.2, 7, 4]),
    ball(FLAME, [0, 0, -13], [2.8, 2.8, 7]),
  ];
  return frames(SIDES, (side) => {
    const yaw = (side * 360) / SIDES;
    const exhaust = shifted(flash(side % 4 ? 7 : 12, side), -11 * Math.sin((yaw * Math.PI) / 180), 0);
    return layered(exhaust, sculpt(place(rocket, { yaw })));
  });
}

/** Round billows that spread from the centre. `colour` is given how lit a pixel is, from 0 to 1. */
function billows(count: number, spread: number, size: number, colour: (light: number) => number): Sprite {
  const lumps = Array.from({ length: count }, (_, lump) => {
    const out = spread * Math.sqrt(1 - lump / count);
    return {
      x: Math.cos(lump * 2.4) * out,
      y: Math.sin(lump * 2.4) * out * 0.85,
      r: size * (0.7 + hash(lump, 1) * 0.5),
    };
  });
  return around(Math.ceil(spread + size * 1.2), (x, y) => {
    const lump = lumps.findLast((each) => (x - each.x) ** 2 + (y - each.y) ** 2 < each.r ** 2);
    if (!lump) return 0;
    const offPeak = Math.sqrt((x - lump.x + lump.r * 0.2) ** 2 + (y - lump.y + lump.r * 0.3) ** 2) / lump.r;
    return colour(1 - offPeak ** 2 * 0.35 - (Math.sqrt(x * x + y * y) / (spread + size)) * 0.4);
  });
}

/** Specks thrown out to about `reach`, each with a tail toward the centre. */
function spray(count: number, reach: number, tail: number, ramp: RampName, brightness: number): Sprite {
  return around(reach + 2, (x, y) => {
    const turn = (Math.atan2(y, x) / (2 * Math.PI) + 0.5) * count;
    const out = Math.sqrt(x * x + y * y);
    const behind = reach * (0.6 + 0.4 * hash(Math.floor(turn), count)) - out;
    const aside = (Math.abs((turn % 1) - 0.5) * 2 * Math.PI * out) / count;
    return behind > 0 && behind < tail && aside < 0.8 ? tone(ramp, brightness - (behind / tail) * 0.3) : 0;
  });
}

function smoke(light: number): number {
  return tone('stone', light * 0.6);
}

export function drawExplosion(): Frames {
  const blaze =
    (heat: number) =>
    (light: number): number =>
      light + heat > 0.55 ? tone('fire', (light + heat - 0.55) * 1.7) : smoke(light * 0.6);
  return [
    flash(20, 1),
    layered(flash(32, 2), billows(9, 11, 9, blaze(0.3))),
    layered(billows(16, 18, 11, blaze(0.18)), spray(13, 34, 6, 'fire', 1)),
    layered(shifted(billows(16, 22, 11, blaze(-0.02)), 0, -1), spray(13, 38, 4, 'fire', 0.8)),
    shifted(billows(16, 24, 9, blaze(-0.2)), 0, -3),
    shifted(billows(14, 25, 6, smoke), 0, -5),
    shifted(billows(12, 26, 3, smoke), 0, -7),
  ];
}

export function drawPuff(): Frames {
  const dust = (light: number): number => tone('bone', light * 0.75);
  return [
    flash(5, 1),
    layered(billows(4, 2, 2.6, dust), spray(6, 7, 2, 'fire', 0.9)),
    layered(shifted(billows(5, 3.4, 2.6, dust), 0, -1), spray(6, 9, 1.5, 'stone', 0.8)),
    shifted(billows(5, 4.6, 1.5, dust), 0, -3),
  ];
}

export function drawSparks(): Frames {
  return [
    layered(spray(7, 8, 6, 'red', 0.75), flash(5, 2)),
    layered(spray(7, 10, 5, 'red', 0.7), spray(5, 11, 4, 'fire', 1)),
    shifted(layered(spray(7, 12, 2, 'red', 0.6), spray(5, 14, 2, 'fire', 0.7)), 0, 2),
  ];
}

/** Streaks that rise from a ring on the floor, and a second ring that rises with them. */
export function drawShimmer(): Frames {
  const count = 6;
  return frames(count, (frame) => {
    const column = around(30, (x, down) => {
      const up = 27 - down;
      const hoop = (height: number): boolean => Math.abs(Math.hypot(x / 15, (up - height) / 3) - 1) < 0.13;
      if (hoop(1 + frame * 9.5)) return tone('magic', 0.75);
      if (hoop(0)) return tone('magic', 0.35);
      const lane = Math.floor(x);
      if (Math.abs(x) > 15 || lane % 3 !== 0 || up < 0) return 0;
      const behind = ((hash(lane, 4) + frame / count) % 1) * 56 - up;
      return behind > 0 && behind < 9 ? tone('magic', 1 - behind / 9) : 0;
    });
    return shifted(column, 0, -27);
  });
}
