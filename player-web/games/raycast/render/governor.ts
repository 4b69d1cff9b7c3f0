// Chooses the resolution from how fast frames come. A display's refresh hides how much time is spare, so
// it finds out by trying one step finer, and waits longer after every try that fails.

/** Shares of the full width and height. */
export const SCALES = [1, 0.8, 0.64, 0.5, 0.4, 0.32] as const;

/** Milliseconds a frame, at 60 and at 30 a second. */
const BRISK = 1000 / 60;
const THROTTLED = 1000 / 30;
/** Multiples of the pace: beyond one is too slow, and within the other there may be time to spare. */
const SLOW = 1.35;
const EASY = 1.1;
/** Frames are judged by their median, a second's worth at a time, so that a hiccup changes nothing. */
const SPELL = { ms: 1000, fewest: 5, most: 240 } as const;
/** Easy spells before a try, what a failure multiplies that by, and the spells that a try must last. */
const TRY = { patience: 4, backOff: 4, probation: 20 } as const;

export class Governor {
  readonly #times = new Float32Array(SPELL.most);
  #count = 0;
  #elapsed = 0;
  #step = 0;
  /** The best that the display is believed to do. */
  #pace = BRISK;
  #easySpells = 0;
  #patience: number = TRY.patience;
  #probation = 0;
  /** Where the present run of steps down began. */
  #descent: { readonly step: number; readonly median: number } | null = null;

  /** What to multiply the buffer's width and height by. */
  get scale(): number {
    return SCALES[this.#step] ?? 1;
  }

  /** Takes the milliseconds since the frame before, and says whether `scale` has changed. */
  record(frameMs: number): boolean {
    if (!(frameMs > 0)) return false;
    this.#times[this.#count++] = frameMs;
    this.#elapsed += frameMs;
    if (this.#count < SPELL.most && (this.#count < SPELL.fewest || this.#elapsed < SPELL.ms)) return false;
    const median = this.#times.fill(Number.POSITIVE_INFINITY, this.#count).sort()[this.#count >> 1] ?? 0;
    this.#count = 0;
    this.#elapsed = 0;

    const before = this.#step;
    if (median <= BRISK * SLOW) this.#pace = BRISK;
    if (median > this.#pace * SLOW) this.#lower(median);
    else this.#keepUp(median);
    return this.#step !== before;
  }

  #lower(median: number): void {
    if (this.#probation > 0) this.#patience *= TRY.backOff;
    this.#probation = 0;
    this.#easySpells = 0;
    this.#descent ??= { step: this.#step, median };
    if (this.#step < SCALES.length - 1) {
      this.#step++;
    } else if (this.#descent.median < THROTTLED * EASY && median * EASY > this.#descent.median) {
      // Fewer pixels bought nothing: the display itself is slow, as when a phone saves its battery.
      this.#step = this.#descent.step;
      this.#pace = this.#descent.median;
      this.#descent = null;
    }
  }

  #keepUp(median: number): void {
    this.#descent = null;
    if (this.#probation > 0 && --this.#probation === 0) this.#patience = TRY.patience;
    this.#easySpells = median <= this.#pace * EASY ? this.#easySpells + 1 : 0;
    if (this.#step === 0 || this.#easySpells < this.#patience) return;
    this.#step--;
    this.#easySpells = 0;
    this.#probation = TRY.probation;
  }
}
