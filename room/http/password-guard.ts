// Checks the password, and makes an address that keeps getting it wrong wait. It never refuses the right
// one, since a whole class may share an address with the one who is guessing.

import { hash, timingSafeEqual } from 'node:crypto';
import type { Socket } from 'node:net';
import { setTimeout as sleep } from 'node:timers/promises';
import { TokenBucket } from '#common/protocol/token-bucket.ts';

/** Wrong passwords from one address that cost it nothing. */
export const FREE_GUESSES = { perSecond: 0.1, burst: 20 };
/** Well within the time for which clients wait for a CONNACK. */
const WAIT_MS = 1000;
/** How long an address is remembered after its last wrong password. */
const MEMORY_MS = 60_000;
const MAX_ADDRESSES = 1000;

interface Guesser {
  readonly allowance: TokenBucket;
  readonly forgetting: NodeJS.Timeout;
  suspect: boolean;
}

/** Of one length whatever the password's, and the same however a keyboard composes accents or adds a space. */
function digest(password: string): Buffer {
  return hash('sha256', password.normalize('NFC').trim(), 'buffer');
}

/** As the broker gives it. */
export function addressOf({ remoteAddress }: Pick<Socket, 'remoteAddress'>): string {
  return remoteAddress?.replace(/^::ffff:/, '') ?? 'unknown';
}

export class PasswordGuard {
  readonly #wanted: Buffer | undefined;
  readonly #warn: (line: string) => void;
  readonly #guessers = new Map<string, Guesser>();

  /** With no password, everyone is admitted. */
  constructor(password: string | undefined, warn: (line: string) => void) {
    this.#wanted = password ? digest(password) : undefined;
    this.#warn = warn;
  }

  admits(password: string | undefined, address: string): boolean {
    if (!this.#wanted) return true;
    if (!password) return false;
    if (timingSafeEqual(digest(password), this.#wanted)) return true;
    this.#noteGuess(address);
    return false;
  }

  /**
   * What to await before reading a password from there, if anything. The right one waits too: otherwise a
   * guesser would take a slow answer for a no, and not stay for it.
   */
  wait(address: string): Promise<void> | undefined {
    const suspect = this.#guessers.get(address)?.suspect ?? this.#guessers.size >= MAX_ADDRESSES;
    return suspect ? sleep(WAIT_MS) : undefined;
  }

  close(): void {
    for (const { forgetting } of this.#guessers.values()) clearTimeout(forgetting);
    this.#guessers.clear();
  }

  #noteGuess(address: string): void {
    const now = performance.now();
    if (!this.#guessers.has(address) && this.#guessers.size < MAX_ADDRESSES) {
      this.#guessers.set(address, {
        allowance: new TokenBucket(FREE_GUESSES.perSecond, FREE_GUESSES.burst, now),
        forgetting: setTimeout(() => this.#guessers.delete(address), MEMORY_MS).unref(),
        suspect: false,
      });
    }
    const guesser = this.#guessers.get(address);
    guesser?.forgetting.refresh();
    if (!guesser || guesser.suspect || guesser.allowance.take(now)) return;
    guesser.suspect = true;
    this.#warn(`Many wrong passwords have come from ${address}, which now waits before each try.`);
  }
}
