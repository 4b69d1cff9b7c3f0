// All that the room knows of a broker.

/** `excess` when its connection is over its limit of commands, which only the embedded broker can tell. */
export type BusHandler = (topic: string, payload: Uint8Array, excess?: boolean) => void;

export interface Bus {
  /** At QoS 0, without retain, and in order. The caller leaves the payload alone afterwards. */
  publish(topic: string, payload: Uint8Array | string): void;
  /** Delivers what clients publish under a filter, in order. Returns the way to stop. */
  subscribe(filter: string, handler: BusHandler): () => void;
  /** False only when nobody would receive the topic, so that the room can skip building it. */
  mayHaveListeners(topic: string): boolean;
}
