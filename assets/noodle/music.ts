// A chase in A minor pentatonic, for shamisen, flute, bass and taiko: sixteen bars of eight steps.

import type { Music } from 'sala/page';

const BASS = {
  A: 'A2 A2 A3 A2 . A2 G2 A2',
  C: 'C3 C3 C4 C3 . C3 A2 C3',
  D: 'D3 D3 D4 D3 . D3 C3 D3',
  E: 'E2 E2 E3 E2 . E2 G2 E2',
  G: 'G2 G2 G3 G2 . G2 E2 G2',
};
const ROOTS = ['A', 'A', 'G', 'A', 'A', 'C', 'D', 'E', 'D', 'D', 'A', 'A', 'C', 'G', 'E', 'E'] as const;

const RIFF = `
  A4 . A4 C5 D5 . E5 D5 | E5 G5 E5 D5 C5 . A4 . | G4 . G4 A4 D5 . C5 D5 | E5 D5 C5 G4 A4 . . . |
  A4 . A4 C5 D5 . E5 G5 | A5 . G5 E5 G5 . E5 C5 | D5 D5 E5 D5 C5 . A4 C5 | E5 . E5 . E5 D5 E5 G5 |`;
const STRUM = `
  . D4+A4 . D4+A4 . D4+A4 D4+A4 . | . D4+A4 . D4+A4 . D4+A4 D4+A4 . |
  . E4+A4 . E4+A4 . E4+A4 E4+A4 . | . E4+A4 . E4+A4 . E4+A4 E4+A4 . |
  . E4+G4 . E4+G4 . E4+G4 E4+G4 . | . D4+G4 . D4+G4 . D4+G4 D4+G4 . |
  . E4+A4 . E4+A4 . E4+A4 E4+A4 . | E5 D5 C5 A4 G4 E4 G4 G4 |`;
const FLUTE = `
  A5 - - - G5 - A5 C6 | D6 - - C6 A5 - G5 - | A5 - - - E5 - G5 E5 | D5 - E5 - - - . . |
  G5 - - - E5 - G5 A5 | D6 - - C6 D6 - E6 - | E6 - D6 C6 A5 - G5 - | E5 - - - - - . . |`;

export const MUSIC: Music = {
  beatsPerMinute: 168,
  stepsPerBeat: 2,
  voices: [
    {
      instrument: [
        {
          wave: 'sawtooth',
          gain: 0.045,
          decay: 0.22,
          filter: { type: 'lowpass', cutoff: [4200, 700], q: 3 },
        },
      ],
      notes: RIFF + STRUM,
    },
    {
      instrument: [
        { wave: 'triangle', gain: 0.05, attack: 0.03, decay: 0.25 },
        { wave: 'sine', pitch: 880, gain: 0.008, attack: 0.06, decay: 0.2 },
      ],
      // The flute answers the riff, in the second half.
      notes: '. '.repeat(4 * ROOTS.length) + FLUTE,
    },
    {
      instrument: [
        { wave: 'square', gain: 0.055, decay: 0.17, filter: { type: 'lowpass', cutoff: [820, 220] } },
      ],
      notes: ROOTS.map((root) => BASS[root]).join(' | '),
    },
    {
      instrument: [{ wave: 'sine', pitch: [135, 48], gain: 0.17, decay: 0.2 }],
      notes: 'x . . x x . . . | x . . x x . x . | x . . x x . . . | x . x x . x x x',
    },
    {
      instrument: [
        { wave: 'noise', gain: 0.09, decay: 0.06, filter: { type: 'bandpass', cutoff: 1900, q: 3 } },
      ],
      notes: '. . x . . . x .',
    },
    {
      instrument: [{ wave: 'noise', gain: 0.016, decay: 0.04, filter: { type: 'highpass', cutoff: 7000 } }],
      notes: '. x',
    },
  ],
};
