// Aedes runs each client's handshake, keeps client ids unique, answers pings, and acknowledges QoS 1 and 2. It is
// always spoken to in MQTT 3.1.1, one packet at a time. Its router is given nothing to carry, since one slow reader
// stalls it, it reorders and loses messages of mixed QoS, and it stores without limit.

import { Duplex } from 'node:stream';
import { Aedes, type Client } from 'aedes';
import mqttPacket, { type Packet } from 'mqtt-packet';
import { CONNECT_TIMEOUT_MS } from './limits.ts';

/** Whether a client may connect, given the password in its CONNECT. */
export type Admits = (password: string | undefined, address: string) => boolean;

interface LinkEvents {
  answered(packet: Buffer): void;
  /** Without an error, another client has taken the id. */
  closed(error: Error | null): void;
}

export function startAedes(admits: Admits): Promise<Aedes> {
  return Aedes.createBroker({
    connectTimeout: CONNECT_TIMEOUT_MS,
    // The session has its own limit, with a reason code.
    maxInflightInbound: 0,
    authenticate({ conn }, _username, password, done): void {
      done(null, conn instanceof AedesLink && admits(password?.toString(), conn.address));
    },
  });
}

/** The stream that Aedes takes for one client's socket. */
export class AedesLink extends Duplex {
  readonly address: string;
  readonly #events: LinkEvents;
  readonly #client: Client;

  constructor(aedes: Aedes, address: string, events: LinkEvents) {
    super();
    this.address = address;
    this.#events = events;
    this.#client = aedes.handle(this);
  }

  /** Aedes makes one up for a client that gives none. */
  get clientId(): string {
    return this.#client.id;
  }

  ask(packet: Packet): void {
    this.push(mqttPacket.generate(packet));
  }

  override _read(): void {
    // Packets come when the client sends them.
  }

  /** Aedes writes a packet in corked pieces. */
  override _writev(pieces: { chunk: Buffer }[], done: () => void): void {
    this.#events.answered(Buffer.concat(pieces.map(({ chunk }) => chunk)));
    done();
  }

  override _destroy(error: Error | null, done: (error: Error | null) => void): void {
    this.#events.closed(error);
    done(error);
  }
}
