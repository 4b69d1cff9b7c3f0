// Noodle Run's effects: cloth, wood blocks, drums and a gong. Those with a tune are in its music's scale.

import type { Layer, Sound, Sweep } from 'sala/page';

/** Hertz. */
const [A3, A4, C5, D5, E5, G5, A5, C6, E6, A6] = [220, 440, 523.3, 587.3, 659.3, 784, 880, 1047, 1319, 1760];

function drum(pitch: Sweep, gain: number, decay: number, delay = 0): Layer {
  return { wave: 'sine', pitch, gain, decay, delay };
}

function swish(cutoff: Sweep, gain: number, decay: number, attack = 0.03): Layer {
  return { wave: 'noise', gain, attack, decay, filter: { type: 'bandpass', cutoff, q: 2 } };
}

function crash(cutoff: Sweep, gain: number, decay: number): Layer {
  return { wave: 'noise', gain, decay, filter: { type: 'lowpass', cutoff } };
}

function pluck(pitch: Sweep, delay: number, decay = 0.25): Layer {
  return { wave: 'triangle', pitch, gain: 0.2, delay, decay };
}

function horn(pitch: Sweep, delay: number, hold: number): Layer {
  const filter = { type: 'lowpass', cutoff: [3200, 1200] } as const;
  return { wave: 'sawtooth', pitch, gain: 0.13, delay, attack: 0.015, hold, decay: 0.12, filter };
}

function throat(pitch: Sweep, gain: number): Layer {
  const filter = { type: 'bandpass', cutoff: [520, 240], q: 2.5 } as const;
  return { wave: 'sawtooth', pitch, gain, attack: 0.06, hold: 0.2, decay: 0.3, filter };
}

/** Its overtones are out of tune with each other, as a metal plate's are. */
function gong(pitch: number, delay: number): Layer[] {
  return [1, 1.48, 2.11, 2.93].map((ratio) =>
    drum(pitch * ratio, 0.22 / ratio, 1.8 / Math.sqrt(ratio), delay),
  );
}

export const SOUNDS = {
  jump: [{ wave: 'triangle', pitch: [290, 640], gain: 0.16, decay: 0.13 }, swish([900, 2400], 0.12, 0.08)],
  land: [drum([140, 65], 0.22, 0.08), crash([900, 250], 0.16, 0.06)],
  swing: [swish([800, 4600], 0.55, 0.11)],
  hit: [crash([5200, 600], 0.45, 0.12), drum([240, 60], 0.5, 0.16), drum([1150, 900], 0.14, 0.05)],

  bowl: [pluck(E5, 0), pluck(A5, 0.07), pluck(E6, 0.14, 0.5)],
  steal: [pluck([A4, A5], 0, 0.12), pluck(G5, 0.1), pluck(C6, 0.16), pluck(A6, 0.22, 0.4)],
  pickup: [A4, C5, D5, E5, G5, A5].map((pitch, index) => pluck(pitch * 2, index * 0.035, 0.18)),

  // The fanfare is over before the moment to jump, which it would otherwise mask.
  warning: [
    horn(A4, 0, 0.05),
    horn(A4, 0.16, 0.05),
    horn(E5, 0.32, 0.3),
    horn(A3, 0.32, 0.3),
    drum([130, 55], 0.4, 0.3, 0.32),
  ],
  punch: [
    crash([6000, 140], 0.7, 0.5),
    drum([170, 32], 0.75, 0.45),
    { wave: 'square', pitch: [420, 70], gain: 0.12, decay: 0.18 },
  ],
  dodge: [swish([4200, 900], 0.45, 0.2), drum([190, 110], 0.25, 0.1), pluck([E5, E6], 0.04, 0.2)],

  // Two pitches this close beat against each other, which makes the rasp.
  growl: [throat([88, 62], 0.4), throat([109, 80], 0.3)],
  caught: [drum([150, 40], 0.55, 0.35), ...gong(A3 / 2, 0.04), pluck([A5, A3], 0.1, 0.6)],
  finish: [
    ...[A4, C5, D5, E5, G5].map((pitch, index) => pluck(pitch, index * 0.08)),
    pluck(C6, 0.44, 1),
    pluck(E6, 0.44, 1),
    ...gong(C5 / 2, 0.44),
  ],
} as const satisfies Record<string, Sound>;
