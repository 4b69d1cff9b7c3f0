// Plays a music in a loop, by handing its notes to the synthesiser a little ahead of time.

import type { Music, Sound } from '#assets/sound.ts';
import { readSteps, type Step } from './score.ts';
import type { Synth } from './synth.ts';

/** Seconds. It outlasts a slow frame. */
const LOOKAHEAD = 0.4;

export class Sequencer {
  readonly #voices: readonly { readonly instrument: Sound; readonly steps: readonly Step[] }[];
  readonly #stepSeconds: number;
  #step = 0;
  #dueAt = 0;

  constructor(music: Music) {
    this.#voices = music.voices.map(({ instrument, notes }) => ({ instrument, steps: readSteps(notes) }));
    this.#stepSeconds = 60 / music.beatsPerMinute / music.stepsPerBeat;
  }

  /** Call it several times a second. After a stall it carries on where it was, and catches nothing up. */
  advance(synth: Synth, output: AudioNode): void {
    const now = synth.context.currentTime;
    this.#dueAt = Math.max(this.#dueAt, now);
    for (; this.#dueAt < now + LOOKAHEAD; this.#dueAt += this.#stepSeconds, this.#step++) {
      for (const { instrument, steps } of this.#voices) {
        const step = steps[this.#step % steps.length];
        if (!step) continue;
        const hold = step.held * this.#stepSeconds;
        for (const pitch of step.pitches) synth.strike(instrument, { at: this.#dueAt, pitch, hold }, output);
      }
    }
  }
}
