// Where the clients of a Sala on an outside broker connect.

/** The `<meta>` in which such a Sala hands its page a `PageBroker`, as percent-encoded JSON. */
export const BROKER_META = 'sala-broker';

/** In either address, a loopback host stands for the machine that serves the page. */
export interface BrokerInfo {
  /** For programs. */
  readonly url: string;
  /** For pages. */
  readonly webSocketUrl: string;
  /** Empty when there is none. */
  readonly prefix: string;
}

export interface PageBroker extends Omit<BrokerInfo, 'url'> {
  /** Whether the broker wants the players' password. */
  readonly locked: boolean;
}

const LOOPBACK = /^(\w+:\/\/)(localhost|127(\.\d+){3}|\[::1?\]|0\.0\.0\.0)(?=[:/]|$)/i;

/** The address as it is to someone who reaches Sala at `host`. */
export function seenFrom(host: string, address: string): string {
  return address.replace(LOOPBACK, (_all, scheme: string) => scheme + host);
}
