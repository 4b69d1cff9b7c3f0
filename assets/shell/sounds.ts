// The shell's effects: chimes for the waiting room and the result, and the countdown's pips.

import type { Layer, Sound } from '#assets/sound.ts';

function chime(pitch: number, delay = 0, gain = 0.2): Layer[] {
  return [
    { wave: 'triangle', pitch, gain, delay, decay: 0.3 },
    { wave: 'sine', pitch: pitch * 2, gain: gain / 3, delay, decay: 0.15 },
  ];
}

function pip(pitch: number, hold: number): Layer {
  return { wave: 'square', pitch, gain: 0.11, hold, decay: 0.22, filter: { type: 'lowpass', cutoff: 2400 } };
}

export const sounds = {
  arrive: [...chime(523), ...chime(784, 0.09)],
  depart: [...chime(523, 0, 0.14), ...chime(392, 0.09, 0.14)],
  matched: [392, 523, 659, 784, 1047].flatMap((pitch, index) => chime(pitch, index * 0.07, 0.24)),
  ready: [...chime(659), ...chime(880, 0.06), ...chime(1319, 0.12, 0.14)],
  unready: [{ wave: 'triangle', pitch: [520, 330], gain: 0.16, decay: 0.2 }],
  refused: [pip(156, 0.03), { ...pip(131, 0.06), delay: 0.11 }],
  mark: [...chime(1175, 0, 0.22), ...chime(1568, 0.08, 0.22)],
  count: [pip(440, 0.08)],
  go: [pip(880, 0.28), pip(1109, 0.28), { wave: 'sine', pitch: [160, 55], gain: 0.35, decay: 0.35 }],
  won: [523, 659, 784, 1047, 784, 1047, 1319].flatMap((pitch, index) => chime(pitch, 0.5 + index * 0.11)),
  // A step for the third and the second, and a fanfare for the first.
  podium: [
    ...chime(392, 0.6),
    ...chime(523, 1.4),
    ...[659, 659, 784, 1047, 784, 1047, 1319, 1568].flatMap((pitch, index) =>
      chime(pitch, 2.3 + index * 0.13, 0.24),
    ),
  ],
  over: [523, 440, 349, 392].flatMap((pitch, index) => chime(pitch, 0.5 + index * 0.2, 0.16)),
} satisfies Record<string, Sound>;
