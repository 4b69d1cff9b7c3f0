// Counts the open connections, in all and for each address, and says when there is no room for another.

/** A proxy on this machine stands for everyone behind it. */
const LOOPBACK = /^(127\.|::1$)/;

export class ConnectionCounter {
  readonly #most: number;
  readonly #byAddress = new Map<string, number>();
  #count = 0;

  constructor(most: number) {
    this.#most = most;
  }

  /** Counts it in, or gives the reason why not. One address may take half, so that it cannot shut out the rest. */
  enter(address: string): string | undefined {
    const held = this.#byAddress.get(address) ?? 0;
    if (this.#count >= this.#most) return `all ${this.#most} connections are in use`;
    if (held >= this.#most / 2 && !LOOPBACK.test(address)) return `that address has ${held} connections`;
    this.#count++;
    this.#byAddress.set(address, held + 1);
    return undefined;
  }

  leave(address: string): void {
    const held = this.#byAddress.get(address) ?? 0;
    this.#count--;
    if (held > 1) this.#byAddress.set(address, held - 1);
    else this.#byAddress.delete(address);
  }
}
