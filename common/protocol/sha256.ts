// SHA-256, as FIPS 180-4 defines it. A page on plain HTTP has no `crypto.subtle`.

const BASE64URL = 'ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-_';
const BLOCK_BYTES = 64;

const PRIMES: number[] = [];
for (let number = 2; PRIMES.length < 64; number++) {
  if (PRIMES.every((prime) => number % prime !== 0)) PRIMES.push(number);
}
/** The constants are the first 32 bits of the fractions of these roots. */
const INITIAL = PRIMES.slice(0, 8).map((prime) => ((Math.sqrt(prime) % 1) * 2 ** 32) | 0);
const ROUNDS = PRIMES.map((prime) => ((Math.cbrt(prime) % 1) * 2 ** 32) | 0);

/** Of the text as UTF-8, in base64url without padding. */
export function sha256(text: string): string {
  const message = new TextEncoder().encode(text);
  const padded = new Uint8Array(Math.ceil((message.length + 9) / BLOCK_BYTES) * BLOCK_BYTES);
  const view = new DataView(padded.buffer);
  padded.set([...message, 0x80]);
  view.setUint32(padded.length - 4, message.length * 8);

  let state = INITIAL;
  for (let at = 0; at < padded.length; at += BLOCK_BYTES) {
    const block = Array.from({ length: 16 }, (_, index) => view.getInt32(at + 4 * index));
    state = compress(state, block);
  }
  const bits = state.map((word) => (word >>> 0).toString(2).padStart(32, '0')).join('');
  return bits.replace(/.{1,6}/g, (digit) => BASE64URL.charAt(Number.parseInt(digit.padEnd(6, '0'), 2)));
}

function compress(state: readonly number[], block: readonly number[]): number[] {
  const words = [...block];
  const back = (places: number): number => words[words.length - places] ?? 0;
  while (words.length < ROUNDS.length) {
    const [x, y] = [back(15), back(2)];
    const mixed = (turn(x, 7) ^ turn(x, 18) ^ (x >>> 3)) + (turn(y, 17) ^ turn(y, 19) ^ (y >>> 10));
    words.push((back(16) + back(7) + mixed) | 0);
  }
  const last = ROUNDS.reduce(([a = 0, b = 0, c = 0, d = 0, e = 0, f = 0, g = 0, h = 0], constant, round) => {
    const choice = (turn(e, 6) ^ turn(e, 11) ^ turn(e, 25)) + ((e & f) ^ (~e & g));
    const majority = (turn(a, 2) ^ turn(a, 13) ^ turn(a, 22)) + ((a & b) ^ (a & c) ^ (b & c));
    const sum = h + choice + constant + (words[round] ?? 0);
    return [(sum + majority) | 0, a, b, c, (d + sum) | 0, e, f, g];
  }, state);
  return last.map((word, index) => (word + (state[index] ?? 0)) | 0);
}

function turn(word: number, places: number): number {
  return (word >>> places) | (word << (32 - places));
}
