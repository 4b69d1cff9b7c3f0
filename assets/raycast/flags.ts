// The flags of capture the flag, which wave, and the stands that they are taken from.

import type { Frames, Sprite } from './catalogue.ts';
import { standing } from './ground.ts';
import { LIVERIES, teamLivery } from './liveries.ts';
import { INK, tone } from './palette.ts';
import { anchored, frames, layered, outlined, paint, pixelAt, shifted } from './pixels.ts';
import { turned } from './solids.ts';
import { BRASS, surface } from './surfaces.ts';

const POLE = 54;
const CLOTH = { width: 28, height: 22, top: 5 };
const WAVE_FRAMES = 6;
/** Pixels of the cloth to one of the emblem's. */
const EMBLEM_SCALE = 2;

function pole(): Sprite {
  const shaft = paint(4, POLE, (x, y) => {
    if (y < 4) return y > 0 && y < 3 ? tone('gold', 0.9 - 0.12 * x) : x % 3 === 0 ? 0 : tone('gold', 0.8);
    return x % 3 === 0 ? 0 : tone('wood', x === 1 ? 0.85 : 0.5);
  });
  return anchored(shaft, 2, POLE);
}

function cloth(team: number, frame: number): Sprite {
  const { emblem } = LIVERIES[teamLivery(team)] ?? {};
  const { width, height, top } = CLOTH;
  const waving = paint(width, height + 4, (x, row) => {
    const phase = x * 0.3 - (2 * Math.PI * frame) / WAVE_FRAMES;
    const y = row - 2 - Math.round((Math.sin(phase) * 2 * x) / width);
    const notch = width - x <= 5 - Math.abs(y - (height - 1) / 2) * 0.55;
    if (y < 0 || y >= height || notch) return 0;
    if (emblem && pixelAt(emblem, Math.floor((x - 4) / EMBLEM_SCALE), Math.floor((y - 4) / EMBLEM_SCALE)))
      return team === 0 ? INK : tone('bone', 1);
    return y === 0 || y === height - 1 ? tone('gold', 0.7) : tone('livery', 0.68 + 0.14 * Math.cos(phase));
  });
  return anchored(waving, -1, POLE - top + 2);
}

/** In `LIVERY`, anchored at the foot of its pole. */
export function drawFlag(team: number): Frames {
  return frames(WAVE_FRAMES, (frame) => outlined(layered(cloth(team, frame), pole())));
}

export function drawStand(): Sprite {
  const plinth = [
    ...turned(surface('stone', 0.6), [0, 17], [3, 17]),
    ...turned(surface('livery', 0.7), [3, 13], [5, 12]),
    ...turned(BRASS, [5, 4], [8, 3]),
  ];
  return shifted(standing(plinth, 19), 0, 1);
}
