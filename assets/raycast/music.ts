// A prowl in E Phrygian, for organ, low strings, bell and war drums: eight bars of eight steps.

import type { Music } from 'sala/page';

const BASS = {
  Em: 'E2 . E2 E2 . E2 G2 F2',
  F: 'F2 . F2 F2 . F2 A2 F2',
  Dm: 'D2 . D2 D2 . D2 F2 D2',
  C: 'C2 . C2 C2 . C2 E2 D2',
};
const ORGAN = { Em: 'E3+B3+G4', F: 'F3+C4+A4', Dm: 'D3+A3+F4', C: 'C3+G3+E4' };
const CHORDS = ['Em', 'Em', 'F', 'Em', 'C', 'Dm', 'F', 'Em'] as const;

const TUNE = `
  B4 - - . E5 - F5 - | E5 - - - B4 - . . | C5 - - . F5 - A5 - | G5 - F5 - E5 - - . |
  G5 - - . E5 - C5 - | D5 - F5 - A5 - - . | A5 - G5 - F5 - D5 - | E5 - - - - . . . |`;

export const MUSIC: Music = {
  beatsPerMinute: 116,
  stepsPerBeat: 2,
  voices: [
    {
      instrument: [
        { wave: 'triangle', gain: 0.05, decay: 0.7 },
        { wave: 'sine', pitch: 1214, gain: 0.012, decay: 0.4 },
      ],
      // The bell waits a whole time round, which leaves the ear free for footsteps.
      notes: '. '.repeat(8 * CHORDS.length) + TUNE,
    },
    {
      instrument: [
        { wave: 'square', gain: 0.012, attack: 0.4, decay: 0.9, filter: { type: 'lowpass', cutoff: 900 } },
      ],
      notes: CHORDS.map((chord) => `${ORGAN[chord]} - - - - - . .`).join(' | '),
    },
    {
      instrument: [
        { wave: 'sawtooth', gain: 0.09, decay: 0.3, filter: { type: 'lowpass', cutoff: [760, 160] } },
      ],
      notes: CHORDS.map((chord) => BASS[chord]).join(' | '),
    },
    {
      instrument: [{ wave: 'sine', pitch: [120, 44], gain: 0.15, decay: 0.28 }],
      notes: 'x . . x . . x . | x . . x . . x x',
    },
    {
      instrument: [{ wave: 'noise', gain: 0.025, decay: 0.12, filter: { type: 'highpass', cutoff: 4200 } }],
      notes: '. . x . . . x .',
    },
  ],
};
