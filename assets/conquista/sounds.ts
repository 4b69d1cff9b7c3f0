// Conquista's effects: drums, horns and steel, in the key of its music.

import type { Layer, Sound } from 'sala/page';

/** Hertz. */
const [D3, A3, D4, F4, A4, D5, F5, A5, D6] = [146.8, 220, 293.7, 349.2, 440, 587.3, 698.5, 880, 1174.7];

function horn(pitch: number, delay: number, hold: number, gain = 0.13): Layer {
  const filter = { type: 'lowpass', cutoff: [pitch * 5, pitch * 2] } as const;
  return { wave: 'sawtooth', pitch, gain, delay, attack: 0.025, hold, decay: 0.25, filter };
}

function drum(delay: number, gain: number): Sound {
  return [
    { wave: 'sine', pitch: [160, 60], gain, delay, decay: 0.2 },
    { wave: 'noise', gain: gain / 3, delay, decay: 0.08, filter: { type: 'bandpass', cutoff: 1500 } },
  ];
}

function bell(pitch: number, delay: number): Layer {
  return { wave: 'triangle', pitch, gain: 0.16, delay, decay: 0.4 };
}

export const SOUNDS = {
  select: [{ wave: 'triangle', pitch: [A4, D5], gain: 0.16, decay: 0.09 }],
  order: [...drum(0, 0.32), ...drum(0.09, 0.22)],
  refusal: [0, 0.11].map((delay) => ({ ...horn(D3, delay, 0.02), decay: 0.08 })),
  upgrade: [...drum(0, 0.2), bell(D5, 0.04), bell(F5, 0.11), bell(A5, 0.18), bell(D6, 0.25)],
  reinforce: [{ wave: 'sine', pitch: [D4, A4], gain: 0.12, decay: 0.14 }],
  clash: [
    { wave: 'noise', gain: 0.24, decay: 0.16, filter: { type: 'highpass', cutoff: [4200, 1800] } },
    { wave: 'square', pitch: [1870, 1790], gain: 0.04, decay: 0.2 },
    { wave: 'square', pitch: [2510, 2440], gain: 0.03, delay: 0.07, decay: 0.16 },
    ...drum(0, 0.15),
  ],
  capture: [
    ...drum(0, 0.35),
    horn(D4, 0, 0.03),
    horn(A4, 0.11, 0.03),
    horn(D5, 0.22, 0.2),
    horn(A4, 0.22, 0.2, 0.07),
  ],
  loss: [...drum(0, 0.45), horn(F4, 0, 0.08), horn(D4, 0.18, 0.08), horn(A3, 0.36, 0.25)],
  alarm: [horn(A3, 0, 0.06, 0.15), horn(A3 * 1.06, 0.17, 0.2, 0.15)],
  fall: [
    ...drum(0, 0.5),
    ...drum(0.3, 0.4),
    { wave: 'noise', gain: 0.2, decay: 1.2, filter: { type: 'lowpass', cutoff: [900, 90] } },
    horn(D3, 0.3, 0.5),
    horn(A3, 0.3, 0.5, 0.08),
  ],
} as const satisfies Record<string, Sound>;
