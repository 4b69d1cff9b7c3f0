// MQTT's keepalive. Aedes cannot keep it, since it does not see most packets.

/** Of the interval that the client declared, as the standard has it. */
const GRACE = 1.5;

export class Keepalive {
  /** On the clock of `performance.now`. */
  heardAt = performance.now();
  #timer: NodeJS.Timeout | undefined;

  /** 0 seconds turns it off. The timer is set again only when it runs out, and not for each packet. */
  start(seconds: number, expired: () => void): void {
    if (seconds === 0) return;
    const check = (): void => {
      const left = this.heardAt + 1000 * GRACE * seconds - performance.now();
      if (left > 0) this.#timer = setTimeout(check, Math.ceil(left));
      else expired();
    };
    check();
  }

  stop(): void {
    clearTimeout(this.#timer);
  }
}
