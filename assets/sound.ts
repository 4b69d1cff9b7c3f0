// The format of sounds and music. They are plain data, which the page synthesises as it plays.

export type Wave = 'sine' | 'triangle' | 'square' | 'sawtooth' | 'noise';

/** In hertz: a steady value, or a slide from the first to the second over the layer's life. */
export type Sweep = number | readonly [from: number, to: number];

/** One oscillator, or noise, under an envelope. Times are in seconds. */
export interface Layer {
  readonly wave: Wave;
  /** 440 unless given. Noise has none: shape it with a filter. */
  readonly pitch?: Sweep;
  /** The envelope's peak, from 0 to 1. */
  readonly gain: number;
  /** From the start of the sound to the start of this layer. */
  readonly delay?: number;
  /** The rise to the peak. Unless given, just long enough to avoid a click. */
  readonly attack?: number;
  /** The stay at the peak. */
  readonly hold?: number;
  /** The fall to silence. */
  readonly decay: number;
  readonly filter?: {
    readonly type: 'lowpass' | 'highpass' | 'bandpass';
    readonly cutoff: Sweep;
    readonly q?: number;
  };
}

export type Sound = readonly Layer[];

export interface Voice {
  /** The sound of the note A4. Other notes transpose it, so a layer at 880 is an octave's overtone. */
  readonly instrument: Sound;
  /**
   * One word a step: a note (`C4`, `F#3`, `Bb2`), a chord (`C4+E4+G4`), `x` for the instrument as it
   * is, `-` to hold what came before, or `.` for a rest. A `|` is for the eye and takes no time.
   * Each voice loops at its own length.
   */
  readonly notes: string;
}

export interface Music {
  readonly beatsPerMinute: number;
  readonly stepsPerBeat: number;
  readonly voices: readonly Voice[];
}
