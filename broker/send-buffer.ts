// A connection's sending side. It never makes a writer wait, and says when the client has stopped reading.

import type { Outgoing } from './fast-path.ts';
import { MAX_BACKLOG_BYTES, MAX_BACKLOG_PACKETS } from './limits.ts';
import type { Transport } from './transport.ts';

/** The most that is gathered for one system call. */
const MAX_GATHERED_BYTES = 16 * 1024;

/**
 * Those that are written when the work in hand is done. A system call between one seat's frame and the next would
 * push the encoder out of the processor's caches each time.
 */
let due: SendBuffer[] = [];

function flushDue(): void {
  const buffers = due;
  due = [];
  for (const buffer of buffers) buffer.flush();
}

export class SendBuffer {
  readonly #transport: Transport;
  readonly #stalled: () => void;
  #waitingPackets = 0;
  #packets: Outgoing[] = [];
  #bytes = 0;
  #gathering = false;

  constructor(transport: Transport, stalled: () => void) {
    this.#transport = transport;
    this.#stalled = stalled;
  }

  send(outgoing: Outgoing): void {
    if (this.#packets.push(outgoing) === 1 && !this.#gathering && due.push(this) === 1)
      process.nextTick(flushDue);
    this.#bytes += outgoing.frame.length;
    if (this.#bytes > MAX_GATHERED_BYTES) this.flush();
  }

  /** Until the event loop turns. A burst of commands is then answered in few system calls. */
  gather(): void {
    if (this.#gathering) return;
    this.#gathering = true;
    setImmediate(() => {
      this.#gathering = false;
      this.flush();
    });
  }

  flush(): void {
    const packets = this.#packets;
    if (packets.length === 0) return;
    this.#packets = [];
    this.#bytes = 0;
    this.#transport.send(packets);
    this.checkBacklog();
  }

  /** Call it after each write. */
  checkBacklog(): void {
    const bytes = this.#transport.backlog();
    this.#waitingPackets = bytes === 0 ? 0 : this.#waitingPackets + 1;
    if (bytes > MAX_BACKLOG_BYTES || this.#waitingPackets > MAX_BACKLOG_PACKETS) this.#stalled();
  }
}
