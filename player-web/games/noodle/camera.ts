// The camera's clock. It follows the tick of the player's own ninja, which jitters with the link, and
// must not pass that jitter on to the whole street.

/** The share of its error that it makes up in a second. */
const PULL = 3;
/** Further out than this many ticks, it jumps. */
const JUMP_TICKS = 30;

export class CameraClock {
  tick = 0;
  readonly #tickRate: number;

  constructor(tickRate: number) {
    this.#tickRate = tickRate;
  }

  follow(target: number, seconds: number): void {
    const coasted = this.tick + seconds * this.#tickRate;
    const eased = coasted + (target - coasted) * Math.min(1, PULL * seconds);
    // It never runs backward, and so waits where it is when the target stops.
    const bounded = Math.max(this.tick, Math.min(eased, target + 3));
    this.tick = Math.abs(target - bounded) > JUMP_TICKS ? target : bounded;
  }
}
