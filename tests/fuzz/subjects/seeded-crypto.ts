// The room draws its seeds, codes and ids from the system. A failure can be repeated only if they repeat.

import crypto from 'node:crypto';
import { syncBuiltinESMExports } from 'node:module';
import { below, createRandom, nextSeed, type Random } from '#common/game/random.ts';
import { noise } from '../mutate/bytes.ts';

// Apart, so that the id which a new key is given moves no match's code or seed.
let [numbers, ids] = [createRandom(0), createRandom(0)];

// Only in the fuzzer's worker, which has its own copy of the module.
Object.assign(crypto, {
  randomInt: (count: number): number => below(numbers, count),
  randomBytes: (length: number): Buffer => noise(ids, length),
  randomUUID: (): string => `${nextSeed(ids)}`,
  // The real one ends on another thread, after any number of later cases.
  scrypt: (
    code: string,
    salt: string,
    length: number,
    _cost: object,
    done: (error: null, hash: Buffer) => void,
  ): void => done(null, crypto.hash('sha512', `${code}${salt}`, 'buffer').subarray(0, length)),
});
syncBuiltinESMExports();

export function drawFrom(random: Random): void {
  [numbers, ids] = [createRandom(nextSeed(random)), createRandom(nextSeed(random))];
}
