// A connection's sending side. It never makes a writer wait, and says when the client has stopped reading.

import type { Outgoing } from './fast-path.ts';
import { MAX_BACKLOG_BYTES, MAX_BACKLOG_PACKETS } from './limits.ts';
import type { Transport } from './transport.ts';

/** The most that is gathered for one system call. */
const MAX_GATHERED_BYTES = 16 * 1024;

export class SendBuffer {
  readonly #transport: Transport;
  readonly #stalled: () => void;
  #waitingPackets = 0;
  /** Undefined while each packet goes at once. */
  #gathered: { readonly packets: Outgoing[]; bytes: number } | undefined;

  constructor(transport: Transport, stalled: () => void) {
    this.#transport = transport;
    this.#stalled = stalled;
  }

  send(outgoing: Outgoing): void {
    const gathered = this.#gathered;
    if (gathered) {
      gathered.packets.push(outgoing);
      gathered.bytes += outgoing.frame.length;
      if (gathered.bytes > MAX_GATHERED_BYTES) this.flush();
    } else {
      this.#transport.send(outgoing);
      this.checkBacklog();
    }
  }

  /** Until the event loop turns. A burst of commands is then answered in few system calls. */
  gather(): void {
    if (this.#gathered) return;
    this.#gathered = { packets: [], bytes: 0 };
    setImmediate(() => {
      this.flush();
      this.#gathered = undefined;
    });
  }

  flush(): void {
    const gathered = this.#gathered;
    if (!gathered?.bytes) return;
    gathered.bytes = 0;
    this.#transport.sendAll(gathered.packets.splice(0));
    this.checkBacklog();
  }

  /** Call it after each write. */
  checkBacklog(): void {
    const bytes = this.#transport.backlog();
    this.#waitingPackets = bytes === 0 ? 0 : this.#waitingPackets + 1;
    if (bytes > MAX_BACKLOG_BYTES || this.#waitingPackets > MAX_BACKLOG_PACKETS) this.#stalled();
  }
}
