// The case that is running, in memory that both threads share. It outlives a worker that hangs or dies.

const SHOWN_BYTES = 2048;
const [INDEX, LENGTH, HEAD_BYTES] = [0, 1, 8];

export class Slate {
  readonly memory: SharedArrayBuffer;
  readonly #head: Int32Array;
  readonly #bytes: Uint8Array;

  constructor(memory?: SharedArrayBuffer) {
    this.memory = memory ?? new SharedArrayBuffer(HEAD_BYTES + SHOWN_BYTES);
    this.#head = new Int32Array(this.memory, 0, 2);
    this.#bytes = new Uint8Array(this.memory, HEAD_BYTES);
    if (!memory) this.#head[INDEX] = -1;
  }

  /** Negative while the worker is loading. */
  get index(): number {
    return Atomics.load(this.#head, INDEX);
  }

  /** Only the start of a long case. */
  get bytes(): Buffer {
    return Buffer.from(this.#bytes.slice(0, Atomics.load(this.#head, LENGTH)));
  }

  write(index: number, bytes: Uint8Array = new Uint8Array()): void {
    this.#bytes.set(bytes.subarray(0, SHOWN_BYTES));
    Atomics.store(this.#head, LENGTH, bytes.length);
    Atomics.store(this.#head, INDEX, index);
  }
}
