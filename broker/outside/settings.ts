// Where an outside broker is, and how Sala signs in to it.

import { brokerName } from '../url.ts';

export interface OutsideSettings {
  /** It holds no credentials. */
  readonly url: URL;
  /** Other nodes of the same cluster, tried in turn when one is lost. */
  readonly fallbacks?: readonly URL[];
  /** Without a slash at its end. */
  readonly prefix?: string;
  readonly username?: string;
  readonly password?: string;
  /** PEM certificates to trust in place of the system's. */
  readonly ca?: string;
}

export function isSecure({ protocol }: URL): boolean {
  return protocol === 'mqtts:' || protocol === 'wss:';
}

/** For a broker that takes the connection, and does not carry the room's own topics. */
export function notTheRoom(url: URL): string {
  return `the broker at ${brokerName(url)} does not let Sala read and write its topics. Give the room's account in SALA_BROKER_USERNAME and SALA_BROKER_PASSWORD`;
}
