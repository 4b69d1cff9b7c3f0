// Where this page's broker is: in the server that served it, unless that has named an outside one.

import { BROKER_META, type PageBroker, seenFrom } from '#common/protocol/broker-info.ts';

export interface Broker extends PageBroker {
  readonly outside: boolean;
}

export function findBroker(): Broker {
  const named = document.querySelector<HTMLMetaElement>(`meta[name="${BROKER_META}"]`)?.content;
  if (!named) {
    // The embedded broker ignores a password that it does not need.
    return {
      webSocketUrl: new URL('mqtt', location.href).href.replace(/^http/, 'ws'),
      prefix: '',
      locked: true,
      outside: false,
    };
  }
  const broker: PageBroker = JSON.parse(decodeURIComponent(named));
  return { ...broker, outside: true, webSocketUrl: seenFrom(location.hostname, broker.webSocketUrl) };
}
