// Personal codes. Only a slow hash of each is kept. Guesses are limited for each key and each connection, and never
// by address, which a whole class may share.

import { randomInt, scrypt } from 'node:crypto';
import type { Checked } from '#common/protocol/check.ts';
import { CODE_LENGTH, CODE_SYMBOLS, formatCode } from '#common/protocol/codes.ts';
import { refuse } from '#common/protocol/refusals.ts';
import { TokenBucket } from '#common/protocol/token-bucket.ts';
import { SerialQueue } from '#common/serial-queue.ts';
import type { Clock } from '../scheduler.ts';
import type { People } from '../store/people.ts';
import type { Person } from '../store/person.ts';
import type { SwitchStore } from '../store/switches.ts';

/** About 10 ms for each. All of them wait for one thread, which bounds the guesses of any number of keys. */
const COST = { N: 4096 };
const WRONG_CODES = { key: { perSecond: 0.2, burst: 5 }, connection: { perSecond: 1, burst: 40 } };

const BAD_CODE = refuse('bad_code', 'nobody has that code');
const TOO_MANY = refuse('rate_limited', 'too many wrong codes: wait a few seconds');

export class Codes {
  readonly #people: People;
  readonly #switches: SwitchStore;
  readonly #clock: Clock;
  readonly #hashes = new SerialQueue();
  readonly #allowances = new WeakMap<object, TokenBucket>();

  constructor(people: People, switches: SwitchStore, clock: Clock) {
    this.#people = people;
    this.#switches = switches;
    this.#clock = clock;
  }

  /** Gives the person's new code, which nothing can give again. The caller sees that it is stored. */
  async issue(person: Person): Promise<string> {
    const symbols = Array.from({ length: CODE_LENGTH }, () => CODE_SYMBOLS[randomInt(CODE_SYMBOLS.length)]);
    const code = formatCode(symbols.join(''));
    const hash = await this.#hash(code);
    // They may have been merged or erased meanwhile.
    const now = this.#people.get(person.id);
    if (now && !now.erasing) this.#people.change(now, { code: { hash, at: Date.now() } });
    return code;
  }

  async holderOf(typed: string, key: object, connection: object | undefined): Promise<Checked<Person>> {
    const allowances = [
      this.#allowance(key, 'key'),
      ...(connection ? [this.#allowance(connection, 'connection')] : []),
    ];
    // Paid beforehand, or any number could be on their way at once.
    if (!allowances.every((allowance) => allowance.take(this.#clock.realTime))) return { refusal: TOO_MANY };
    const person = this.#people.withCode(await this.#hash(formatCode(typed)));
    if (!person) return { refusal: BAD_CODE };
    for (const allowance of allowances) allowance.spend(-1, this.#clock.realTime);
    return { value: person };
  }

  #allowance(holder: object, kind: keyof typeof WRONG_CODES): TokenBucket {
    const { perSecond, burst } = WRONG_CODES[kind];
    const allowance = this.#allowances.get(holder) ?? new TokenBucket(perSecond, burst, this.#clock.realTime);
    this.#allowances.set(holder, allowance);
    return allowance;
  }

  #hash(code: string): Promise<string> {
    return this.#hashes.run(
      () =>
        new Promise((resolve, reject) =>
          scrypt(code, this.#switches.values.salt, 24, COST, (error, hash) =>
            error ? reject(error) : resolve(hash.toString('base64url')),
          ),
        ),
    );
  }
}
