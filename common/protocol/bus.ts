// All that the room knows of a broker.

/** The connection that a message came by. It is the same object for all of them, whatever their keys. */
export interface Sender {
  /** Makes it pay for work that its message leaves for later. Work that is done at once is timed. */
  charge(ms: number): void;
}

/** How an MQTT 5 client wants one command answered. It is plain data, and so can go to another process. */
export interface Reply {
  /** The inbox that its response topic names. */
  readonly inbox?: string;
  /** Its correlation data, in base 64. */
  readonly correlation?: string;
}

/** `excess` when the sender is over its limit of commands. Only the embedded broker knows that, and the sender. */
export type BusHandler = (
  topic: string,
  payload: Uint8Array,
  excess?: boolean,
  sender?: Sender,
  reply?: Reply,
) => void;

export interface Bus {
  /** At QoS 0, without retain, and in order. The caller leaves the payload alone afterwards. */
  publish(topic: string, payload: Uint8Array | string, reply?: Reply): void;
  /** Delivers what clients publish under a filter, in order. Returns the way to stop. */
  subscribe(filter: string, handler: BusHandler): () => void;
  /** False only when nobody would receive the topic, so that the room can skip building it. */
  mayHaveListeners(topic: string): boolean;
}
