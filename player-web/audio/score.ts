// Reads the notation of a music's voice.

export interface Step {
  /** Each note that begins here, as a multiple of the pitch of A4. */
  readonly pitches: readonly number[];
  /** How many further steps they are held for. */
  readonly held: number;
}

const SEMITONES_FROM_A: Readonly<Record<string, number>> = { C: -9, D: -7, E: -5, F: -4, G: -2, A: 0, B: 2 };
const ACCIDENTALS: Readonly<Record<string, number>> = { '#': 1, b: -1 };

function pitchOf(note: string): number {
  if (note === 'x') return 1;
  const [, letter = '', accidental = '', octave = ''] = /^([A-G])([#b]?)(\d)$/.exec(note) ?? [];
  const semitones = SEMITONES_FROM_A[letter];
  if (semitones === undefined) throw new Error(`"${note}" is not a note, such as C4, F#3 or Bb2`);
  return 2 ** ((semitones + (ACCIDENTALS[accidental] ?? 0)) / 12 + Number(octave) - 4);
}

export function readSteps(notes: string): Step[] {
  const words = notes.split(/[\s|]+/).filter((word) => word !== '');
  return words.map((word, index) => {
    if (word === '.' || word === '-') return { pitches: [], held: 0 };
    let held = 0;
    while (words[index + held + 1] === '-') held++;
    return { pitches: word.split('+').map(pitchOf), held };
  });
}
