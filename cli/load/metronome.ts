// One timer for any number of players. Their beats are spread over the period, as real players' are,
// so that the server is not handed every input at once.

/** The timer's period. Beats that fall within one are given together. */
const GRAIN_MS = 4;
/** After a stall, beats older than this are dropped. */
const CATCH_UP_MS = 250;
/** Its multiples, taken modulo 1, stay evenly spread however many there are. */
const GOLDEN_RATIO = (Math.sqrt(5) - 1) / 2;

interface Beat {
  readonly period: number;
  readonly act: (now: number) => void;
  due: number;
}

export class Metronome {
  readonly #beats = new Set<Beat>();
  #timer: NodeJS.Timeout | undefined;
  #phase = 0;

  /** Gives a function that stops it. The timer runs only while there is a beat. */
  every(perSecond: number, act: (now: number) => void): () => void {
    const period = 1000 / perSecond;
    this.#phase = (this.#phase + GOLDEN_RATIO) % 1;
    const beat = { period, act, due: performance.now() + this.#phase * period };
    this.#beats.add(beat);
    this.#timer ??= setInterval(() => this.#strike(performance.now()), GRAIN_MS);
    return () => {
      this.#beats.delete(beat);
      if (this.#beats.size > 0) return;
      clearInterval(this.#timer);
      this.#timer = undefined;
    };
  }

  #strike(now: number): void {
    for (const beat of this.#beats) {
      if (beat.due > now) continue;
      beat.due = Math.max(beat.due, now - CATCH_UP_MS) + beat.period;
      beat.act(now);
    }
  }
}
