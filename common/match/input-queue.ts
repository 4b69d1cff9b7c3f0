// One seat's steering. Numbered inputs apply once each, in order. Every tick earns the seat one
// input's credit, so late inputs catch up, and sending faster gains nothing.

import type { NumberedInput } from '#common/netcode/input-packet.ts';

export interface DueInput {
  readonly input: object;
  /** Absent when the input is not a numbered one, and so answers the present. */
  readonly seen?: number;
}

/** How long an avatar waits for late inputs before it is left standing, and so the most it catches up. */
const PATIENCE_SECONDS = 0.3;
/** Inputs kept in hand to smooth out jitter. */
const CUSHION = 2;

/** `input`, with every button down that is down in the one that it takes the place of. */
function withPresses(input: object, replaced: object): object {
  return { ...input, ...Object.fromEntries(Object.entries(replaced).filter(([, value]) => value === true)) };
}

export class InputQueue {
  /** The number of the latest input that has been dealt with. */
  acknowledged = 0;

  readonly #tickRate: number;
  readonly #maxCredit: number;
  readonly #waiting: NumberedInput[] = [];
  /** The number of the latest input that has come. */
  #latest = 0;
  #held: object | undefined;
  /** A held input's first tick, which also has the presses of any that it replaced within that tick. */
  #unapplied: object | undefined;
  #credit = 0;
  /** Ticks in a row that left an input waiting. */
  #spareTicks = 0;

  constructor(tickRate: number) {
    this.#tickRate = tickRate;
    this.#maxCredit = Math.ceil(PATIENCE_SECONDS * tickRate);
  }

  /** Repeats an input on every tick until another comes. */
  hold(input: object): void {
    const replaced = this.#unapplied;
    this.release();
    this.#held = input;
    this.#unapplied = replaced ? withPresses(input, replaced) : input;
  }

  push(input: NumberedInput): void {
    if (input.number <= this.#latest) return;
    this.#latest = input.number;
    this.#held = undefined;
    this.#waiting.push(input);
    // What can never be caught up on would stay as lag for the rest of the round.
    if (this.#waiting.length > this.#credit + CUSHION + 2) this.#skip();
  }

  release(): void {
    this.#held = undefined;
    this.#unapplied = undefined;
    while (this.#waiting.length > 0) this.#next();
  }

  /** The inputs for this tick: none, one or two. */
  take(rest: () => object): DueInput[] {
    if (this.#held) {
      const input = this.#unapplied ?? this.#held;
      this.#unapplied = undefined;
      return [{ input }];
    }
    // Ticks that the server dropped in a stall earned no credit, so their inputs can only be passed over.
    if (this.#idleCushion && this.#credit === 0 && this.#waiting.length > 1) {
      this.#skip();
      this.#spareTicks = 0;
    }
    const due = this.#next();
    if (!due) {
      this.#spareTicks = 0;
      if (this.#credit >= this.#maxCredit) return [{ input: rest() }];
      this.#credit++;
      return [];
    }

    this.#spareTicks = this.#waiting.length > 0 ? this.#spareTicks + 1 : 0;
    const behind = this.#waiting.length > CUSHION || this.#idleCushion;
    const extra = behind && this.#credit > 0 ? this.#next() : undefined;
    if (!extra) return [due];
    this.#credit--;
    this.#spareTicks = 0;
    return [due, extra];
  }

  /** A cushion that a whole second did not need is only delay. */
  get #idleCushion(): boolean {
    return this.#spareTicks > this.#tickRate;
  }

  /** Passes over the oldest input, but not over its presses. */
  #skip(): void {
    const skipped = this.#next();
    const [heir] = this.#waiting;
    if (skipped && heir) this.#waiting[0] = { ...heir, input: withPresses(heir.input, skipped.input) };
  }

  #next(): NumberedInput | undefined {
    const taken = this.#waiting.shift();
    if (taken) this.acknowledged = taken.number;
    return taken;
  }
}
