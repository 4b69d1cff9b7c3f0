// What the client needs of a connection to the broker.

export interface TransportListener {
  /** Connected, or connected again, with no subscriptions. */
  opened(): void;
  closed(): void;
  received(topic: string, payload: Uint8Array): void;
}

/** It connects again by itself after a loss, and drops what is sent meanwhile. */
export interface Transport {
  open(listener: TransportListener): void;
  /** Settles once the broker has answered, or the connection is lost. It never rejects. */
  subscribe(topic: string): Promise<void>;
  unsubscribe(topic: string): void;
  publish(topic: string, payload: Uint8Array | string): void;
  /** Gives up a connection that has gone silent, and makes a new one. */
  reopen(): void;
  close(): void;
}
