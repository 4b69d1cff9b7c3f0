// Reading and writing bit-packed data, most significant bit first. Small numbers take few bits
// (exponential Golomb codes), which suits the differences between one tick and the next.

/** No number on the wire is wider than this, so a run of zeros cannot ask for a huge one. */
const MAX_WIDTH = 40;

export class BitWriter {
  #bytes = new Uint8Array(256);
  #bits = 0;

  bit(value: boolean): void {
    this.#reserve(1);
    const index = this.#bits >> 3;
    if (value) this.#bytes[index] = (this.#bytes[index] ?? 0) | (0x80 >> (this.#bits & 7));
    this.#bits++;
  }

  /** The lowest `width` bits of a whole number that is not negative. */
  bits(value: number, width: number): void {
    for (let place = width - 1; place >= 0; place--) {
      this.bit(((place < 32 ? value >>> place : Math.floor(value / 2 ** place)) & 1) === 1);
    }
  }

  unsigned(value: number): void {
    if (!Number.isInteger(value) || value < 0 || value >= 2 ** MAX_WIDTH - 1) {
      throw new RangeError(`${value} does not fit the stream`);
    }
    const coded = value + 1;
    const width = coded < 2 ** 32 ? 32 - Math.clz32(coded) : 64 - Math.clz32(coded / 2 ** 32);
    this.#reserve(width);
    this.#bits += width - 1;
    this.bits(coded, width);
  }

  signed(value: number): void {
    this.unsigned(value > 0 ? 2 * value - 1 : -2 * value);
  }

  /** A length, then the bytes from the next byte boundary. */
  bytes(value: Uint8Array): void {
    this.unsigned(value.length);
    this.#reserve(8 * (value.length + 1));
    const start = Math.ceil(this.#bits / 8);
    this.#bytes.set(value, start);
    this.#bits = 8 * (start + value.length);
  }

  /** Hands over what was written, and starts again. */
  finish(): Uint8Array {
    const written = this.#bytes.slice(0, Math.ceil(this.#bits / 8));
    this.#bytes.fill(0, 0, written.length);
    this.#bits = 0;
    return written;
  }

  #reserve(bits: number): void {
    if (this.#bits + bits <= 8 * this.#bytes.length) return;
    const grown = new Uint8Array(2 * Math.ceil((this.#bits + bits) / 8));
    grown.set(this.#bytes);
    this.#bytes = grown;
  }
}

/** Throws a RangeError on data that is cut short or was not written by a `BitWriter`. */
export class BitReader {
  readonly #bytes: Uint8Array;
  #bits = 0;

  constructor(bytes: Uint8Array) {
    this.#bytes = bytes;
  }

  get atEnd(): boolean {
    return this.#bits >= 8 * this.#bytes.length;
  }

  bit(): boolean {
    const byte = this.#bytes[this.#bits >> 3];
    if (byte === undefined) throw new RangeError('the data is cut short');
    return (byte & (0x80 >> (this.#bits++ & 7))) !== 0;
  }

  bits(width: number): number {
    let value = 0;
    for (let left = width; left > 0; left--) value = 2 * value + (this.bit() ? 1 : 0);
    return value;
  }

  unsigned(): number {
    let zeros = 0;
    while (!this.bit()) {
      if (++zeros >= MAX_WIDTH) throw new RangeError('a number is too wide');
    }
    return 2 ** zeros + this.bits(zeros) - 1;
  }

  signed(): number {
    const value = this.unsigned();
    return value % 2 === 1 ? (value + 1) / 2 : 0 - value / 2;
  }

  bytes(): Uint8Array {
    const length = this.unsigned();
    const start = Math.ceil(this.#bits / 8);
    if (start + length > this.#bytes.length) throw new RangeError('the data is cut short');
    this.#bits = 8 * (start + length);
    return this.#bytes.subarray(start, start + length);
  }
}
