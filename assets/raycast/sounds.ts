// Fortaleza's effects: powder, iron and stone. Those with a tune are in the key of its music.

import type { Layer, Sound, Sweep } from 'sala/page';

/** Hertz. */
const [E3, B3, E4, G4, B4, E5, G5, B5, E6, B6] = [
  164.8, 246.9, 329.6, 392, 493.9, 659.3, 784, 987.8, 1319, 1976,
];

function thump(pitch: Sweep, gain: number, decay: number, delay = 0): Layer {
  return { wave: 'sine', pitch, gain, decay, delay };
}

function rumble(cutoff: Sweep, gain: number, decay: number, delay = 0): Layer {
  return { wave: 'noise', gain, decay, delay, filter: { type: 'lowpass', cutoff } };
}

function clack(cutoff: Sweep, gain: number, delay = 0, decay = 0.05): Layer {
  return { wave: 'noise', gain, decay, delay, filter: { type: 'bandpass', cutoff, q: 3 } };
}

function chime(pitch: number, delay: number, decay = 0.35): Layer {
  return { wave: 'triangle', pitch, gain: 0.17, delay, decay };
}

function voice(pitch: Sweep, gain: number, decay: number): Layer {
  const filter = { type: 'bandpass', cutoff: [900, 420], q: 2 } as const;
  return { wave: 'sawtooth', pitch, gain, attack: 0.015, hold: decay / 3, decay, filter };
}

function horn(pitch: number, delay: number, hold = 0.08): Layer {
  const filter = { type: 'lowpass', cutoff: [2600, 1200] } as const;
  return { wave: 'sawtooth', pitch, gain: 0.16, delay, attack: 0.02, hold, decay: 0.2, filter };
}

/** The stone hall's answer to a bang. */
function echo(gain: number): Layer {
  return { ...rumble([1300, 260], gain, 0.55, 0.06), attack: 0.03 };
}

export const SOUNDS = {
  knife: [{ ...clack([900, 4200], 0.55, 0, 0.12), attack: 0.05 }],
  pistol: [rumble([7000, 700], 0.6, 0.17), thump([260, 60], 0.5, 0.13), echo(0.1)],
  machine_gun: [
    clack([2600, 1100], 0.9, 0, 0.08),
    { wave: 'square', pitch: [330, 110], gain: 0.16, decay: 0.07 },
    echo(0.04),
  ],
  chain_gun: [
    rumble([3400, 380], 0.6, 0.14),
    { wave: 'sawtooth', pitch: [120, 48], gain: 0.3, decay: 0.13 },
    clack(5200, 0.25, 0.045),
  ],
  rocket_launcher: [thump([150, 38], 0.7, 0.3), { ...clack([350, 2400], 0.8, 0, 0.6), attack: 0.04 }],
  blast: [rumble([2800, 70], 0.95, 1.2), thump([110, 26], 0.9, 0.7), clack(1500, 0.2, 0.22, 0.3)],
  draw: [clack(1700, 0.3), clack(2900, 0.3, 0.08)],
  step: [rumble([620, 180], 0.3, 0.08), thump([105, 62], 0.14, 0.07)],

  door: [clack(1200, 0.4), { ...rumble([240, 620], 0.5, 0.25), attack: 0.08, hold: 0.25 }],
  shut: [{ ...rumble([560, 220], 0.35, 0.15), attack: 0.08, hold: 0.25 }, thump([110, 48], 0.45, 0.2, 0.45)],
  secret: [
    { ...rumble([130, 330], 0.9, 0.4), attack: 0.1, hold: 0.5 },
    chime(B4, 0.2),
    chime(E5, 0.34),
    chime(B5, 0.48, 0.7),
  ],
  unlock: [clack(3200, 0.5), clack(2100, 0.6, 0.1), chime(E5, 0.14), chime(B5, 0.22)],
  rattle: [clack(1500, 0.6), clack(1150, 0.6, 0.08), clack(1400, 0.5, 0.17), thump([130, 80], 0.25, 0.1)],

  heal: [thump([E4, B4], 0.22, 0.2), thump([G4, E5], 0.18, 0.28, 0.09)],
  bullets: [clack(3600, 0.55), clack(2500, 0.55, 0.06), clack(4300, 0.35, 0.11)],
  weapon: [clack(1300, 0.7), clack(2300, 0.7, 0.12), chime(E4, 0.12), chime(B4, 0.2), chime(E5, 0.28)],
  key: [chime(B5, 0), chime(B6, 0.07), chime(E6, 0.14, 0.6)],
  treasure: [chime(E5, 0), chime(G5, 0.05), chime(B5, 0.1), chime(E6, 0.15, 0.6)],

  hit: [{ wave: 'square', pitch: [1900, 1500], gain: 0.1, decay: 0.06 }],
  kill: [thump([170, 60], 0.4, 0.2), chime(B5, 0.02), chime(E6, 0.1, 0.5)],
  hurt: [voice([190, 120], 0.5, 0.16), thump([120, 50], 0.4, 0.12)],
  death: [voice([230, 62], 0.55, 0.6), thump([100, 40], 0.5, 0.25, 0.42), clack(2200, 0.3, 0.46, 0.12)],
  spawn: [E3, B3, E4, B4].map((pitch, index) => ({ ...chime(pitch, index * 0.05, 0.5), attack: 0.04 })),

  flag_seized: [horn(E4, 0), horn(B4, 0.12), horn(E5, 0.24, 0.2)],
  flag_stolen: [horn(B4, 0), horn(G4, 0.16), horn(B4, 0.32), horn(G4, 0.48, 0.2)],
  flag_dropped: [thump([180, 50], 0.5, 0.25), clack(900, 0.5, 0.08, 0.12)],
  flag_returned: [chime(B5, 0), chime(G5, 0.1), chime(E5, 0.2, 0.7), clack(1300, 0.4, 0.2)],
  flag_captured: [
    horn(E4, 0),
    horn(E4, 0.13),
    horn(B4, 0.26),
    horn(E5, 0.42, 0.5),
    chime(B5, 0.42, 1),
    chime(E6, 0.55, 1),
  ],
  flag_lost: [horn(B4, 0, 0.15), horn(G4, 0.25, 0.15), horn(E4, 0.5, 0.15), horn(B3, 0.75, 0.45)],
} as const satisfies Record<string, Sound>;
