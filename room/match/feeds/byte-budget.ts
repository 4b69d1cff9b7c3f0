// How much one match may publish of one kind of message. The size of a message is known only once it has
// been built, so a large one is paid for afterwards, by a longer wait for the next.

import { FEED_BYTES_A_SECOND } from '#common/protocol/limits.ts';

export class ByteBudget {
  readonly #perTick: number;
  #credit = FEED_BYTES_A_SECOND;

  constructor(tickRate: number) {
    this.#perTick = FEED_BYTES_A_SECOND / tickRate;
  }

  get available(): boolean {
    return this.#credit > 0;
  }

  tick(): void {
    this.#credit = Math.min(FEED_BYTES_A_SECOND, this.#credit + this.#perTick);
  }

  /** A message that could not wait takes the place of the one still being paid for. */
  spend(bytes: number): void {
    this.#credit = Math.max(0, this.#credit) - bytes;
  }
}
