// Keeps what a client sends to a rate, by resting from reading it. Nothing is lost: the client waits.

import { CONNECTION_COMMANDS_PER_SECOND as COMMANDS } from '#common/protocol/limits.ts';
import { TokenBucket } from '#common/protocol/token-bucket.ts';
import { INBOUND_BYTES, INBOUND_PACKETS } from './limits.ts';

export class Throttle {
  readonly #packets = new TokenBucket(INBOUND_PACKETS.perSecond, INBOUND_PACKETS.burst, performance.now());
  readonly #bytes = new TokenBucket(INBOUND_BYTES.perSecond, INBOUND_BYTES.burst, performance.now());
  readonly #commands = new TokenBucket(COMMANDS, 2 * COMMANDS, performance.now());
  readonly #changed: () => void;
  #rest: NodeJS.Timeout | undefined;

  /** `changed` is called when a rest begins, and when it ends. */
  constructor(changed: () => void) {
    this.#changed = changed;
  }

  get resting(): boolean {
    return this.#rest !== undefined;
  }

  /** This limit is met first, and the room can say so to the sender. */
  allowsCommand(): boolean {
    return this.#commands.take(performance.now());
  }

  count(packets: number, bytes: number, now = performance.now()): void {
    const debt = Math.max(this.#packets.spend(packets, now), this.#bytes.spend(bytes, now));
    if (debt === 0 || this.#rest) return;
    this.#rest = setTimeout(() => {
      this.#rest = undefined;
      this.count(0, 0);
      if (!this.#rest) this.#changed();
    }, Math.ceil(debt));
    this.#changed();
  }

  stop(): void {
    clearTimeout(this.#rest);
  }
}
