// Times how long players wait for the server, by pings that carry a number.

export class Pings {
  /** When each that is still unanswered was sent. */
  readonly #sentAt = new Map<number, number>();
  #delays: number[] = [];
  #ref = 0;

  /** Gives the `ref` to send. */
  sent(now: number): number {
    this.#sentAt.set(++this.#ref, now);
    return this.#ref;
  }

  answered(ref: number, now: number): void {
    const sentAt = this.#sentAt.get(ref);
    if (sentAt !== undefined) this.#delays.push(now - sentAt);
    this.#sentAt.delete(ref);
  }

  /** The 99th percentile since the last call, in ms. One that is unanswered counts with its wait so far. */
  take(now: number): number {
    const delays = [...this.#delays, ...Array.from(this.#sentAt.values(), (sentAt) => now - sentAt)];
    this.#delays = [];
    this.#sentAt.clear();
    return delays.sort((a, b) => a - b)[Math.ceil(0.99 * delays.length) - 1] ?? 0;
  }
}
