// Reading and writing bit-packed data, most significant bit first. Small numbers take few bits
// (exponential Golomb codes), which suits the differences between one tick and the next.

/** No number on the wire is wider than this, so a run of zeros cannot ask for a huge one. */
const MAX_WIDTH = 40;
const TOO_WIDE = 2 ** MAX_WIDTH - 1;
/** So many bits, and those of an unfinished byte, stay within the engine's small integers. */
const WORD = 22;
/** A few bits can stand for a long run of values. The fullest map that a game allows needs under half of this. */
export const MAX_VALUES = 2 ** 20;

/** The bits that one number holds exactly. */
export const MAX_PIECE = 53;

export class BitWriter {
  #bytes = new Uint8Array(256);
  #length = 0;
  /** The bits that do not fill a byte yet, and how many they are. */
  #tail = 0;
  #tailWidth = 0;

  bit(value: boolean): void {
    this.#word(value ? 1 : 0, 1);
  }

  /** The lowest `width` bits of a whole number that is not negative. */
  bits(value: number, width: number): void {
    if (width > WORD) this.bits(Math.floor(value / (1 << WORD)), width - WORD);
    this.#word(value, Math.min(width, WORD));
  }

  /** Each step of `order` costs the smallest numbers a bit, and saves the large ones a bit. */
  unsigned(value: number, order = 0): void {
    const coded = value + (1 << order);
    if (!Number.isInteger(value) || value < 0 || coded > TOO_WIDE) {
      throw new RangeError(`${value} does not fit the stream`);
    }
    const width = coded < 2 ** 32 ? 32 - Math.clz32(coded) : 64 - Math.clz32(coded / 2 ** 32);
    this.bits(coded, 2 * width - 1 - order);
  }

  signed(value: number, order = 0): void {
    this.unsigned(value > 0 ? 2 * value - 1 : 0 - 2 * value, order);
  }

  /** A length, then the bytes from the next byte boundary. */
  bytes(value: Uint8Array): void {
    this.unsigned(value.length);
    this.rest(value);
  }

  /** The same without a length, for what reaches to the end. */
  rest(value: Uint8Array): void {
    this.#align();
    this.#reserve(value.length);
    this.#bytes.set(value, this.#length);
    this.#length += value.length;
  }

  /** How many bits it holds. */
  get position(): number {
    return 8 * this.#length + this.#tailWidth;
  }

  /** The last so many bits, at most `MAX_PIECE`, as a number that `bits` can write again. */
  last(width: number): number {
    let [value, held] = [this.#tail, this.#tailWidth];
    if (width <= held) return value & ((1 << width) - 1);
    for (let at = this.#length - 1, scale = 1 << held; held < width; at--, held += 8, scale *= 256)
      value += ((this.#bytes[at] ?? 0) & (0xff >> Math.max(0, held + 8 - width))) * scale;
    return value;
  }

  /** Hands over what was written, and starts again. */
  finish(): Uint8Array {
    this.#align();
    const written = this.#bytes.slice(0, this.#length);
    this.#length = 0;
    return written;
  }

  #word(value: number, width: number): void {
    const bits = (this.#tail << width) | (value & ((1 << width) - 1));
    let left = this.#tailWidth + width;
    this.#reserve(left >> 3);
    for (; left >= 8; left -= 8) this.#bytes[this.#length++] = bits >> (left - 8);
    this.#tail = bits & ((1 << left) - 1);
    this.#tailWidth = left;
  }

  #align(): void {
    this.#word(0, -this.#tailWidth & 7);
  }

  #reserve(bytes: number): void {
    if (this.#length + bytes <= this.#bytes.length) return;
    const grown = new Uint8Array(2 * (this.#length + bytes));
    grown.set(this.#bytes);
    this.#bytes = grown;
  }
}

/** Throws a RangeError on data that is cut short or was not written by a `BitWriter`. */
export class BitReader {
  /** How many fields and items have been built from these bits. */
  values = 0;

  readonly #bytes: Uint8Array;
  #bits = 0;

  constructor(bytes: Uint8Array) {
    this.#bytes = bytes;
  }

  get atEnd(): boolean {
    return this.#bits >= 8 * this.#bytes.length;
  }

  /** Call it before building them. */
  count(values: number): void {
    this.values += values;
    if (this.values > MAX_VALUES) throw new RangeError(`the data stands for over ${MAX_VALUES} values`);
  }

  bit(): boolean {
    return this.bits(1) === 1;
  }

  bits(width: number): number {
    let value = 0;
    for (let left = width; left > 0; ) {
      const unread = 8 - (this.#bits & 7);
      const taken = Math.min(left, unread);
      value = value * (1 << taken) + (this.#restOfByte() >> (unread - taken));
      this.#bits += taken;
      left -= taken;
    }
    return value;
  }

  unsigned(order = 0): number {
    const start = this.#bits;
    while (this.#restOfByte() === 0 && this.#bits - start < MAX_WIDTH) this.#bits = (this.#bits | 7) + 1;
    const zeros = (this.#bits & ~7) + Math.clz32(this.#restOfByte()) - 24 - start;
    if (zeros + order >= MAX_WIDTH) throw new RangeError('a number is too wide');
    this.#bits = start + zeros;
    return this.bits(zeros + order + 1) - (1 << order);
  }

  signed(order = 0): number {
    const value = this.unsigned(order);
    return value & 1 ? (value + 1) / 2 : 0 - value / 2;
  }

  bytes(): Uint8Array {
    const length = this.unsigned();
    const start = Math.ceil(this.#bits / 8);
    if (start + length > this.#bytes.length) throw new RangeError('the data is cut short');
    this.#bits = 8 * (start + length);
    return this.#bytes.subarray(start, start + length);
  }

  /** All that is unread, from the next byte boundary. */
  rest(): Uint8Array {
    return this.#bytes.subarray(Math.ceil(this.#bits / 8));
  }

  #restOfByte(): number {
    const byte = this.#bytes[this.#bits >> 3];
    if (byte === undefined) throw new RangeError('the data is cut short');
    return byte & (0xff >> (this.#bits & 7));
  }
}
