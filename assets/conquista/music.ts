// A marching jig in D Dorian, for pipe, lute, bass and tabor: sixteen bars of six steps.

import type { Music } from 'sala/page';

const LUTE = {
  Dm: 'D3 A3 D4 F4 D4 A3',
  C: 'C3 G3 C4 E4 C4 G3',
  F: 'F3 A3 C4 F4 C4 A3',
  G: 'G3 B3 D4 G4 D4 B3',
  Am: 'A2 E3 A3 C4 A3 E3',
};
const BASS = {
  Dm: 'D2 - . A2 . .',
  C: 'C2 - . G2 . .',
  F: 'F2 - . C3 . .',
  G: 'G2 - . D2 . .',
  Am: 'A2 - . E2 . .',
};
const CHORDS = [
  'Dm',
  'Dm',
  'C',
  'C',
  'Dm',
  'G',
  'Am',
  'Dm',
  'F',
  'C',
  'G',
  'Dm',
  'F',
  'C',
  'Am',
  'Dm',
] as const;

const TUNE = `
  D5 - A4 D5 - E5 | F5 - E5 D5 - A4 | C5 - G4 C5 - D5 | E5 - D5 C5 - . |
  D5 - A4 D5 E5 F5 | G5 - D5 B4 - D5 | E5 - C5 A4 - C5 | D5 - - - . . |
  A5 - F5 C5 - F5 | G5 - E5 C5 - E5 | D5 - B4 G4 B4 D5 | F5 - E5 D5 - . |
  A5 - G5 F5 G5 A5 | G5 - F5 E5 - C5 | A4 - C5 E5 - C5 | D5 - - - . . |`;

export const MUSIC: Music = {
  beatsPerMinute: 88,
  stepsPerBeat: 3,
  voices: [
    {
      instrument: [
        { wave: 'sine', gain: 0.07, attack: 0.04, hold: 0.08, decay: 0.25 },
        { wave: 'triangle', pitch: 881, gain: 0.012, attack: 0.05, hold: 0.05, decay: 0.2 },
      ],
      // The pipe sits out every other time round, so that a long match does not tire of it.
      notes: TUNE + ' .'.repeat(6 * CHORDS.length),
    },
    {
      instrument: [
        { wave: 'sawtooth', gain: 0.04, decay: 0.55, filter: { type: 'lowpass', cutoff: [2000, 350] } },
      ],
      notes: CHORDS.map((chord) => LUTE[chord]).join(' | '),
    },
    {
      instrument: [{ wave: 'triangle', gain: 0.12, attack: 0.015, decay: 0.5 }],
      notes: CHORDS.map((chord) => BASS[chord]).join(' | '),
    },
    {
      instrument: [{ wave: 'noise', gain: 0.035, decay: 0.08, filter: { type: 'bandpass', cutoff: 2200 } }],
      notes: 'x . . x . x | x . . x x x',
    },
  ],
};
